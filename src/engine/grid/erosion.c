#include "engine/grid/erosion.h"

monun_status monun_erosion_init(struct erosion *erosion, const monun_context *context,
                                const monun_grid *grid, bool tough) {
    const monun_allocator *allocator = monun_context_allocator(context);
    size_t count = grid_tile_count(grid);
    size_t ring = (size_t)2 << highest_bit(count);
    *erosion = (struct erosion){.allocator = allocator, .grid = grid, .mask = ring - 1};
    erosion->batch = (struct front){erosion->batch_tiles, erosion->batch_cells, 0};
    struct erosion_tile *block =
        monun_allocate_zeroed(allocator, count + 2 * grid_margin(grid), sizeof *block);
    erosion->tiles = block ? block + grid_margin(grid) : NULL;
    erosion->queue = monun_allocate(allocator, ring, sizeof(int32_t));
    erosion->waiting = monun_allocate(allocator, count + 1, sizeof(int32_t));
    if (!block || !erosion->queue || !erosion->waiting) {
        return MONUN_NO_MEMORY;
    }
    for (uint32_t row = 0; row < grid->rows; row += TILE_SIDE) {
        for (uint32_t column = 0; column < grid->columns; column += TILE_SIDE) {
            int32_t tile = grid_tile_of(grid, (monun_cell){row, column});
            uint64_t open = grid->tiles[tile];
            erosion->tiles[tile] =
                (struct erosion_tile){.unseen = tile_first_rows(grid->rows - row) &
                                                tile_first_columns(grid->columns - column),
                                      .weak = tough ? open : UINT64_MAX,
                                      .open = open};
        }
    }
    return MONUN_OK;
}

void monun_erosion_release(struct erosion *erosion) {
    if (erosion->tiles) {
        monun_release(erosion->allocator, erosion->tiles - grid_margin(erosion->grid));
    }
    monun_release(erosion->allocator, erosion->queue);
    monun_release(erosion->allocator, erosion->waiting);
}

MONUN_INLINE void touch(struct erosion *erosion, int32_t index, uint64_t once, uint64_t twice) {
    struct erosion_tile *tile = &erosion->tiles[index];
    uint64_t fresh = tile->unseen & (twice | (once & tile->weak));
    uint64_t front = tile->front;
    uint64_t open = tile->open;
    tile->unseen ^= fresh;
    tile->weak |= once;
    tile->front = front | fresh;
    erosion->queue[erosion->tail & erosion->mask] = index;
    erosion->tail += (front & open) < ((fresh & open) != 0);
    erosion->waiting[erosion->waiting_count] = index;
    erosion->waiting_count += (front & ~open) < ((fresh & ~open) != 0);
}

void monun_erosion_touch(struct erosion *erosion, int32_t tile, uint64_t cells) {
    touch(erosion, tile, cells, 0);
}

static uint64_t visit(struct erosion *erosion, int32_t index) {
    struct erosion_tile *tile = &erosion->tiles[index];
    int32_t below = grid_tile_below(erosion->grid);
    uint64_t cells = tile->front & tile->open;
    uint64_t room = tile->unseen & tile->open;
    for (uint64_t more; (more = tile_neighbours(cells) & room) != 0; room ^= more) {
        cells |= more;
    }
    tile->front &= ~cells;
    tile->unseen &= ~cells;
    uint64_t up = tile_up(cells);
    uint64_t down = tile_down(cells);
    uint64_t left = tile_left(cells);
    uint64_t right = tile_right(cells);
    touch(erosion, index, up | down | left | right,
          (up & down) | (left & right) | ((up | down) & (left | right)));
    touch(erosion, index - below, tile_spill_up(cells), 0);
    touch(erosion, index - 1, tile_spill_left(cells), 0);
    touch(erosion, index + 1, tile_spill_right(cells), 0);
    touch(erosion, index + below, tile_spill_down(cells), 0);
    return cells;
}

bool monun_erosion_advance(struct erosion *erosion) {
    if (erosion->head == erosion->tail) {
        if (erosion->waiting_count == 0) {
            return false;
        }
        for (size_t entry = 0; entry < erosion->waiting_count; entry++) {
            struct erosion_tile *tile = &erosion->tiles[erosion->waiting[entry]];
            tile->open |= tile->front;
            erosion->queue[entry] = erosion->waiting[entry];
        }
        erosion->head = 0;
        erosion->tail = erosion->waiting_count;
        erosion->waiting_count = 0;
        erosion->level++;
    }
    size_t count = 0;
    for (; count < EROSION_BATCH && erosion->head != erosion->tail; count++) {
        int32_t tile = erosion->queue[erosion->head++ & erosion->mask];
        erosion->batch.tiles[count] = tile;
        erosion->batch.cells[count] = visit(erosion, tile);
    }
    erosion->batch.count = count;
    return true;
}

#include "engine/grid/erosion/board.h"

#include <string.h>

#include "engine/grid/field.h"
#include "engine/vector128.h"

enum { CACHE_LINE = 64 };

struct erosion_kernel {
    uint32_t block_rows;
    uint32_t block_columns;
    monun_status (*run)(struct erosion *erosion, const struct board *board);
};

/* A block that is mostly outside a thin grid would only waste memory. */
static struct erosion_kernel choose_kernel(const struct erosion *erosion) {
#if MONUN_X86_KERNELS
    const monun_grid *grid = erosion->grid;
    monun_kernel kernel = monun_context_kernel(erosion->pace.context);
    if (kernel == MONUN_KERNEL_AVX512 && grid->rows >= 8 && grid->columns >= 16) {
        return (struct erosion_kernel){16, 32, monun_erode_avx512};
    }
    if (kernel != MONUN_KERNEL_PORTABLE && grid->rows >= 8 && grid->columns >= 8) {
        return (struct erosion_kernel){16, 16, monun_erode_avx2};
    }
#endif
#if MONUN_VECTOR128
    if (erosion->grid->columns >= 8) {
        return (struct erosion_kernel){8, 16, monun_erode_portable};
    }
#endif
    (void)erosion;
    return (struct erosion_kernel){TILE_SIDE, TILE_SIDE, monun_erode_plain};
}

static struct board measure_board(const monun_grid *grid, struct erosion_kernel kernel) {
    struct board board = {.block_rows = kernel.block_rows, .block_columns = kernel.block_columns};
    board.bands = (grid->rows - 1) / board.block_rows + 1;
    board.stride = grid_spread_stride(grid->columns / board.block_columns + 1);
    board.below = grid->rows < board.block_rows ? 0 : board.stride;
    board.margin = (size_t)board.below + 1;
    board.count = (size_t)board.bands * board.stride + 2 * board.margin;
    return board;
}

/*
 * Levels that are recorded must count from the origin. Along a strip, two searches would cover as
 * much as one. A rim is a line, so a small share of the blocks is room for nearly any.
 */
static void plan_rim(struct board *board, const struct erosion *erosion) {
    enum { STRIP_RATIO = 4, RIM_SHARE = 32, LEAST_RIM_ROOM = 64 };
    if (!erosion->goal || erosion->trail || erosion->field) {
        return;
    }
    const monun_grid *grid = erosion->grid;
    monun_cell from = *erosion->origin;
    monun_cell to = *erosion->goal;
    uint32_t width = grid->rows < grid->columns ? grid->rows : grid->columns;
    if (steps_between(from, to) / STRIP_RATIO <= width) {
        board->rim_room = board->count / RIM_SHARE + LEAST_RIM_ROOM;
        board->halfway = board_block_of(
            board, (monun_cell){(from.row + to.row) / 2, (from.column + to.column) / 2});
    }
}

static void set_hops(struct board *board) {
    const uint32_t across[EDGES] = {0 - board->below, board->below, UINT32_MAX, 1};
    for (unsigned set = 0; set < EDGE_SETS; set++) {
        for (unsigned left = set; left; left &= left - 1) {
            board->hops[set][board->hop_counts[set]++] = across[lowest_bit(left)];
        }
    }
}

static void set_states(const struct board *board, const monun_grid *grid) {
    uint32_t whole = grid->columns / board->block_columns;
    memset(board->states, BLOCK_OUTSIDE, board->count);
    for (uint32_t band = 0; band < board->bands; band++) {
        uint8_t *states = board->states + board->margin + (size_t)band * board->stride;
        uint8_t cut = band == grid->rows / board->block_rows ? BLOCK_CUT_BELOW : 0;
        memset(states, cut, whole);
        if (grid->columns % board->block_columns != 0) {
            states[whole] = cut | BLOCK_CUT_RIGHT;
        }
    }
}

/* Carves the arrays out of one allocation, which it returns; or NULL. */
static void *allocate_board(struct board *board, const monun_allocator *allocator) {
    size_t site_size = (size_t)SITE_BLOCKS * board->block_rows * board->block_columns / 8;
    size_t rim_size = board->rim_room * (site_size / SITE_BLOCKS);
    uint32_t **lists[] = {&board->awake, &board->seeping[0], &board->seeping[1], &board->rim_slots};
    size_t list_count = board->rim_room > 0 ? 4 : 3;
    size_t size = site_size + list_count * sizeof(uint32_t) + 1;
    size_t extra = CACHE_LINE + rim_size + LOOK_AHEAD * sizeof(uint32_t);
    uint8_t *memory = monun_allocate(allocator, board->count + extra / size + 1, size);
    if (!memory) {
        return NULL;
    }
    uint8_t *next = memory + (0 - (uintptr_t)memory) % CACHE_LINE;
    board->sites = next;
    next += board->count * site_size;
    board->rim = next;
    next += rim_size + LOOK_AHEAD * sizeof(uint32_t);
    for (size_t list = 0; list < list_count; list++, next += board->count * sizeof(uint32_t)) {
        *lists[list] = (void *)next;
    }
    board->states = next;
    for (uint32_t *spare = board->awake - LOOK_AHEAD; spare < board->awake; spare++) {
        *spare = (uint32_t)board->margin;
    }
    return memory;
}

monun_status monun_erode(struct erosion *erosion) {
    const monun_allocator *allocator = monun_context_allocator(erosion->pace.context);
    struct erosion_kernel kernel = choose_kernel(erosion);
    struct board board = measure_board(erosion->grid, kernel);
    plan_rim(&board, erosion);
    void *memory = allocate_board(&board, allocator);
    if (!memory) {
        return MONUN_NO_MEMORY;
    }
    set_hops(&board);
    set_states(&board, erosion->grid);
    monun_status status = kernel.run(erosion, &board);
    monun_release(allocator, memory);
    return status;
}

size_t monun_board_border(const struct board *board, const monun_grid *grid, uint32_t *blocks) {
    size_t count = 0;
    uint32_t last = (grid->columns - 1) / board->block_columns;
    for (uint32_t band = 0; band < board->bands; band++) {
        uint32_t step = band == 0 || band + 1 == board->bands || last == 0 ? 1 : last;
        for (uint32_t column = 0; column <= last; column += step) {
            blocks[count++] = (uint32_t)board->margin + band * board->stride + column;
        }
    }
    return count;
}

void monun_board_cell_tiles(const struct board *board, monun_cell cell, uint64_t *tiles) {
    for (uint32_t row = 0; row < board->block_rows; row += TILE_SIDE) {
        for (uint32_t column = 0; column < board->block_columns; column += TILE_SIDE) {
            bool here = cell.row % board->block_rows - row < TILE_SIDE &&
                        cell.column % board->block_columns - column < TILE_SIDE;
            *tiles++ = here ? grid_bit_of(cell) : 0;
        }
    }
}

void monun_board_inside_tiles(const struct board *board, const monun_grid *grid, unsigned state,
                              uint64_t *tiles) {
    uint32_t rows = state & BLOCK_CUT_BELOW ? grid->rows % board->block_rows : UINT32_MAX;
    uint32_t columns = state & BLOCK_CUT_RIGHT ? grid->columns % board->block_columns : UINT32_MAX;
    for (uint32_t row = 0; row < board->block_rows; row += TILE_SIDE) {
        for (uint32_t column = 0; column < board->block_columns; column += TILE_SIDE) {
            *tiles++ = !(state & BLOCK_OUTSIDE) && row < rows && column < columns
                           ? tile_first_rows(rows - row) & tile_first_columns(columns - column)
                           : 0;
        }
    }
}

void monun_board_record(const struct board *board, const struct erosion *erosion, size_t block,
                        const uint64_t *tiles) {
    monun_cell corner = board_corner_of(board, block);
    int32_t numbers[MOST_BLOCK_TILES];
    uint64_t cells[MOST_BLOCK_TILES];
    struct front front = {.tiles = numbers, .cells = cells};
    for (uint32_t row = 0; row < board->block_rows; row += TILE_SIDE) {
        for (uint32_t column = 0; column < board->block_columns; column += TILE_SIDE) {
            monun_cell cell = {corner.row + row, corner.column + column};
            numbers[front.count] = grid_tile_of(erosion->grid, cell);
            cells[front.count] = *tiles;
            front.count += *tiles++ != 0;
        }
    }
    if (erosion->trail) {
        monun_trail_mark(erosion->trail, &front, erosion->level);
    }
    if (erosion->field) {
        monun_field_paint(erosion->field, erosion->grid, &front, erosion->level);
    }
}

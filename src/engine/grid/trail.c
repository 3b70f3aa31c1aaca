#include "engine/grid/trail.h"

struct trail *monun_trail_create(const monun_context *context, const monun_grid *grid) {
    return monun_allocate_zeroed(monun_context_allocator(context), grid_tile_count(grid),
                                 sizeof(struct trail));
}

/* The mark of `level` on all of `cells`. */
static struct trail marks_on(uint64_t cells, uint32_t level) {
    uint32_t mark = 1 + level % 3;
    return (struct trail){.low = mark & 1 ? cells : 0, .high = mark & 2 ? cells : 0};
}

void monun_trail_mark_leap(struct trail *trail, const struct front *front, uint32_t level,
                           uint64_t halfway) {
    uint64_t later = halfway ? ~halfway : 0;
    struct trail first = marks_on(~later, level);
    struct trail second = marks_on(later, level + 1);
    for (size_t entry = 0; entry < front->count; entry++) {
        struct trail *tile = &trail[front->tiles[entry]];
        uint64_t cells = front->cells[entry];
        tile->low |= cells & (first.low | second.low);
        tile->high |= cells & (first.high | second.high);
    }
}

void monun_trail_mark(struct trail *trail, const struct front *front, uint32_t level) {
    monun_trail_mark_leap(trail, front, level, 0);
}

monun_cell monun_trail_neighbour(const struct trail *trail, const monun_grid *grid, monun_cell cell,
                                 uint32_t level) {
    unsigned side = 0;
    while (side < 3 && !trail_has(trail, grid, cell_beside(cell, side), level)) {
        side++;
    }
    return cell_beside(cell, side);
}

void monun_trail_trace(const struct trail *trail, const monun_grid *grid, monun_cell end,
                       uint32_t steps, monun_cell *cells) {
    cells[steps] = end;
    for (uint32_t level = steps; level > 0; level--) {
        cells[level - 1] = monun_trail_neighbour(trail, grid, cells[level], level - 1);
    }
}

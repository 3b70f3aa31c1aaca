#include "engine/grid/step/stages.h"

MONUN_INLINE size_t count_entries(struct front front) {
    return front.count;
}

MONUN_INLINE void claim(const struct step *step, struct front old) {
    for (size_t entry = 0; entry < old.count; entry++) {
        struct sweep_tile *tile = &step->tiles[old.tiles[entry]];
        uint64_t fresh = tile_neighbours(old.cells[entry]) & tile->unseen;
        uint64_t passed = fresh & step->halfway;
        old.cells[entry] |= passed;
        fresh |= tile_neighbours(passed) & tile->unseen;
        *tile = (struct sweep_tile){tile->unseen ^ fresh, step->first_stamp + entry};
        step->next.cells[entry] = fresh;
    }
}

MONUN_INLINE struct crossings find_crossings(const struct step *step, struct front batch) {
    struct crossings found = {0};
    ptrdiff_t below = step->below;
    for (size_t entry = batch.count; entry-- > 0;) {
        const struct sweep_tile *tile = &step->tiles[batch.tiles[entry]];
        uint64_t cells = batch.cells[entry];
        found.up = 2 * found.up + ((tile_spill_up(cells) & tile[-below].unseen) != 0);
        found.left = 2 * found.left + ((tile_spill_left(cells) & tile[-1].unseen) != 0);
        found.right = 2 * found.right + ((tile_spill_right(cells) & tile[1].unseen) != 0);
        found.down = 2 * found.down + ((tile_spill_down(cells) & tile[below].unseen) != 0);
    }
    return found;
}

void monun_step_plain(struct sweep *sweep, struct front *front, uint64_t halfway) {
    step_or_leap(sweep, front, halfway);
}

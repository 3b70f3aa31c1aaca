#include "engine/grid/step/step.h"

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

MONUN_INLINE void advance(struct sweep *sweep, struct front *front, uint64_t halfway) {
    struct step step = step_begin(sweep, front, halfway);
    struct front old = *front;
    claim(&step, old);
    for (size_t first = 0; first < old.count; first += STEP_BATCH) {
        struct front batch = step_batch(old, first);
        step_cross(&step, batch, find_crossings(&step, batch));
    }
    sweep->last_stamp += step.next.count;
    step_keep(&step, front);
}

void monun_step_plain(struct sweep *sweep, struct front *front, uint64_t halfway) {
    if (halfway) {
        advance(sweep, front, halfway);
    } else {
        advance(sweep, front, 0);
    }
}

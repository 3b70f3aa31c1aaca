/* Four entries of a front at once, as two pairs, with a tile to each 64-bit lane. */
#include "engine/vector128.h"
#include "engine/grid/step/step.h"

#if MONUN_VECTOR128
#include "engine/grid/step/stages.h"

MONUN_INLINE u64x2 load_unseen(const struct sweep_tile *tiles, const int32_t *numbers) {
    return (u64x2){tiles[numbers[0]].unseen, tiles[numbers[1]].unseen};
}

MONUN_INLINE u64x2 neighbours(u64x2 cells) {
    return cells << 8 | cells >> 8 | (u64x2)((u8x16)cells + (u8x16)cells) |
           (u64x2)((u8x16)cells >> 1);
}

MONUN_INLINE size_t count_entries(struct front front) {
    return step_pad(front);
}

MONUN_INLINE void claim(const struct step *step, struct front old) {
    u64x2 stamps = {step->first_stamp, step->first_stamp + 1};
    for (size_t first = 0; first < old.count; first += 2, stamps += 2) {
        const int32_t numbers[2] = {old.tiles[first], old.tiles[first + 1]};
        u64x2 cells = vector_load(old.cells + first);
        u64x2 unseen = load_unseen(step->tiles, numbers);
        u64x2 fresh = neighbours(cells) & unseen;
        if (step->halfway) {
            u64x2 passed = fresh & step->halfway;
            vector_store(old.cells + first, cells | passed);
            fresh |= neighbours(passed) & unseen;
        }
        unseen ^= fresh;
        vector_store(&step->tiles[numbers[0]], VECTOR_SHUFFLE(unseen, stamps, 0, 2));
        vector_store(&step->tiles[numbers[1]], VECTOR_SHUFFLE(unseen, stamps, 1, 3));
        vector_store(step->next.cells + first, fresh);
    }
}

/* Shifts in a bit for each of four entries whose spill meets no unseen cell. */
MONUN_INLINE uint64_t note_misses(uint64_t misses, const struct sweep_tile *tiles,
                                  const int32_t *numbers, u64x2 low, u64x2 high) {
    return misses << STEP_LANES | vector_empty_words(low & load_unseen(tiles, numbers),
                                                     high & load_unseen(tiles, numbers + 2));
}

MONUN_INLINE struct crossings find_crossings(const struct step *step, struct front batch) {
    struct crossings none = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    const struct sweep_tile *tiles = step->tiles;
    for (size_t first = batch.count; first > 0;) {
        first -= STEP_LANES;
        const int32_t *numbers = batch.tiles + first;
        u64x2 low = vector_load(batch.cells + first);
        u64x2 high = vector_load(batch.cells + first + 2);
        none.up = note_misses(none.up, tiles - step->below, numbers, low << 56, high << 56);
        none.left = note_misses(none.left, tiles - 1, numbers, low << 7 & TILE_RIGHT_COLUMN,
                                high << 7 & TILE_RIGHT_COLUMN);
        none.right = note_misses(none.right, tiles + 1, numbers, low >> 7 & TILE_LEFT_COLUMN,
                                 high >> 7 & TILE_LEFT_COLUMN);
        none.down = note_misses(none.down, tiles + step->below, numbers, low >> 56, high >> 56);
    }
    return (struct crossings){~none.up, ~none.left, ~none.right, ~none.down};
}

void monun_step_vector128(struct sweep *sweep, struct front *front, uint64_t halfway) {
    step_or_leap(sweep, front, halfway);
}
#endif

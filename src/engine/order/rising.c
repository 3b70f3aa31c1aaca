/*
 * Patience sorting for any 64-bit values: tops[p] is the least value that ends a rising subsequence
 * of length p + 1. A binary search spends its time waiting for loads, so several run side by side.
 * Tops only ever fall, so a result that is a few values out of date is still a lower bound.
 */
#include <monun/order.h>

#include "engine/context.h"
#include "engine/integer.h"

enum { LANES = 8, VALUES_PER_REPORT = 1 << 16 };

struct patience {
    const uint64_t *values;
    uint64_t sign_flip; /* makes signed values compare as unsigned ones */
    uint64_t *tops;
    size_t capacity;
    size_t length;
    size_t *pile_of; /* optional: where each value went */
};

/* For each key, the number of tops below it. */
static void search_together(const struct patience *game, const uint64_t keys[LANES],
                            size_t piles[LANES]) {
    bool all_above = true;
    for (size_t lane = 0; lane < LANES; lane++) {
        all_above &= game->length == 0 || game->tops[game->length - 1] < keys[lane];
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        piles[lane] = all_above ? game->length : 0;
    }
    for (size_t span = all_above ? 1 : game->length + 1; span > 1; span -= span / 2) {
        size_t half = span / 2;
        for (size_t lane = 0; lane < LANES; lane++) {
            piles[lane] += half * (game->tops[piles[lane] + half - 1] < keys[lane]);
        }
    }
}

/* Only an earlier lane can have taken the pile that a search found. */
static void deal_together(struct patience *game, size_t first, size_t count) {
    uint64_t keys[LANES] = {0};
    size_t piles[LANES];
    for (size_t lane = 0; lane < count; lane++) {
        keys[lane] = game->values[first + lane] ^ game->sign_flip;
    }
    search_together(game, keys, piles);
    for (size_t lane = 0; lane < count; lane++) {
        size_t pile = piles[lane];
        if (pile < game->length && game->tops[pile] < keys[lane] && keys[lane - 1] < keys[lane]) {
            pile = (size_t)max_u64(pile, piles[lane - 1]);
        }
        while (pile < game->length && game->tops[pile] < keys[lane]) {
            pile++;
        }
        game->tops[pile] = keys[lane];
        piles[lane] = pile;
        game->length += pile == game->length;
        if (game->pile_of) {
            game->pile_of[first + lane] = pile;
        }
    }
}

static monun_status deal(const monun_context *context, struct patience *game, size_t count) {
    for (size_t done = 0; done < count; done += LANES) {
        if (done % VALUES_PER_REPORT == 0) {
            monun_progress progress = {done, count, game->length, game->length + (count - done)};
            monun_status status = monun_report(context, progress);
            if (status != MONUN_OK) {
                return status;
            }
        }
        if (game->length + LANES > game->capacity) {
            game->capacity = 2 * (game->length + LANES);
            uint64_t *tops = monun_reallocate(monun_context_allocator(context), game->tops,
                                              game->capacity, sizeof *tops);
            if (!tops) {
                return MONUN_NO_MEMORY;
            }
            game->tops = tops;
        }
        deal_together(game, done, (size_t)min_u64(count - done, LANES));
    }
    return MONUN_OK;
}

/* The last value dealt to the pile on the left, before a given value, is less than that value. */
static void trace_back(const struct patience *game, size_t count, size_t *positions) {
    size_t missing = game->length;
    for (size_t i = count; i-- > 0 && missing > 0;) {
        if (game->pile_of[i] == missing - 1) {
            positions[--missing] = i;
        }
    }
}

static monun_status longest_rising(const monun_context *context, struct patience game, size_t count,
                                   size_t *length, size_t *positions) {
    if (!length || (!game.values && count > 0)) {
        return MONUN_INVALID_ARGUMENT;
    }
    const monun_allocator *allocator = monun_context_allocator(context);
    if (positions) {
        game.pile_of = monun_allocate(allocator, count, sizeof *game.pile_of);
        if (!game.pile_of) {
            return MONUN_NO_MEMORY;
        }
    }
    monun_status status = deal(context, &game, count);
    if (status == MONUN_OK) {
        *length = game.length;
        if (positions) {
            trace_back(&game, count, positions);
        }
    }
    monun_release(allocator, game.tops);
    monun_release(allocator, game.pile_of);
    return status;
}

monun_status monun_longest_rising_i64(const monun_context *context, const int64_t *values,
                                      size_t count, size_t *length, size_t *positions) {
    struct patience game = {.values = (const uint64_t *)values, .sign_flip = UINT64_C(1) << 63};
    return longest_rising(context, game, count, length, positions);
}

monun_status monun_longest_rising_u64(const monun_context *context, const uint64_t *values,
                                      size_t count, size_t *length, size_t *positions) {
    return longest_rising(context, (struct patience){.values = values}, count, length, positions);
}

/*
 * A binary search spends its time waiting for loads, so several run side by side. Tops only ever
 * fall, so a result that is a few values out of date is still a lower bound.
 */
#include "engine/order/rising.h"

#include <monun/order.h>

#include "engine/context.h"
#include "engine/integer.h"

enum { LANES = 8, STRETCH = 8 * LANES, BLOCK = 1024, VALUES_PER_REPORT = 64 * BLOCK };

/* For each key, the number of tops below it. */
MONUN_INLINE void search_together(const struct patience *game, const uint64_t keys[LANES],
                                  size_t piles[LANES]) {
    for (size_t lane = 0; lane < LANES; lane++) {
        piles[lane] = 0;
    }
    for (size_t span = game->length + 1; span > 1; span -= span / 2) {
        size_t half = span / 2;
        for (size_t lane = 0; lane < LANES; lane++) {
            piles[lane] += half * (game->tops[piles[lane] + half - 1] < keys[lane]);
        }
    }
}

/* Only an earlier lane can have taken the pile that a search found. Returns the last pile. */
MONUN_INLINE size_t deal_together(struct patience *game, size_t count) {
    uint64_t keys[LANES] = {0};
    size_t piles[LANES];
    for (size_t lane = 0; lane < count; lane++) {
        keys[lane] = game->values[game->dealt + lane] ^ game->sign_flip;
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
            game->pile_of[game->dealt + lane] = pile;
        }
    }
    game->dealt += count;
    return piles[count - 1];
}

/* A run, rising or falling, needs no search while it keeps to one pile or moves on by one. */
MONUN_INLINE void deal_run(struct patience *game, size_t pile, size_t end) {
    for (uint64_t top = game->tops[pile]; game->dealt < end; game->dealt++) {
        uint64_t key = game->values[game->dealt] ^ game->sign_flip;
        if (key <= top) {
            if (pile > 0 && game->tops[pile - 1] >= key) {
                return;
            }
        } else if (++pile == game->length) {
            game->length++;
        } else if (game->tops[pile] < key) {
            return;
        }
        game->tops[pile] = top = key;
        if (game->pile_of) {
            game->pile_of[game->dealt] = pile;
        }
    }
}

/* It looks for a run only once in a stretch, since a wrong guess costs as much as a search. */
static void deal_until(struct patience *shared, size_t end) {
    struct patience game = *shared; /* no store can change a copy, so it stays in registers */
    while (end - game.dealt >= STRETCH) {
        size_t pile = 0;
        for (size_t done = 0; done < STRETCH; done += LANES) {
            pile = deal_together(&game, LANES);
        }
        deal_run(&game, pile, end);
    }
    while (game.dealt < end) {
        deal_together(&game, (size_t)min_u64(end - game.dealt, LANES));
    }
    *shared = game;
}

monun_status monun_patience_report(struct patience *game, size_t dealt, size_t length) {
    if (dealt >= game->furthest.done) {
        game->furthest =
            (monun_progress){dealt, game->count, length, length + (game->count - dealt)};
    }
    return monun_report(game->context, game->furthest);
}

static monun_status deal_block(struct patience *game) {
    size_t size = (size_t)min_u64(game->count - game->dealt, BLOCK);
    if (game->length + size > game->capacity) {
        game->capacity = 2 * game->length + size;
        uint64_t *tops = monun_reallocate(monun_context_allocator(game->context), game->tops,
                                          game->capacity, sizeof *tops);
        if (!tops) {
            return MONUN_NO_MEMORY;
        }
        game->tops = tops;
    }
    deal_until(game, game->dealt + size);
    return game->dealt % VALUES_PER_REPORT ? MONUN_OK
                                           : monun_patience_report(game, game->dealt, game->length);
}

/* A skim follows a block that mostly made new piles. No two skims cover the same value. */
static monun_status deal(struct patience *game) {
    monun_status status = MONUN_OK;
    for (size_t stuck_at = 0; status == MONUN_OK && game->dealt < game->count;) {
        size_t length = game->length;
        status = deal_block(game);
        if (status == MONUN_OK && game->length - length > BLOCK / 4 && game->dealt > stuck_at) {
            status = monun_patience_skim(game, &stuck_at);
        }
    }
    return status;
}

/* The last value dealt to the pile on the left, before a given value, is less than that value. */
static void trace_back(const struct patience *game, size_t *positions) {
    size_t missing = game->length;
    for (size_t i = game->count; i-- > 0 && missing > 0;) {
        if (game->pile_of[i] == missing - 1) {
            positions[--missing] = i;
        }
    }
}

static monun_status longest_rising(struct patience game, size_t *length, size_t *positions) {
    if (!length || (!game.values && game.count > 0)) {
        return MONUN_INVALID_ARGUMENT;
    }
    const monun_allocator *allocator = monun_context_allocator(game.context);
    if (positions) {
        game.pile_of = monun_allocate(allocator, game.count, sizeof *game.pile_of);
        if (!game.pile_of) {
            return MONUN_NO_MEMORY;
        }
    }
    monun_status status = deal(&game);
    if (status == MONUN_OK) {
        *length = game.length;
        if (positions) {
            trace_back(&game, positions);
        }
    }
    monun_release(allocator, game.tops);
    monun_release(allocator, game.pile_of);
    return status;
}

monun_status monun_longest_rising_i64(const monun_context *context, const int64_t *values,
                                      size_t count, size_t *length, size_t *positions) {
    struct patience game = {context, (const uint64_t *)values, count,
                            .sign_flip = UINT64_C(1) << 63};
    return longest_rising(game, length, positions);
}

monun_status monun_longest_rising_u64(const monun_context *context, const uint64_t *values,
                                      size_t count, size_t *length, size_t *positions) {
    struct patience game = {context, values, count, .sign_flip = 0};
    return longest_rising(game, length, positions);
}

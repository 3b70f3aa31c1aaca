/*
 * The children who stay are a longest rising subsequence, whose length is the number of piles in
 * patience sorting. The line is checked and dealt a block at a time, so it is read from memory
 * once. The piles of a shuffled line stay in an array. They move into a bit set if they grow too
 * many, and start there if the line is smooth. Only the set needs a repeat caught at once.
 */
#include <monun/order.h>

#include "engine/context.h"
#include "engine/integer.h"
#include "engine/order/piles.h"
#include "engine/order/plan.h"
#include "engine/order/top_set.h"

enum { BLOCK = 4096, CHILDREN_PER_REPORT = 32 * BLOCK };

struct lineup {
    const monun_context *context;
    const uint32_t *line;
    size_t count;
    uint64_t *seen;
    uint32_t *pile_of; /* only for a plan */
    size_t array_limit;
    struct piles piles;
    struct top_set set;
    bool uses_set;
};

/* False when a child is out of range, or was seen before. */
static bool mark_seen(uint64_t *seen, const uint32_t *children, size_t count, size_t largest) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        uint32_t child = children[i];
        if (child - 1 >= largest || seen[child / 64] >> child % 64 & 1) {
            return false;
        }
        seen[child / 64] |= UINT64_C(1) << child % 64;
    }
    return true;
}

/* A repeat leaves some child out. */
static bool saw_everyone(const uint64_t *seen, size_t count) {
    size_t children = 0;
    for (size_t word = 0; word <= count / 64; word++) {
        children += count_bits(seen[word]);
    }
    return children == count;
}

/* Whether most neighbours, in a sample, are near each other in value. */
static bool is_smooth(const uint32_t *line, size_t count) {
    enum { SAMPLES = 256, NEAR = 512 };
    size_t near = 0;
    for (uint64_t sample = 0; sample < SAMPLES && count > BLOCK; sample++) {
        const uint32_t *pair = line + (size_t)(sample * (count - 1) / SAMPLES);
        near += pair[1] - pair[0] + NEAR < 2 * NEAR;
    }
    return near > SAMPLES / 2;
}

static size_t pile_count(const struct lineup *lineup) {
    return lineup->uses_set ? lineup->set.length : lineup->piles.length;
}

static monun_status deal_block(struct lineup *lineup, size_t first, size_t count) {
    const uint32_t *children = lineup->line + first;
    if (!lineup->uses_set && lineup->piles.length >= lineup->array_limit) {
        monun_status status = monun_top_set_create(lineup->context, lineup->count, &lineup->set);
        if (status != MONUN_OK) {
            return status;
        }
        monun_top_set_deal(&lineup->set, lineup->piles.tops, lineup->piles.length);
        lineup->uses_set = true;
    }
    if (!lineup->uses_set) {
        uint32_t *pile_of = lineup->pile_of ? lineup->pile_of + first : NULL;
        struct hand hand = {children, count, lineup->seen, pile_of};
        return monun_piles_deal(&lineup->piles, hand) ? MONUN_OK : MONUN_INVALID_ARGUMENT;
    }
    if (!mark_seen(lineup->seen, children, count, lineup->count)) {
        return MONUN_INVALID_ARGUMENT;
    }
    monun_top_set_deal(&lineup->set, children, count);
    return MONUN_OK;
}

static monun_status deal_line(struct lineup *lineup) {
    monun_status status = MONUN_OK;
    for (size_t done = 0; done < lineup->count && status == MONUN_OK; done += BLOCK) {
        if (done % CHILDREN_PER_REPORT == 0) {
            size_t piles = pile_count(lineup);
            monun_progress progress = {done, lineup->count, done - piles, lineup->count - piles};
            status = monun_report(lineup->context, progress);
        }
        if (status == MONUN_OK) {
            status = deal_block(lineup, done, (size_t)min_u64(lineup->count - done, BLOCK));
        }
    }
    if (status == MONUN_OK && !saw_everyone(lineup->seen, lineup->count)) {
        return MONUN_INVALID_ARGUMENT;
    }
    return status;
}

/* A plan needs each child's pile, which only the array knows. */
static monun_status prepare(struct lineup *lineup, bool for_plan) {
    const monun_allocator *allocator = monun_context_allocator(lineup->context);
    size_t count = lineup->count;
    lineup->array_limit = count;
    if (!for_plan) {
        lineup->array_limit = is_smooth(lineup->line, count) ? 0 : 4 * (size_t)square_root(count);
    }
    lineup->seen = monun_allocate_zeroed(allocator, count / 64 + 1, sizeof *lineup->seen);
    if (for_plan) {
        lineup->pile_of = monun_allocate(allocator, count, sizeof *lineup->pile_of);
    }
    if (!lineup->seen || (for_plan && !lineup->pile_of)) {
        return MONUN_NO_MEMORY;
    }
    size_t most_piles = (size_t)min_u64(lineup->array_limit + BLOCK, count);
    return monun_piles_create(lineup->context, count, most_piles, &lineup->piles);
}

monun_status monun_lineup(const monun_context *context, const uint32_t *line, size_t count,
                          size_t *moves, monun_lineup_plan **plan) {
    if (count < 1 || count > MONUN_LINEUP_MAX) {
        return MONUN_OUT_OF_RANGE;
    }
    if (!line || !moves) {
        return MONUN_INVALID_ARGUMENT;
    }
    struct lineup lineup = {.context = context, .line = line, .count = count};
    monun_status status = prepare(&lineup, plan != NULL);
    if (status == MONUN_OK) {
        status = deal_line(&lineup);
    }
    size_t piles = pile_count(&lineup);
    monun_top_set_destroy(context, &lineup.set);
    monun_piles_destroy(context, &lineup.piles);
    monun_release(monun_context_allocator(context), lineup.seen);
    if (status == MONUN_OK && plan) {
        status = monun_lineup_plan_create(context, line, lineup.pile_of, count, piles, plan);
    }
    monun_release(monun_context_allocator(context), lineup.pile_of);
    if (status == MONUN_OK) {
        *moves = count - piles;
    }
    return status;
}

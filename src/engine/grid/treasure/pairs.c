#include "engine/grid/treasure/pairs.h"

#include <string.h>

monun_status monun_pairs_init(struct pairs *pairs, const monun_allocator *allocator,
                              uint32_t count) {
    memset(pairs->last_used, 0, sizeof pairs->last_used);
    pairs->clock = 0;
    pairs->depth = 1;
    pairs->stack[0] = (struct group_pair){0, 0};
    pairs->cleared = monun_allocate_zeroed(allocator, count, sizeof *pairs->cleared);
    monun_status status = monun_groups_init(&pairs->groups, allocator, count);
    return pairs->cleared ? status : MONUN_NO_MEMORY;
}

void monun_pairs_release(struct pairs *pairs) {
    monun_release(pairs->groups.allocator, pairs->cleared);
    monun_groups_release(&pairs->groups);
}

/* Saves what the pivot proves of single cells, its own among them, so none is swept from twice. */
static void forget_pivot(struct pairs *pairs, unsigned slot, uint32_t record) {
    const uint32_t *distances = pairs->groups.distances[slot];
    const struct group *whole = pairs->groups.all;
    for (uint32_t cell = 0; cell < whole->end; cell++) {
        pairs->cleared[cell] |= (uint64_t)distances[cell] + whole->farthest[slot] <= record;
    }
}

monun_status monun_pairs_add_pivot(struct pairs *pairs, uint32_t record, unsigned *slot) {
    *slot = pairs->groups.pivots;
    if (*slot < MOST_PIVOTS) {
        return monun_groups_add_pivot(&pairs->groups);
    }
    *slot = 0;
    for (unsigned pivot = 1; pivot < MOST_PIVOTS; pivot++) {
        if (pairs->last_used[pivot] < pairs->last_used[*slot]) {
            *slot = pivot;
        }
    }
    forget_pivot(pairs, *slot, record);
    return MONUN_OK;
}

void monun_pairs_commit_pivot(struct pairs *pairs, unsigned slot) {
    monun_groups_measure(&pairs->groups, slot);
    pairs->last_used[slot] = ++pairs->clock;
}

/* The best bound from two lists of distances. The pivot that gives it counts as used. */
static uint64_t bound_between(struct pairs *pairs, const uint32_t *first, const uint32_t *second) {
    uint64_t best = UINT64_MAX;
    for (unsigned pivot = 0; pivot < pairs->groups.pivots; pivot++) {
        best = min_u64(best, ((uint64_t)first[pivot] + second[pivot]) * MOST_PIVOTS + pivot);
    }
    pairs->last_used[best % MOST_PIVOTS] = pairs->clock;
    return best / MOST_PIVOTS;
}

static uint64_t bound_of(struct pairs *pairs, struct group_pair pair) {
    const struct group *all = pairs->groups.all;
    return bound_between(pairs, all[pair.first].farthest, all[pair.second].farthest);
}

struct leaf {
    uint32_t count;
    uint32_t cells[LEAF_SIZE];
    uint32_t distances[LEAF_SIZE][MOST_PIVOTS];
};

/* The cells of `group` that are not cleared against the whole of `other`. */
static void load_leaf(struct pairs *pairs, const struct group *group, const struct group *other,
                      uint32_t limit, struct leaf *leaf) {
    const struct groups *groups = &pairs->groups;
    leaf->count = 0;
    for (uint32_t place = group->begin; place < group->end; place++) {
        uint32_t cell = groups->order[place];
        uint32_t *distances = leaf->distances[leaf->count];
        for (unsigned pivot = 0; pivot < groups->pivots; pivot++) {
            distances[pivot] = groups->distances[pivot][cell];
        }
        leaf->cells[leaf->count] = cell;
        leaf->count +=
            !pairs->cleared[cell] && bound_between(pairs, distances, other->farthest) > limit;
    }
}

/* The pair with the largest bound in two leaves, if that is over `limit`. */
static bool find_in_leaves(struct pairs *pairs, struct group_pair pair, uint32_t limit,
                           uint32_t found[2]) {
    const struct group *all = pairs->groups.all;
    struct leaf first;
    struct leaf second;
    load_leaf(pairs, &all[pair.first], &all[pair.second], limit, &first);
    if (first.count == 0) {
        return false;
    }
    load_leaf(pairs, &all[pair.second], &all[pair.first], limit, &second);
    uint64_t largest = limit;
    for (uint32_t i = 0; i < first.count; i++) {
        for (uint32_t j = 0; j < second.count; j++) {
            uint64_t bound = bound_between(pairs, first.distances[i], second.distances[j]);
            if (bound > largest && first.cells[i] != second.cells[j]) {
                largest = bound;
                found[0] = first.cells[i];
                found[1] = second.cells[j];
            }
        }
    }
    return largest > limit;
}

static void push_if_over(struct pairs *pairs, struct group_pair pair, uint64_t bound,
                         uint32_t limit) {
    pairs->stack[pairs->depth] = pair;
    pairs->depth += bound > limit;
}

/* Pushes the pairs of halves, the likeliest to hold a record last. */
static monun_status divide(struct pairs *pairs, struct group_pair pair, uint32_t limit) {
    monun_status status = monun_groups_split(&pairs->groups, pair.first);
    if (status != MONUN_OK) {
        return status;
    }
    uint32_t half = pairs->groups.all[pair.first].halves;
    bool within = pair.first == pair.second;
    struct group_pair parts[2] = {{half, within ? half : pair.second},
                                  {half + 1, within ? half + 1 : pair.second}};
    uint64_t bounds[2] = {bound_of(pairs, parts[0]), bound_of(pairs, parts[1])};
    bool likelier = bounds[1] > bounds[0];
    push_if_over(pairs, parts[!likelier], bounds[!likelier], limit);
    push_if_over(pairs, parts[likelier], bounds[likelier], limit);
    if (within) {
        pairs->stack[pairs->depth++] = (struct group_pair){half, half + 1};
    }
    return MONUN_OK;
}

static uint64_t bound_of_the_rest(struct pairs *pairs) {
    uint64_t bound = 0;
    for (size_t entry = 0; entry < pairs->depth; entry++) {
        bound = max_u64(bound, bound_of(pairs, pairs->stack[entry]));
    }
    return bound;
}

monun_status monun_pairs_find(struct pairs *pairs, struct record *record, uint32_t found[2]) {
    monun_status status = MONUN_OK;
    while (pairs->depth > 0 && status == MONUN_OK) {
        struct group_pair pair = pairs->stack[--pairs->depth];
        if (bound_of(pairs, pair) <= record->distance) {
            continue;
        }
        const struct group *all = pairs->groups.all;
        if (group_size(&all[pair.first]) < group_size(&all[pair.second])) {
            pair = (struct group_pair){pair.second, pair.first};
        }
        if (group_size(&all[pair.first]) > LEAF_SIZE) {
            status = divide(pairs, pair, record->distance);
        } else if (find_in_leaves(pairs, pair, record->distance, found)) {
            pairs->depth++;
            break;
        }
        status = status == MONUN_OK ? record_work(record, LEAF_SIZE) : status;
    }
    record_island_bound(record, bound_of_the_rest(pairs));
    return status;
}

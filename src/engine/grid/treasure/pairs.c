#include "engine/grid/treasure/pairs.h"

/* Work is counted in tiles visited, and these take about as long. */
enum { CELLS_FOR_A_TILE = 2, TILES_FOR_A_SAMPLE = 128 };

monun_status monun_pairs_init(struct pairs *pairs, const monun_allocator *allocator, uint32_t count,
                              const struct record *record) {
    monun_status status = monun_pivots_init(&pairs->pivots, allocator, count);
    size_t steps =
        (size_t)min_u64(min_u64(record->island_bound, UINT32_MAX), sieve_steps_for(count));
    pairs->sieve = (struct sieve){.steps = monun_allocate(allocator, steps, sizeof(uint64_t)),
                                  .capacity = steps,
                                  .cleared = pairs->pivots.cleared};
    pairs->order = monun_allocate(allocator, count, sizeof *pairs->order);
    if (!pairs->order || !pairs->sieve.steps) {
        return MONUN_NO_MEMORY;
    }
    for (uint32_t suspect = 0; suspect < count; suspect++) {
        pairs->order[suspect] = suspect;
    }
    struct group all = {pairs->order, count};
    pairs->stack[0] = (struct task){{all, all}, record->island_bound};
    pairs->depth = 1;
    return status;
}

void monun_pairs_release(struct pairs *pairs) {
    monun_release(pairs->pivots.allocator, pairs->order);
    monun_release(pairs->pivots.allocator, pairs->sieve.steps);
    monun_pivots_release(&pairs->pivots);
}

static void try_pair(struct pairs *pairs, uint32_t first, uint32_t second, struct doubts *doubts) {
    uint64_t bound = monun_pivots_bound(&pairs->pivots, first, second);
    if (bound <= pairs->sieve.record || doubts->count == MOST_DOUBTS) {
        return;
    }
    unsigned place = doubts->count++;
    if (bound > doubts->bound) {
        doubts->bound = bound;
        doubts->pairs[place][0] = doubts->pairs[0][0];
        doubts->pairs[place][1] = doubts->pairs[0][1];
        place = 0;
    }
    doubts->pairs[place][0] = first;
    doubts->pairs[place][1] = second;
}

static void try_sample(struct pairs *pairs, const struct sample *sample, struct doubts *doubts) {
    for (unsigned side = 0; side < 2; side++) {
        for (unsigned index = 0; index < sample->size; index++) {
            try_pair(pairs, sample->suspects[side][index],
                     monun_sample_partner(sample, &pairs->pivots, side, index), doubts);
        }
    }
}

static bool is_within(const struct task *task) {
    return task->groups[0].members == task->groups[1].members;
}

static uint64_t size_of(const struct task *task) {
    return (uint64_t)task->groups[0].size + task->groups[1].size;
}

static void sift_side(struct pairs *pairs, struct task *task, unsigned side,
                      struct doubts *doubts) {
    struct group *group = &task->groups[side];
    monun_sieve_load(&pairs->sieve, task->groups[!side]);
    task->bound = min_u64(task->bound, monun_sieve_sift(&pairs->sieve, group));
    uint32_t count =
        (uint32_t)min_u64(group->size, is_within(task) ? MOST_DOUBTS : MOST_DOUBTS / 2);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t suspect = group_pick(*group, index, count);
        try_pair(pairs, suspect, monun_sieve_partner(&pairs->sieve, suspect), doubts);
    }
}

static void sift(struct pairs *pairs, struct task *task, const unsigned chosen[2],
                 struct doubts *doubts) {
    pivots_use(&pairs->pivots, chosen[0]);
    pivots_use(&pairs->pivots, chosen[1]);
    pairs->sieve.first = pairs->pivots.distances[chosen[0]];
    pairs->sieve.second = pairs->pivots.distances[chosen[1]];
    sift_side(pairs, task, 0, doubts);
    if (is_within(task) || task->groups[0].size == 0) {
        task->groups[1].size = task->groups[0].size;
    } else {
        sift_side(pairs, task, 1, doubts);
    }
}

/* Gives the size of the first half. Any place would be right, so an uneven one is moved in. */
static uint32_t partition(struct group group, const uint32_t *distances, uint32_t middle) {
    uint32_t boundary = 0;
    for (uint32_t place = 0; place < group.size; place++) {
        uint32_t suspect = group.members[place];
        group.members[place] = group.members[boundary];
        group.members[boundary] = suspect;
        boundary += distances[suspect] <= middle;
    }
    uint32_t eighth = group.size / 8 + 1;
    return (uint32_t)clamp_i64(boundary, eighth, group.size - eighth);
}

static void divide(struct pairs *pairs, const struct sample *sample) {
    struct task task = pairs->stack[--pairs->depth];
    unsigned side = task.groups[1].size > task.groups[0].size;
    struct group whole = task.groups[side];
    struct cut cut = monun_sample_cut(sample, side);
    uint32_t boundary = partition(whole, pairs->pivots.distances[cut.pivot], cut.middle);
    struct group halves[2] = {{whole.members, boundary},
                              {whole.members + boundary, whole.size - boundary}};
    for (unsigned half = 0; half < 2; half++) {
        struct group other = is_within(&task) ? halves[half] : task.groups[!side];
        pairs->stack[pairs->depth++] = (struct task){{halves[half], other}, task.bound};
    }
    if (is_within(&task)) {
        pairs->stack[pairs->depth++] = (struct task){{halves[0], halves[1]}, task.bound};
    }
}

static bool is_small(const struct task *task) {
    return task->groups[0].size <= LEAST_SAMPLE && task->groups[1].size <= LEAST_SAMPLE;
}

/* Takes the last task a step further, and gives the work done. */
static size_t advance(struct pairs *pairs, struct doubts *doubts) {
    struct task *task = &pairs->stack[pairs->depth - 1];
    struct sample sample;
    monun_sample_take(&sample, &pairs->pivots, task->groups, pairs->sieve.record);
    try_sample(pairs, &sample, doubts);
    if (doubts->count > 0 || is_small(task)) {
        pairs->depth -= doubts->count == 0;
        return TILES_FOR_A_SAMPLE;
    }
    uint64_t size = size_of(task);
    unsigned chosen[2];
    if (monun_sample_choose(&sample, chosen)) {
        sift(pairs, task, chosen, doubts);
    }
    if (task->groups[0].size == 0 || task->groups[1].size == 0) {
        pairs->depth--;
    } else if (doubts->count == 0 && !is_small(task) && size_of(task) > size / 4 * 3) {
        divide(pairs, &sample);
    }
    return TILES_FOR_A_SAMPLE + (size_t)(size / CELLS_FOR_A_TILE);
}

static uint64_t bound_of_the_rest(const struct pairs *pairs) {
    uint64_t bound = 0;
    for (size_t entry = 0; entry < pairs->depth; entry++) {
        bound = max_u64(bound, pairs->stack[entry].bound);
    }
    return bound;
}

monun_status monun_pairs_find(struct pairs *pairs, struct record *record, struct doubts *doubts) {
    pairs->sieve.record = record->distance;
    struct doubts earlier = *doubts;
    *doubts = (struct doubts){0};
    for (unsigned index = 0; index < earlier.count; index++) {
        try_pair(pairs, earlier.pairs[index][0], earlier.pairs[index][1], doubts);
    }
    monun_status status = MONUN_OK;
    while (pairs->depth > 0 && doubts->count == 0 && status == MONUN_OK) {
        status = record_work(record, advance(pairs, doubts));
    }
    record_island_bound(record, bound_of_the_rest(pairs));
    return status;
}

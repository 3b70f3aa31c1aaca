#include "engine/grid/treasure/groups.h"

enum { FIRST_CAPACITY = 15, SAMPLES = 16 };

monun_status monun_groups_init(struct groups *groups, const monun_allocator *allocator,
                               uint32_t cells) {
    *groups = (struct groups){.allocator = allocator, .count = 1, .capacity = FIRST_CAPACITY};
    groups->order = monun_allocate(allocator, cells, sizeof *groups->order);
    groups->all = monun_allocate(allocator, groups->capacity, sizeof *groups->all);
    if (!groups->order || !groups->all) {
        return MONUN_NO_MEMORY;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        groups->order[cell] = cell;
    }
    groups->all[0] = (struct group){.end = cells};
    return MONUN_OK;
}

void monun_groups_release(struct groups *groups) {
    for (unsigned pivot = 0; pivot < groups->pivots; pivot++) {
        monun_release(groups->allocator, groups->distances[pivot]);
    }
    monun_release(groups->allocator, groups->order);
    monun_release(groups->allocator, groups->all);
}

monun_status monun_groups_add_pivot(struct groups *groups) {
    uint32_t *distances = monun_allocate(groups->allocator, groups->all->end, sizeof *distances);
    if (!distances) {
        return MONUN_NO_MEMORY;
    }
    groups->distances[groups->pivots++] = distances;
    return MONUN_OK;
}

MONUN_INLINE uint32_t farther(uint32_t first, uint32_t second) {
    return first > second ? first : second;
}

/* Four at a time, so that the comparisons do not wait for each other. */
static void measure_cells(const struct groups *groups, struct group *group, unsigned pivot) {
    const uint32_t *distances = groups->distances[pivot];
    const uint32_t *cell = groups->order + group->begin;
    const uint32_t *end = groups->order + group->end;
    uint32_t most[4] = {0};
    for (; end - cell >= 4; cell += 4) {
        for (size_t lane = 0; lane < 4; lane++) {
            most[lane] = farther(most[lane], distances[cell[lane]]);
        }
    }
    for (; cell < end; cell++) {
        most[0] = farther(most[0], distances[*cell]);
    }
    group->farthest[pivot] = farther(farther(most[0], most[1]), farther(most[2], most[3]));
}

void monun_groups_measure(struct groups *groups, unsigned pivot) {
    for (size_t index = groups->count; index-- > 0;) {
        struct group *group = &groups->all[index];
        if (group->halves) {
            const struct group *halves = &groups->all[group->halves];
            group->farthest[pivot] = farther(halves[0].farthest[pivot], halves[1].farthest[pivot]);
        } else {
            measure_cells(groups, group, pivot);
        }
    }
}

struct cut {
    const uint32_t *distances;
    uint32_t middle;
};

/* Across the pivot whose distances differ most. The least of them is judged by a sample. */
static struct cut choose_cut(const struct groups *groups, const struct group *group) {
    struct cut cut = {groups->distances[0], 0};
    uint32_t widest = 0;
    uint32_t step = group_size(group) / SAMPLES;
    for (unsigned pivot = 0; pivot < groups->pivots; pivot++) {
        uint32_t nearest = group->farthest[pivot];
        for (uint32_t sample = 0; sample < SAMPLES; sample++) {
            uint32_t distance =
                groups->distances[pivot][groups->order[group->begin + sample * step]];
            nearest = distance < nearest ? distance : nearest;
        }
        if (group->farthest[pivot] - nearest > widest) {
            widest = group->farthest[pivot] - nearest;
            cut = (struct cut){groups->distances[pivot], nearest + widest / 2};
        }
    }
    return cut;
}

/* Gives the start of the second half. Any place would be right, so an uneven one is moved in. */
static uint32_t partition(struct groups *groups, const struct group *group) {
    struct cut cut = choose_cut(groups, group);
    uint32_t *order = groups->order;
    uint32_t boundary = group->begin;
    for (uint32_t place = group->begin; place < group->end; place++) {
        uint32_t cell = order[place];
        order[place] = order[boundary];
        order[boundary] = cell;
        boundary += cut.distances[cell] <= cut.middle;
    }
    uint32_t eighth = group_size(group) / 8 + 1;
    boundary = boundary < group->begin + eighth ? group->begin + eighth : boundary;
    return boundary > group->end - eighth ? group->end - eighth : boundary;
}

monun_status monun_groups_split(struct groups *groups, uint32_t index) {
    if (groups->all[index].halves) {
        return MONUN_OK;
    }
    if (groups->count == groups->capacity) {
        size_t capacity = 2 * groups->capacity + 1;
        struct group *all = monun_reallocate(groups->allocator, groups->all, capacity, sizeof *all);
        if (!all) {
            return MONUN_NO_MEMORY;
        }
        groups->all = all;
        groups->capacity = capacity;
    }
    struct group *group = &groups->all[index];
    struct group *halves = &groups->all[groups->count];
    uint32_t boundary = partition(groups, group);
    halves[0] = (struct group){.begin = group->begin, .end = boundary};
    halves[1] = (struct group){.begin = boundary, .end = group->end};
    for (unsigned pivot = 0; pivot < groups->pivots; pivot++) {
        measure_cells(groups, &halves[0], pivot);
        measure_cells(groups, &halves[1], pivot);
    }
    group->halves = (uint32_t)groups->count;
    groups->count += 2;
    return MONUN_OK;
}

/* Shrink steps for integers and for a sequence. */
#include "problems/cases/steps.h"

void steps_offer(struct steps *steps) {
    struct specimen *candidate = &steps->candidate;
    specimen_fit(candidate);
    if (steps->going && specimen_is_valid(candidate) &&
        specimen_compare(candidate, steps->from) < 0) {
        steps->going = steps->visit(candidate, steps->user);
    }
    *candidate = *steps->from;
}

/* A group of fields has a bit for each. Its leader is the member of least magnitude. */
static int64_t leader_of(const struct specimen *specimen, unsigned group) {
    int64_t leader = INT64_MAX;
    for (size_t i = 0; i < FORMAT_MOST_FIELDS; i++) {
        if (group >> i & 1 && magnitude(specimen->values[i]) < magnitude(leader)) {
            leader = specimen->values[i];
        }
    }
    return leader;
}

/* Moves the group together, as a window moves, until its leader stands at `target`. */
static void shift_group(struct steps *steps, unsigned group, int64_t target) {
    int64_t shift = target - leader_of(steps->from, group);
    for (size_t i = 0; i < FORMAT_MOST_FIELDS; i++) {
        steps->candidate.values[i] += group >> i & 1 ? shift : 0;
    }
    steps_offer(steps);
}

static void divide_group(struct steps *steps, unsigned group, int64_t divisor) {
    for (size_t i = 0; i < FORMAT_MOST_FIELDS; i++) {
        steps->candidate.values[i] /= group >> i & 1 ? divisor : 1;
    }
    steps_offer(steps);
}

static void lower_group(struct steps *steps, unsigned group) {
    int64_t leader = leader_of(steps->from, group);
    divide_group(steps, group, 10);
    divide_group(steps, group, 2);
    for (int64_t distance = leader; steps->going && distance != 0; distance /= 2) {
        shift_group(steps, group, leader - distance);
    }
    divide_group(steps, group, -1);
}

/* A failure may come and go as a number falls, so that halving the distance misses it. */
static void try_low_values(struct steps *steps, unsigned group) {
    enum { LOW_VALUES = 32 };
    int64_t leader = leader_of(steps->from, group);
    int64_t sign = leader < 0 ? -1 : 1;
    for (int64_t value = 1; value < lesser(LOW_VALUES, magnitude(leader)); value++) {
        shift_group(steps, group, sign * value);
    }
}

/* Lowers one field at the cost of another. */
static void trade_fields(struct steps *steps, size_t lowered, size_t raised) {
    const int64_t *old = steps->from->values;
    int64_t *values = steps->candidate.values;
    for (int64_t amount = old[lowered]; amount != 0; amount /= 2) {
        for (int sign = -1; sign <= 1; sign += 2) {
            values[lowered] -= amount;
            values[raised] += sign * amount;
            steps_offer(steps);
        }
    }
    values[lowered] = old[raised];
    values[raised] = old[lowered];
    steps_offer(steps);
}

static void steps_for_integers(struct steps *steps) {
    size_t count = format_field_count(&steps->from->problem->format);
    unsigned everything = (1U << count) - 1;
    lower_group(steps, everything);
    for (int members = 1; members < (int)count; members++) {
        for (unsigned group = 1; steps->going && group < everything; group++) {
            if (__builtin_popcount(group) == members) {
                lower_group(steps, group);
            }
        }
    }
    for (unsigned group = 1; steps->going && group <= everything; group++) {
        if (__builtin_popcount(group) <= 2) {
            try_low_values(steps, group);
        }
    }
    for (size_t lowered = 0; steps->going && lowered < count; lowered++) {
        for (size_t raised = 0; raised < count; raised++) {
            if (lowered != raised) {
                trade_fields(steps, lowered, raised);
            }
        }
    }
}

/* Drops the `count` elements from `first` on, by place or by value, and renumbers the rest. */
static void drop_elements(struct steps *steps, int first, int count, bool by_value) {
    const int *old = steps->from->sequence;
    int length = (int)steps->from->values[0];
    int *kept = steps->candidate.sequence;
    int ranks[SPECIMEN_MOST_ELEMENTS + 1] = {0};
    int kept_count = 0;
    for (int place = 0; place < length; place++) {
        int key = by_value ? old[place] - 1 : place;
        if (key < first || key >= first + count) {
            kept[kept_count++] = old[place];
            ranks[old[place]] = 1;
        }
    }
    for (int element = 1; element <= length; element++) {
        ranks[element] += ranks[element - 1];
    }
    for (int place = 0; place < kept_count; place++) {
        kept[place] = ranks[kept[place]];
    }
    steps->candidate.values[0] = kept_count;
    steps_offer(steps);
}

static void move_element(int *sequence, int from, int to) {
    int moved = sequence[from];
    for (int step = from < to ? 1 : -1; from != to; from += step) {
        sequence[from] = sequence[from + step];
    }
    sequence[to] = moved;
}

static void sort_elements(struct steps *steps, int first, int end) {
    int *sequence = steps->candidate.sequence;
    for (int place = first + 1; place < end; place++) {
        int target = place;
        while (target > first && sequence[target - 1] > sequence[place]) {
            target--;
        }
        move_element(sequence, place, target);
    }
    steps_offer(steps);
}

static void steps_for_sequence(struct steps *steps) {
    enum { LONGEST_FOR_MOVES = 16 };
    int length = (int)steps->from->values[0];
    for (int size = steps_halve(length); size > 0; size = steps_halve(size)) {
        for (int first = 0; steps->going && first < length; first += size) {
            drop_elements(steps, first, size, false);
            drop_elements(steps, first, size, true);
        }
    }
    for (int size = length; size > 1; size = steps_halve(size)) {
        for (int first = 0; steps->going && first < length; first += steps_halve(size)) {
            sort_elements(steps, first, (int)lesser(first + size, length));
        }
    }
    for (int pair = 0; length <= LONGEST_FOR_MOVES && pair < length * length; pair++) {
        move_element(steps->candidate.sequence, pair / length, pair % length);
        steps_offer(steps);
    }
}

void specimen_shrink(const struct specimen *specimen, specimen_visitor visit, void *user) {
    struct steps steps = {specimen, *specimen, visit, user, true};
    switch (specimen->problem->format.shape) {
    case SHAPE_INTEGERS:
        steps_for_integers(&steps);
        break;
    case SHAPE_SEQUENCE:
        steps_for_sequence(&steps);
        break;
    case SHAPE_GRID:
        steps_for_grid(&steps);
        break;
    }
}

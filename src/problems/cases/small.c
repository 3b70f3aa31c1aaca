/* The shape "small". Its order is fixed by the seeds that people have written down. */
#include "base/i18n.h"
#include "problems/cases/board.h"
#include "problems/cases/cases.h"

/* Each walk is false once it has come to the wanted specimen, which it leaves in place. */
struct walk {
    struct specimen *specimen;
    const struct input_format *format;
    uint64_t to_skip;
};

static bool pass(struct walk *walk) {
    return !specimen_is_whole(walk->specimen) || walk->to_skip-- > 0;
}

static bool each_integer(struct walk *walk, size_t field, int64_t weight) {
    if (field == walk->format->field_count || field == FORMAT_MOST_FIELDS) {
        return pass(walk);
    }
    struct range range = specimen_range(walk->specimen, field);
    bool going = true;
    for (int64_t size = field + 1 == walk->format->field_count ? weight : 0;
         going && size <= weight; size++) {
        for (int sign = 1; going && sign >= (size ? -1 : 1); sign -= 2) {
            int64_t value = walk->specimen->values[field] = sign * size;
            going = !range_holds(range, value) || each_integer(walk, field + 1, weight - size);
        }
    }
    return going;
}

static bool each_permutation(struct walk *walk, int place, bool *used) {
    struct specimen *specimen = walk->specimen;
    if (place == specimen->values[0]) {
        return pass(walk);
    }
    bool going = true;
    for (int element = 1; going && element <= specimen->values[0]; element++) {
        if (!used[element]) {
            specimen->sequence[place] = element;
            used[element] = true;
            going = each_permutation(walk, place + 1, used);
            used[element] = false;
        }
    }
    return going;
}

/* `placed` has a bit for each role that stands once only, and stands already. */
static bool each_filling(struct walk *walk, int cell, unsigned placed) {
    if (cell < 0) {
        return pass(walk);
    }
    unsigned last = specimen_cell_is_fixed(walk->specimen, cell) ? CELL_OPEN : CELL_GOAL;
    bool going = true;
    for (unsigned role = CELL_OPEN; going && role <= last; role++) {
        if (!(placed >> role & 1) && format_symbol(&walk->format->grid, role)) {
            walk->specimen->cells[cell] = (uint8_t)role;
            going = each_filling(walk, cell - 1, role >= CELL_START ? placed | 1U << role : placed);
        }
    }
    return going;
}

/* A weight is the sum of the integers' magnitudes, a sequence's length or a grid's cells. */
static bool each_of_weight(struct walk *walk, int weight) {
    struct range sizes = format_original_range(walk->format, 0);
    if (walk->format->shape == SHAPE_INTEGERS) {
        return each_integer(walk, 0, weight);
    }
    if (walk->format->shape == SHAPE_SEQUENCE) {
        walk->specimen->values[0] = weight;
        return !range_holds(sizes, weight) ||
               each_permutation(walk, 0, (bool[SPECIMEN_MOST_ELEMENTS + 1]){0});
    }
    bool going = true;
    for (int rows = 1; going && rows <= weight; rows++) {
        if (weight % rows == 0 && range_holds(sizes, rows) && range_holds(sizes, weight / rows)) {
            specimen_resize(walk->specimen, rows, weight / rows);
            going = each_filling(walk, weight - 1, 0);
        }
    }
    return going;
}

static void pick_small(struct specimen *specimen, uint64_t index) {
    /* Every problem has this many inputs, and walking through them takes no time. */
    enum { LISTED = 2000 };
    struct walk walk = {specimen, problem_format(specimen->problem), index % LISTED};
    int weight = 0;
    while (each_of_weight(&walk, weight)) {
        weight++;
    }
}

const struct case_shape small_shape = {
    "small", N_("the smallest inputs, one after another as the seed rises"), .pick = pick_small};

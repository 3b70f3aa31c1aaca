#include "problems/cases/board.h"

struct enumeration {
    struct specimen specimen;
    size_t most_bytes;
    specimen_visitor visit;
    void *user;
};

static bool report(struct enumeration *all) {
    return !specimen_is_valid(&all->specimen) || all->visit(&all->specimen, all->user);
}

/* The fields after `field` are 0 on entry and on return, so they count their fewest bytes. */
static bool each_integer(struct enumeration *all, size_t field, int64_t weight) {
    struct specimen *specimen = &all->specimen;
    size_t count = format_field_count(&specimen->problem->format);
    if (field == count) {
        return report(all);
    }
    struct bounds bounds = specimen_bounds(specimen, field);
    int64_t most = lesser(weight, greater(-bounds.low, bounds.high));
    bool going = true;
    for (int64_t size = field + 1 == count ? weight : 0; going && size <= most; size++) {
        for (int sign = 1; going && sign >= (size ? -1 : 1); sign -= 2) {
            int64_t value = specimen->values[field] = sign * size;
            if (bounds_clamp(bounds, value) == value &&
                specimen_bytes(specimen) <= all->most_bytes) {
                going = each_integer(all, field + 1, weight - size);
            }
        }
    }
    specimen->values[field] = 0;
    return going;
}

static bool each_permutation(struct enumeration *all, int place, bool *used) {
    struct specimen *specimen = &all->specimen;
    if (place == specimen->values[0]) {
        return report(all);
    }
    bool going = true;
    for (int element = 1; going && element <= specimen->values[0]; element++) {
        if (!used[element]) {
            specimen->sequence[place] = element;
            used[element] = true;
            going = each_permutation(all, place + 1, used);
            used[element] = false;
        }
    }
    return going;
}

/* `placed` has a bit for each role that stands once only, and stands already. */
static bool each_filling(struct enumeration *all, int cell, unsigned placed) {
    struct specimen *specimen = &all->specimen;
    if (cell < 0) {
        return report(all);
    }
    unsigned last = specimen_cell_is_fixed(specimen, cell) ? CELL_OPEN : CELL_GOAL;
    bool going = true;
    for (unsigned role = CELL_OPEN; going && role <= last; role++) {
        if (!(placed >> role & 1) && format_symbol(&specimen->problem->format.grid, role)) {
            specimen->cells[cell] = (uint8_t)role;
            going = each_filling(all, cell - 1, role >= CELL_START ? placed | 1U << role : placed);
        }
    }
    return going;
}

static bool sizes_fit(const struct enumeration *all) {
    return specimen_fields_are_valid(&all->specimen) &&
           specimen_bytes(&all->specimen) <= all->most_bytes;
}

static bool each_grid(struct enumeration *all, int area) {
    bool going = true;
    for (int rows = 1; going && rows <= area; rows++) {
        specimen_resize(&all->specimen, rows, area / rows);
        if (area % rows == 0 && sizes_fit(all)) {
            going = each_filling(all, area - 1, 0);
        }
    }
    return going;
}

bool specimen_enumerate(const struct problem *problem, int64_t weight, size_t most_bytes,
                        specimen_visitor visit, void *user) {
    struct enumeration all = {{.problem = problem}, most_bytes, visit, user};
    if (problem->format.shape == SHAPE_INTEGERS) {
        return each_integer(&all, 0, weight);
    }
    if (problem->format.shape == SHAPE_GRID) {
        return weight > SPECIMEN_MOST_CELLS || each_grid(&all, (int)weight);
    }
    bool used[SPECIMEN_MOST_ELEMENTS + 1] = {0};
    all.specimen.values[0] = weight;
    return !sizes_fit(&all) || each_permutation(&all, 0, used);
}

struct sieve {
    const struct specimen *bound;
    size_t most;
    specimen_visitor visit;
    void *user;
};

static bool pass_if_smaller(const struct specimen *specimen, void *user) {
    struct sieve *sieve = user;
    return sieve->most-- > 0 &&
           (specimen_compare(specimen, sieve->bound) >= 0 || sieve->visit(specimen, sieve->user));
}

/* No specimen of `bytes` is heavier. */
static int64_t most_weight(const struct problem *problem, size_t bytes) {
    if (problem->format.shape != SHAPE_INTEGERS) {
        return (int64_t)bytes;
    }
    size_t count = format_field_count(&problem->format);
    int64_t longest = 9;
    for (size_t spent = 2 * count; spent < bytes && longest < INT32_MAX; spent++) {
        longest = 10 * longest + 9;
    }
    int64_t limits = 0;
    for (size_t i = 0; i < count; i++) {
        struct range range = problem->format.fields[i].original;
        limits += greater((int64_t)-range.low, (int64_t)range.high);
    }
    return lesser(limits, longest + 9 * (int64_t)(count - 1));
}

bool specimen_enumerate_smaller(const struct specimen *specimen, size_t most,
                                specimen_visitor visit, void *user) {
    struct sieve sieve = {specimen, most, visit, user};
    size_t bytes = specimen_bytes(specimen);
    int64_t heaviest = most_weight(specimen->problem, bytes);
    bool going = true;
    for (int64_t weight = 0; going && weight <= heaviest; weight++) {
        going = specimen_enumerate(specimen->problem, weight, bytes, pass_if_smaller, &sieve);
    }
    return going;
}

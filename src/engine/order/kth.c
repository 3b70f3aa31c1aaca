/*
 * An estimate places the answer within a narrow band of products. One survey then counts the
 * products below the band and tallies those inside it, which mostly settles the answer. The
 * estimate only chooses where to look: the bounds move by exact counts alone.
 */
#include <monun/order.h>

#include "engine/context.h"
#include "engine/integer.h"
#include "engine/order/table.h"

enum { MAX_BUCKETS = 1 << 17 };

/* The products p with above < p <= most. */
struct range {
    uint64_t above;
    uint64_t most;
};

/* How many cells of a band fall into each bucket of 2^shift products. */
struct tally {
    struct table table;
    uint64_t first;
    unsigned shift;
    uint64_t *buckets;
};

static monun_status make_table(uint64_t rows, uint64_t columns, struct table *table) {
    *table = (struct table){min_u64(rows, columns), max_u64(rows, columns)};
    bool fits = table->short_side >= 1 && table->long_side <= MONUN_KTH_MAX_SIDE;
    return fits ? MONUN_OK : MONUN_OUT_OF_RANGE;
}

/* The product in `range` at which the estimated count reaches `count`. */
static uint64_t estimate_product(struct table table, struct range range, uint64_t count) {
    while (range.most - range.above > 1) {
        uint64_t middle = range.above + (range.most - range.above) / 2;
        if (monun_table_estimate(table, middle) < count) {
            range.above = middle;
        } else {
            range.most = middle;
        }
    }
    return range.most;
}

/* The part of `known` whose estimated counts lie within `margin` of k. */
static struct range choose_band(struct table table, struct range known, uint64_t k,
                                uint64_t margin) {
    known.above = estimate_product(table, known, k - min_u64(margin, k)) - 1;
    known.most = estimate_product(table, known, k + min_u64(margin, UINT64_MAX - k));
    return known;
}

static void add_to_tally(void *user, uint64_t x, uint64_t y) {
    struct tally *tally = user;
    tally->buckets[(x * y - tally->first) >> tally->shift] += table_cells_of(tally->table, x, y);
}

/* Narrows `known` to one bucket of `band`, or to the side of it where the k-th product lies. */
static void read_tally(const struct tally *tally, struct range band, uint64_t count, uint64_t k,
                       struct range *known) {
    uint64_t reached = band.above;
    for (const uint64_t *bucket = tally->buckets; count < k; count += *bucket++) {
        known->above = reached;
        if (reached == band.most) {
            return;
        }
        reached += min_u64(UINT64_C(1) << tally->shift, band.most - reached);
    }
    known->most = reached;
}

static monun_status narrow(const monun_context *context, struct table table, struct range band,
                           uint64_t k, struct range *known) {
    struct tally tally = {.table = table, .first = band.above + 1};
    while ((band.most - tally.first) >> tally.shift >= MAX_BUCKETS) {
        tally.shift++;
    }
    const monun_allocator *allocator = monun_context_allocator(context);
    size_t buckets = (size_t)((band.most - tally.first) >> tally.shift) + 1;
    tally.buckets = monun_allocate_zeroed(allocator, buckets, sizeof *tally.buckets);
    if (!tally.buckets) {
        return MONUN_NO_MEMORY;
    }
    struct hyperbola curve = {band.above, band.most - band.above, add_to_tally, &tally};
    monun_progress bounds = {.lower = known->above + 1, .upper = known->most};
    uint64_t count = 0;
    monun_status status = monun_table_survey(context, table, &curve, bounds, &count);
    if (status == MONUN_OK) {
        read_tally(&tally, band, count, k, known);
    }
    monun_release(allocator, tally.buckets);
    return status;
}

monun_status monun_kth(const monun_context *context, uint64_t rows, uint64_t columns, uint64_t k,
                       uint64_t *product) {
    struct table table;
    monun_status status = product ? make_table(rows, columns, &table) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    if (k < 1 || k > rows * columns) {
        return MONUN_OUT_OF_RANGE;
    }
    /* Reading the table row by row, none of the first k cells holds more than k. */
    struct range known = {.above = 0, .most = k};
    uint64_t margin = monun_table_margin(table, estimate_product(table, known, k));
    while (known.most - known.above > 1) {
        status = narrow(context, table, choose_band(table, known, k, margin), k, &known);
        if (status != MONUN_OK) {
            return status;
        }
        margin = 4 * min_u64(margin, UINT64_MAX / 4);
    }
    *product = known.most;
    return MONUN_OK;
}

monun_status monun_kth_count(const monun_context *context, uint64_t rows, uint64_t columns,
                             uint64_t limit, uint64_t *count) {
    struct table table;
    monun_status status = count ? make_table(rows, columns, &table) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    struct hyperbola curve = {.limit = min_u64(limit, rows * columns)};
    monun_progress bounds = {.lower = curve.limit, .upper = rows * columns};
    return monun_table_survey(context, table, &curve, bounds, count);
}

struct cell_search {
    uint64_t rows;
    uint64_t columns;
    uint64_t lowest_row; /* UINT64_MAX until one is found */
};

static void consider_factors(void *user, uint64_t x, uint64_t y) {
    struct cell_search *search = user;
    if (x <= search->rows && y <= search->columns) {
        search->lowest_row = min_u64(search->lowest_row, x);
    }
    if (y <= search->rows && x <= search->columns) {
        search->lowest_row = min_u64(search->lowest_row, y);
    }
}

/* The cells that hold a product are a band of width 1. */
monun_status monun_kth_cell(const monun_context *context, uint64_t rows, uint64_t columns,
                            uint64_t product, uint64_t *row, uint64_t *column) {
    struct table table;
    monun_status status =
        row && column ? make_table(rows, columns, &table) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    if (product < 1 || product > rows * columns) {
        return MONUN_OUT_OF_RANGE;
    }
    struct cell_search search = {rows, columns, .lowest_row = UINT64_MAX};
    struct hyperbola curve = {product - 1, 1, consider_factors, &search};
    monun_progress bounds = {.lower = 1, .upper = rows};
    uint64_t smaller = 0;
    status = monun_table_survey(context, table, &curve, bounds, &smaller);
    if (status != MONUN_OK) {
        return status;
    }
    if (search.lowest_row == UINT64_MAX) {
        return MONUN_OUT_OF_RANGE;
    }
    *row = search.lowest_row;
    *column = product / search.lowest_row;
    return MONUN_OK;
}

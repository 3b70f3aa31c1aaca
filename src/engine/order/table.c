/*
 * A product of at most `limit` has a factor x of at most its square root. Counting the row and the
 * column of each such x counts every product once, and the square that they share twice.
 */
#include "engine/order/table.h"

#include "engine/context.h"
#include "engine/integer.h"

/* Work between two progress reports: x grows by so much, or by its own 1/64. */
enum { DIVISIONS_PER_REPORT = 1 << 18, WALKED_SHARE = 64 };

/* Where the lines through x change kind, as x grows. */
struct cuts {
    uint64_t long_full;  /* up to here, both lines lie under the curve */
    uint64_t short_full; /* up to here, the short one does */
    uint64_t diagonal;   /* up to here, the curve cuts both */
};

static struct cuts cuts_at(struct table table, uint64_t limit) {
    uint64_t diagonal = min_u64(square_root(limit), table.short_side);
    return (struct cuts){.long_full = min_u64(limit / table.long_side, diagonal),
                         .short_full = min_u64(limit / table.short_side, diagonal),
                         .diagonal = diagonal};
}

/* The count without the lines that the curve cuts. It may wrap; adding those brings it back. */
static uint64_t count_full_lines(struct table table, struct cuts cuts) {
    return cuts.long_full * table.long_side + cuts.short_full * table.short_side -
           cuts.diagonal * cuts.diagonal;
}

monun_status monun_table_survey(const monun_context *context, struct table table,
                                const struct hyperbola *curve, monun_progress bounds,
                                uint64_t *count) {
    struct cuts cuts = cuts_at(table, curve->limit);
    /* Nearer the axis than some ten cube roots, the hull's edges are too short to pay. */
    uint64_t first_walked = UINT64_C(16) << highest_bit(curve->limit | 1) / 3;
    uint64_t total = count_full_lines(table, cuts);
    bounds.total = cuts.diagonal - cuts.long_full;
    for (uint64_t x = cuts.long_full; x < cuts.diagonal;) {
        bounds.done = x - cuts.long_full;
        monun_status status = monun_report(context, bounds);
        if (status != MONUN_OK) {
            return status;
        }
        bool both_cut = x >= cuts.short_full;
        uint64_t last = both_cut ? cuts.diagonal : cuts.short_full;
        uint64_t sum = 0;
        if (x < first_walked) {
            last = min_u64(last, min_u64(first_walked, x + DIVISIONS_PER_REPORT));
            sum = monun_hyperbola_divide(curve, x, last);
        } else {
            last = min_u64(last, x + max_u64(x / WALKED_SHARE, DIVISIONS_PER_REPORT));
            sum = monun_hyperbola_walk(curve, x, last);
        }
        total += both_cut ? 2 * sum : sum;
        x = last;
    }
    /* The band meets the diagonal a little later than the curve does. */
    monun_hyperbola_divide(curve, cuts.diagonal,
                           cuts_at(table, curve->limit + curve->band).diagonal);
    *count = total;
    return MONUN_OK;
}

/* ln(high / low), for high >= low > 0, to full precision even when they are close. */
static double log_ratio(double high, double low) {
    static const double ln_2 = 0.693147180559945309417;
    unsigned doublings = 0;
    for (; high > 1.5 * low; doublings++) {
        low *= 2;
    }
    double ratio = (high - low) / (high + low);
    double series = 0;
    for (int odd = 23; odd > 0; odd -= 2) {
        series = series * ratio * ratio + 1.0 / odd;
    }
    return doublings * ln_2 + 2 * ratio * series;
}

/* About the sum of limit / x for after < x <= last: the integral, less what rounding down loses. */
static uint64_t estimate_sum(uint64_t limit, uint64_t after, uint64_t last) {
    enum { SMOOTH_FROM = 32 };
    uint64_t sum = 0;
    while (after < min_u64(last, SMOOTH_FROM)) {
        sum += limit / ++after;
    }
    if (after == last) {
        return sum;
    }
    double low = (double)after + 0.5;
    double high = (double)last + 0.5;
    double harmonic = log_ratio(high, low) - (1 / (low * low) - 1 / (high * high)) / 24;
    return sum + (uint64_t)(((double)limit + 0.5) * harmonic - (high - low) / 2);
}

uint64_t monun_table_estimate(struct table table, uint64_t limit) {
    struct cuts cuts = cuts_at(table, limit);
    return count_full_lines(table, cuts) + estimate_sum(limit, cuts.long_full, cuts.short_full) +
           2 * estimate_sum(limit, cuts.short_full, cuts.diagonal);
}

/* The roundings add up as a random walk does. This is three or four standard deviations. */
uint64_t monun_table_margin(struct table table, uint64_t limit) {
    struct cuts cuts = cuts_at(table, limit);
    return 2 * square_root(cuts.diagonal - cuts.long_full) + 4;
}

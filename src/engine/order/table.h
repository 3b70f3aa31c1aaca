/* Counting in a multiplication table, exactly and roughly. */
#ifndef MONUN_ENGINE_ORDER_TABLE_H
#define MONUN_ENGINE_ORDER_TABLE_H

#include "engine/order/hyperbola.h"

/* Turning a table over changes no count, so rows and columns are not told apart. */
struct table {
    uint64_t short_side;
    uint64_t long_side;
};

/* How many cells hold x * y as the pair x <= y, either way round: 0, 1 or 2. */
static inline unsigned table_cells_of(struct table table, uint64_t x, uint64_t y) {
    if (x > y || y > table.long_side) {
        return 0;
    }
    return x < y && y <= table.short_side ? 2 : 1;
}

/*
 * Counts the products up to the curve's limit, and visits at least those points of its band that
 * have cells. Limit plus band is at most the largest product. `bounds` goes into progress reports.
 */
monun_status monun_table_survey(const monun_context *context, struct table table,
                                const struct hyperbola *curve, monun_progress bounds,
                                uint64_t *count);

/* That count, from the area under the curve. */
uint64_t monun_table_estimate(struct table table, uint64_t limit);

/* A distance from the count that the estimate seldom exceeds. */
uint64_t monun_table_margin(struct table table, uint64_t limit);

#endif

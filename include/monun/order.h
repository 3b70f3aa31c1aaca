/* Ranking problems: kth, decreasing and lineup. Rules: <monun/monun.h>. */
#ifndef MONUN_ORDER_H
#define MONUN_ORDER_H

#include <monun/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Kth: the table of products i * j, for 1 <= i <= rows and 1 <= j <= columns.
 * Limits: each side from 1 to MONUN_KTH_MAX_SIDE.
 */
#define MONUN_KTH_MAX_SIDE UINT64_C(4294967295)

/*
 * The k-th smallest product, from 1 and counting repeats, for 1 <= k <= rows * columns. Takes one
 * count, or a few, each about the cube root of the product in time. Memory: at most 1 MB. In
 * progress reports, `done` and `total` belong to the count under way.
 */
MONUN_API monun_status monun_kth(const monun_context *context, uint64_t rows, uint64_t columns,
                                 uint64_t k, uint64_t *product);

/* How many products are at most `limit`. Time about the cube root of `limit`. */
MONUN_API monun_status monun_kth_count(const monun_context *context, uint64_t rows,
                                       uint64_t columns, uint64_t limit, uint64_t *count);

/*
 * The cell, counted from 1, with the lowest row that holds `product`; MONUN_OUT_OF_RANGE when no
 * cell does. Time at most about the cube root of `product`.
 */
MONUN_API monun_status monun_kth_cell(const monun_context *context, uint64_t rows, uint64_t columns,
                                      uint64_t product, uint64_t *row, uint64_t *column);

/*
 * Decreasing: the ascending list of non-negative integers whose digits strictly fall. Numbers are
 * text with lower-case digits, since in base 36 they pass 128 bits.
 * Limits: 2 <= base <= 36.
 */

/* Room for any entry, with its NUL. */
#define MONUN_DECREASING_TEXT_SIZE 37

/* The length of the list, 2^base - 1. O(1). */
MONUN_API monun_status monun_decreasing_count(unsigned base, uint64_t *count);

/* Entry `rank`, from 0; MONUN_OUT_OF_RANGE past the end of the list. O(base^2) at most. */
MONUN_API monun_status monun_decreasing_at(unsigned base, uint64_t rank,
                                           char digits[MONUN_DECREASING_TEXT_SIZE]);

/*
 * The rank of the number spelled by the string `digits`, in either case; MONUN_INVALID_ARGUMENT
 * when it is not on the list. O(base^2) at most.
 */
MONUN_API monun_status monun_decreasing_rank(unsigned base, const char *digits, uint64_t *rank);

/*
 * Lineup: a move takes one child out of the line and puts them back anywhere.
 * Limits: 1 <= count <= MONUN_LINEUP_MAX.
 */
#define MONUN_LINEUP_MAX 1000000000

/* Put `child` straight after the child `after`, or at the front when `after` is 0. */
typedef struct monun_move {
    uint32_t child;
    uint32_t after;
} monun_move;

/* Who stays, and how the others move. */
typedef struct monun_lineup_plan monun_lineup_plan;

/*
 * The fewest moves that sort `line`, and optionally a plan that takes that many. A line that is no
 * permutation of 1..count is MONUN_INVALID_ARGUMENT. Time O(count log count) at most. Memory: a few
 * bits a child, and O(count) words for the plan.
 */
MONUN_API monun_status monun_lineup(const monun_context *context, const uint32_t *line,
                                    size_t count, size_t *moves, monun_lineup_plan **plan);

/* The children who never move, in rising order. The plan owns the array. A NULL plan has none. */
MONUN_API const uint32_t *monun_lineup_plan_stayers(const monun_lineup_plan *plan, size_t *count);

/* The moves, in the order to make them. The plan owns the array. A NULL plan has none. */
MONUN_API const monun_move *monun_lineup_plan_moves(const monun_lineup_plan *plan, size_t *count);

MONUN_API void monun_lineup_plan_destroy(monun_lineup_plan *plan);

/*
 * The length of the longest strictly rising subsequence of any `count` values, 0 included.
 * `positions` is optional: with room for `count`, it receives the `length` indexes of one such
 * subsequence, in rising order. Time O(count log length). Memory O(length), or O(count) with
 * positions.
 */
MONUN_API monun_status monun_longest_rising_i64(const monun_context *context, const int64_t *values,
                                                size_t count, size_t *length, size_t *positions);
MONUN_API monun_status monun_longest_rising_u64(const monun_context *context,
                                                const uint64_t *values, size_t count,
                                                size_t *length, size_t *positions);

#ifdef __cplusplus
}
#endif

#endif

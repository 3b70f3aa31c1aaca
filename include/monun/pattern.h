/* Letter and number patterns: diamond, spiral and triangle. Rules: <monun/monun.h>. */
#ifndef MONUN_PATTERN_H
#define MONUN_PATTERN_H

#include <monun/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The largest pattern size, and the largest magnitude of a coordinate: 10^18. */
#define MONUN_PATTERN_MAX INT64_C(1000000000000000000)

/* Rows top..bottom and columns left..right, ends included. Rows grow downwards. */
typedef struct monun_window {
    int64_t top;
    int64_t left;
    int64_t bottom;
    int64_t right;
} monun_window;

/*
 * Takes the next `length` bytes of text, which are valid only during the call. Pieces end at any
 * place, and every row ends in '\n'. Return false to end the call with MONUN_SINK_FAILED.
 *
 * A writer checks its arguments and takes its memory before the first piece. Its progress reports
 * count bytes.
 */
typedef bool (*monun_sink_fn)(void *user, const char *bytes, size_t length);

/*
 * Diamond: a square tile of side 2n-1, with its top left at (0, 0), repeats in all directions. A
 * cell d steps from its tile's centre shows letter d mod 26 when d < n, and '.' otherwise.
 * Limits: 1 <= n <= MONUN_PATTERN_MAX; coordinates within +-MONUN_PATTERN_MAX.
 */

/* One cell's symbol, and optionally its d. O(1). */
MONUN_API monun_status monun_diamond_cell(uint64_t n, int64_t row, int64_t column, char *symbol,
                                          uint64_t *steps);

/* The window, with no separators. Time O(output), memory O(1). */
MONUN_API monun_status monun_diamond_write(const monun_context *context, uint64_t n,
                                           monun_window window, monun_sink_fn sink, void *user);

/*
 * Spiral: 1 is at (0, 0), 2 at (0, 1), 3 at (-1, 1), and the numbers wind on anticlockwise.
 * Limits: coordinates within +-MONUN_PATTERN_MAX.
 */

/* The number at one cell. O(1). */
MONUN_API monun_status monun_spiral_cell(int64_t row, int64_t column, monun_u128 *number);

/* The cell that holds `number`, for 1 <= number <= (2 * MONUN_PATTERN_MAX + 1)^2. O(1). */
MONUN_API monun_status monun_spiral_position(monun_u128 number, int64_t *row, int64_t *column);

/* The largest number in the window, which sets the width of its fields. O(1). */
MONUN_API monun_status monun_spiral_largest(monun_window window, monun_u128 *number);

/*
 * The window, with one space between fields, each right-aligned to the window's widest number.
 * Time O(output), memory O(1).
 */
MONUN_API monun_status monun_spiral_write(const monun_context *context, monun_window window,
                                          monun_sink_fn sink, void *user);

/*
 * Triangle: n rows, flush left, where row r holds min(r, n-1-r) + 1 letters. Columns are filled
 * from right to left, each from the top, with A..Z repeating.
 * Limits: 1 <= n <= MONUN_PATTERN_MAX. An even n is MONUN_INVALID_ARGUMENT.
 */

/*
 * One cell's letter, and optionally its place in the filling order, from 0. A cell outside the
 * triangle is MONUN_OUT_OF_RANGE. O(1).
 */
MONUN_API monun_status monun_triangle_cell(uint64_t n, int64_t row, int64_t column, char *letter,
                                           monun_u128 *order);

/*
 * The letters inside the window, with one space between them; a row with none there is an empty
 * line. The window lies within rows 0..n-1 and columns 0..n/2, and that largest window is the whole
 * triangle. Time O(output), memory O(1).
 */
MONUN_API monun_status monun_triangle_write(const monun_context *context, uint64_t n,
                                            monun_window window, monun_sink_fn sink, void *user);

#ifdef __cplusplus
}
#endif

#endif

/* The original judge's comparison of outputs. */
#ifndef MONUN_JUDGE_COMPARE_H
#define MONUN_JUDGE_COMPARE_H

#include "base/text.h"
#include "judge/verdict.h"

/* AC when only blanks at the ends of lines and of the output differ, PE when only other spacing
 * does, and otherwise WA. */
enum verdict compare_outputs(const struct text *expected, const struct text *actual);

/* Where two outputs part. Lines and columns count from 0, and columns are in bytes. */
struct difference {
    size_t line;
    size_t column;
};

/* False when compare_outputs() gives AC. */
bool first_difference(const struct text *expected, const struct text *actual,
                      struct difference *difference);

/* How an output holds the expected one among extra text, such as prompts and debugging lines. Both
 * are cut into numbers, words and runs of signs, so 12 does not hold 1, and "N?3." holds 3. */
struct holding {
    bool somewhere; /* all its pieces, in order. A long output holds a short one by chance */
    bool first;     /* and no piece of their kinds comes before or between them */
    bool last;      /* and none between or after them */
    bool has_extra; /* there are other pieces, of any kind */
};

/* All false when `expected` is blank. */
struct holding output_holding(const struct text *expected, const struct text *actual);

#endif

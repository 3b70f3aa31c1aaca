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

#endif

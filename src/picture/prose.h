#ifndef MONUN_PICTURE_PROSE_H
#define MONUN_PICTURE_PROSE_H

#include "base/number.h"
#include "base/text.h"

struct grouped_text {
    char digits[sizeof(struct number_text) * 4 / 3];
};

/* In decimal, and from five digits up with a comma before each three. */
struct grouped_text grouped_text(number value);

/* For %s. Not for a pair of coordinates or a list, which have commas of their own. */
#define GROUPED(value) grouped_text(value).digits

/* As wrap_text, but coordinates and short formulas stay on one line. */
void wrap_prose(struct text *out, const char *prose, size_t length, size_t columns);

#endif

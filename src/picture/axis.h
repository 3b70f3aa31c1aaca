/* What a scene's rows or columns are called, and which of those names a ruler shows. */
#ifndef MONUN_PICTURE_AXIS_H
#define MONUN_PICTURE_AXIS_H

#include <stddef.h>

#include "base/number.h"

struct axis {
    const char *name;
    number first; /* the least number on it */
    uint64_t length;
    uint64_t unit; /* for a chart: how many numbers each row or column takes in */
    bool falls;    /* the least number comes last, as at the bottom of a chart */
};

uint64_t axis_unit(const struct axis *axis);

/* The numbers of `count` rows or columns from `index` on, as far as there are any. */
struct range axis_span(const struct axis *axis, uint64_t index, uint64_t count);

/* The most characters in one of its numbers. */
size_t axis_label_width(const struct axis *axis);

/*
 * How far apart a ruler's numbers are, when one more takes it `pitch` along and a label needs
 * `room`: 1 if they all fit, and otherwise a round number that leaves at least `least_gap`.
 */
number tick_interval(double pitch, double room, double least_gap);

/* The first multiple of `interval` from `low` on. */
number first_tick(number low, number interval);

#endif

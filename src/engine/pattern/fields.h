/*
 * Arithmetic on decimal text. A field is `size` bytes: blanks, a positive number, and one
 * separator. Adding 1 to a field mostly touches one byte however long the number is, which makes
 * counting far cheaper than converting. The caller sees to it that every result is positive and
 * fits.
 */
#ifndef MONUN_ENGINE_PATTERN_FIELDS_H
#define MONUN_ENGINE_PATTERN_FIELDS_H

#include <monun/core.h>

/* Adds `step`, which is 1 or -1, to each of `count` fields. */
void monun_fields_step(char *fields, size_t size, size_t count, int step);

/* Fills `count` fields by counting on from the first. No number in them may be less than `count`.
 */
void monun_fields_count(char *fields, size_t size, size_t count, int step);

#endif

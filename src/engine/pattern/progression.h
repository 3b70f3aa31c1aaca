/* Decimal text for numbers whose differences grow evenly, as they do along any line of the spiral.
 */
#ifndef MONUN_ENGINE_PATTERN_PROGRESSION_H
#define MONUN_ENGINE_PATTERN_PROGRESSION_H

#include <monun/core.h>

struct progression {
    monun_u128 first;
    monun_u128 second;
    unsigned bend; /* how much each difference exceeds the one before: 0 to 9 */
    size_t count;  /* at least 1 */
};

/* Writes a field of `size` bytes every `stride` bytes: blanks, a number, which is positive and
 * fits, and a space. */
void monun_progression_spell(struct progression numbers, char *field, size_t size, size_t stride);

#endif

/* Finds the name that a mistyped one was meant to be. */
#ifndef MONUN_BASE_SUGGEST_H
#define MONUN_BASE_SUGGEST_H

#include <stddef.h>

/* Start it as {.typed = word}. `best` stays NULL unless some name is close. */
struct suggestion {
    const char *typed;
    const char *best;
    size_t distance;
};

/* Considers `spelling`, and suggests `name` if it is the closest so far. */
void suggestion_offer(struct suggestion *suggestion, const char *spelling, const char *name);

#endif

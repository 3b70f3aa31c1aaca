/* Remembers inputs by a 64-bit hash, so that none is tried twice. */
#ifndef MONUN_JUDGE_INPUT_SET_H
#define MONUN_JUDGE_INPUT_SET_H

#include "base/text.h"

/* Start it as {0}. */
struct input_set {
    uint64_t *slots;
    size_t capacity;
    size_t count;
};

bool input_set_add(struct input_set *set, uint64_t hash, struct failure *failure);
bool input_set_holds(const struct input_set *set, uint64_t hash);
void input_set_free(struct input_set *set);

#endif

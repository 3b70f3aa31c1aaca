/* A set of 64-bit hashes that are not 0, as text_hash() gives. */
#ifndef MONUN_BASE_HASH_SET_H
#define MONUN_BASE_HASH_SET_H

#include "base/text.h"

/* Start it as {0}. */
struct hash_set {
    uint64_t *slots;
    size_t capacity;
    size_t count;
};

bool hash_set_add(struct hash_set *set, uint64_t hash, struct failure *failure);
bool hash_set_holds(const struct hash_set *set, uint64_t hash);
void hash_set_free(struct hash_set *set);

#endif

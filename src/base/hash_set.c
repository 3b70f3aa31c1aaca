#include "base/hash_set.h"

#include <stdlib.h>

/* The slot that holds `hash`, or the empty one where it belongs. */
static uint64_t *slot_for(const struct hash_set *set, uint64_t hash) {
    size_t at = (size_t)(hash ^ (hash >> 32)) & (set->capacity - 1);
    while (set->slots[at] && set->slots[at] != hash) {
        at = (at + 1) & (set->capacity - 1);
    }
    return &set->slots[at];
}

static bool grow(struct hash_set *set) {
    struct hash_set larger = {.capacity = set->capacity ? 2 * set->capacity : 1024,
                              .count = set->count};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i]) {
            *slot_for(&larger, set->slots[i]) = set->slots[i];
        }
    }
    free(set->slots);
    *set = larger;
    return true;
}

bool hash_set_add(struct hash_set *set, uint64_t hash, struct failure *failure) {
    if (2 * set->count >= set->capacity && !grow(set)) {
        return fail_no_memory(failure);
    }
    uint64_t *slot = slot_for(set, hash);
    set->count += *slot == 0;
    *slot = hash;
    return true;
}

bool hash_set_holds(const struct hash_set *set, uint64_t hash) {
    return set->capacity > 0 && *slot_for(set, hash) == hash;
}

void hash_set_free(struct hash_set *set) {
    free(set->slots);
    *set = (struct hash_set){0};
}

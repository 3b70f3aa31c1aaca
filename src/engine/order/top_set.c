#include "engine/order/top_set.h"

#include "engine/bits.h"
#include "engine/context.h"
#include "engine/prefetch.h"

monun_status monun_top_set_create(const monun_context *context, size_t largest,
                                  struct top_set *set) {
    size_t starts[TOP_SET_LEVELS + 1] = {0};
    for (size_t level = 0; level < TOP_SET_LEVELS; level++) {
        largest /= 64;
        starts[level + 1] = starts[level] + largest + 1;
    }
    uint64_t *words = monun_allocate_zeroed(monun_context_allocator(context),
                                            starts[TOP_SET_LEVELS], sizeof *words);
    if (!words) {
        return MONUN_NO_MEMORY;
    }
    *set = (struct top_set){0};
    for (size_t level = 0; level < TOP_SET_LEVELS; level++) {
        set->levels[level] = words + starts[level];
    }
    return MONUN_OK;
}

void monun_top_set_destroy(const monun_context *context, struct top_set *set) {
    monun_release(monun_context_allocator(context), set->levels[0]);
}

static uint64_t bit_of(uint32_t index) {
    return UINT64_C(1) << index % 64;
}

static uint64_t bits_above(uint64_t word, uint32_t index) {
    return word & ~UINT64_C(1) << index % 64;
}

static void insert(struct top_set *set, uint32_t index) {
    for (size_t level = 0; level < TOP_SET_LEVELS; level++, index /= 64) {
        uint64_t before = set->levels[level][index / 64];
        set->levels[level][index / 64] = before | bit_of(index);
        if (before != 0) {
            return;
        }
    }
}

/* Removes and returns the least member above `index`, which is itself a member. There is one. */
static uint32_t remove_next(struct top_set *set, uint32_t index) {
    size_t level = 0;
    for (; !bits_above(set->levels[level][index / 64], index); level++) {
        index /= 64;
    }
    index = index / 64 * 64 + lowest_bit(bits_above(set->levels[level][index / 64], index));
    while (level > 0) {
        index = index * 64 + lowest_bit(set->levels[--level][index]);
    }
    uint32_t removed = index;
    while ((set->levels[level++][index / 64] ^= bit_of(index)) == 0) {
        index /= 64;
    }
    return removed;
}

/* Puts `value` in place of the least member above it, which it returns. */
static uint32_t replace_next(struct top_set *set, uint32_t value) {
    uint64_t *word = &set->levels[0][value / 64];
    uint64_t above = bits_above(*word, value);
    if (above) { /* the word stays non-zero, so no other level changes */
        *word ^= (above & -above) | bit_of(value);
        return value / 64 * 64 + lowest_bit(above);
    }
    insert(set, value);
    return remove_next(set, value);
}

void monun_top_set_deal(struct top_set *set, const uint32_t *values, size_t count) {
    enum { AHEAD = 32 };
    uint32_t highest = set->highest;
    size_t length = set->length;
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count) {
            prefetch(set->levels[0] + values[i + AHEAD] / 64);
        }
        uint32_t value = values[i];
        uint32_t replaced = highest;
        if (value > highest) {
            insert(set, value);
            length++;
        } else {
            replaced = replace_next(set, value);
        }
        highest = replaced == highest ? value : highest;
    }
    set->highest = highest;
    set->length = length;
}

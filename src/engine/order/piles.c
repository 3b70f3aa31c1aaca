#include "engine/order/piles.h"

#include "engine/context.h"
#include "engine/integer.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>
#endif

enum { WINDOW = 16, EMPTY_PILE = INT32_MAX };

monun_status monun_piles_create(const monun_context *context, size_t largest, size_t most_piles,
                                struct piles *piles) {
    /* A shuffled line ends with twice its square root in piles: a few for each bucket. */
    unsigned shift = highest_bit(largest) / 2 + 1;
    const monun_allocator *allocator = monun_context_allocator(context);
    *piles = (struct piles){.bucket_shift = shift, .kernel = monun_context_kernel(context)};
    piles->tops = monun_allocate(allocator, most_piles + WINDOW, sizeof *piles->tops);
    piles->hints = monun_allocate_zeroed(allocator, (largest >> shift) + 2, sizeof *piles->hints);
    return piles->tops && piles->hints ? MONUN_OK : MONUN_NO_MEMORY;
}

void monun_piles_destroy(const monun_context *context, struct piles *piles) {
    monun_release(monun_context_allocator(context), piles->tops);
    monun_release(monun_context_allocator(context), piles->hints);
}

/* The pile for `value`, given that it is not left of `pile`. Gallops, then bisects. */
static size_t search_from(const struct piles *piles, size_t pile, uint32_t value) {
    size_t span = WINDOW;
    for (; pile + span <= piles->prepared && piles->tops[pile + span - 1] < value; span *= 2) {
        pile += span;
    }
    for (span = (size_t)min_u64(span, piles->prepared - pile); span > 1; span -= span / 2) {
        pile += span / 2 * (piles->tops[pile + span / 2 - 1] < value);
    }
    return pile;
}

/* `count_below` says how many of WINDOW tops are below a value. */
MONUN_INLINE void deal(struct piles *piles, const uint32_t *values, size_t count, uint32_t *pile_of,
                       unsigned (*count_below)(const uint32_t *tops, uint32_t value)) {
    uint32_t *tops = piles->tops;
    uint32_t *hints = piles->hints;
    unsigned shift = piles->bucket_shift;
    for (size_t i = 0; i < count; i++) {
        uint32_t value = values[i];
        size_t bucket = value >> shift;
        size_t pile = hints[bucket];
        unsigned below = count_below(tops + pile, value);
        pile += below;
        if (below == WINDOW) {
            pile = search_from(piles, pile, value);
        }
        tops[pile] = value;
        hints[bucket + 1] = (uint32_t)pile + 1;
        if (pile_of) {
            pile_of[i] = (uint32_t)pile;
        }
    }
}

MONUN_INLINE unsigned count_below_portable(const uint32_t *tops, uint32_t value) {
    unsigned below = 0;
    for (size_t i = 0; i < WINDOW; i++) {
        below += tops[i] < value;
    }
    return below;
}

#if MONUN_X86_KERNELS
MONUN_TARGET_AVX2 MONUN_INLINE unsigned count_below_avx2(const uint32_t *tops, uint32_t value) {
    __m256i key = _mm256_set1_epi32((int)value);
    __m256i first = _mm256_cmpgt_epi32(key, _mm256_loadu_si256((const __m256i *)tops));
    __m256i second = _mm256_cmpgt_epi32(key, _mm256_loadu_si256((const __m256i *)tops + 1));
    return count_bits((uint32_t)_mm256_movemask_epi8(_mm256_packs_epi32(first, second))) / 2;
}

MONUN_TARGET_AVX2 static void deal_avx2(struct piles *piles, const uint32_t *values, size_t count,
                                        uint32_t *pile_of) {
    deal(piles, values, count, pile_of, count_below_avx2);
}
#endif

static void deal_with_kernel(struct piles *piles, const uint32_t *values, size_t count,
                             uint32_t *pile_of) {
#if MONUN_X86_KERNELS
    if (piles->kernel != MONUN_KERNEL_PORTABLE) {
        deal_avx2(piles, values, count, pile_of);
        return;
    }
#endif
    deal(piles, values, count, pile_of, count_below_portable);
}

void monun_piles_deal(struct piles *piles, const uint32_t *values, size_t count,
                      uint32_t *pile_of) {
    for (; piles->prepared < piles->length + count + WINDOW; piles->prepared++) {
        piles->tops[piles->prepared] = EMPTY_PILE;
    }
    deal_with_kernel(piles, values, count, pile_of);
    piles->length = search_from(piles, piles->length, EMPTY_PILE);
}

#include "engine/order/piles.h"

#include "engine/context.h"
#include "engine/order/piles_kernel.h"
#include "engine/vector128.h"

enum { EMPTY_PILE = INT32_MAX };

monun_status monun_piles_create(const monun_context *context, size_t largest, size_t most_piles,
                                struct piles *piles) {
    /* A shuffled line ends with twice its square root in piles: a few for each bucket. */
    unsigned shift = (highest_bit(largest) + 1) / 2;
    const monun_allocator *allocator = monun_context_allocator(context);
    *piles = (struct piles){.largest = (uint32_t)largest,
                            .bucket_shift = shift,
                            .kernel = monun_context_kernel(context)};
    piles->tops = monun_allocate(allocator, most_piles + WINDOW, sizeof *piles->tops);
    piles->hints = monun_allocate_zeroed(allocator, (largest >> shift) + 2, sizeof *piles->hints);
    return piles->tops && piles->hints ? MONUN_OK : MONUN_NO_MEMORY;
}

void monun_piles_destroy(const monun_context *context, struct piles *piles) {
    monun_release(monun_context_allocator(context), piles->tops);
    monun_release(monun_context_allocator(context), piles->hints);
}

/* Gallops, then bisects. */
size_t monun_piles_search(const uint32_t *tops, size_t prepared, size_t pile, uint32_t value) {
    size_t span = WINDOW;
    for (; pile + span <= prepared && tops[pile + span - 1] < value; span *= 2) {
        pile += span;
    }
    for (span = (size_t)min_u64(span, prepared - pile); span > 1; span -= span / 2) {
        pile += span / 2 * (tops[pile + span / 2 - 1] < value);
    }
    return pile;
}

#if MONUN_VECTOR128
/* Values and tops stay below 2^31, and SSE2 compares only signed lanes. A true lane is -1. */
static inline unsigned count_below_portable(const uint32_t *tops, uint32_t value) {
    typedef int32_t i32x4 __attribute__((vector_size(16)));
    i32x4 sum = ((i32x4)vector_load(tops) < (int32_t)value) +
                ((i32x4)vector_load(tops + 4) < (int32_t)value);
    sum += VECTOR_SHUFFLE(sum, sum, 2, 3, 0, 1);
    sum += VECTOR_SHUFFLE(sum, sum, 1, 0, 3, 2);
    return (unsigned)-sum[0];
}
#else
static inline unsigned count_below_portable(const uint32_t *tops, uint32_t value) {
    size_t below = 0;
    for (size_t half = WINDOW / 2; half > 0; half /= 2) {
        below += half * (tops[below + half - 1] < value);
    }
    return (unsigned)below + (tops[below] < value);
}
#endif

static bool deal_with_kernel(const struct piles *piles, struct hand hand) {
#if MONUN_X86_KERNELS
    if (piles->kernel != MONUN_KERNEL_PORTABLE) {
        return monun_piles_deal_avx2(piles, hand);
    }
#endif
    return deal(*piles, hand, count_below_portable);
}

bool monun_piles_deal(struct piles *piles, struct hand hand) {
    for (; piles->prepared < piles->length + hand.count + WINDOW; piles->prepared++) {
        piles->tops[piles->prepared] = EMPTY_PILE;
    }
    bool in_range = deal_with_kernel(piles, hand);
    piles->length = monun_piles_search(piles->tops, piles->prepared, piles->length, EMPTY_PILE);
    return in_range;
}

#include "engine/order/piles.h"

#include "engine/context.h"
#include "engine/order/piles_kernel.h"

enum { EMPTY_PILE = INT32_MAX };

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

static inline unsigned count_below_portable(const uint32_t *tops, uint32_t value) {
    size_t below = 0;
    for (size_t half = WINDOW / 2; half > 0; half /= 2) {
        below += half * (tops[below + half - 1] < value);
    }
    return (unsigned)below + (tops[below] < value);
}

static void deal_with_kernel(const struct piles *piles, const uint32_t *values, size_t count,
                             uint32_t *pile_of) {
    switch (piles->kernel) {
#if MONUN_X86_KERNELS
    case MONUN_KERNEL_AVX512:
        monun_piles_deal_avx512(piles, values, count, pile_of);
        break;
    case MONUN_KERNEL_AVX2:
        monun_piles_deal_avx2(piles, values, count, pile_of);
        break;
#endif
    default:
        deal(*piles, values, count, pile_of, count_below_portable);
    }
}

void monun_piles_deal(struct piles *piles, const uint32_t *values, size_t count,
                      uint32_t *pile_of) {
    for (; piles->prepared < piles->length + count + WINDOW; piles->prepared++) {
        piles->tops[piles->prepared] = EMPTY_PILE;
    }
    deal_with_kernel(piles, values, count, pile_of);
    piles->length = monun_piles_search(piles->tops, piles->prepared, piles->length, EMPTY_PILE);
}

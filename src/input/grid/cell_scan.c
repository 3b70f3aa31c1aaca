/* The portable kernel: look eight bytes up, then one multiplication gathers a trait's eight bits.
 */
#include "engine/vector128.h"
#include "input/grid/cell_scan_loop.h"

void cell_table_add(struct cell_table *table, uint8_t ascii, enum cell_trait trait) {
    table->by_byte[ascii] |= (uint8_t)(1U << trait);
    table->by_nibble[trait][ascii % 16] |= (uint8_t)(1U << ascii / 16);
}

MONUN_INLINE struct trait_masks classify(const void *lookup, const uint8_t *text) {
    const uint8_t *by_byte = lookup;
    struct trait_masks masks = {0};
    for (unsigned at = 0; at < 64; at += 8) {
        uint64_t traits = 0;
        for (unsigned i = 0; i < 8; i++) {
            traits |= (uint64_t)by_byte[text[at + i]] << 8 * i;
        }
        for (unsigned trait = 0; trait < TRAIT_COUNT; trait++) {
            uint64_t spread = traits >> trait & UINT64_C(0x0101010101010101);
            masks.of[trait] |= spread * UINT64_C(0x0102040810204080) >> 56 << at;
        }
        if ((masks.of[TRAIT_PLAIN] | masks.of[TRAIT_GAP]) >> at != 0xff) {
            break; /* the run ends here, so thin rows need not pay for 64 bytes */
        }
    }
    return masks;
}

#if MONUN_VECTOR128
MONUN_INLINE u8x16 cells_of(uint16_t symbol, const uint8_t *text, bool spaced) {
    u64x2 bytes = vector_load(text);
    return spaced ? (u8x16)((u16x8)bytes == symbol) : (u8x16)((u8x16)bytes == (uint8_t)symbol);
}

MONUN_INLINE bool match(struct symbol_pair pair, const uint8_t *text, bool spaced,
                        uint64_t *firsts) {
    u8x16 known = ~(u8x16){0};
    *firsts = 0;
    for (unsigned at = 0; at < 64; at += 32) {
        u8x16 low = cells_of(pair.first, text + at, spaced);
        u8x16 high = cells_of(pair.first, text + at + 16, spaced);
        known &= (low | cells_of(pair.second, text + at, spaced)) &
                 (high | cells_of(pair.second, text + at + 16, spaced));
        uint64_t cells = spaced ? vector_byte_mask(vector_narrow((u16x8)low, (u16x8)high))
                                : vector_byte_mask(low) | vector_byte_mask(high) << 16;
        *firsts |= cells << (spaced ? at / 2 : at);
    }
    return !vector_any((u64x2)~known);
}
#endif

static size_t cell_scan_portable(const struct cell_table *table, const uint8_t *text, size_t most,
                                 bool spaced, struct cell_planes planes) {
    struct scan_steps steps = {classify, pack_even_bits, NULL};
#if MONUN_VECTOR128
    steps.match = match;
#endif
    return scan_cells(table->by_byte, text, most, spaced, planes, steps);
}

cell_scan_fn cell_scan_for(monun_kernel kernel) {
    switch (kernel) {
#if MONUN_X86_KERNELS
    case MONUN_KERNEL_AVX512:
        return cell_scan_avx512;
    case MONUN_KERNEL_AVX2:
        return cell_scan_avx2;
#endif
    default:
        return cell_scan_portable;
    }
}

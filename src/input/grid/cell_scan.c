/* The portable kernel: look eight bytes up, then one multiplication gathers a trait's eight bits.
 */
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
        if (traits >> 56 == 0) {
            break; /* the run ends here, so thin rows need not pay for 64 bytes */
        }
    }
    return masks;
}

static size_t cell_scan_portable(const struct cell_table *table, const uint8_t *text, size_t most,
                                 bool spaced, struct cell_planes planes) {
    return scan_cells(table->by_byte, text, most, spaced, planes, classify, pack_even_bits);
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

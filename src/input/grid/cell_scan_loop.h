/* The loop of every cell_scan kernel. A kernel supplies the two steps that use its instructions. */
#ifndef MONUN_INPUT_GRID_CELL_SCAN_LOOP_H
#define MONUN_INPUT_GRID_CELL_SCAN_LOOP_H

#include <string.h>

#include "input/grid/cell_scan.h"

#define EVEN_BITS UINT64_C(0x5555555555555555)

/* For each trait, which of 64 bytes have it. */
struct trait_masks {
    uint64_t of[TRAIT_COUNT];
};

typedef struct trait_masks (*classify_fn)(const void *lookup, const uint8_t *text);

/* Packs the even bits into the low half. */
typedef uint64_t (*pack_fn)(uint64_t bits);

MONUN_INLINE void store_bits(uint8_t *bytes, uint64_t bits) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bits = __builtin_bswap64(bits);
#endif
    memcpy(bytes, &bits, sizeof bits);
}

MONUN_INLINE size_t scan_cell_blocks(const void *lookup, const uint8_t *text, size_t most,
                                     bool spaced, struct cell_planes planes, classify_fn classify,
                                     pack_fn pack) {
    const size_t block_cells = spaced ? 32 : 64;
    for (size_t done = 0;; done += block_cells, text += 64) {
        struct trait_masks masks = classify(lookup, text);
        uint64_t fitting = masks.of[TRAIT_PLAIN];
        uint64_t open = masks.of[TRAIT_OPEN];
        uint64_t source = masks.of[TRAIT_SOURCE];
        if (spaced) {
            fitting = (fitting & EVEN_BITS) | (masks.of[TRAIT_GAP] & ~EVEN_BITS);
            open = pack(open);
            source = pack(source);
        }
        if (fitting == UINT64_MAX && most - done > block_cells) {
            store_bits(planes.open + done / 8, open);
            store_bits(planes.source + done / 8, source);
            continue;
        }
        size_t bytes = fitting == UINT64_MAX ? 64 : (size_t)__builtin_ctzll(~fitting);
        size_t cells = spaced ? (bytes + 1) / 2 : bytes;
        cells = cells < most - done ? cells : most - done;
        uint64_t kept = cells == 64 ? UINT64_MAX : (UINT64_C(1) << cells) - 1;
        store_bits(planes.open + done / 8, open & kept);
        store_bits(planes.source + done / 8, source & kept);
        return done + cells;
    }
}

/* Compiles the loop once for each spacing. */
MONUN_INLINE size_t scan_cells(const void *lookup, const uint8_t *text, size_t most, bool spaced,
                               struct cell_planes planes, classify_fn classify, pack_fn pack) {
    return spaced ? scan_cell_blocks(lookup, text, most, true, planes, classify, pack)
                  : scan_cell_blocks(lookup, text, most, false, planes, classify, pack);
}

/* By shifts: pext is microcoded, and far slower, on AMD processors before Zen 3. */
MONUN_INLINE uint64_t pack_even_bits(uint64_t bits) {
    bits &= EVEN_BITS;
    bits = (bits | bits >> 1) & UINT64_C(0x3333333333333333);
    bits = (bits | bits >> 2) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits >> 4) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits >> 8) & UINT64_C(0x0000FFFF0000FFFF);
    return (bits | bits >> 16) & UINT32_MAX;
}

#endif

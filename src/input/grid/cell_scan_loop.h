/* The loop of every cell_scan kernel. A kernel supplies the steps that use its instructions. */
#ifndef MONUN_INPUT_GRID_CELL_SCAN_LOOP_H
#define MONUN_INPUT_GRID_CELL_SCAN_LOOP_H

#include <string.h>

#include "engine/bits.h"
#include "input/grid/cell_scan.h"

#define EVEN_BITS UINT64_C(0x5555555555555555)

/* For each trait, which of 64 bytes have it. */
struct trait_masks {
    uint64_t of[TRAIT_COUNT];
};

/* Two symbols. Where cells are spaced, the gap after each is its high byte. */
struct symbol_pair {
    uint16_t first;
    uint16_t second;
};

struct scan_steps {
    struct trait_masks (*classify)(const void *lookup, const uint8_t *text);

    /* Packs the even bits into the low half. */
    uint64_t (*pack)(uint64_t bits);

    /* Optional: whether 64 bytes hold nothing but the pair, and which cells are its first. */
    bool (*match)(struct symbol_pair pair, const uint8_t *text, bool spaced, uint64_t *firsts);
};

/* Compilers make this one store. */
MONUN_INLINE void store_bits(uint8_t *bytes, uint64_t bits) {
    const uint8_t in_order[] = {(uint8_t)bits,         (uint8_t)(bits >> 8),  (uint8_t)(bits >> 16),
                                (uint8_t)(bits >> 24), (uint8_t)(bits >> 32), (uint8_t)(bits >> 40),
                                (uint8_t)(bits >> 48), (uint8_t)(bits >> 56)};
    memcpy(bytes, in_order, sizeof in_order);
}

MONUN_INLINE size_t cells_in_block(bool spaced) {
    return spaced ? 32 : 64;
}

MONUN_INLINE uint64_t whole_block(bool spaced) {
    return spaced ? UINT32_MAX : UINT64_MAX;
}

MONUN_INLINE uint16_t symbol_at(const uint8_t *text, size_t cell, bool spaced) {
    return spaced ? (uint16_t)(text[2 * cell] | text[2 * cell + 1] << 8) : text[cell];
}

/*
 * Most grids are one open and one closed symbol for long stretches, and comparing with those costs
 * less than any lookup. This takes the pair from the plain block at `text`, whose bits are `open`
 * and which has no source. It passes the next blocks that hold only the pair, and counts them.
 */
MONUN_INLINE size_t scan_like_blocks(const uint8_t *text, uint64_t open, size_t most, bool spaced,
                                     struct cell_planes planes, struct scan_steps steps) {
    const size_t block_bytes = cells_in_block(spaced) / 8;
    uint64_t flip = open & 1 ? 0 : whole_block(spaced);
    uint64_t others = open ^ flip ^ whole_block(spaced);
    struct symbol_pair pair = {symbol_at(text, 0, spaced),
                               symbol_at(text, others ? lowest_bit(others) : 0, spaced)};
    size_t block = 1;
    for (uint64_t firsts = 0;
         block <= most && steps.match(pair, text + 64 * block, spaced, &firsts); block++) {
        store_bits(planes.open + block * block_bytes, firsts ^ flip);
        store_bits(planes.source + block * block_bytes, 0);
    }
    return block - 1;
}

MONUN_INLINE size_t scan_cell_blocks(const void *lookup, const uint8_t *text, size_t most,
                                     bool spaced, struct cell_planes planes,
                                     struct scan_steps steps) {
    const size_t block_cells = cells_in_block(spaced);
    for (size_t done = 0;;) {
        struct cell_planes here = {planes.open + done / 8, planes.source + done / 8};
        struct trait_masks masks = steps.classify(lookup, text);
        uint64_t fitting = masks.of[TRAIT_PLAIN];
        uint64_t open = masks.of[TRAIT_OPEN];
        uint64_t source = masks.of[TRAIT_SOURCE];
        if (spaced) {
            fitting = (fitting & EVEN_BITS) | (masks.of[TRAIT_GAP] & ~EVEN_BITS);
            open = steps.pack(open);
            source = steps.pack(source);
        }
        if (fitting == UINT64_MAX && most - done > block_cells) {
            store_bits(here.open, open);
            store_bits(here.source, source);
            size_t blocks = 1;
            if (steps.match && !source) {
                size_t further = (most - done - 1) / block_cells - 1;
                blocks += scan_like_blocks(text, open, further, spaced, here, steps);
            }
            done += blocks * block_cells;
            text += blocks * 64;
            continue;
        }
        size_t bytes = fitting == UINT64_MAX ? 64 : lowest_bit(~fitting);
        size_t cells = spaced ? (bytes + 1) / 2 : bytes;
        cells = cells < most - done ? cells : most - done;
        uint64_t kept = cells == 64 ? UINT64_MAX : (UINT64_C(1) << cells) - 1;
        store_bits(here.open, open & kept);
        store_bits(here.source, source & kept);
        return done + cells;
    }
}

/* Compiles the loop once for each spacing. */
MONUN_INLINE size_t scan_cells(const void *lookup, const uint8_t *text, size_t most, bool spaced,
                               struct cell_planes planes, struct scan_steps steps) {
    return spaced ? scan_cell_blocks(lookup, text, most, true, planes, steps)
                  : scan_cell_blocks(lookup, text, most, false, planes, steps);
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

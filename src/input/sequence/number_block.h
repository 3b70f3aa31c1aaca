/* What the number_scan kernels share: finding the numbers in 64 bytes from their bit masks. */
#ifndef MONUN_INPUT_SEQUENCE_NUMBER_BLOCK_H
#define MONUN_INPUT_SEQUENCE_NUMBER_BLOCK_H

#include "engine/bits.h"
#include "engine/prefetch.h"
#include "input/sequence/number_scan.h"

enum { BLOCK_MOST_NUMBERS = 32, PREFETCHED_BYTES = 512 };

/* Which bytes are digits, '0', the separator and '\n'. The block starts at a number. */
struct byte_masks {
    uint64_t digit;
    uint64_t zero;
    uint64_t separator;
    uint64_t line_feed;
};

struct number_block {
    uint64_t starts; /* each number's first digit */
    uint64_t ends;   /* the byte after its last */
    size_t length;   /* 0 unless the numbers are all plain and of at most eight digits */
};

MONUN_INLINE bool has_room_for_block(const struct number_run *run) {
    return run->text < run->text_end && run->values_end - run->values >= BLOCK_MOST_NUMBERS;
}

MONUN_INLINE struct number_block find_numbers(struct byte_masks masks, bool crlf) {
    uint64_t ends = crlf ? masks.separator & masks.line_feed >> 1 : masks.separator;
    uint64_t last_bytes = ends << crlf;
    unsigned unused = 63 - highest_bit(last_bytes | 1);
    uint64_t used = UINT64_MAX >> unused;
    uint64_t starts = (last_bytes << 1 | 1) & used;
    uint64_t digits = masks.digit & used;
    uint64_t long_runs = digits & digits >> 1;
    long_runs &= long_runs >> 2;
    long_runs &= long_runs >> 4;
    long_runs &= digits >> 8;
    uint64_t faults =
        ((digits | ends | last_bytes) ^ used) | (starts & (~digits | masks.zero)) | long_runs;
    return (struct number_block){starts, ends, faults || !ends ? 0 : 64 - unused};
}

typedef struct byte_masks classify_fn(const uint8_t *text, uint8_t separator);

/* Writes the block's numbers to run->values. Returns how many, or 0 when one is too high. */
typedef size_t convert_fn(const struct number_run *run, struct number_block block);

MONUN_INLINE void scan_blocks_with(struct number_run *shared, bool crlf, classify_fn *classify,
                                   convert_fn *convert) {
    struct number_run run = *shared;
    while (has_room_for_block(&run)) {
        if (run.text_end - run.text > PREFETCHED_BYTES) {
            prefetch(run.text + PREFETCHED_BYTES);
        }
        struct number_block block = find_numbers(classify(run.text, run.separator), crlf);
        size_t count = block.length ? convert(&run, block) : 0;
        if (count == 0) {
            break;
        }
        run.values += count;
        run.text += block.length;
    }
    *shared = run;
}

/* The loop of every kernel. Without CRLF, it has no use for the mask of line feeds. */
MONUN_INLINE void scan_blocks(struct number_run *run, classify_fn *classify, convert_fn *convert) {
    if (run->separator == '\r') {
        scan_blocks_with(run, true, classify, convert);
    } else {
        scan_blocks_with(run, false, classify, convert);
    }
}

/* The value of the first `length` bytes of `word`, which are 1 to 8 digits, first byte lowest. */
MONUN_INLINE uint32_t digits_value(uint64_t word, unsigned length) {
    word = (word << (64 - 8 * length)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    word = (word * (10 << 8 | 1) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word * (100 << 16 | 1) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    return (uint32_t)(word * (UINT64_C(10000) << 32 | 1) >> 32);
}

#endif

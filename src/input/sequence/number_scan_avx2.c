/* Masks give the place of every number in a block at once, so no conversion waits for another. */
#include "input/sequence/number_block.h"

#include "engine/bits.h"

#if MONUN_X86_KERNELS
#include <immintrin.h>

MONUN_TARGET_AVX2 MONUN_INLINE uint64_t bytes_between(const uint8_t *text, uint8_t low,
                                                      uint8_t high) {
    uint64_t mask = 0;
    for (unsigned at = 0; at < 64; at += 32) {
        __m256i offsets = _mm256_sub_epi8(_mm256_loadu_si256((const __m256i *)(text + at)),
                                          _mm256_set1_epi8((char)low));
        __m256i capped = _mm256_min_epu8(offsets, _mm256_set1_epi8((char)(high - low)));
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(offsets, capped)) << at;
    }
    return mask;
}

MONUN_TARGET_AVX2 void scan_numbers_avx2(struct number_run *shared) {
    struct number_run run = *shared;
    while (has_room_for_block(&run)) {
        struct byte_masks masks = {
            .digit = bytes_between(run.text, '0', '9'),
            .zero = bytes_between(run.text, '0', '0'),
            .separator = bytes_between(run.text, run.separator, run.separator),
            .line_feed = bytes_between(run.text, '\n', '\n'),
        };
        struct number_block block = find_numbers(masks, run.separator == '\r');
        if (block.length == 0) {
            break;
        }
        uint32_t *next = run.values;
        bool too_high = false;
        for (; block.ends; block.ends &= block.ends - 1, block.starts &= block.starts - 1) {
            unsigned start = lowest_bit(block.starts);
            *next = digits_value(load_word(run.text + start), lowest_bit(block.ends) - start);
            too_high |= *next++ > run.highest;
        }
        if (too_high) {
            break;
        }
        run.values = next;
        run.text += block.length;
    }
    *shared = run;
}
#endif

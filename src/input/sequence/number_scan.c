/* Plain C takes eight digits in one word, and one number at a time. The kernels take blocks. */
#include "input/sequence/number_block.h"

#include "engine/vector128.h"

enum { MOST_DIGITS = 10 };

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static unsigned leading_digits(uint64_t word) {
    uint64_t offsets = word ^ UINT64_C(0x3030303030303030);
    /* A carry can only spoil bytes past the first that is no digit. */
    uint64_t others =
        ((offsets + UINT64_C(0x7676767676767676)) | offsets) & UINT64_C(0x8080808080808080);
    return others ? lowest_bit(others) / 8 : 8;
}

static bool scan_one(struct number_run *run) {
    const uint8_t *text = run->text;
    if (run->values == run->values_end || !is_digit(*text) || *text == '0') {
        return false;
    }
    uint64_t word = load_word(text);
    unsigned length = leading_digits(word);
    uint64_t value = digits_value(word, length);
    for (; length < MOST_DIGITS && is_digit(text[length]); length++) {
        value = value * 10 + (text[length] & 0xFU);
    }
    bool crlf = run->separator == '\r';
    if (value > run->highest || text[length] != run->separator ||
        (crlf && text[length + 1] != '\n')) {
        return false;
    }
    *run->values++ = (uint32_t)value;
    run->text += length + 1 + crlf;
    return true;
}

#if MONUN_VECTOR128
MONUN_INLINE struct byte_masks classify(const uint8_t *text, uint8_t separator) {
    struct byte_masks masks = {0};
#pragma GCC unroll 4
    for (unsigned at = 0; at < 64; at += 16) {
        u8x16 bytes = (u8x16)vector_load(text + at);
        masks.digit |= (uint64_t)vector_byte_mask((u8x16)(bytes - '0' <= 9)) << at;
        masks.zero |= (uint64_t)vector_byte_mask((u8x16)(bytes == '0')) << at;
        masks.separator |= (uint64_t)vector_byte_mask((u8x16)(bytes == separator)) << at;
        masks.line_feed |= (uint64_t)vector_byte_mask((u8x16)(bytes == '\n')) << at;
    }
    return masks;
}

/* The masks give every number's place at once, so no conversion waits for another. */
MONUN_INLINE size_t convert(const struct number_run *run, struct number_block block) {
    size_t count = 0;
    for (; block.ends; block.ends &= block.ends - 1, block.starts &= block.starts - 1) {
        unsigned start = lowest_bit(block.starts);
        uint32_t value = digits_value(load_word(run->text + start), lowest_bit(block.ends) - start);
        if (value > run->highest) {
            return 0;
        }
        run->values[count++] = value;
    }
    return count;
}
#endif

static void scan_with_kernel(monun_kernel kernel, struct number_run *run) {
    switch (kernel) {
#if MONUN_X86_KERNELS
    case MONUN_KERNEL_AVX512:
        scan_numbers_avx512(run);
        break;
    case MONUN_KERNEL_AVX2:
        scan_numbers_avx2(run);
        break;
#endif
    default:
#if MONUN_VECTOR128
        scan_blocks(run, classify, convert);
#else
        (void)run;
#endif
    }
}

/* Single numbers come first, since a kernel may look back at the eight bytes before its block. */
void scan_numbers(monun_kernel kernel, struct number_run *run) {
    for (;;) {
        for (int i = 0; i < BLOCK_MOST_NUMBERS; i++) {
            if (!scan_one(run)) {
                return;
            }
        }
        scan_with_kernel(kernel, run);
    }
}

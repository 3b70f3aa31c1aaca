/* The portable kernel takes eight digits in one word. It also takes what the others stop at. */
#include "input/sequence/number_block.h"

#include "engine/bits.h"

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

void scan_numbers(monun_kernel kernel, struct number_run *run) {
    for (;;) {
#if MONUN_X86_KERNELS
        if (kernel == MONUN_KERNEL_AVX512) {
            scan_numbers_avx512(run);
        } else if (kernel == MONUN_KERNEL_AVX2) {
            scan_numbers_avx2(run);
        }
#else
        (void)kernel;
#endif
        for (int i = 0; i < BLOCK_MOST_NUMBERS; i++) {
            if (!scan_one(run)) {
                return;
            }
        }
    }
}

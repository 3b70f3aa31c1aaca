/*
 * The numbers are kept in decimal, one digit a byte, so that only the first two are converted. A
 * word adds eight digits at once: with 246 added to each byte, a sum of ten or more carries into
 * the next byte by itself. A falling progression adds the ten's complement of its difference.
 */
#include "engine/pattern/progression.h"

#include <string.h>

#include "engine/u128.h"

enum { WORD_DIGITS = 8, WORD_BASE = 100000000, MAX_WORDS = 5 };

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* The least significant word, and byte, comes first. */
struct decimal {
    uint64_t words[MAX_WORDS];
};

/* Splits the word into two, four and eight lanes, dividing all by one multiplication. */
static uint64_t digits_of(uint32_t group) {
    uint64_t fours = (uint64_t)(group / 10000) << 32 | group % 10000;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    uint64_t twos = hundreds << 16 | (fours - 100 * hundreds);
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000f000f000f000f);
    return tens << 8 | (twos - 10 * tens);
}

MONUN_INLINE struct decimal decimal_of(monun_u128 number, size_t words) {
    struct decimal decimal = {0};
    for (size_t i = 0; i < words; i++) {
        decimal.words[i] = digits_of(u128_divide(&number, WORD_BASE));
    }
    return decimal;
}

/* `carry` is 0 or 1, going in and coming out. */
MONUN_INLINE uint64_t add_digits(uint64_t left, uint64_t right, uint64_t *carry) {
    uint64_t sum = left + (right + EACH_BYTE(246) + *carry);
    *carry = ~sum >> 63;
    return (sum & EACH_BYTE(0x0f)) - (sum >> 4 & EACH_BYTE(6));
}

MONUN_INLINE void store_digits(char *text, uint64_t digits) {
    digits |= EACH_BYTE('0');
    char bytes[WORD_DIGITS] = {(char)(digits >> 56), (char)(digits >> 48), (char)(digits >> 40),
                               (char)(digits >> 32), (char)(digits >> 24), (char)(digits >> 16),
                               (char)(digits >> 8),  (char)digits};
    memcpy(text, bytes, WORD_DIGITS);
}

/* The top word goes first, so that the others overwrite what it has no digits for. */
MONUN_INLINE void store_field(char *field, size_t size, const struct decimal *number,
                              size_t words) {
    size_t width = size - 1;
    uint64_t top = number->words[words - 1] << 8 * (words * WORD_DIGITS - width);
    if (words > 1 || size >= WORD_DIGITS) {
        store_digits(field, top);
    } else {
        char text[WORD_DIGITS];
        store_digits(text, top);
        memcpy(field, text, width);
    }
    for (size_t i = 1; i < words; i++) {
        store_digits(field + width - i * WORD_DIGITS, number->words[i - 1]);
    }
    field[width] = ' ';
    for (; *field == '0'; field++) {
        *field = ' ';
    }
}

MONUN_INLINE void spell(struct progression numbers, char *field, size_t size, size_t stride,
                        size_t words) {
    struct decimal number = decimal_of(numbers.first, words);
    store_field(field, size, &number, words);
    if (numbers.count == 1) {
        return;
    }
    struct decimal difference = decimal_of(numbers.second, words);
    uint64_t carry = 1;
    for (size_t i = 0; i < words; i++) {
        difference.words[i] =
            add_digits(difference.words[i], EACH_BYTE(9) - number.words[i], &carry);
    }
    for (size_t done = 1; done < numbers.count; done++) {
        carry = 0;
        for (size_t i = 0; i < words; i++) {
            number.words[i] = add_digits(number.words[i], difference.words[i], &carry);
        }
        store_field(field + done * stride, size, &number, words);
        carry = 0;
        difference.words[0] = add_digits(difference.words[0], numbers.bend, &carry);
        for (size_t i = 1; i < words && carry; i++) {
            difference.words[i] = add_digits(difference.words[i], 0, &carry);
        }
    }
}

/* One copy for each length, so that its words stay in registers. */
void monun_progression_spell(struct progression numbers, char *field, size_t size, size_t stride) {
    switch ((size - 2) / WORD_DIGITS + 1) {
    case 1:
        spell(numbers, field, size, stride, 1);
        break;
    case 2:
        spell(numbers, field, size, stride, 2);
        break;
    case 3:
        spell(numbers, field, size, stride, 3);
        break;
    case 4:
        spell(numbers, field, size, stride, 4);
        break;
    default:
        spell(numbers, field, size, stride, MAX_WORDS);
    }
}

#include "engine/pattern/fields.h"

#include <string.h>

#include "engine/integer.h"
#include "engine/u128.h"

enum { GROUP_DIGITS = 8, GROUP = 100000000, LONGEST_BLOCK = 100 };

/* Eight digits at once: the word is split into two, four and then eight lanes, and one
 * multiplication by a reciprocal divides every lane. */
static void spell_group(char *text, uint32_t group) {
    uint64_t fours = group / 10000 | (uint64_t)(group % 10000) << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000f000f000f000f);
    uint64_t digits = tens | (twos - 10 * tens) << 8 | UINT64_C(0x3030303030303030);
    for (unsigned i = 0; i < GROUP_DIGITS; i++) {
        text[i] = (char)(digits >> 8 * i);
    }
}

void monun_fields_spell(char *field, size_t size, monun_u128 number) {
    char *at = field + size - 1;
    *at = ' ';
    while (number.high != 0 || number.low >= GROUP / 10) {
        at -= GROUP_DIGITS;
        spell_group(at, u128_divide(&number, GROUP));
    }
    for (uint32_t rest = (uint32_t)number.low; at > field; rest /= 10) {
        *--at = (char)(rest ? '0' + rest % 10 : ' ');
    }
}

static void increment(char *digit) {
    for (; *digit == '9'; digit--) {
        *digit = '0';
    }
    *digit = (char)((*digit | '0') + 1); /* a blank with the bits of '0' set is '0' */
}

static void decrement(const char *field, char *digit) {
    for (; *digit == '0'; digit--) {
        *digit = '9';
    }
    if (--*digit == '0' && (digit == field || digit[-1] == ' ')) {
        *digit = ' ';
    }
}

/* Adds `step` times 10^place. */
static void step_at(char *fields, size_t size, size_t count, size_t place, int step) {
    size_t offset = size - 2 - place;
    char *end = fields + count * size;
    if (step > 0) {
        for (char *field = fields; field < end; field += size) {
            increment(field + offset);
        }
    } else {
        for (char *field = fields; field < end; field += size) {
            decrement(field, field + offset);
        }
    }
}

void monun_fields_step(char *fields, size_t size, size_t count, int step) {
    step_at(fields, size, count, 0, step);
}

/* A block of 1, 10 or 100 fields is a copy of the block before it, with one digit stepped. */
void monun_fields_count(char *fields, size_t size, size_t count, int step) {
    size_t block = 1;
    size_t place = 0;
    for (size_t done = 1; done < count; done += block) {
        if (done == 10 * block && block < LONGEST_BLOCK) {
            block *= 10;
            place++;
        }
        size_t part = (size_t)min_u64(block, count - done);
        char *next = fields + done * size;
        memcpy(next, next - block * size, part * size);
        step_at(next, size, part, place, step);
    }
}

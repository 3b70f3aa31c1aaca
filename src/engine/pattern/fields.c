#include "engine/pattern/fields.h"

#include <string.h>

#include "engine/integer.h"

enum { LONGEST_BLOCK = 100 };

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

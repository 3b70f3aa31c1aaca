#include "base/number.h"

#include <monun/core.h>

struct number_text number_text(number value) {
    struct number_text text = {"-"};
    number magnitude = value < 0 ? -value : value;
    monun_u128 halves = {.high = (uint64_t)(magnitude >> 64), .low = (uint64_t)magnitude};
    monun_u128_format(halves, 10, text.digits + (value < 0), MONUN_U128_TEXT_SIZE);
    return text;
}

const char *number_parse(const char *string, number *value) {
    const char *digits = string + (*string == '-' || *string == '+');
    const char *end = digits;
    number magnitude = 0;
    for (; *end >= '0' && *end <= '9'; end++) {
        magnitude = number_append_digit(magnitude, *end - '0');
    }
    if (end == digits) {
        return NULL;
    }
    *value = *string == '-' ? -magnitude : magnitude;
    return end;
}

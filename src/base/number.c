#include "base/number.h"

#include <monun/core.h>
#include <string.h>

struct number_text number_text(number value) {
    struct number_text text = {"-"};
    number size = magnitude(value);
    monun_u128 halves = {.high = (uint64_t)(size >> 64), .low = (uint64_t)size};
    monun_u128_format(halves, 10, text.digits + (value < 0), MONUN_U128_TEXT_SIZE);
    return text;
}

struct number_text decimal_text(number value, unsigned places) {
    if (places == 0) {
        return number_text(value);
    }
    number unit = number_power(10, places);
    struct number_text text = {"-"};
    struct number_text whole = number_text(magnitude(value) / unit);
    struct number_text fraction = number_text(magnitude(value) % unit + unit);
    fraction.digits[0] = '.';
    size_t length = strlen(whole.digits);
    memcpy(text.digits + (value < 0), whole.digits, length);
    memcpy(text.digits + (value < 0) + length, fraction.digits, places + 2);
    return text;
}

number number_times(number left, number right) {
    if (left != 0 && magnitude(right) > NUMBER_HUGE / magnitude(left)) {
        return (left < 0) == (right < 0) ? NUMBER_HUGE : -NUMBER_HUGE;
    }
    return left * right;
}

number number_power(number base, number exponent) {
    number power = exponent >= 0;
    for (; exponent > 0; exponent /= 2) {
        power = exponent % 2 ? number_times(power, base) : power;
        base = number_times(base, base);
    }
    return power;
}

int number_compare(const void *left, const void *right) {
    number first = *(const number *)left;
    number second = *(const number *)right;
    return (first > second) - (first < second);
}

const char *number_parse(const char *string, number *value) {
    const char *digits = string + (*string == '-' || *string == '+');
    const char *end = digits;
    number size = 0;
    for (; *end >= '0' && *end <= '9'; end++) {
        size = number_append_digit(size, *end - '0');
    }
    if (end == digits) {
        return NULL;
    }
    *value = *string == '-' ? -size : size;
    return end;
}

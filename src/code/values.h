/* The sizes that a source spells out, as far as they can be told without running it. */
#ifndef MONUN_CODE_VALUES_H
#define MONUN_CODE_VALUES_H

#include "base/number.h"
#include "code/code.h"

enum { MOST_INPUT_NAMES = 6 };

struct values {
    const struct code *code;
    size_t steps_left; /* names can define each other in a circle */
    struct input_name {
        size_t place;
        number value;
    } inputs[MOST_INPUT_NAMES];
    size_t input_count;
};

/* Binds the variables that the program reads first to the first numbers of `input`. */
struct values values_open(const struct code *code, const char *input);

/* Evaluates sums, products, powers and shifts of numbers and of names that are given one value.
 * Moves `*place` past what it read. Negative when the value is not known. */
number value_at(struct values *values, size_t *place);

/* The same, for one factor of a product. */
number factor_at(struct values *values, size_t *place);

/* The size of the type that is named between the two places; 0 when none is. */
number type_bytes(const struct code *code, size_t place, size_t end);

#endif

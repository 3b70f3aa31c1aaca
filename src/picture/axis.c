#include "picture/axis.h"

#include <math.h>
#include <string.h>

#include "picture/prose.h"

uint64_t axis_unit(const struct axis *axis) {
    return axis->unit > 0 ? axis->unit : 1;
}

struct range axis_span(const struct axis *axis, uint64_t index, uint64_t count) {
    count = (uint64_t)least(count, axis->length - index);
    number unit = axis_unit(axis);
    number low = axis->first + (axis->falls ? axis->length - index - count : index) * unit;
    return (struct range){low, low + count * unit - 1};
}

size_t axis_label_width(const struct axis *axis) {
    struct range all = axis_span(axis, 0, axis->length);
    return (size_t)greatest(strlen(GROUPED(all.low)), strlen(GROUPED(all.high)));
}

number tick_interval(double pitch, double room, double least_gap) {
    static const int multiples[] = {1, 2, 5};
    if (pitch >= room) {
        return 1;
    }
    number power = 1;
    for (size_t i = 0;; i++, power *= i % 3 == 0 ? 10 : 1) {
        number interval = power * multiples[i % 3];
        if ((double)interval * pitch >= fmax(room * 1.5, least_gap)) {
            return interval;
        }
    }
}

number first_tick(number low, number interval) {
    return low + (-low % interval + interval) % interval;
}

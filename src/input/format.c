#include "input/format.h"

size_t format_field_count(const struct input_format *format) {
    size_t count = 0;
    while (count < FORMAT_MOST_FIELDS && format->fields[count].name) {
        count++;
    }
    return count;
}

struct range format_field_range(const struct input_format *format, size_t field,
                                const number *earlier, const struct input_options *options,
                                const char **rule) {
    const struct field *described = &format->fields[field];
    struct range range = options->strict ? described->original : described->extended;
    const char *applied = format->narrow ? format->narrow(field, earlier, options, &range) : NULL;
    if (rule) {
        *rule = applied;
    }
    return range;
}

const struct grid_symbol *format_symbol(const struct grid_format *grid, enum cell_role role) {
    for (size_t i = 0; i < FORMAT_MOST_SYMBOLS && grid->symbols[i].symbol; i++) {
        if (grid->symbols[i].role == role) {
            return &grid->symbols[i];
        }
    }
    return NULL;
}

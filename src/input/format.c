#include "input/format.h"

#include "base/i18n.h"
#include "input/grid/alphabet.h"

size_t format_field_count(const struct input_format *format) {
    size_t count = 0;
    while (count < FORMAT_MOST_FIELDS && format->fields[count].name) {
        count++;
    }
    return count;
}

const char *format_cap_area(struct range *side, number other_side) {
    return range_cap(side, MONUN_GRID_MAX_CELLS / other_side) ? "rows × columns < 2^32" : NULL;
}

struct range format_field_range(const struct input_format *format, size_t field,
                                const number *earlier, const struct input_options *options,
                                const char **rule) {
    const struct field *described = &format->fields[field];
    struct range range = options->strict ? described->original : described->extended;
    const char *applied = format->narrow ? format->narrow(field, earlier, options, &range) : NULL;
    if (format->shape == SHAPE_GRID && field == 1) {
        applied = format_cap_area(&range, earlier[0]);
    }
    if (rule) {
        *rule = applied;
    }
    return range;
}

size_t format_symbol_count(const struct grid_format *grid) {
    size_t count = 0;
    while (count < FORMAT_MOST_SYMBOLS && grid->symbols[count].symbol) {
        count++;
    }
    return count;
}

void format_describe(const struct input_format *format, struct text *out) {
    for (size_t i = 0; i < format_field_count(format); i++) {
        text_printf(out, "%s%s", i > 0 ? " " : "", format->fields[i].name);
    }
    if (format->shape == SHAPE_SEQUENCE) {
        text_append_string(out, _(", then the numbers 1 to N in any order"));
    } else if (format->shape == SHAPE_GRID) {
        struct alphabet alphabet = {.symbols = format->grid.symbols,
                                    .symbol_count = format_symbol_count(&format->grid)};
        text_printf(out, _(", then a line for each row, made of %s"),
                    alphabet_phrase(&alphabet).text);
    }
}

const struct grid_symbol *format_symbol(const struct grid_format *grid, enum cell_role role) {
    for (size_t i = 0; i < format_symbol_count(grid); i++) {
        if (grid->symbols[i].role == role) {
            return &grid->symbols[i];
        }
    }
    return NULL;
}

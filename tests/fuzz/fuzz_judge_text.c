/* The judge's format, strict and forgiving. The first byte chooses the problem, from '0'. */
#include <string.h>

#include "readers.h"

static char symbol_at(const struct grid_format *format, const struct instance *instance,
                      monun_cell cell) {
    enum cell_role role = monun_grid_is_open(instance->sources, cell) ? CELL_SOURCE
                          : monun_grid_is_open(instance->grid, cell)  ? CELL_OPEN
                                                                      : CELL_CLOSED;
    if (format->ends == ENDS_MARKED && memcmp(&cell, &instance->from, sizeof cell) == 0) {
        role = CELL_START;
    } else if (format->ends == ENDS_MARKED && memcmp(&cell, &instance->to, sizeof cell) == 0) {
        role = CELL_GOAL;
    }
    return format_symbol(format, role)->symbol;
}

/* The one layout that the strict reader takes, with `line_end` after each line. */
static struct text print_instance(const struct input_format *format,
                                  const struct instance *instance, const char *line_end) {
    struct text out = {0};
    size_t fields = format->field_count;
    for (size_t i = 0; i < fields; i++) {
        text_printf(&out, "%s%s", number_text(instance->values[i]).digits,
                    format_ends_line(format, i) ? line_end : " ");
    }
    for (size_t i = 0; i < instance->length; i++) {
        text_printf(&out, "%u%s", instance->sequence[i], line_end);
    }
    for (uint32_t row = 0; row < monun_grid_rows(instance->grid); row++) {
        for (uint32_t column = 0; column < monun_grid_columns(instance->grid); column++) {
            text_append_string(&out, column > 0 && format->grid.spaced ? " " : "");
            text_append_char(&out, symbol_at(&format->grid, instance, (monun_cell){row, column}));
        }
        text_append_string(&out, line_end);
    }
    return out;
}

static void require_limits(const struct input_format *format, const struct instance *instance) {
    for (size_t i = 0; i < format->field_count; i++) {
        REQUIRE(format->terms->any_integer ||
                range_holds(instance->options.strict ? format_original_range(format, i)
                                                     : format->terms->extended[i],
                            instance->values[i]));
    }
    bool *seen = calloc(instance->length + 1, sizeof *seen);
    REQUIRE(seen);
    for (size_t i = 0; i < instance->length; i++) {
        uint32_t child = instance->sequence[i];
        REQUIRE(child >= 1 && child <= instance->length && !seen[child]);
        seen[child] = true;
    }
    free(seen);
}

static void require_reads_back(const struct problem *problem, const struct instance *instance) {
    struct text printed = print_instance(problem_format(problem), instance, " \r\n");
    struct instance again;
    REQUIRE(read_every_way(problem, printed.bytes, printed.length, instance->options, &again));
    REQUIRE(same_instance(instance, &again));
    instance_free(&again);
    text_free(&printed);
}

static void require_exact_layout(const struct problem *problem, const struct instance *instance,
                                 const uint8_t *data, size_t size) {
    struct text printed = print_instance(problem_format(problem), instance, "\n");
    bool was_cut = instance->values[0] == NUMBER_HUGE || instance->values[0] == -NUMBER_HUGE;
    REQUIRE(was_cut || (printed.length == size && memcmp(text_string(&printed), data, size) == 0));
    text_free(&printed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0 || kind_of(data + 1, size - 1) != MAP_TEXT) {
        return 0;
    }
    size_t problem_count = 1;
    while (all_problems[problem_count]) {
        problem_count++;
    }
    const struct problem *problem = all_problems[(uint8_t)(*data++ - '0') % problem_count];
    size--;

    struct instance forgiven;
    struct instance strict;
    bool forgives = read_every_way(problem, data, size, (struct input_options){0}, &forgiven);
    if (read_every_way(problem, data, size, (struct input_options){.strict = true}, &strict)) {
        REQUIRE(forgives && same_instance(&strict, &forgiven));
        require_limits(problem_format(problem), &strict);
        require_exact_layout(problem, &strict, data, size);
        instance_free(&strict);
    }
    if (forgives) {
        require_limits(problem_format(problem), &forgiven);
        require_reads_back(problem, &forgiven);
        instance_free(&forgiven);
    }
    return 0;
}

#include "problems/explain/explainer.h"

#include <stdarg.h>
#include <stdlib.h>

void answer_words(struct short_answer *answer, const char *words) {
    snprintf(answer->text, sizeof answer->text, "%s", words);
}

void answer_number(struct short_answer *answer, number value) {
    answer_words(answer, DIGITS(value));
}

__attribute__((format(printf, 3, 0))) static void
append_to_proof(struct text *proof, const char *separator, const char *format, va_list arguments) {
    text_append_string(proof, proof->length > 0 ? separator : "");
    text_vprintf(proof, format, arguments);
}

void say(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_to_proof(&scene->proof, "\n", format, arguments);
    va_end(arguments);
}

void say_more(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_to_proof(&scene->proof, " ", format, arguments);
    va_end(arguments);
}

void stage_window(struct scene *scene, monun_window window) {
    scene->rows = (struct axis){N_("row"), window.top, (uint64_t)(window.bottom - window.top) + 1};
    scene->columns =
        (struct axis){N_("column"), window.left, (uint64_t)(window.right - window.left) + 1};
}

void stage_map(struct scene *scene, const monun_grid *grid, const monun_route *route) {
    stage_window(scene, (monun_window){.bottom = monun_grid_rows(grid) - 1,
                                       .right = monun_grid_columns(grid) - 1});
    scene->is_map = true;
    scene->route = monun_route_cells(route, &scene->route_length);
    scene->route_name = N_("route");
}

struct mark mark_at(const char *name, char letter, monun_cell cell) {
    return (struct mark){name, letter, cell.row, cell.column};
}

number field_value(const monun_field *field, const struct scene *scene, uint64_t row,
                   uint64_t column) {
    uint32_t value = monun_field_values(field)[row * scene->columns.length + column];
    return value == MONUN_NEVER ? NO_VALUE : (number)value;
}

uint32_t field_largest(const monun_field *field, const monun_grid *grid) {
    const uint32_t *value = monun_field_values(field);
    monun_cell end = {monun_grid_rows(grid), monun_grid_columns(grid)};
    uint32_t largest = 0;
    for (monun_cell cell = {0}; cell.row < end.row; cell.row++) {
        for (cell.column = 0; cell.column < end.column; cell.column++, value++) {
            if (*value != MONUN_NEVER && *value > largest && monun_grid_is_open(grid, cell)) {
                largest = *value;
            }
        }
    }
    return largest;
}

#include "problems/cases/specimen.h"

#include <inttypes.h>
#include <string.h>

#include "problems/cases/board.h"
#include "problems/cases/cases.h"

int decimal_width(int64_t value) {
    int width = value < 0 ? 2 : 1;
    for (; value / 10 != 0; value /= 10) {
        width++;
    }
    return width;
}

struct range specimen_range(const struct specimen *specimen, size_t field) {
    static const struct input_options strict = {.strict = true};
    number earlier[FORMAT_MOST_FIELDS] = {0};
    for (size_t i = 0; i < field; i++) {
        earlier[i] = specimen->values[i];
    }
    return format_field_range(problem_format(specimen->problem), field, earlier, &strict, NULL);
}

void specimen_resize(struct specimen *specimen, int rows, int columns) {
    bool width_first = problem_format(specimen->problem)->grid.width_first;
    specimen->rows = rows;
    specimen->columns = columns;
    specimen->values[0] = width_first ? columns : rows;
    specimen->values[1] = width_first ? rows : columns;
}

bool specimen_cell_is_fixed(const struct specimen *specimen, int cell) {
    const struct grid_format *grid = &problem_format(specimen->problem)->grid;
    if (grid->ends == ENDS_CORNERS && (cell == 0 || cell == board_area(specimen) - 1)) {
        return true;
    }
    return grid->open_border && board_on_border(specimen, cell);
}

void specimen_fit(struct specimen *specimen) {
    const struct input_format *format = problem_format(specimen->problem);
    for (size_t i = 0; format->shape == SHAPE_INTEGERS && i < format->field_count; i++) {
        specimen->values[i] =
            (int64_t)range_clamp(specimen_range(specimen, i), specimen->values[i]);
    }
    for (int cell = 0; cell < board_area(specimen); cell++) {
        if (specimen->cells[cell] != CELL_OPEN && specimen_cell_is_fixed(specimen, cell)) {
            specimen->cells[cell] = CELL_OPEN;
        }
    }
}

bool specimen_is_whole(const struct specimen *specimen) {
    const struct problem *problem = specimen->problem;
    return (problem->input.ends != ENDS_MARKED ||
            (board_count(specimen, CELL_START) == 1 && board_count(specimen, CELL_GOAL) == 1)) &&
           (!problem->cases->is_fair || problem->cases->is_fair(specimen));
}

static void print_cells(const struct specimen *specimen, struct text *out) {
    const struct grid_format *grid = &problem_format(specimen->problem)->grid;
    char symbols[FORMAT_MOST_SYMBOLS] = {0};
    for (size_t i = 0; i < format_symbol_count(grid); i++) {
        symbols[grid->symbols[i].role] = grid->symbols[i].symbol;
    }
    char block[2 * SPECIMEN_MOST_CELLS];
    size_t length = 0;
    const uint8_t *cell = specimen->cells;
    for (int row = 0; row < specimen->rows; row++) {
        for (int column = 0; column < specimen->columns; column++) {
            if (column > 0 && grid->spaced) {
                block[length++] = ' ';
            }
            block[length++] = symbols[*cell++];
        }
        block[length++] = '\n';
    }
    text_append(out, block, length);
}

void specimen_print(const struct specimen *specimen, struct text *out) {
    const struct input_format *format = problem_format(specimen->problem);
    for (size_t i = 0; i < format->field_count; i++) {
        bool ends_line = format_ends_line(format, i);
        text_printf(out, "%" PRId64 "%c", specimen->values[i], ends_line ? '\n' : ' ');
    }
    for (int i = 0; format->shape == SHAPE_SEQUENCE && i < specimen->values[0]; i++) {
        text_printf(out, "%d\n", specimen->sequence[i]);
    }
    if (format->shape == SHAPE_GRID) {
        print_cells(specimen, out);
    }
}

static int64_t held_in_range(number value) {
    return (int64_t)greatest(-MONUN_PATTERN_MAX, least(value, MONUN_PATTERN_MAX));
}

static const char *parse_integer(const char *input, int64_t *integer) {
    number value = 0;
    const char *rest = number_parse(input + strspn(input, " \r\n"), &value);
    *integer = held_in_range(value);
    return rest;
}

static void parse_cells(const char *input, struct specimen *specimen) {
    const struct grid_format *grid = &problem_format(specimen->problem)->grid;
    specimen_resize(specimen, (int)specimen->values[grid->width_first ? 1 : 0],
                    (int)specimen->values[grid->width_first ? 0 : 1]);
    for (int cell = 0; *input && cell < board_area(specimen); input++) {
        for (size_t i = 0; i < FORMAT_MOST_SYMBOLS; i++) {
            if (grid->symbols[i].symbol == *input) {
                specimen->cells[cell++] = (uint8_t)grid->symbols[i].role;
            }
        }
    }
}

void specimen_parse(const struct problem *problem, const char *input, struct specimen *specimen) {
    *specimen = (struct specimen){.problem = problem};
    for (size_t i = 0; i < problem_format(problem)->field_count; i++) {
        input = parse_integer(input, &specimen->values[i]);
    }
    for (int i = 0; problem_format(problem)->shape == SHAPE_SEQUENCE && i < specimen->values[0];
         i++) {
        int64_t element = 0;
        input = parse_integer(input, &element);
        specimen->sequence[i] = (int)element;
    }
    if (problem_format(problem)->shape == SHAPE_GRID) {
        parse_cells(input, specimen);
    }
}

static void copy_cells(const struct instance *instance, struct specimen *specimen) {
    uint32_t columns = monun_grid_columns(instance->grid);
    specimen_resize(specimen, (int)monun_grid_rows(instance->grid), (int)columns);
    for (uint32_t at = 0; at < (uint32_t)board_area(specimen); at++) {
        monun_cell cell = {at / columns, at % columns};
        enum cell_role ground = monun_grid_is_open(instance->grid, cell) ? CELL_OPEN : CELL_CLOSED;
        specimen->cells[at] =
            (uint8_t)(monun_grid_is_open(instance->sources, cell) ? CELL_SOURCE : ground);
    }
    if (problem_format(specimen->problem)->grid.ends == ENDS_MARKED) {
        specimen->cells[instance->from.row * columns + instance->from.column] = CELL_START;
        specimen->cells[instance->to.row * columns + instance->to.column] = CELL_GOAL;
    }
}

void specimen_of_instance(const struct problem *problem, const struct instance *instance,
                          struct specimen *specimen) {
    *specimen = (struct specimen){.problem = problem};
    for (size_t i = 0; i < FORMAT_MOST_FIELDS; i++) {
        specimen->values[i] = held_in_range(instance->values[i]);
    }
    for (size_t i = 0; i < instance->length; i++) {
        specimen->sequence[i] = (int)instance->sequence[i];
    }
    if (instance->grid) {
        copy_cells(instance, specimen);
    }
}

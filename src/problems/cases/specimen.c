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

struct bounds specimen_bounds(const struct specimen *specimen, size_t field) {
    static const struct input_options strict = {.strict = true};
    number earlier[FORMAT_MOST_FIELDS] = {0};
    for (size_t i = 0; i < field; i++) {
        earlier[i] = specimen->values[i];
    }
    struct range range =
        format_field_range(&specimen->problem->format, field, earlier, &strict, NULL);
    return (struct bounds){(int64_t)range.low, (int64_t)range.high};
}

void specimen_resize(struct specimen *specimen, int rows, int columns) {
    bool width_first = specimen->problem->format.grid.width_first;
    specimen->rows = rows;
    specimen->columns = columns;
    specimen->values[0] = width_first ? columns : rows;
    specimen->values[1] = width_first ? rows : columns;
}

bool specimen_cell_is_fixed(const struct specimen *specimen, int cell) {
    const struct grid_format *grid = &specimen->problem->format.grid;
    if (grid->ends == ENDS_CORNERS && (cell == 0 || cell == board_area(specimen) - 1)) {
        return true;
    }
    return grid->open_border && board_on_border(specimen, cell);
}

void specimen_fit(struct specimen *specimen) {
    const struct input_format *format = &specimen->problem->format;
    for (size_t i = 0; format->shape == SHAPE_INTEGERS && i < format_field_count(format); i++) {
        specimen->values[i] = bounds_clamp(specimen_bounds(specimen, i), specimen->values[i]);
    }
    for (int cell = 0; cell < board_area(specimen); cell++) {
        if (specimen->cells[cell] != CELL_OPEN && specimen_cell_is_fixed(specimen, cell)) {
            specimen->cells[cell] = CELL_OPEN;
        }
    }
}

static bool is_permutation(const struct specimen *specimen) {
    bool seen[SPECIMEN_MOST_ELEMENTS + 1] = {0};
    for (int i = 0; i < specimen->values[0]; i++) {
        int element = specimen->sequence[i];
        if (element < 1 || element > specimen->values[0] || seen[element]) {
            return false;
        }
        seen[element] = true;
    }
    return true;
}

static bool cells_are_valid(const struct specimen *specimen) {
    for (int cell = 0; cell < board_area(specimen); cell++) {
        if (specimen->cells[cell] != CELL_OPEN && specimen_cell_is_fixed(specimen, cell)) {
            return false;
        }
    }
    return specimen->problem->format.grid.ends != ENDS_MARKED ||
           (board_count(specimen, CELL_START) == 1 && board_count(specimen, CELL_GOAL) == 1);
}

bool specimen_fields_are_valid(const struct specimen *specimen) {
    for (size_t i = 0; i < format_field_count(&specimen->problem->format); i++) {
        if (bounds_clamp(specimen_bounds(specimen, i), specimen->values[i]) !=
            specimen->values[i]) {
            return false;
        }
    }
    return true;
}

bool specimen_is_valid(const struct specimen *specimen) {
    const struct problem *problem = specimen->problem;
    if (!specimen_fields_are_valid(specimen) ||
        (problem->format.shape == SHAPE_SEQUENCE && !is_permutation(specimen)) ||
        (problem->format.shape == SHAPE_GRID && !cells_are_valid(specimen))) {
        return false;
    }
    return !problem->cases->is_fair || problem->cases->is_fair(specimen);
}

static void print_cells(const struct specimen *specimen, struct text *out) {
    const struct grid_format *grid = &specimen->problem->format.grid;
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
    const struct input_format *format = &specimen->problem->format;
    size_t count = format_field_count(format);
    for (size_t i = 0; i < count; i++) {
        bool ends_line = format->fields[i].ends_line || i + 1 == count;
        text_printf(out, "%" PRId64 "%c", specimen->values[i], ends_line ? '\n' : ' ');
    }
    for (int i = 0; format->shape == SHAPE_SEQUENCE && i < specimen->values[0]; i++) {
        text_printf(out, "%d\n", specimen->sequence[i]);
    }
    if (format->shape == SHAPE_GRID) {
        print_cells(specimen, out);
    }
}

size_t specimen_bytes(const struct specimen *specimen) {
    const struct input_format *format = &specimen->problem->format;
    int bytes =
        format->grid.spaced ? 2 * board_area(specimen) : board_area(specimen) + specimen->rows;
    for (size_t i = 0; i < format_field_count(format); i++) {
        bytes += decimal_width(specimen->values[i]) + 1;
    }
    for (int i = 1; format->shape == SHAPE_SEQUENCE && i <= specimen->values[0]; i++) {
        bytes += decimal_width(i) + 1;
    }
    return (size_t)bytes;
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
    const struct grid_format *grid = &specimen->problem->format.grid;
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
    for (size_t i = 0; i < format_field_count(&problem->format); i++) {
        input = parse_integer(input, &specimen->values[i]);
    }
    for (int i = 0; problem->format.shape == SHAPE_SEQUENCE && i < specimen->values[0]; i++) {
        int64_t element = 0;
        input = parse_integer(input, &element);
        specimen->sequence[i] = (int)element;
    }
    if (problem->format.shape == SHAPE_GRID) {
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
    if (specimen->problem->format.grid.ends == ENDS_MARKED) {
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

static int64_t field_sum(const struct specimen *specimen) {
    int64_t sum = 0;
    for (size_t i = 0; i < FORMAT_MOST_FIELDS; i++) {
        sum += magnitude(specimen->values[i]);
    }
    return sum;
}

/* The roles are numbered from the plainest up. */
static int clutter(const struct specimen *specimen) {
    int sum = 0;
    for (int cell = 0; cell < board_area(specimen); cell++) {
        sum += specimen->cells[cell];
    }
    return sum;
}

/* Puts the integers in the order 0, 1, -1, 2, -2, ... */
static int64_t rank(int64_t value) {
    return 2 * magnitude(value) + (value < 0);
}

int specimen_compare(const struct specimen *left, const struct specimen *right) {
    int64_t order = (int64_t)specimen_bytes(left) - (int64_t)specimen_bytes(right);
    order = order ? order : field_sum(left) - field_sum(right);
    order = order ? order : clutter(left) - clutter(right);
    for (size_t i = 0; !order && i < FORMAT_MOST_FIELDS; i++) {
        order = rank(left->values[i]) - rank(right->values[i]);
    }
    bool is_sequence = left->problem->format.shape == SHAPE_SEQUENCE;
    for (int i = 0; !order && is_sequence && i < left->values[0]; i++) {
        order = left->sequence[i] - right->sequence[i];
    }
    order = order ? order : memcmp(left->cells, right->cells, (size_t)board_area(left));
    return (order > 0) - (order < 0);
}

int specimen_compare_texts(const struct problem *problem, const struct text *left,
                           const struct text *right) {
    if (left->length != right->length) {
        return left->length < right->length ? -1 : 1;
    }
    struct specimen specimens[2];
    specimen_parse(problem, text_string(left), &specimens[0]);
    specimen_parse(problem, text_string(right), &specimens[1]);
    return specimen_compare(&specimens[0], &specimens[1]);
}

/*
 * A text is a table when its marks set apart cells in the same way on every row. A maze can do that
 * by chance, but then it has no other walls, so that case is settled by the cells and gets a
 * warning.
 */
#include "input/grid/table.h"

#include <string.h>

#include "base/i18n.h"
#include "input/grid/builder.h"

/* Past a first cell as long as numpy writes one. */
enum { TELLING_BYTES = 64 };

#define OPENERS "[{("
#define CLOSERS "]})"
#define SEPARATORS ",;"

struct cell {
    struct place place;
    int32_t symbol; /* the first; a blank for an empty cell */
    size_t length;
    bool is_quoted;
    bool is_word; /* letters, digits and what numbers hold besides */
    bool has_letter_or_digit;
};

struct table {
    struct scanner *scanner;
    const struct alphabet *alphabet;
    bool is_list;
    int32_t separator; /* 0 where blanks serve */
    size_t depth;      /* of brackets */

    bool fits;
    bool has_quotes;
    bool has_unlisted; /* a symbol in some cell, so that the marks are not the only walls */
    bool has_long_cell;
    bool is_all_letters_or_digits;
    bool has_uneven_lines;
    uint64_t line_length;
    size_t fields; /* in each row, the empty ones included */

    struct text roles; /* a byte for each cell */
    size_t columns;
    struct failure fault; /* the first; it counts only if this is a table */
};

static bool is_mark(const struct alphabet *alphabet, int32_t character, const char *marks) {
    return character > 0 && character < 0x80 && strchr(marks, character) &&
           !alphabet_lists(alphabet, character);
}

static size_t telling_bytes(struct scanner *scanner, const uint8_t **bytes) {
    scanner_wait_for(scanner, TELLING_BYTES);
    size_t length = scanner_window(scanner, bytes);
    return length < TELLING_BYTES ? length : TELLING_BYTES;
}

bool may_be_table(struct scanner *scanner, const struct alphabet *alphabet) {
    const uint8_t *bytes = NULL;
    bool found = false;
    for (size_t at = telling_bytes(scanner, &bytes); at-- > 0;) {
        found |= is_table_mark(bytes[at]) && !alphabet_lists(alphabet, bytes[at]);
    }
    return found;
}

/* The first, though a mark at the very start may be a cell. */
static int32_t find_separator(const struct table *table) {
    const uint8_t *bytes = NULL;
    size_t length = telling_bytes(table->scanner, &bytes);
    for (size_t at = 1; at <= length; at++) {
        if (is_mark(table->alphabet, bytes[at % length], SEPARATORS)) {
            return bytes[at % length];
        }
    }
    return 0;
}

static void note_fault(struct table *table, struct place place, const char *expected,
                       const char *found) {
    if (table->fault.status == STATUS_SUCCESS) {
        report_misfit(&table->fault, table->scanner->source->name, place, expected, found);
    }
}

static void take_symbol(struct table *table, struct cell *cell) {
    int32_t symbol = scanner_peek(table->scanner);
    int32_t lower = symbol | 0x20;
    bool is_plain = (symbol >= '0' && symbol <= '9') || (lower >= 'a' && lower <= 'z');
    cell->symbol = cell->length++ == 0 ? symbol : cell->symbol;
    cell->has_letter_or_digit |= is_plain;
    cell->is_word &= is_plain || (symbol > 0 && symbol < 0x80 && strchr("+-.,", symbol));
    table->has_unlisted |= !alphabet_lists(table->alphabet, symbol);
    scanner_advance(table->scanner);
}

static bool ends_cell(const struct table *table, int32_t character) {
    return ends_line(character) || character == ' ' ||
           (table->separator && character == table->separator) ||
           (table->is_list && is_mark(table->alphabet, character, OPENERS CLOSERS));
}

static struct cell read_cell(struct table *table) {
    struct scanner *scanner = table->scanner;
    struct cell cell = {.place = scanner->place, .symbol = ' ', .is_word = true};
    int32_t quote = scanner_peek(scanner);
    cell.is_quoted = is_mark(table->alphabet, quote, "\"'");
    if (!cell.is_quoted) {
        while (!ends_cell(table, scanner_peek(scanner))) {
            take_symbol(table, &cell);
        }
        return cell;
    }
    table->has_quotes = true;
    scanner_advance(scanner);
    while (scanner_peek(scanner) != quote && !ends_line(scanner_peek(scanner))) {
        take_symbol(table, &cell);
    }
    table->fits &= scanner_peek(scanner) == quote;
    scanner_advance(scanner);
    return cell;
}

/* Spreadsheets pad short rows with empty cells, so one is a fault only if another cell follows. */
static void add_cell(struct table *table, const struct cell *cell, struct place *first_empty) {
    enum cell_role role = CELL_CLOSED;
    bool is_symbol = alphabet_role(table->alphabet, cell->symbol, &role);
    table->is_all_letters_or_digits &= cell->has_letter_or_digit;
    if (cell->symbol == ' ' && cell->length <= 1 && !is_symbol) {
        *first_empty = first_empty->line ? *first_empty : cell->place;
        return;
    }
    if (first_empty->line) {
        note_fault(table, *first_empty, _("a symbol in every cell"), _("an empty cell"));
    }
    if (cell->length > 1) {
        table->has_long_cell = true;
        table->fits &= cell->is_quoted || (cell->is_word && cell->has_letter_or_digit);
        note_fault(table, cell->place, _("one symbol in each cell"),
                   phrase(_("%zu symbols in one"), cell->length).text);
    } else if (!is_symbol) {
        table->fits = false;
    }
    text_append_char(&table->roles, (char)role);
}

static bool at_row_end(const struct table *table) {
    int32_t next = scanner_peek(table->scanner);
    return table->is_list ? is_mark(table->alphabet, next, CLOSERS) : ends_line(next);
}

/* numpy and pprint break a long row over lines. */
static bool skip_spacing(const struct table *table) {
    return (table->is_list ? skip_blanks_and_lines : skip_blanks)(table->scanner);
}

/* Passes what follows a cell. False at the end of the row. */
static bool find_next_cell(struct table *table) {
    bool spaced = skip_spacing(table);
    if (table->separator && scanner_peek(table->scanner) == table->separator) {
        scanner_advance(table->scanner);
        skip_spacing(table);
        return !table->is_list || !at_row_end(table);
    }
    if (at_row_end(table)) {
        return false;
    }
    table->fits &= spaced && !table->separator;
    return table->fits;
}

static void end_row(struct table *table, struct place start, size_t fields, size_t columns) {
    uint64_t line_length = table->scanner->place.column;
    if (table->fields == 0) {
        table->fields = fields;
        table->line_length = line_length;
    }
    table->has_uneven_lines |= line_length != table->line_length;
    table->fits &= fields == table->fields || (table->is_list && table->separator);
    table->columns = table->columns ? table->columns : columns;
    if (columns > 0 && columns != table->columns) {
        note_fault(table, start, cells_phrase(table->columns).text, cells_phrase(columns).text);
    }
}

static void read_cells(struct table *table) {
    struct place start = table->scanner->place;
    struct place first_empty = {0};
    size_t earlier = table->roles.length;
    size_t fields = 0;
    skip_spacing(table);
    do {
        struct cell cell = read_cell(table);
        table->fits &= !table->is_list || cell.length > 0 || cell.is_quoted;
        add_cell(table, &cell, &first_empty);
        fields++;
    } while (find_next_cell(table) && table->fits);
    end_row(table, start, fields, table->roles.length - earlier);
}

/* Passes what lies between two rows. False at the end of the text. */
static bool find_next_row(struct table *table) {
    struct scanner *scanner = table->scanner;
    bool opened = false;
    for (; table->fits; scanner_advance(scanner)) {
        skip_blanks_and_lines(scanner);
        int32_t next = scanner_peek(scanner);
        if (table->is_list && is_mark(table->alphabet, next, OPENERS)) {
            table->depth++;
            opened = true;
        } else if (table->is_list && is_mark(table->alphabet, next, CLOSERS)) {
            table->fits = !opened && table->depth-- > 0;
        } else if (!table->is_list || !is_mark(table->alphabet, next, SEPARATORS)) {
            table->fits = !table->is_list || (next == SCAN_END ? table->depth == 0 : opened);
            return table->fits && next != SCAN_END;
        }
    }
    return false;
}

static bool is_plainly_table(const struct table *table) {
    bool has_two_kinds_of_mark = table->separator && (table->is_list || table->has_quotes);
    return has_two_kinds_of_mark || table->has_unlisted || table->has_uneven_lines;
}

static bool build_grid(const struct table *table, const monun_context *context,
                       struct instance *instance) {
    struct failure *failure = table->scanner->failure;
    struct range rows = {1, MONUN_GRID_MAX_SIDE};
    format_cap_area(&rows, (number)table->columns);
    if (table->columns > MONUN_GRID_MAX_SIDE ||
        table->roles.length / table->columns > (size_t)rows.high) {
        return reject(table->scanner, table->scanner->place,
                      _("a table within the limits of a grid"), _("a larger one"));
    }
    if (!check_drawn_cells(&instance->options.map, table->roles.length,
                           table->scanner->source->name, failure)) {
        return false;
    }
    struct grid_builder builder;
    bool ok = grid_builder_open(&builder, context, (uint32_t)table->columns, failure);
    for (size_t at = 0; ok && at < table->roles.length; at++) {
        size_t column = at % table->columns;
        grid_builder_put(&builder, (uint32_t)column, (enum cell_role)table->roles.bytes[at]);
        ok = column + 1 < table->columns || grid_builder_end_row(&builder, failure);
    }
    ok = ok && grid_builder_flush(&builder, failure);
    if (ok) {
        instance->grid = builder.grid;
        builder.grid = NULL;
    }
    grid_builder_close(&builder);
    return ok;
}

static bool refuse(const struct table *table) {
    struct failure *failure = table->scanner->failure;
    *failure = table->fault;
    failure_add_line(failure,
                     _("This is read as a table or a list, with commas, semicolons, quotes "
                       "or brackets around its cells. An empty cell needs a space in --open."));
    failure_add_line(failure,
                     _("If those marks are walls, list all the walls in --open and add --invert."));
    return false;
}

bool read_table(struct scanner *scanner, const struct alphabet *alphabet,
                const monun_context *context, struct instance *instance, bool *is_table) {
    struct table table = {
        .scanner = scanner, .alphabet = alphabet, .fits = true, .is_all_letters_or_digits = true};
    table.is_list = is_mark(alphabet, scanner_peek(scanner), OPENERS);
    table.separator = find_separator(&table);
    while (find_next_row(&table)) {
        read_cells(&table);
    }
    bool has_marks = table.fields > 1 ? table.separator || table.is_list || table.has_quotes
                                      : table.has_quotes || (table.is_list && table.separator);
    table.fits &= has_marks && table.columns > 0;
    *is_table = table.fits && is_plainly_table(&table);
    if (table.fits && !*is_table && !table.has_long_cell) {
        *is_table = table.is_all_letters_or_digits;
        instance->warning = *is_table ? _("the commas or other marks are read as separators; if "
                                          "they are walls, list them in --open and add --invert")
                                      : _(MARKS_ARE_WALLS);
    }
    bool ok =
        text_ok(&table.roles, scanner->failure) &&
        (!*is_table || (table.fault.status == STATUS_SUCCESS ? build_grid(&table, context, instance)
                                                             : refuse(&table)));
    text_free(&table.roles);
    return ok;
}

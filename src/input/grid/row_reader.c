#include "input/grid/row_reader.h"

#include "base/i18n.h"

bool row_reader_open(struct row_reader *reader, const monun_context *context) {
    alphabet_fill_table(&reader->alphabet, &reader->table);
    reader->scan = cell_scan_for(monun_context_kernel(context));
    return grid_builder_open(&reader->builder, context, reader->columns, reader->scanner->failure);
}

void row_reader_close(struct row_reader *reader) {
    grid_builder_close(&reader->builder);
}

static bool at_cell(struct row_reader *reader) {
    enum cell_role role = CELL_CLOSED;
    return alphabet_role(&reader->alphabet, scanner_peek(reader->scanner), &role);
}

static bool blank_ends_row(const struct row_reader *reader) {
    return reader->one_line && reader->gaps == GAPS_NONE;
}

/* Passes the rest of a row, only to count it. The count stops past any real row's. */
static uint32_t count_remaining_cells(struct row_reader *reader) {
    uint32_t count = 0;
    for (; count <= MONUN_GRID_MAX_SIDE; scanner_advance(reader->scanner)) {
        if (at_cell(reader)) {
            count++;
        } else if (scanner_peek(reader->scanner) != ' ' || blank_ends_row(reader)) {
            break;
        }
    }
    return count;
}

/* After a first row as long as the stated height. */
static bool rest_fits_swapped(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    scanner->strict = false;
    for (uint32_t row = 1; row < reader->columns; row++) {
        if (!skip_blanks_and_lines(scanner) || count_remaining_cells(reader) != reader->rows) {
            return false;
        }
    }
    skip_blanks_and_lines(scanner);
    return scanner_peek(scanner) == SCAN_END;
}

static bool reject_row_length(struct row_reader *reader, struct place place) {
    uint32_t found = reader->column + count_remaining_cells(reader);
    reader->looks_swapped = reader->row == 0 && found == reader->rows && rest_fits_swapped(reader);
    return reject(reader->scanner, place, cells_phrase(reader->columns).text,
                  found > MONUN_GRID_MAX_SIDE ? _("a longer row") : cells_phrase(found).text);
}

static bool must_be_open(const struct row_reader *reader) {
    bool top = reader->row == 0;
    bool left = reader->column == 0;
    bool bottom = reader->row + 1 == reader->rows;
    bool right = reader->column + 1 == reader->columns;
    return (reader->open_first_cell && top && left) ||
           (reader->open_last_cell && bottom && right) ||
           (reader->open_border && (top || left || bottom || right));
}

static const struct grid_symbol *symbol_for(const struct row_reader *reader, enum cell_role role) {
    const struct grid_symbol *symbol = reader->alphabet.symbols;
    while (symbol->role != role) {
        symbol++;
    }
    return symbol;
}

static bool note_end(struct row_reader *reader, enum cell_role role) {
    struct end_mark *mark = role == CELL_START ? &reader->start : &reader->goal;
    if (mark->found) {
        return reject(
            reader->scanner, reader->scanner->place,
            phrase(_("exactly one %s"), symbol_phrase(symbol_for(reader, role)).text).text,
            phrase(_("a second one; the first is at line %llu, column %llu"),
                   (unsigned long long)mark->place.line, (unsigned long long)mark->place.column)
                .text);
    }
    *mark = (struct end_mark){true, {reader->row, reader->column}, reader->scanner->place};
    return true;
}

static bool take_cell(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    enum cell_role role = CELL_CLOSED;
    if (!alphabet_role(&reader->alphabet, scanner_peek(scanner), &role)) {
        reader->met_unknown_symbol = true;
        return reject_character(scanner, alphabet_phrase(&reader->alphabet).text);
    }
    if (role == CELL_CLOSED && must_be_open(reader)) {
        return reject_character(
            scanner, phrase(reader->open_border ? _("%s on the border") : _("%s in this corner"),
                            symbol_phrase(symbol_for(reader, CELL_OPEN)).text)
                         .text);
    }
    if ((role == CELL_START || role == CELL_GOAL) && !note_end(reader, role)) {
        return false;
    }
    grid_builder_put(&reader->builder, reader->column++, role);
    scanner_advance(scanner);
    return true;
}

/* The first and last cells are left to take_cell, which checks corners. False if none was plain. */
static bool take_plain_run(struct row_reader *reader) {
    if (reader->column == 0 || reader->column % 8 != 0 || reader->scanner->strict) {
        return false;
    }
    const uint8_t *text = NULL;
    size_t available = scanner_window(reader->scanner, &text);
    size_t most = reader->spaced ? (available + 1) / 2 : available;
    size_t wanted = reader->columns - 1 - reader->column;
    size_t cells = reader->scan(&reader->table, text, most < wanted ? most : wanted, reader->spaced,
                                grid_builder_planes(&reader->builder, reader->column));
    if (cells > 0) {
        scanner_pass(reader->scanner, reader->spaced ? 2 * cells - 1 : cells, 0);
        reader->column += (uint32_t)cells;
    }
    return cells > 0;
}

/* Passes what lies between two cells, or finds that the row is short. */
static bool take_gap(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    struct place after_cell = scanner->place;
    if (reader->gaps == GAPS_ANY && reader->one_line) {
        reader->gaps = scanner_peek(scanner) == ' ' ? GAPS_ALWAYS : GAPS_NONE;
    }
    bool may_skip = reader->gaps == GAPS_ANY || reader->gaps == GAPS_ALWAYS;
    reader->spaced = may_skip && skip_blanks(scanner);
    int32_t next = scanner_peek(scanner);
    if (ends_line(next) || (next == ' ' && blank_ends_row(reader))) {
        return reject_row_length(reader, after_cell);
    }
    if (reader->gaps != GAPS_ALWAYS || reader->spaced) {
        return true;
    }
    return scanner->strict ? read_separator(scanner, ' ')
                           : reject_character(scanner, _("a space, as between the earlier cells"));
}

static bool check_row_end(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    if (!reader->one_line && reader->gaps != GAPS_ARE_CELLS) {
        skip_blanks(scanner);
    }
    struct place place = scanner->place;
    if (at_cell(reader)) {
        return reader->one_line && reader->gaps == GAPS_ALWAYS
                   ? reject_character(scanner, _("a space, as between the earlier cells"))
                   : reject_row_length(reader, place);
    }
    if (scanner->strict && scanner_peek(scanner) == ' ') {
        scanner_advance(scanner);
        return at_cell(reader) ? reject_row_length(reader, scanner->place)
                               : reject(scanner, place, _("a line break (LF)"), _("a space"));
    }
    return ends_line(scanner_peek(scanner)) || scanner_peek(scanner) == ' ' ||
           reject_character(scanner, _("the end of the row"));
}

bool read_row(struct row_reader *reader) {
    for (reader->column = 0; reader->column < reader->columns;) {
        if (reader->column > 0 && !take_gap(reader)) {
            return false;
        }
        if (!take_plain_run(reader) && !take_cell(reader)) {
            return false;
        }
    }
    if (!check_row_end(reader)) {
        return false;
    }
    reader->row++;
    return grid_builder_end_row(&reader->builder, reader->scanner->failure);
}

/* The length of the line end at `text`, with one blank before it if `blank_allowed`; 0 for none. */
static size_t line_end_length(const uint8_t *text, bool blank_allowed) {
    size_t length = blank_allowed && text[0] == ' ';
    length += text[length] == '\r';
    return text[length] == '\n' ? length + 1 : 0;
}

bool read_plain_lines(struct row_reader *reader, uint32_t limit) {
    struct scanner *scanner = reader->scanner;
    if (scanner->strict || reader->one_line || scanner_peek(scanner) != '\n') {
        return true;
    }
    scanner_advance(scanner);
    const size_t row_bytes = reader->spaced ? 2 * (size_t)reader->columns - 1 : reader->columns;
    const uint8_t *text = NULL;
    const size_t available = scanner_window(scanner, &text);
    const uint32_t first_row = reader->row;
    size_t at = 0;
    bool ok = true;
    for (; ok && reader->row < limit && available - at > row_bytes; reader->row++) {
        size_t ending = line_end_length(text + at + row_bytes, reader->gaps != GAPS_ARE_CELLS);
        if (!ending || reader->scan(&reader->table, text + at, reader->columns, reader->spaced,
                                    grid_builder_planes(&reader->builder, 0)) < reader->columns) {
            break;
        }
        at += row_bytes + ending;
        ok = grid_builder_end_row(&reader->builder, scanner->failure);
    }
    scanner_pass(scanner, at, reader->row - first_row);
    return ok;
}

static bool reject_missing_rows(struct row_reader *reader) {
    uint32_t stated = reader->rows;
    return reject(reader->scanner, reader->scanner->place,
                  phrase(translate_plural("%u row", "%u rows", stated), stated).text,
                  phrase(translate_plural("the end of the input after %u row",
                                          "the end of the input after %u rows", reader->row),
                         reader->row)
                      .text);
}

bool read_stated_rows(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    while (reader->row < reader->rows) {
        /* The last row is left to read_row, which checks its corner. */
        if (reader->row > 0 && !read_plain_lines(reader, reader->rows - 1)) {
            return false;
        }
        if (reader->one_line) {
            skip_blanks(scanner);
        } else if (scanner_peek(scanner) != SCAN_END && !read_separator(scanner, '\n')) {
            return false;
        }
        if (scanner_peek(scanner) == SCAN_END ||
            (reader->one_line && scanner_peek(scanner) == '\n')) {
            return reject_missing_rows(reader);
        }
        if (!read_row(reader)) {
            return false;
        }
    }
    return true;
}

bool row_reader_finish(struct row_reader *reader, struct instance *instance) {
    if (!grid_builder_flush(&reader->builder, reader->scanner->failure)) {
        return false;
    }
    instance->grid = reader->builder.grid;
    instance->sources = reader->builder.sources;
    reader->builder.grid = NULL;
    reader->builder.sources = NULL;
    return true;
}

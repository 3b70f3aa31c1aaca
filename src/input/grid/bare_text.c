/* A block of text with no header. Its first row sets the width, and whether cells are spaced. */
#include "input/grid/grid_text.h"

#include <string.h>

#include "base/i18n.h"
#include "base/text.h"
#include "input/grid/row_reader.h"
#include "input/grid/table.h"

static void skip_to_row(struct row_reader *reader) {
    if (reader->gaps != GAPS_ARE_CELLS) {
        skip_blanks_and_lines(reader->scanner);
    }
    while (scanner_peek(reader->scanner) == '\n') {
        scanner_advance(reader->scanner);
    }
}

/* Uneven blanks may be cells, and dropping them would shift the map, so they are refused. */
static bool take_even_gap(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    struct place place = scanner->place;
    reader->spaced = skip_blanks(scanner);
    enum gaps seen = reader->spaced ? GAPS_ALWAYS : GAPS_NONE;
    if (ends_line(scanner_peek(scanner)) || reader->gaps == seen) {
        reader->spaced = reader->gaps == GAPS_ALWAYS;
        return true;
    }
    if (reader->gaps == GAPS_ANY) {
        reader->gaps = seen;
        return true;
    }
    return reject(scanner, place, _("blanks between all cells or between none"), _("some of each"));
}

/* One byte a cell, since the width is not known yet. */
static bool read_first_row(struct row_reader *reader, struct text *roles) {
    struct scanner *scanner = reader->scanner;
    do {
        enum cell_role role = CELL_CLOSED;
        if (!alphabet_role(&reader->alphabet, scanner_peek(scanner), &role)) {
            return reject_character(scanner, alphabet_phrase(&reader->alphabet).text);
        }
        if (roles->length == MONUN_GRID_MAX_SIDE) {
            return reject(scanner, scanner->place,
                          phrase(_("at most %u cells in a row"), MONUN_GRID_MAX_SIDE).text,
                          _("a longer row"));
        }
        text_append_char(roles, (char)role);
        scanner_advance(scanner);
        if (!text_ok(roles, scanner->failure) ||
            (reader->gaps != GAPS_ARE_CELLS && !take_even_gap(reader))) {
            return false;
        }
    } while (!ends_line(scanner_peek(scanner)));
    return true;
}

static bool start_with_first_row(struct row_reader *reader, const monun_context *context) {
    struct text roles = {0};
    bool ok = read_first_row(reader, &roles);
    reader->columns = (uint32_t)roles.length;
    ok = ok && row_reader_open(reader, context);
    for (uint32_t column = 0; ok && column < reader->columns; column++) {
        grid_builder_put(&reader->builder, column, (enum cell_role)text_string(&roles)[column]);
    }
    text_free(&roles);
    reader->row = 1;
    return ok && grid_builder_end_row(&reader->builder, reader->scanner->failure);
}

static bool read_further_rows(struct row_reader *reader, const struct map_options *options) {
    struct scanner *scanner = reader->scanner;
    struct range rows = {1, MONUN_GRID_MAX_SIDE};
    format_cap_area(&rows, reader->columns);
    if (options->most_drawn_cells > 0) {
        range_cap(&rows, greatest(1, options->most_drawn_cells / reader->columns));
    }
    while (read_plain_lines(reader, (uint32_t)rows.high)) {
        skip_to_row(reader);
        if (scanner_peek(scanner) == SCAN_END) {
            return true;
        }
        if (reader->row == rows.high) {
            return check_drawn_cells(options, (rows.high + 1) * reader->columns,
                                     scanner->source->name, scanner->failure) &&
                   reject(scanner, scanner->place,
                          phrase(_("at most %u rows of this width"), reader->row).text,
                          _("another row"));
        }
        if (!read_row(reader)) {
            break;
        }
    }
    return false;
}

static bool read_symbols(struct row_reader *reader, const monun_context *context,
                         struct instance *instance) {
    struct failure *failure = reader->scanner->failure;
    bool ok = start_with_first_row(reader, context) &&
              read_further_rows(reader, &instance->options.map) &&
              row_reader_finish(reader, instance);
    if (!ok && failure->about_content) {
        failure_add_line(failure,
                         _("With --open there is no header, and all rows are as long as the first. "
                           "Blanks are cells only when --open lists one."));
    }
    row_reader_close(reader);
    return ok;
}

/* Only the last row can show that commas are walls, so the text is held and may be read twice. */
static bool read_table_or_symbols(struct row_reader *reader, const monun_context *context,
                                  struct instance *instance) {
    struct scanner *stream = reader->scanner;
    struct place start = stream->place;
    struct text text = {0};
    scanner_take_rest(stream, SIZE_MAX, &text);
    bool ok = text_ok(&text, stream->failure);
    bool is_table = false;
    for (int pass = 0; ok && pass < 2 && !is_table; pass++) {
        struct source source;
        struct scanner held;
        source_from_memory(&source, stream->source->name, text_string(&text), text.length);
        ok = scanner_open(&held, &source, false, stream->failure);
        held.place = start;
        reader->scanner = &held;
        ok = ok && (pass == 0 ? read_table(&held, &reader->alphabet, context, instance, &is_table)
                              : read_symbols(reader, context, instance));
        scanner_close(&held);
    }
    reader->scanner = stream;
    if (!ok && !is_table && stream->failure->about_content) {
        failure_add_line(
            stream->failure,
            _("Commas, semicolons, quotes and brackets count as cells here, since they "
              "do not set apart the same number of cells in every row."));
    }
    /* A broken or named list on one line has no second row that would fail to fit. */
    if (ok && !is_table && monun_grid_rows(instance->grid) == 1) {
        instance->warning = _(MARKS_ARE_WALLS);
    }
    text_free(&text);
    return ok;
}

/* As in --open 0,2, which would make a table's commas into open cells. */
static bool lists_with_commas(const struct map_options *options) {
    const char *comma = strchr(options->open_symbols, ',');
    return comma && comma > options->open_symbols && comma[1];
}

bool read_bare_text(struct scanner *scanner, const monun_context *context,
                    struct instance *instance) {
    const struct map_options *options = &instance->options.map;
    struct row_reader reader = {
        .scanner = scanner,
        .alphabet = {.listed = options->open_symbols, .inverted = options->invert},
    };
    reader.gaps = alphabet_lists(&reader.alphabet, ' ') ? GAPS_ARE_CELLS : GAPS_ANY;
    skip_to_row(&reader);
    if (lists_with_commas(options) && may_be_table(scanner, &(struct alphabet){0})) {
        instance->warning =
            _("--open lists a comma, so commas are cells; its symbols need nothing between them");
    }
    return may_be_table(scanner, &reader.alphabet)
               ? read_table_or_symbols(&reader, context, instance)
               : read_symbols(&reader, context, instance);
}

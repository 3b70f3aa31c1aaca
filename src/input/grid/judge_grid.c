#include "input/grid/grid_text.h"

#include "base/i18n.h"
#include "input/grid/row_reader.h"

/* A flag overrides the mark, and makes it optional. */
static bool take_mark(struct scanner *scanner, const struct end_mark *mark, bool flag_given,
                      const struct grid_symbol *symbol, monun_cell *cell) {
    *cell = mark->cell;
    return mark->found || flag_given ||
           reject(scanner, scanner->place,
                  phrase(_("exactly one %s"), symbol_phrase(symbol).text).text,
                  _("none in the grid"));
}

static bool take_ends(const struct row_reader *reader, const struct grid_format *format,
                      struct instance *instance) {
    return format->ends != ENDS_MARKED ||
           (take_mark(reader->scanner, &reader->start, instance->options.from.given,
                      format_symbol(format, CELL_START), &instance->from) &&
            take_mark(reader->scanner, &reader->goal, instance->options.to.given,
                      format_symbol(format, CELL_GOAL), &instance->to));
}

/* Passes the rest of this line, unless it is longer than a mistaken header could be. */
static bool more_lines_follow(struct scanner *scanner) {
    for (int left = 1 << 25; left > 0 && !ends_line(scanner_peek(scanner)); left--) {
        scanner_advance(scanner);
    }
    return scanner_peek(scanner) == '\n' && skip_blanks_and_lines(scanner) &&
           scanner_peek(scanner) != SCAN_END;
}

/* When the grid spans lines after all, the real fault is whatever followed the sizes. */
static bool read_rows_on_header_line(struct row_reader *reader) {
    struct scanner *scanner = reader->scanner;
    struct failure *failure = scanner->failure;
    struct failure extra_on_header = {0};
    scanner->failure = &extra_on_header;
    reject_character(scanner, _("the end of the line after the sizes"));
    scanner->failure = failure;
    if (read_stated_rows(reader)) {
        return true;
    }
    if (failure->about_content && more_lines_follow(scanner)) {
        *failure = extra_on_header;
    }
    return false;
}

static void advise_on_order(const struct row_reader *reader, const struct grid_format *format) {
    failure_add_line(reader->scanner->failure,
                     format->width_first
                         ? _("Width and height look swapped: this problem gives the width first, "
                             "so these rows need '%u %u'.")
                         : _("Width and height look swapped: this problem gives the height first, "
                             "so these rows need '%u %u'."),
                     format->width_first ? reader->rows : reader->columns,
                     format->width_first ? reader->columns : reader->rows);
}

bool read_judge_grid(struct scanner *scanner, const struct grid_format *format,
                     const monun_context *context, struct instance *instance) {
    bool strict = scanner->strict;
    bool corners = format->ends == ENDS_CORNERS;
    skip_blanks(scanner);
    struct row_reader reader = {
        .scanner = scanner,
        .alphabet = {format->symbols, format_symbol_count(format), .exact_case = strict},
        .rows = (uint32_t)instance->values[format->width_first],
        .columns = (uint32_t)instance->values[!format->width_first],
        .one_line = !strict && !ends_line(scanner_peek(scanner)),
        .open_first_cell = corners && !instance->options.from.given,
        .open_last_cell = corners && !instance->options.to.given,
        .open_border = instance->options.strict && format->open_border,
    };
    if (strict) {
        reader.gaps = format->spaced ? GAPS_ALWAYS : GAPS_NONE;
    } else if (reader.one_line && reader.columns == 1) {
        reader.gaps = GAPS_NONE;
    }
    bool ok = row_reader_open(&reader, context) &&
              (reader.one_line ? read_rows_on_header_line(&reader) : read_stated_rows(&reader)) &&
              take_ends(&reader, format, instance) && read_end(scanner) &&
              row_reader_finish(&reader, instance);
    if (reader.looks_swapped) {
        advise_on_order(&reader, format);
    }
    row_reader_close(&reader);
    return ok;
}

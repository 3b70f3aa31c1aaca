/* The Moving AI Lab's .map files: "type octile", "height H", "width W", "map", then the rows. */
#include "input/grid/grid_text.h"

#include <strings.h>

#include "base/i18n.h"
#include "base/text.h"
#include "input/grid/row_reader.h"

static const struct grid_symbol terrain[] = {
    {'.', CELL_OPEN, NULL},   {'G', CELL_OPEN, NULL},   {'S', CELL_OPEN, NULL},
    {'@', CELL_CLOSED, NULL}, {'O', CELL_CLOSED, NULL}, {'T', CELL_CLOSED, NULL},
    {'W', CELL_CLOSED, NULL},
};

bool at_moving_ai_map(struct scanner *scanner) {
    int32_t first = scanner_peek(scanner);
    if (first != 't' && first != 'T') {
        return false;
    }
    const uint8_t *text = NULL;
    return scanner_wait_for(scanner, 4) && scanner_window(scanner, &text) &&
           strncasecmp((const char *)text, "type", 4) == 0;
}

static struct scanned_token next_word(struct scanner *scanner) {
    struct scanned_token word;
    skip_blanks_and_lines(scanner);
    read_token(scanner, &word);
    return word;
}

static bool check_word(struct scanner *scanner, const struct scanned_token *word,
                       const char *expected) {
    return strcasecmp(word->spelling.text, expected) == 0 ||
           reject_token(scanner, word, phrase("'%s'", expected).text);
}

/* `other` is the side already read, or 1. */
static bool read_side(struct scanner *scanner, const struct scanned_token *word, const char *name,
                      uint32_t other, uint32_t *side) {
    struct range range = {1, MONUN_GRID_MAX_SIDE};
    const char *rule = format_cap_area(&range, other);
    struct scanned_token size;
    skip_blanks(scanner);
    if (!check_word(scanner, word, name) || !read_integer(scanner, name, range, rule, &size)) {
        return false;
    }
    *side = (uint32_t)size.value;
    return true;
}

static bool read_header(struct scanner *scanner, uint32_t *rows, uint32_t *columns) {
    struct scanned_token word = next_word(scanner);
    if (!check_word(scanner, &word, "type")) {
        return false;
    }
    word = next_word(scanner);
    if (!check_word(scanner, &word, "octile")) {
        if (*word.spelling.text) {
            failure_add_line(scanner->failure, _("monun does not read maps of the type '%s'."),
                             word.spelling.text);
        }
        return false;
    }
    word = next_word(scanner);
    bool width_first = strcasecmp(word.spelling.text, "width") == 0;
    uint32_t *first = width_first ? columns : rows;
    if (!read_side(scanner, &word, width_first ? "width" : "height", 1, first)) {
        return false;
    }
    word = next_word(scanner);
    if (!read_side(scanner, &word, width_first ? "height" : "width", *first,
                   width_first ? rows : columns)) {
        return false;
    }
    word = next_word(scanner);
    return check_word(scanner, &word, "map");
}

bool read_moving_ai_map(struct scanner *scanner, const monun_context *context,
                        struct instance *instance) {
    const struct map_options *options = &instance->options.map;
    struct row_reader reader = {
        .scanner = scanner,
        .alphabet = {terrain, COUNT_OF(terrain), .listed = options->open_symbols,
                     .inverted = options->invert},
    };
    if (!read_header(scanner, &reader.rows, &reader.columns) ||
        !check_drawn_cells(options, (number)reader.rows * reader.columns, scanner->source->name,
                           scanner->failure)) {
        return false;
    }
    skip_blanks(scanner);
    reader.one_line = !ends_line(scanner_peek(scanner));
    reader.gaps = reader.one_line && reader.columns == 1 ? GAPS_NONE : GAPS_ANY;
    bool ok = row_reader_open(&reader, context) && read_stated_rows(&reader) && read_end(scanner) &&
              row_reader_finish(&reader, instance);
    if (reader.looks_swapped) {
        failure_add_line(scanner->failure, _("Width and height look swapped."));
    }
    if (reader.met_unknown_symbol && !options->open_symbols) {
        failure_add_line(scanner->failure, _("For a map with other symbols, list the open ones, as "
                                             "in --open '.GS'."));
    }
    row_reader_close(&reader);
    return ok;
}

#include "base/escape.h"
#include "base/unicode.h"
#include "base/wrap.h"
#include "report/page.h"

enum { LABEL_COLUMNS = 10, MOST_PROSE_COLUMNS = 100, MOST_INPUT_BYTES = 24 * 1024 };

static void set_style(struct page *page, const char *codes) {
    if (page->form == DRAWING_COLOUR) {
        text_printf(page->out, "\033[%sm", codes);
    }
}

/* Returns the columns taken. */
static size_t put(struct text *out, struct span span) {
    size_t start = out->length;
    append_keeping_tabs(out, span, escape_for_terminal);
    return display_width(text_string(out) + start, out->length - start);
}

size_t terminal_put(struct page *page, const char *codes, const char *string) {
    set_style(page, codes);
    size_t width = put(page->out, span_of_string(string));
    set_style(page, "0");
    return width;
}

static void write_banner(struct page *page, enum verdict verdict) {
    set_style(page, verdict == VERDICT_AC ? "1;32" : "1;31");
    text_printf(page->out, "%s: %s", verdict_code(verdict), verdict_name(verdict));
    set_style(page, "0");
    text_append_char(page->out, '\n');
}

static void write_fact(struct page *page, const char *label, const char *value) {
    size_t width = terminal_put(page, "2", label);
    text_printf(page->out, "%*s", width < LABEL_COLUMNS ? (int)(LABEL_COLUMNS - width) : 1, "");
    put(page->out, span_of_string(value));
    text_append_char(page->out, '\n');
    page->wants_gap = true;
}

static void write_heading(struct page *page, enum section_kind kind, const char *heading) {
    (void)kind;
    text_append_char(page->out, '\n');
    set_style(page, "1");
    text_printf(page->out, "%s:", heading);
    set_style(page, "0");
    text_append_char(page->out, '\n');
    page->wants_gap = false;
}

static void write_paragraph(struct page *page, const char *sentences) {
    struct text safe = {0};
    put(&safe, span_of_string(sentences));
    text_append_string(page->out, page->wants_gap ? "\n" : "");
    wrap_text(page->out, text_string(&safe), 0,
              page->columns < MOST_PROSE_COLUMNS ? page->columns : MOST_PROSE_COLUMNS);
    text_append_char(page->out, '\n');
    page->out->out_of_memory |= safe.out_of_memory;
    text_free(&safe);
    page->wants_gap = true;
}

static void note_listing(struct page *page) {
    page->wants_gap = true;
}

static void write_gutter(struct page *page, size_t line, int number_width) {
    text_append_string(page->out, page->listing == LISTING_TO_COPY ? "" : "  ");
    if (number_width > 0) {
        set_style(page, "2");
        text_printf(page->out, "%*.0zu | ", number_width, line);
        set_style(page, "0");
    }
}

static void write_line(struct page *page, const struct listing_line *line) {
    write_gutter(page, line->number, line->number_width);
    size_t column = put(page->out, line->before);
    if (line->has_mark) {
        set_style(page, page->listing == LISTING_EXPECTED ? "1;7;32" : "1;7;31");
        put(page->out, line->marked);
        set_style(page, "0");
    }
    put(page->out, line->after);
    text_append_char(page->out, '\n');
    if (line->has_mark && page->listing == LISTING_ACTUAL) {
        write_gutter(page, 0, line->number_width);
        text_printf(page->out, "%*s", (int)column, "");
        terminal_put(page, "1;31", "^");
        text_append_char(page->out, '\n');
    }
}

static void write_drawing(struct page *page, const struct text *drawing) {
    struct span lines = span_trimmed(span_of(drawing));
    text_append(page->out, lines.bytes, lines.length);
    text_append_char(page->out, '\n');
    page->wants_gap = true;
}

struct page terminal_page(struct text *out, bool colour, unsigned columns) {
    static const struct page_writer writer = {
        .banner = write_banner,
        .fact = write_fact,
        .heading = write_heading,
        .paragraph = write_paragraph,
        .open_listing = note_listing,
        .line = write_line,
        .close_listing = note_listing,
        .drawing = write_drawing,
    };
    return (struct page){.writer = &writer,
                         .out = out,
                         .form = colour ? DRAWING_COLOUR : DRAWING_PLAIN,
                         .columns = columns,
                         .most_input_bytes = MOST_INPUT_BYTES};
}

bool report_for_terminal(const struct report *report, bool colour, unsigned columns,
                         struct text *out, struct failure *failure) {
    struct page page = terminal_page(out, colour, columns);
    return page_compose(&page, report, failure);
}

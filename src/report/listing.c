/* Excerpts of texts that may be of any size. */
#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "report/page.h"

enum {
    MOST_QUOTED_BYTES = 240, /* of one line */
    MOST_OUTPUT_LINES = 12,
    LINES_BEFORE_FOCUS = 4,
    GUTTER_COLUMNS = 14
};

#define ELLIPSIS "…"

void append_keeping_tabs(struct text *out, struct span span,
                         void (*escape)(struct text *out, const char *bytes, size_t length)) {
    for (const char *tab; (tab = memchr(span.bytes, '\t', span.length));) {
        size_t length = (size_t)(tab - span.bytes);
        escape(out, span.bytes, length);
        text_append_char(out, '\t');
        span = (struct span){tab + 1, span.length - length - 1};
    }
    escape(out, span.bytes, span.length);
}

void page_say(struct page *page, struct text *sentences) {
    text_truncate(sentences, span_trimmed(span_of(sentences)).length);
    if (sentences->length > 0) {
        page->writer->paragraph(page, sentences->bytes);
    }
    page->out->out_of_memory |= sentences->out_of_memory;
    text_free(sentences);
}

void page_show_fact(struct page *page, const char *label, struct text *value) {
    page->writer->fact(page, label, text_string(value));
    page->out->out_of_memory |= value->out_of_memory;
    text_free(value);
}

static void open_listing(struct page *page, enum listing_kind kind) {
    page->listing = kind;
    page->writer->open_listing(page);
}

static void show_plain(struct page *page, struct span bytes, const char *ending, int number_width) {
    struct listing_line line = {.number_width = number_width,
                                .before = bytes,
                                .marked = span_of_string(""),
                                .after = span_of_string(ending)};
    page->writer->line(page, &line);
}

static void show_gap(struct page *page, size_t lines, int number_width) {
    if (lines > 0) {
        char note[128];
        snprintf(note, sizeof note, translate_plural("(%zu more line)", "(%zu more lines)", lines),
                 lines);
        show_plain(page, span_of_string(ELLIPSIS " "), note, number_width);
    }
}

/* Moves an offset back to where its character starts. */
static size_t character_start(struct span line, size_t offset) {
    if (offset >= line.length) {
        return line.length;
    }
    for (int back = 0; back < 3 && offset > 0 && (line.bytes[offset] & 0xC0) == 0x80; back++) {
        offset--;
    }
    return offset;
}

void page_quote(struct page *page, enum listing_kind kind, struct span text, size_t head,
                size_t tail) {
    struct span rest = span_trimmed(text);
    size_t count = count_lines(rest);
    size_t hidden = count > head + tail + 1 ? count - head - tail : 0;
    open_listing(page, kind);
    struct span line;
    for (size_t i = 0; next_line(&rest, &line); i++) {
        if (i == head) {
            show_gap(page, hidden, 0);
        }
        if (i < head || i >= head + hidden) {
            line = span_trimmed(line);
            size_t length = character_start(line, MOST_QUOTED_BYTES);
            show_plain(page, (struct span){line.bytes, length},
                       length < line.length ? ELLIPSIS : "", 0);
        }
    }
    page->writer->close_listing(page);
}

void page_list_whole(struct page *page, struct span text) {
    open_listing(page, LISTING_TO_COPY);
    for (struct span line; next_line(&text, &line);) {
        show_plain(page, line, "", 0);
    }
    page->writer->close_listing(page);
}

static void append_visibly(struct text *out, struct span line, size_t from, size_t to) {
    for (size_t at = from; at < to; at++) {
        if (line.bytes[at] == ' ') {
            text_append_string(out, "·");
        } else if (line.bytes[at] == '\t') {
            text_append_string(out, "→");
        } else {
            text_append_char(out, line.bytes[at]);
        }
    }
}

/* The bytes of a line that are shown, and where the mark goes. */
struct view {
    size_t start;
    size_t width;
    size_t mark;
    bool has_mark;
};

static void show_numbered(struct page *page, struct span line, struct view view,
                          struct listing_line shown) {
    size_t start = character_start(line, view.start);
    size_t end = character_start(line, view.start + view.width);
    size_t mark = view.has_mark ? character_start(line, view.mark) : end;
    size_t mark_end = mark;
    if (mark < end) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(line.bytes + mark, end - mark, &code_point);
        mark_end += size > 0 ? size : 1;
    }
    struct text parts[3] = {{0}};
    text_append_string(&parts[0], start > 0 ? ELLIPSIS : "");
    append_visibly(&parts[0], line, start, mark);
    append_visibly(&parts[1], line, mark, mark_end);
    append_visibly(&parts[2], line, mark_end, end);
    text_append_string(&parts[2], end < line.length ? ELLIPSIS : "");
    shown.before = span_of(&parts[0]);
    shown.marked = span_of(&parts[1]);
    shown.after = span_of(&parts[2]);
    shown.has_mark = view.has_mark;
    page->writer->line(page, &shown);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        page->out->out_of_memory |= parts[i].out_of_memory;
        text_free(&parts[i]);
    }
}

void page_show_output(struct page *page, enum listing_kind kind, const struct text *output,
                      struct difference focus, bool mark) {
    struct span rest = span_of(output);
    size_t count = count_lines(rest);
    /* Where an output ends too soon, the mark stands on the first line that it lacks. */
    size_t marked_line = focus.line < count ? focus.line : count;
    count += mark && marked_line == count;
    size_t first = marked_line + 2 < MOST_OUTPUT_LINES ? 0 : marked_line - LINES_BEFORE_FOCUS;
    size_t end = count <= first + MOST_OUTPUT_LINES + 1 ? count : first + MOST_OUTPUT_LINES;
    int number_width = snprintf(NULL, 0, "%zu", end);
    size_t width = page->columns > 2 * GUTTER_COLUMNS ? page->columns - GUTTER_COLUMNS : 16;
    size_t start = focus.column + 4 < width ? 0 : focus.column - width / 2;

    open_listing(page, kind);
    show_gap(page, first, number_width);
    for (size_t i = 0; i < end; i++) {
        struct span line;
        next_line(&rest, &line);
        if (i >= first) {
            struct view view = {start, width, focus.column, mark && i == marked_line};
            show_numbered(page, line, view,
                          (struct listing_line){.number = i + 1, .number_width = number_width});
        }
    }
    show_gap(page, count - end, number_width);
    page->writer->close_listing(page);
}

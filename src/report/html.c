#include "base/escape.h"
#include "base/i18n.h"
#include "report/page.h"

enum { COLUMNS = 110, MOST_INPUT_BYTES = 1024 * 1024 };

extern const char embedded_verdict_css[];

static void put(struct page *page, struct span span) {
    append_keeping_tabs(page->out, span, escape_for_markup);
}

static void put_element(struct page *page, const char *tag, const char *content) {
    text_printf(page->out, "<%s>", tag);
    put(page, span_of_string(content));
    text_printf(page->out, "</%s>\n", tag);
}

static void write_banner(struct page *page, enum verdict verdict) {
    text_printf(page->out, "<h1 class=\"%s\"><b>%s</b> %s</h1>\n",
                verdict == VERDICT_AC ? "accepted" : "rejected", verdict_code(verdict),
                verdict_name(verdict));
}

static void write_fact(struct page *page, const char *label, const char *value) {
    text_append_string(page->out, "<dl>");
    put_element(page, "dt", label);
    put_element(page, "dd", value);
    text_append_string(page->out, "</dl>\n");
}

static void end_section(struct page *page) {
    text_append_string(page->out, page->in_section ? "</section>\n" : "");
}

static void write_heading(struct page *page, enum section_kind kind, const char *heading) {
    static const char *const classes[] = {
        [SECTION_PLAIN] = "plain", [SECTION_CAUSE] = "cause", [SECTION_INPUT] = "input"};
    end_section(page);
    text_printf(page->out, "<section class=\"%s\">\n", classes[kind]);
    page->in_section = true;
    put_element(page, "h2", heading);
}

static void write_paragraph(struct page *page, const char *sentences) {
    put_element(page, "p", sentences);
}

/* A browser drops the first line break in a <pre>, which must not be the user's. */
static void open_listing(struct page *page) {
    static const char *const classes[] = {[LISTING_TO_COPY] = "copy",
                                          [LISTING_QUOTED] = "quoted",
                                          [LISTING_EXPECTED] = "expected",
                                          [LISTING_ACTUAL] = "actual"};
    text_printf(page->out, "<pre class=\"%s\">\n", classes[page->listing]);
}

static void write_line(struct page *page, const struct listing_line *line) {
    if (line->number_width > 0) {
        text_printf(page->out, "<span class=\"number\">%*.0zu</span>", line->number_width,
                    line->number);
    }
    put(page, line->before);
    if (line->has_mark) {
        text_append_string(page->out, "<mark>");
        put(page, line->marked);
        text_append_string(page->out, "</mark>");
    }
    put(page, line->after);
    text_append_char(page->out, '\n');
}

static void close_listing(struct page *page) {
    text_append_string(page->out, "</pre>\n");
}

static void write_drawing(struct page *page, const struct text *drawing) {
    text_printf(page->out, "<figure>\n%s</figure>\n", text_string(drawing));
}

bool report_as_html(const struct report *report, struct text *out, struct failure *failure) {
    static const struct page_writer writer = {
        .banner = write_banner,
        .fact = write_fact,
        .heading = write_heading,
        .paragraph = write_paragraph,
        .open_listing = open_listing,
        .line = write_line,
        .close_listing = close_listing,
        .drawing = write_drawing,
    };
    struct page page = {.writer = &writer,
                        .out = out,
                        .form = DRAWING_SVG,
                        .columns = COLUMNS,
                        .most_input_bytes = MOST_INPUT_BYTES};
    text_printf(out,
                "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" "
                "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
                "<style>\n%s</style>\n<title>%s: ",
                language_code(), embedded_verdict_css, verdict_code(report->judgement->verdict));
    put(&page, span_of_string(report->judgement->problem.name));
    text_append_string(out, "</title>\n</head>\n<body>\n");
    bool ok = page_compose(&page, report, failure);
    end_section(&page);
    text_append_string(out, "</body>\n</html>\n");
    return ok && text_ok(out, failure);
}

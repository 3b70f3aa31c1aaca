#include "base/escape.h"
#include "base/i18n.h"
#include "report/page.h"

enum { COLUMNS = 110, MOST_INPUT_BYTES = 1024 * 1024 };

extern const char embedded_verdict_css[];

static const char *const heading_tags[] = {"h1", "h2", "h3", "h4", "h5"};

static void put(struct page *page, struct span span) {
    append_keeping_tabs(page->out, span, escape_for_markup);
}

void html_put_element(struct page *page, const char *tag, const char *content) {
    text_printf(page->out, "<%s>", tag);
    put(page, span_of_string(content));
    text_printf(page->out, "</%s>\n", tag);
}

static void write_banner(struct page *page, enum verdict verdict) {
    text_printf(page->out, "<%s class=\"%s\"><b>%s</b> %s</%s>\n", heading_tags[page->depth],
                verdict == VERDICT_AC ? "accepted" : "rejected", verdict_code(verdict),
                verdict_name(verdict), heading_tags[page->depth]);
}

static void write_fact(struct page *page, const char *label, const char *value) {
    text_append_string(page->out, "<dl>");
    html_put_element(page, "dt", label);
    html_put_element(page, "dd", value);
    text_append_string(page->out, "</dl>\n");
}

void html_end_section(struct page *page) {
    text_append_string(page->out, page->in_section ? "</section>\n" : "");
    page->in_section = false;
}

static void write_heading(struct page *page, enum section_kind kind, const char *heading) {
    static const char *const classes[] = {
        [SECTION_PLAIN] = "plain", [SECTION_CAUSE] = "cause", [SECTION_INPUT] = "input"};
    html_end_section(page);
    text_printf(page->out, "<section class=\"%s\">\n", classes[kind]);
    page->in_section = true;
    html_put_element(page, heading_tags[page->depth + 1], heading);
}

static void write_paragraph(struct page *page, const char *sentences) {
    html_put_element(page, "p", sentences);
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

struct page html_page(struct text *out) {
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
    return (struct page){.writer = &writer,
                         .out = out,
                         .form = DRAWING_SVG,
                         .columns = COLUMNS,
                         .most_input_bytes = MOST_INPUT_BYTES};
}

void html_open_document(struct page *page, const char *title, const char *more_style) {
    text_printf(page->out,
                "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" "
                "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
                "<style>\n%s%s</style>\n",
                language_code(), embedded_verdict_css, more_style);
    html_put_element(page, "title", title);
    text_append_string(page->out, "</head>\n<body>\n");
}

void html_close_document(struct page *page) {
    html_end_section(page);
    text_append_string(page->out, "</body>\n</html>\n");
}

bool report_as_html(const struct report *report, struct text *out, struct failure *failure) {
    struct page page = html_page(out);
    struct text title = {0};
    text_printf(&title, "%s: %s", verdict_code(report->judgement->verdict),
                report->judgement->problem.name);
    html_open_document(&page, text_string(&title), "");
    bool ok = text_ok(&title, failure) && page_compose(&page, report, failure);
    html_close_document(&page);
    text_free(&title);
    return ok && text_ok(out, failure);
}

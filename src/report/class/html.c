#include "base/i18n.h"
#include "report/class/parts.h"

enum { MOST_INPUT_BYTES = 64 << 10 };

extern const char embedded_class_css[];

static bool has_page(const struct grade *grade) {
    return grade->is_judged && grade->verdict != VERDICT_AC;
}

bool add_page(struct gradebook *book, const struct grade *grade, const struct report *report,
              struct failure *failure) {
    if (!has_page(grade)) {
        return true;
    }
    struct page page = html_page(&book->pages);
    page.depth = 2;
    page.most_input_bytes = MOST_INPUT_BYTES;
    text_printf(page.out, "<article id=\"program-%td\">\n", grade - book->grades + 1);
    html_put_element(&page, "h2", grade_name(book, grade));
    bool ok = page_compose(&page, report, failure);
    html_end_section(&page);
    text_append_string(page.out, "</article>\n");
    return ok && text_ok(page.out, failure);
}

static void write_row(const struct gradebook *book, const struct grade *grade, struct page *page) {
    static const char *const classes[] = {
        [GRADE_MISSED] = "rejected", [GRADE_MET] = "accepted", [GRADE_EXCUSED] = "excused"};
    struct text cell = {0};
    text_printf(page->out, "<tr class=\"%s\">", grade ? classes[grade->standing] : "headings");
    for (enum column column = 0; column < COLUMNS_IN_ALL; column++) {
        if (!column_is_shown(book, column)) {
            continue;
        }
        const char *tag = grade ? "td" : "th";
        bool is_link = column == COLUMN_PROGRAM && grade && has_page(grade);
        text_printf(page->out, "<%s%s>", tag, column_is_numeric(column) ? " class=\"figure\"" : "");
        if (is_link) {
            text_printf(page->out, "<a href=\"#program-%td\">", grade - book->grades + 1);
        }
        table_cell(book, grade, column, &cell);
        html_put_element(page, column == COLUMN_VERDICT && grade ? "b" : "span",
                         text_string(&cell));
        text_printf(page->out, "%s</%s>", is_link ? "</a>" : "", tag);
    }
    text_append_string(page->out, "</tr>\n");
    page->out->out_of_memory |= cell.out_of_memory;
    text_free(&cell);
}

bool gradebook_as_html(const struct gradebook *book, struct text *out, struct failure *failure) {
    struct page page = html_page(out);
    html_open_document(&page, book->problem.name, embedded_class_css);
    html_put_element(&page, "h1", book->checks_declarations ? _("Test set") : _("Class results"));
    summary_show_problem(book, &page);
    text_append_string(out, "<div class=\"table\"><table>\n<thead>");
    write_row(book, NULL, &page);
    text_append_string(out, "</thead>\n<tbody>\n");
    for (size_t i = 0; i < book->count; i++) {
        write_row(book, &book->grades[i], &page);
    }
    text_append_string(out, "</tbody>\n</table></div>\n");
    summary_show_outcome(book, &page);
    html_end_section(&page);

    struct text shared = {0};
    struct page part = html_page(&shared);
    part.depth = 1;
    shared_mistakes_show(book, 2, &part);
    html_end_section(&part);
    if (shared.length > 0) {
        html_put_element(&page, "h2", _("Mistakes that several share"));
    }
    text_append(out, shared.bytes, shared.length);
    text_append(out, book->pages.bytes, book->pages.length);
    html_close_document(&page);
    bool ok = text_ok(&shared, failure) && text_ok(out, failure);
    text_free(&shared);
    return ok;
}

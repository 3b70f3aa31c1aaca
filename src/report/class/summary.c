/* What stands above and below the class table. */
#include "report/summary.h"

#include "base/i18n.h"
#include "report/class/parts.h"

enum { MOST_UNUSED_NAMES = 8 };

void summary_show_problem(const struct gradebook *book, struct page *page) {
    struct text value = {0};
    summary_describe_problem(&book->problem, &value);
    page_show_fact(page, _("Problem"), &value);
    if (book->common_length > 0) {
        text_append(&value, book->grades[0].program, book->common_length);
        page_show_fact(page, _("Folder"), &value);
    }
}

static void tell_count(const struct gradebook *book, struct text *out) {
    size_t met = gradebook_count(book, GRADE_MET);
    size_t counted = book->count - gradebook_count(book, GRADE_EXCUSED);
    text_printf(out,
                book->checks_declarations
                    ? _("Programs that earn the declared verdict: %zu of %zu.")
                    : _("Programs accepted: %zu of %zu."),
                met, counted);
    text_append_char(out, '\n');
}

static void tell_of_bound(const struct gradebook *book, struct text *out) {
    for (const struct grade *grade = book->grades; grade < book->grades + book->count; grade++) {
        if (grade->run > 0 && grade->run < book->total) {
            text_printf(
                out, "%s\n",
                _("A program that keeps running into a limit is stopped, and the cases that "
                  "were not run count as failed. --time-outs N lets it go further."));
            return;
        }
    }
}

static void tell_of_unused(const struct string_list *unused, struct text *out) {
    if (unused->count == 0) {
        return;
    }
    text_append_string(out, _("Not taken for programs:"));
    for (size_t i = 0; i < unused->count && i < MOST_UNUSED_NAMES; i++) {
        text_printf(out, "%s %s", i > 0 ? "," : "", unused->items[i]);
    }
    if (unused->count > MOST_UNUSED_NAMES) {
        text_printf(out, _(", and %zu more"), unused->count - MOST_UNUSED_NAMES);
    }
    text_append_char(out, '\n');
}

void summary_show_outcome(const struct gradebook *book, struct page *page) {
    struct text sentences = {0};
    tell_count(book, &sentences);
    tell_of_bound(book, &sentences);
    tell_of_unused(book->unused, &sentences);
    if (book->cut_short) {
        text_printf(&sentences, "%s\n",
                    _("Time cut the making of cases short, so another run may have other ones."));
    }
    text_append(&sentences, book->notes.bytes, book->notes.length);
    page_say(page, &sentences);
    page_show_guess(page, &book->guessed_spec);
    bool has_heading = false;
    for (const struct grade *grade = book->grades; grade < book->grades + book->count; grade++) {
        if (!grade->is_judged) {
            if (!has_heading) {
                page->writer->heading(page, SECTION_PLAIN, _("Not judged"));
            }
            has_heading = true;
            text_printf(&sentences, "%s: %s\n", grade_name(book, grade),
                        text_string(&grade->remarks));
        }
    }
    page_say(page, &sentences);
}

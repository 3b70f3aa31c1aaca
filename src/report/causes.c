#include "report/causes.h"

#include "base/i18n.h"

static void quote_place(struct page *page, const struct report *report, size_t line,
                        const struct text *remark, const struct text *source_line) {
    struct text quoted = {0};
    text_printf(&quoted, "%s:%zu:%s%s\n    %s", report->judgement->program.name, line,
                remark->length > 0 ? " " : "", text_string(remark), text_string(source_line));
    page_quote(page, LISTING_QUOTED, span_of(&quoted), 2, 0);
    page->out->out_of_memory |= quoted.out_of_memory;
    text_free(&quoted);
}

static const char *heading_of(const struct cause *cause, bool is_first) {
    if (is_first) {
        return cause->is_matched ? _("The mistake") : _("The likely mistake");
    }
    if (cause->is_rival) {
        return _("Or this one, which gives the same outputs");
    }
    return cause->is_matched ? _("Another mistake") : _("Another likely mistake");
}

/* Returns whether it has shown the sanitizers' finding. */
static bool show_cause(struct page *page, const struct report *report, const struct cause *cause,
                       bool is_first) {
    const struct sanitizer_finding *finding = &report->judgement->sanitizer;
    bool is_finding = cause->line > 0 && cause->line == finding->line;
    page->writer->heading(page, SECTION_CAUSE, heading_of(cause, is_first));
    struct text sentences = {0};
    text_printf(&sentences, "%s\n", text_string(&cause->message));
    text_printf(&sentences, _("Hint: %s"), text_string(&cause->hint));
    page_say(page, &sentences);
    if (cause->line > 0) {
        quote_place(page, report, cause->line, is_finding ? &finding->message : &(struct text){0},
                    &cause->source_line);
    }
    return is_finding;
}

static void show_sanitizer_finding(struct page *page, const struct report *report) {
    const struct sanitizer_finding *finding = &report->judgement->sanitizer;
    page->writer->heading(page, SECTION_CAUSE,
                          sanitizer_finding_is_incidental(finding)
                              ? _("A fault that passing inputs have too")
                              : _("The line at fault"));
    quote_place(page, report, finding->line, &finding->message, &finding->source_line);
    struct text sentences = {0};
    text_printf(&sentences, "%s%s%s", finding->meaning ? finding->meaning : "",
                finding->meaning ? " " : "",
                _("The compiler's sanitizers found this on the input below."));
    page_say(page, &sentences);
}

static void add_line(struct text *text, const char *line) {
    text_printf(text, "%s%s", text->length > 0 && *line ? "\n" : "", line);
}

static void show_clues(struct page *page, const struct judgement *judgement) {
    const struct clues *clues = &judgement->clues;
    bool has_cause = judgement->diagnosis.count > 0;
    if (has_cause && clues->traits.count == 0 && clues->contrast.length == 0) {
        return;
    }
    page->writer->heading(page, SECTION_CAUSE, _("What the runs show"));
    struct text sentences = {0};
    add_line(&sentences, has_cause ? "" : _("No known mistake matches."));
    for (size_t i = 0; i < clues->traits.count; i++) {
        add_line(&sentences, clues->traits.items[i]);
    }
    add_line(&sentences, text_string(&clues->contrast));
    add_line(&sentences, text_string(&clues->legend));
    add_line(&sentences, clues->cut_short ? _("Time cut the search for a pattern short.") : "");
    if (judgement->problem.has_hints && !has_cause) {
        text_append_char(&sentences, '\n');
        text_printf(&sentences,
                    BY_HOST(_("For a hint on the method: monun show %s --hint 1"),
                            _("For the method, open the first hint of %s.")),
                    judgement->problem.name);
    }
    page_say(page, &sentences);
}

void causes_show(struct page *page, const struct report *report) {
    const struct judgement *judgement = report->judgement;
    bool has_finding = judgement->sanitizer.line > 0;
    for (size_t i = 0; i < judgement->diagnosis.count; i++) {
        has_finding &= !show_cause(page, report, &judgement->diagnosis.causes[i], i == 0);
    }
    if (has_finding) {
        show_sanitizer_finding(page, report);
    }
    if (judgement->clues.were_sought) {
        show_clues(page, judgement);
    }
}

bool causes_leave_answer_wrong(const struct judgement *judgement) {
    const struct diagnosis *diagnosis = &judgement->diagnosis;
    return judgement->verdict == VERDICT_WA &&
           (diagnosis->count == 0 || !diagnosis->causes[0].spares_method);
}

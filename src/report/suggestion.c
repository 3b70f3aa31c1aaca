#include "report/suggestion.h"

#include "base/i18n.h"

static void append_line(struct text *out, char sign, size_t place, struct span line) {
    text_printf(out, "%c %3zu | ", sign, place);
    text_append(out, line.bytes, line.length);
    text_append_char(out, '\n');
}

/* An edit keeps the number of lines, unless it puts one before the first. */
static void append_changes(struct text *out, const struct repair *repair) {
    struct span before = span_of(&repair->before);
    struct span after = span_of(&repair->after);
    struct span old;
    struct span new;
    while (count_lines(after) > count_lines(before) && next_line(&after, &new)) {
        append_line(out, '+', repair->line, new);
    }
    for (size_t place = repair->line; next_line(&before, &old); place++) {
        next_line(&after, &new);
        if (spans_equal(old, new)) {
            continue;
        }
        append_line(out, '-', place, old);
        if (span_trimmed(new).length > 0) {
            append_line(out, '+', place, new);
        }
    }
}

void suggestion_show(struct page *page, const struct repair *repair) {
    if (repair->end != REPAIR_FOUND) {
        return;
    }
    page->writer->heading(page, SECTION_CAUSE, _("An edit that works"));
    struct text words = {0};
    append_changes(&words, repair);
    page_list_whole(page, span_of(&words));
    text_truncate(&words, 0);
    text_printf(&words,
                translate_plural("With this edit the program passed %zu case.",
                                 "With this edit the program passed all %zu cases of the whole "
                                 "suite and of a fresh one.",
                                 repair->cases),
                repair->cases);
    text_printf(&words, " %s",
                _("That is no proof, so work out why it helps. Your program was not changed."));
    page_say(page, &words);
}

void suggestion_note_absence(const struct report *report, struct text *notes) {
    const struct repair *repair = &report->repair;
    if (!repair->was_asked_for || repair->end == REPAIR_FOUND ||
        report->judgement->verdict == VERDICT_AC) {
        return;
    }
    if (repair->end == REPAIR_NONE_WORKS) {
        text_printf(notes, _("None of the small edits mends the program (%zu tried)."),
                    repair->tried);
    } else if (repair->end == REPAIR_OUT_OF_TIME) {
        text_printf(notes, _("No edit that mends the program was found in the time (%zu tried)."),
                    repair->tried);
    } else if (repair->end == REPAIR_TOO_LONG) {
        text_printf(notes, _("No edit was sought, since the source has more than %d tokens."),
                    MOST_EDITED_TOKENS);
    } else if (repair->end == REPAIR_NO_FRESH_CASES) {
        text_append_string(notes, _("No edit was sought: without a reference and a way to make "
                                    "inputs, none could be checked on fresh cases."));
    } else {
        text_append_string(notes, _("No edit was sought, since any might pass by luck."));
    }
    text_append_char(notes, '\n');
}

/* What a report says, and in which order. */
#include <string.h>

#include "base/escape.h"
#include "base/i18n.h"
#include "report/causes.h"
#include "report/suggestion.h"
#include "report/summary.h"

enum { MOST_PIPED_BYTES = 160, CUT_INPUT_LINES = 8, MOST_COMPILER_LINES = 40 };

static void say_string(struct page *page, const char *string) {
    page->writer->paragraph(page, string);
}

static void show_input(struct page *page, enum section_kind kind, const char *heading,
                       const struct text *input) {
    page->writer->heading(page, kind, heading);
    if (input->length == 0) {
        say_string(page, _("(empty)"));
    } else if (input->length <= page->most_input_bytes) {
        page_list_whole(page, span_of(input));
    } else {
        page_quote(page, LISTING_TO_COPY, span_of(input), CUT_INPUT_LINES, 0);
        struct text note = {0};
        text_printf(
            &note,
            BY_HOST(_("This is only the start of its %zu bytes. --save DIR keeps all of it."),
                    _("This is only the start of its %zu bytes. The button copies all of it.")),
            input->length);
        page_say(page, &note);
    }
}

static void show_output(struct page *page, const char *heading, enum listing_kind kind,
                        const struct text *output, struct difference focus, bool mark) {
    page->writer->heading(page, SECTION_PLAIN, heading);
    if (output->length > 0) {
        page_show_output(page, kind, output, focus, mark);
    } else {
        say_string(page, _("(empty)"));
    }
}

static void describe_difference(const struct trial *trial, struct difference difference,
                                struct text *out) {
    const struct text *actual = &trial->run.output;
    if (trial_verdict(trial) == VERDICT_PE) {
        text_printf(out, "%s ", _("Only the spacing is wrong."));
    }
    if (difference.line >= count_lines(span_trimmed(span_of(actual)))) {
        text_printf(out, "%s ", _("Your output ends too soon."));
    } else if (difference.line >= count_lines(span_trimmed(span_of(&trial->test_case.answer)))) {
        text_printf(out, "%s ", _("Your output goes on too long."));
    } else {
        text_printf(out, _("The first difference is at line %zu, column %zu."), difference.line + 1,
                    difference.column + 1);
        text_append_char(out, ' ');
    }
    if (memchr(text_string(actual), ' ', actual->length) ||
        strchr(text_string(&trial->test_case.answer), ' ')) {
        text_append_string(out, _("Each · is a space."));
    }
}

/* With a checker's comment the answer is only one of many, so no difference is marked. */
static void show_outputs(struct page *page, const struct trial *trial) {
    const struct text *comment = &trial->comparison.comment;
    bool finished = run_verdict(&trial->run) == VERDICT_AC;
    struct difference focus = {0};
    bool has_answer = trial->test_case.has_answer;
    bool differs = finished && has_answer &&
                   first_difference(&trial->test_case.answer, &trial->run.output, &focus);
    bool mark = differs && comment->length == 0 && trial->run.output.length > 0;
    if (has_answer) {
        show_output(page, _("Expected output"), LISTING_EXPECTED, &trial->test_case.answer, focus,
                    mark);
    }
    if (finished || trial->run.output.length > 0) {
        show_output(page, _("Your output"), LISTING_ACTUAL, &trial->run.output, focus, mark);
    }
    if (mark) {
        struct text sentences = {0};
        describe_difference(trial, focus, &sentences);
        page_say(page, &sentences);
    }
    if (comment->length > 0) {
        page->writer->heading(page, SECTION_PLAIN, _("Why it was rejected"));
        page_quote(page, LISTING_QUOTED, span_of(comment), 8, 0);
    }
    /* Python names the exception at the end, Java and Node at the start. */
    if (span_trimmed(span_of(&trial->run.errors)).length > 0) {
        page->writer->heading(page, SECTION_PLAIN, _("Standard error"));
        page_quote(page, LISTING_QUOTED, span_of(&trial->run.errors), 7, 8);
    }
}

static bool show_drawing(struct page *page, const struct task *task, const struct text *input,
                         struct failure *failure) {
    struct text drawing = {0};
    bool ok = !task || !task->operations->draw ||
              (task->operations->draw(task, input, page->form, page->columns, &drawing, failure) &&
               text_ok(&drawing, failure));
    if (ok && drawing.length > 0) {
        page->writer->heading(page, SECTION_PLAIN, _("Why the expected output is right"));
        page->writer->drawing(page, &drawing);
    }
    text_free(&drawing);
    return ok;
}

/* As a format for printf(1), which a leading dash would turn into an option. */
static void append_printf_command(struct text *out, const struct text *input) {
    text_printf(out, "printf %s'", *text_string(input) == '-' ? "-- " : "");
    for (size_t i = 0; i < input->length; i++) {
        uint8_t byte = (uint8_t)input->bytes[i];
        if (byte == '\n') {
            text_append_string(out, "\\n");
        } else if (byte < ' ' || byte > '~' || strchr("'%\\", byte)) {
            text_printf(out, "\\%03o", byte);
        } else {
            text_append_char(out, (char)byte);
        }
    }
    text_append_string(out, "' | ");
}

/* With test files alone there is no --case, and the whole command is the way to run it again. */
static void show_how_to_repeat(struct page *page, const struct report *report,
                               const struct text *input) {
    page->writer->heading(page, SECTION_PLAIN, _("Run it again"));
    struct text line = {0};
    if (report->saved_in) {
        text_printf(&line, _("The input and both outputs are saved in %s."), report->saved_in);
        page_say(page, &line);
    }
    const char *file = report->case_file;
    if (!report->judgement->problem.takes_any_case) {
        file = NULL;
    } else if (!file && input->length <= MOST_PIPED_BYTES) {
        append_printf_command(&line, input);
        file = "-";
    } else if (!file) {
        say_string(page, _("Put the input in input.txt, or let --save DIR write it for you."));
        file = "input.txt";
    }
    text_append_string(&line, report->command_start);
    if (file) {
        text_append_string(&line, " --case ");
        escape_for_shell(&line, file);
    }
    text_append_string(&line, report->command_end);
    page_list_whole(page, span_of(&line));
    page->out->out_of_memory |= line.out_of_memory;
    text_free(&line);
}

void page_show_guess(struct page *page, const struct text *spec) {
    if (spec->length > 0) {
        page->writer->heading(page, SECTION_PLAIN, _("The guessed spec"));
        page_list_whole(page, span_of(spec));
    }
}

static void show_guess(struct page *page, const struct judgement *judgement) {
    if (judgement->problem.guesses_spec) {
        page_show_guess(page, &judgement->spec);
    }
}

static bool show_counterexample(struct page *page, const struct report *report,
                                const struct trial *trial, struct failure *failure) {
    const struct judgement *judgement = report->judgement;
    show_input(page, SECTION_INPUT, _("Input"), &trial->test_case.input);
    show_outputs(page, trial);
    if (judgement->clues.has_nearest) {
        show_input(page, SECTION_PLAIN, _("The nearest input that passes"),
                   &judgement->clues.nearest);
    }
    if (causes_leave_answer_wrong(judgement) &&
        !show_drawing(page, report->illustrator, &trial->test_case.input, failure)) {
        return false;
    }
    if (summary_keeps_original(judgement)) {
        show_input(page, SECTION_PLAIN, _("The input before shrinking"),
                   &judgement->search.failing.test_case.input);
    }
    show_guess(page, judgement);
    if (BY_HOST(true, false) && report->command_start) {
        if (report->repair.end == REPAIR_POSSIBLE) {
            say_string(page, _("Stuck? Add --suggest to search for a small edit that mends it."));
        }
        show_how_to_repeat(page, report, &trial->test_case.input);
    }
    return true;
}

bool page_compose(struct page *page, const struct report *report, struct failure *failure) {
    const struct judgement *judgement = report->judgement;
    page->writer->banner(page, judgement->verdict);
    summary_show_facts(page, report);
    struct text sentences = {0};
    summary_tell_story(report, &sentences);
    page_say(page, &sentences);
    summary_list_notes(report, &sentences);
    page_say(page, &sentences);
    causes_show(page, report);
    suggestion_show(page, &report->repair);
    if (judgement->verdict == VERDICT_CE) {
        page->writer->heading(page, SECTION_PLAIN, _("The compiler's messages"));
        page_quote(page, LISTING_QUOTED, span_of(&judgement->compiler_messages),
                   MOST_COMPILER_LINES, 2);
    }
    const struct trial *counterexample = judgement_counterexample(judgement);
    if (!counterexample) {
        show_guess(page, judgement);
    }
    return (!counterexample || show_counterexample(page, report, counterexample, failure)) &&
           text_ok(page->out, failure);
}

/* What a report adds about a problem's search: how far it went, and how far to trust it. */
#include "base/i18n.h"
#include "folders/external_task.h"
#include "folders/output_rules.h"
#include "folders/package/trials.h"
#include "folders/package/validators.h"

#define CLOSE_NUMBERS 1e-4

bool external_quote_spec(const struct task *task, const struct text *input, struct text *spec) {
    const struct external_task *self = external(task);
    const struct ladder *ladder = &self->made.ladder;
    const struct spec_cases *rung =
        input ? ladder_rung_of(ladder, input) : ladder->rungs[self->record->boldest_rung];
    if (rung) {
        text_assign(spec, &rung->text);
    }
    return rung && !spec->out_of_memory;
}

static void note_count(struct text *out, const char *translated_format, unsigned count) {
    if (count > 0) {
        text_printf(out, translated_format, count);
        text_append_char(out, '\n');
    }
}

static void note_reach(const struct external_task *self, struct text *out) {
    const struct search_record *record = self->record;
    const struct ladder *ladder = &self->made.ladder;
    if (record->longest_input == 0) {
        text_printf(out, "%s\n", _("No input from the spec could be used, so this says little."));
    } else if (ladder->is_guessed) {
        text_printf(out,
                    _("The search reached guess %zu of %zu, and inputs of %zu bytes. The real "
                      "limits may be wider, and a mistake may show only there."),
                    record->boldest_rung + 1, ladder->count, (size_t)record->longest_input);
        text_printf(
            out, " %s\n",
            self->problem.statement
                ? BY_HOST(_("Correct the spec below, and pass it with --spec or --spec-file."),
                          _("Correct the spec, and judge again."))
                : BY_HOST(_("Add --statement, or correct the spec below and pass it with --spec."),
                          _("Paste the statement, or correct the spec.")));
    } else {
        text_printf(out, _("The longest input from the spec had %zu bytes."),
                    (size_t)record->longest_input);
        text_append_char(out, '\n');
    }
    unsigned refused = record->refused_inputs;
    unsigned unanswered = record->unanswered_inputs;
    note_count(out,
               translate_plural("%u input was dropped, since the validator refuses it.",
                                "%u inputs were dropped, since the validator refuses them.",
                                refused),
               refused);
    note_count(out,
               translate_plural(
                   "%u input was dropped, since the reference crashes or is too slow on it.",
                   "%u inputs were dropped, since the reference crashes or is too slow on them.",
                   unanswered),
               unanswered);
}

/* An ICPC output validator cannot do without an answer. */
static bool checks_without_answer(const struct helpers *helpers) {
    return helpers->checker && !answers_42(helpers->checker);
}

/* What an accepted program was not put through, and how to get that. */
static void note_thin_evidence(const struct external_task *self, struct text *out) {
    if (self->task.needs_no_answer && !checks_without_answer(&self->helpers)) {
        text_printf(
            out, "%s\n",
            BY_HOST(
                _("With no reference, only stored answers were compared. Other inputs were "
                  "checked for crashes and limits alone. Add --reference to check their output."),
                _("With no right program, only stored answers were compared. Other inputs were "
                  "checked for crashes and limits alone.")));
    }
    suite_note_repeats(&self->suite, out);
    if (external_has_spec(self)) {
        note_reach(self, out);
    } else if (self->suite.generator_count == 0 && !external_makes_inputs(self) &&
               !self->problem.output_only) {
        text_printf(
            out, "%s %s\n", _("No search ran: only the fixed cases were tried."),
            self->helpers.reference
                ? _("For a search, add --sample, --spec, --generator or --validator.")
                : _("For a search, add --reference and one of --sample, --spec and --generator."));
    }
}

static void note_origin(const struct external_task *self, const struct test_case *first,
                        struct text *out) {
    if (!first->mutated) {
        return;
    }
    if (self->helpers.validator) {
        text_printf(out, "%s\n",
                    _("monun made this input itself. The validator takes it, but the original "
                      "judge may have no such test, and the reference may never have met one."));
    } else if (self->problem.guesses) {
        text_printf(
            out, "%s\n",
            BY_HOST(_("monun made this input from a guessed spec, so it may break a rule of the "
                      "problem. Check it against the statement. If it does, correct the spec below "
                      "and pass it with --spec or --spec-file."),
                    _("monun made this input from a guessed spec, so it may break a rule of the "
                      "problem. Check it against the statement. If it does, correct the spec and "
                      "judge again.")));
    }
}

/* A difference from the reference proves nothing where several outputs are right. */
static void note_other_answers(const struct external_task *self, struct outcome outcome,
                               struct text *out) {
    const struct statement_facts *statement = self->problem.statement;
    if (outcome.verdict != VERDICT_WA || request_has_rule(&self->request) ||
        self->helpers.checker || self->problem.package || !external_has_spec(self)) {
        return;
    }
    if (compare_with_tolerance(&outcome.smallest->answer, outcome.output, CLOSE_NUMBERS) ==
        VERDICT_AC) {
        text_printf(out, "%s\n",
                    BY_HOST(_("The numbers are close. If the problem allows an error, give it with "
                              "--tolerance."),
                            _("The numbers are close. If the problem allows an error, enter it and "
                              "judge again.")));
    } else if (statement && statement->cues & CUE_SEVERAL_ANSWERS) {
        text_printf(
            out, "%s\n",
            BY_HOST(_("The statement suggests that several answers are right, and yours may be one "
                      "of them. Only --checker or --tolerance can tell."),
                    _("The statement suggests that several answers are right, and yours may be one "
                      "of them.")));
    }
}

/* The counts start again, for the next program. */
static void note_dropped_failures(struct search_record *record, struct text *out) {
    unsigned unfair = atomic_exchange(&record->unfair_inputs, 0);
    unsigned tripping = atomic_exchange(&record->tripping_inputs, 0);
    if (unfair > 0) {
        text_printf(
            out,
            translate_plural("The program failed %u input of monun's making that does not count, "
                             "since an accepted program such as '%s' fails it too.",
                             "The program failed %u inputs of monun's making that do not count, "
                             "since an accepted program such as '%s' fails them too.",
                             unfair),
            unfair, record->dissenter->file->path);
        text_append_char(out, '\n');
    }
    note_count(out,
               translate_plural("The program failed %u input that does not count, since the "
                                "reference trips a sanitizer on it or reads past its end.",
                                "The program failed %u inputs that do not count, since the "
                                "reference trips a sanitizer on them or reads past their end.",
                                tripping),
               tripping);
}

void external_notes(const struct task *task, struct outcome outcome, struct text *out) {
    const struct external_task *self = external(task);
    const struct helpers *helpers = &self->helpers;
    if (outcome.first) {
        note_origin(self, outcome.first, out);
        note_other_answers(self, outcome, out);
    }
    if (!self->request.given_case) {
        problem_files_note_unused(&self->problem, out);
        if (outcome.verdict == VERDICT_AC) {
            note_thin_evidence(self, out);
        } else if (!helpers->reference && !task->needs_no_answer) {
            text_printf(out, "%s\n",
                        _("With no reference, only the test files are tried, smallest first."));
        }
    } else if (outcome.verdict == VERDICT_AC && !helpers->reference &&
               !checks_without_answer(helpers)) {
        text_printf(out, "%s\n", _("With no reference, the output was not checked."));
    }
    if (helpers->passed_over && helpers->reference) {
        text_printf(out, _("The reference '%s' cannot run here, so '%s' gave the answers."),
                    helpers->passed_over->file->path, helpers->reference->file->path);
        text_append_char(out, '\n');
    }
    if (HOST_READS_PACKAGES && self->problem.package) {
        package_notes(self, outcome, out);
    }
    note_dropped_failures(self->record, out);
}

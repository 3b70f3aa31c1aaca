#include "report/summary.h"

#include "base/i18n.h"
#include "report/suggestion.h"

void summary_describe_problem(const struct problem_facts *problem, struct text *out) {
    text_append_string(out, problem->name);
    if (problem->title && problem->origin) {
        text_printf(out, " (%s, %s)", problem->title, problem->origin);
    } else if (problem->title || problem->origin) {
        text_printf(out, " (%s)", problem->title ? problem->title : problem->origin);
    }
}

static void describe_program(const struct subject_facts *program, struct text *out) {
    text_append_string(out, program->name);
    if (program->language_name) {
        text_printf(out, " (%s)",
                    program->has_unusual_edition ? program->edition : program->language_name);
    }
    for (const char *const *word = program->arguments; word && *word; word++) {
        text_printf(out, " %s", *word);
    }
}

void summary_show_facts(struct page *page, const struct report *report) {
    const struct search *search = &report->judgement->search;
    struct run_limits limits = report->judgement->limits;
    struct text value = {0};
    summary_describe_problem(&report->judgement->problem, &value);
    page_show_fact(page, _("Problem"), &value);
    describe_program(&report->judgement->program, &value);
    page_show_fact(page, _("Program"), &value);
    if (search->cases == 0) {
        text_printf(&value, _("%g s and %.0f MB"), limits.seconds,
                    in_megabytes(limits.memory_bytes));
        page_show_fact(page, _("Limits"), &value);
        return;
    }
    /* A program that was stopped just past a limit may have needed far more. */
    const struct run_result *last = &search->failing.run;
    bool stopped = last->signal != 0;
    if (last->end == RUN_OVER_WALL_TIME) {
        text_printf(&value, _("stopped after %g s by the clock (CPU limit %g s)"),
                    run_wall_seconds(limits), limits.seconds);
    } else {
        text_printf(&value,
                    stopped && last->end == RUN_OVER_TIME ? _("stopped at %.3f s (limit %g s)")
                                                          : _("%.3f s at worst (limit %g s)"),
                    search->worst_seconds, limits.seconds);
    }
    page_show_fact(page, _("Time"), &value);
    /* A browser cannot measure what JavaScript takes. */
    if (search->worst_memory_bytes == 0) {
        return;
    }
    text_printf(&value,
                stopped && last->end == RUN_OVER_MEMORY ? _("stopped at %.1f MB (limit %.0f MB)")
                                                        : _("%.1f MB at worst (limit %.0f MB)"),
                in_megabytes(search->worst_memory_bytes), in_megabytes(limits.memory_bytes));
    page_show_fact(page, _("Memory"), &value);
}

static void tell_of_shrinking(const struct judgement *judgement, struct text *out) {
    const struct shrinking *shrinking = &judgement->shrinking;
    size_t before = judgement->search.failing.test_case.input.length;
    size_t after = shrinking->smallest.test_case.input.length;
    if (shrinking->shrunk && after < before) {
        text_append_char(out, ' ');
        text_printf(out, _("Its input was shrunk from %zu bytes to %zu."), before, after);
    } else if (shrinking->shrunk) {
        text_printf(out, " %s", _("Its input was made simpler."));
    }
    if (judgement_is_smallest(judgement)) {
        text_printf(out, " %s", _("No smaller input fails in this way."));
    } else if (shrinking->end == SHRINK_OUT_OF_TIME || shrinking->end == SHRINK_OUT_OF_RUNS) {
        text_printf(out, " %s",
                    BY_HOST(_("A smaller input may exist: --shrink-time allows a longer search."),
                            _("A smaller input may exist.")));
    }
}

void summary_tell_story(const struct report *report, struct text *sentences) {
    const struct judgement *judgement = report->judgement;
    const struct search *search = &judgement->search;
    const struct trial *trial = judgement_counterexample(judgement);
    if (judgement->verdict == VERDICT_AC) {
        text_printf(sentences,
                    translate_plural("The program passed %zu case.",
                                     "The program passed all %zu cases.", search->cases),
                    search->cases);
    }
    if (!trial) {
        return;
    }
    text_printf(sentences, _("The program failed case %zu (%s)."), search->cases,
                text_string(&search->failing.test_case.name));
    if (judgement->verdict == VERDICT_MLE && trial->run.end != RUN_OVER_MEMORY) {
        text_printf(sentences, " %s", _("It asked for more memory than it could be given."));
    } else if (run_verdict(&trial->run) != VERDICT_AC) {
        text_append_char(sentences, ' ');
        run_describe_end(&trial->run, sentences);
    }
    tell_of_shrinking(judgement, sentences);
}

static void note_unsteadiness(struct steadiness steadiness, struct text *notes) {
    if (steadiness.passes > 0) {
        text_printf(notes,
                    _("It fails only sometimes: given an input that had failed, it passed %u of %u "
                      "further runs."),
                    steadiness.passes, steadiness.runs);
    } else {
        text_append_string(notes, _("It does not fail in the same way on every run."));
    }
    text_printf(notes, " %s\n",
                _("Look for a variable without a first value, an index outside its array, or a "
                  "use of the clock or of random numbers."));
}

bool summary_keeps_original(const struct judgement *judgement) {
    return judgement_is_unvalidated(judgement) && !judgement->search.failing.test_case.mutated;
}

void summary_list_notes(const struct report *report, struct text *notes) {
    const struct judgement *judgement = report->judgement;
    unsigned second_chances = judgement->search.second_chances;
    if (judgement->program.has_unusual_edition) {
        text_printf(notes, _("It does not build in the usual edition, so it was built as %s."),
                    judgement->program.edition);
        text_printf(notes, " %s\n", _("Choose the same when you submit it."));
    }
    if (judgement->program.time_factor > 1 && judgement->verdict != VERDICT_CE) {
        text_printf(notes,
                    _("The time limit is %g times the judge's, since that is how much slower "
                      "programs were measured to run here."),
                    judgement->program.time_factor);
        text_append_char(notes, '\n');
    }
    if (judgement->machine_doubt.length > 0) {
        text_printf(notes, "%s %s\n", judgement->machine_doubt.bytes,
                    _("The program may not be at fault."));
    }
    if (judgement->search.cut_short) {
        text_printf(notes, "%s %s\n",
                    _("Time cut the search short, so a mistake may have been missed."),
                    judgement->effort == EFFORT_THOROUGH
                        ? _("A faster reference or generator lets it try more.")
                        : BY_HOST(_("--thorough searches for longer."),
                                  _("A thorough search goes on for longer.")));
    }
    if (judgement->diagnosis_cut_short) {
        text_printf(
            notes, "%s\n",
            BY_HOST(
                _("Time cut the comparison with known mistakes short: --shrink-time allows more."),
                _("Time cut the comparison with known mistakes short.")));
    }
    if (judgement->shrinking.end == SHRINK_OUT_OF_TIME && judgement->verdict != VERDICT_TLE) {
        text_printf(notes, "%s\n",
                    _("Time cut the shrinking short, so another run may end on another input."));
    }
    if (judgement->steadiness.varies) {
        note_unsteadiness(judgement->steadiness, notes);
    }
    if (judgement->shrinking.sudden) {
        text_printf(notes, "%s\n",
                    _("The smaller inputs that were tried all end at once. That often means a loop "
                      "or a wait that never ends on this one."));
    }
    if (judgement->started_over) {
        text_printf(notes, "%s\n",
                    _("A quick run and an ordinary one came out differently, so every case was run "
                      "the ordinary way, as with --cold."));
    }
    if (second_chances > 0) {
        text_printf(
            notes,
            translate_plural("%u case ran out of time once, and passed when it was run again.",
                             "%u cases ran out of time once, and passed when they were run again.",
                             second_chances),
            second_chances);
        text_append_char(notes, '\n');
    }
    if (summary_keeps_original(judgement)) {
        text_printf(notes, "%s\n",
                    _("The shrunk input is not validated, and may break the problem's rules. The "
                      "input before shrinking is kept too."));
    }
    suggestion_note_absence(report, notes);
    text_append(notes, judgement->task_notes.bytes, judgement->task_notes.length);
}

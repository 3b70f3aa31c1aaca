#include "report/json_parts.h"
#include "report/summary.h"

enum { MOST_ACTUAL_BYTES = 1024 * 1024 };

static json_t *trial_object(const struct trial *trial) {
    const struct run_result *run = &trial->run;
    struct span actual = span_of(&run->output);
    actual.length = actual.length < MOST_ACTUAL_BYTES ? actual.length : MOST_ACTUAL_BYTES;
    /* clang-format off */
    return json_pack("{so so so sb so so so so}",
        "input", string_of(span_of(&trial->test_case.input)),
        "expected", trial->test_case.has_answer ? string_of(span_of(&trial->test_case.answer))
                                                : json_null(),
        "actual", string_of(actual),
        "actual_truncated", actual.length < run->output.length,
        "stderr", string_of(span_of(&run->errors)),
        "exit_status", run->end == RUN_EXITED ? json_integer(run->exit_status) : json_null(),
        "signal", run->end == RUN_SIGNALLED ? json_integer(run->signal) : json_null(),
        "checker_message", text_or_null(&trial->comparison.comment));
    /* clang-format on */
}

static json_t *counterexample_object(const struct report *report) {
    const struct judgement *judgement = report->judgement;
    const struct trial *trial = judgement_counterexample(judgement);
    if (!trial) {
        return json_null();
    }
    const struct trial *first = &judgement->search.failing;
    bool shrunk = judgement->shrinking.shrunk;
    json_t *object = trial_object(trial);
    /* clang-format off */
    json_t *history = json_pack("{so sb sb sI so}",
        "case", string_of(span_of(&first->test_case.name)),
        "smallest", judgement_is_smallest(judgement),
        "validated", !judgement_is_unvalidated(judgement),
        "original_bytes", (json_int_t)first->test_case.input.length,
        "original", shrunk ? trial_object(first) : json_null());
    /* clang-format on */
    return with_members(object, history);
}

static json_t *cause_object(const struct cause *cause) {
    /* clang-format off */
    return json_pack("{ss ss so so so so}",
        "id", cause->id,
        "certainty", cause->is_matched ? "matched" : "likely",
        "message", string_of(span_of(&cause->message)),
        "hint", string_of(span_of(&cause->hint)),
        "line", cause->line ? json_integer((json_int_t)cause->line) : json_null(),
        "source", text_or_null(&cause->source_line));
    /* clang-format on */
}

static json_t *later_causes(const struct diagnosis *diagnosis, bool are_rivals) {
    json_t *array = json_array();
    for (size_t i = 1; i < diagnosis->count; i++) {
        if (diagnosis->causes[i].is_rival == are_rivals) {
            array = with_item(array, cause_object(&diagnosis->causes[i]));
        }
    }
    return array;
}

static json_t *diagnosis_object(const struct diagnosis *diagnosis) {
    if (diagnosis->count == 0) {
        return json_null();
    }
    return with_members(cause_object(&diagnosis->causes[0]),
                        json_pack("{so so}", "alternatives", later_causes(diagnosis, true), "also",
                                  later_causes(diagnosis, false)));
}

static json_t *clues_object(const struct clues *clues) {
    if (!clues->were_sought) {
        return json_null();
    }
    json_t *traits = json_array();
    for (size_t i = 0; i < clues->traits.count; i++) {
        traits = with_item(traits, string_or_null(clues->traits.items[i]));
    }
    return json_pack("{so so so so sb}", "nearest_passing",
                     clues->has_nearest ? string_of(span_of(&clues->nearest)) : json_null(),
                     "contrast", text_or_null(&clues->contrast), "traits", traits, "legend",
                     text_or_null(&clues->legend), "cut_short", clues->cut_short);
}

static json_t *sanitizer_object(const struct sanitizer_finding *finding) {
    if (finding->line == 0) {
        return json_null();
    }
    return json_pack("{sI so so}", "line", (json_int_t)finding->line, "source",
                     string_of(span_of(&finding->source_line)), "message",
                     string_of(span_of(&finding->message)));
}

static json_t *suggestion_object(const struct repair *repair) {
    if (repair->end != REPAIR_FOUND) {
        return json_null();
    }
    return json_pack("{sI so so sI}", "line", (json_int_t)repair->line, "before",
                     string_of(span_of(&repair->before)), "after",
                     string_of(span_of(&repair->after)), "cases", (json_int_t)repair->cases);
}

static json_t *notes_array(const struct report *report) {
    struct text notes = {0};
    summary_list_notes(report, &notes);
    json_t *array = array_of_lines(&notes);
    text_free(&notes);
    return array;
}

json_t *report_object(const struct report *report) {
    const struct judgement *judgement = report->judgement;
    /* clang-format off */
    return json_pack("{so so so so ss sI sI sb sf sf sI sI sb so so so so so so so sb so}",
        "problem", string_or_null(judgement->problem.name),
        "origin", string_or_null(judgement->problem.origin),
        "language", string_or_null(judgement->program.language_id),
        "edition", string_or_null(judgement->program.edition),
        "verdict", verdict_code(judgement->verdict),
        "cases", (json_int_t)judgement->search.cases,
        "warm_cases", (json_int_t)judgement->search.warm_cases,
        "cut_short", judgement->search.cut_short,
        "time_seconds", judgement->search.worst_seconds,
        "time_limit_seconds", judgement->limits.seconds,
        "memory_bytes", (json_int_t)judgement->search.worst_memory_bytes,
        "memory_limit_bytes", (json_int_t)judgement->limits.memory_bytes,
        "flaky", judgement->steadiness.passes > 0,
        "diagnosis", diagnosis_object(&judgement->diagnosis),
        "clues", clues_object(&judgement->clues),
        "suggestion", suggestion_object(&report->repair),
        "counterexample", counterexample_object(report),
        "sanitizer", sanitizer_object(&judgement->sanitizer),
        "compiler_messages", text_or_null(&judgement->compiler_messages),
        "spec", text_or_null(&judgement->spec),
        "spec_guessed", judgement->problem.guesses_spec,
        "notes", notes_array(report));
    /* clang-format on */
}

bool report_as_json(const struct report *report, struct text *out, struct failure *failure) {
    return append_json(out, report_object(report), failure);
}

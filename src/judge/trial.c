#include "judge/trial.h"

#include <ctype.h>
#include <string.h>

#include "base/lines.h"
#include "judge/budget.h"
#include "judge/compare.h"

struct watch {
    const struct judge *judge;
    struct trial_terms terms;
};

static bool terms_are_up(const void *context) {
    const struct watch *watch = context;
    const struct trial_terms *terms = &watch->terms;
    return (terms->job && job_is_overtaken(terms->job)) ||
           (terms->deadline > 0 && watch->judge->clock() > terms->deadline);
}

bool trial_find_answer(const struct judge *judge, struct trial *trial, struct failure *failure) {
    struct test_case *test_case = &trial->test_case;
    const struct task *task = judge->task;
    if (!test_case->has_answer && !task->needs_no_answer) {
        test_case->has_answer =
            task->operations->answer(task, &test_case->input, &test_case->answer, failure);
    }
    return (test_case->has_answer || task->needs_no_answer) && text_ok(&test_case->name, failure) &&
           text_ok(&test_case->input, failure) && text_ok(&test_case->answer, failure);
}

static void limit_output(struct run_result *run, unsigned megabytes) {
    bool is_over = megabytes > 0 && run->output.length > megabytes * MEGABYTE;
    run->output_megabytes = is_over ? megabytes : 0;
    run->end = is_over && run->end == RUN_EXITED ? RUN_OVER_OUTPUT : run->end;
}

static bool decide(const struct judge *judge, struct trial *trial, struct failure *failure) {
    const struct task *task = judge->task;
    const struct test_case *test_case = &trial->test_case;
    enum verdict *verdict = &trial->comparison.verdict;
    limit_output(&trial->run, task->output_megabytes);
    *verdict = trial->run.was_refused_memory ? VERDICT_MLE : run_verdict(&trial->run);
    if (*verdict != VERDICT_AC) {
        return true;
    }
    if (task->operations->compare) {
        return task->operations->compare(task, test_case, &trial->run.output, &trial->comparison,
                                         failure);
    }
    *verdict = compare_outputs(&test_case->answer, &trial->run.output);
    return true;
}

bool trial_run(const struct judge *judge, struct trial *trial, struct trial_terms terms,
               struct failure *failure) {
    struct subject_run run = {.input = &trial->test_case.input,
                              .limits = terms.limits ? *terms.limits : judge->limits,
                              .cancelled = terms_are_up,
                              .context = &(struct watch){judge, terms}};
    const struct subject *subject = terms.may_be_warm && judge->warm ? judge->warm : judge->subject;
    text_truncate(&trial->comparison.comment, 0);
    return trial_find_answer(judge, trial, failure) &&
           subject->operations->run(subject, run, &trial->run, failure) &&
           decide(judge, trial, failure);
}

bool trial_skip_if_unfair(const struct judge *judge, struct trial *trial, struct failure *failure) {
    const struct task *task = judge->task;
    bool fair = true;
    bool ok =
        !task->operations->is_fair ||
        task->operations->is_fair(task, &trial->test_case, trial_verdict(trial), &fair, failure);
    trial->test_case.skipped = !fair;
    return ok;
}

void trial_copy_case(struct trial *trial, const struct trial *earlier) {
    text_assign(&trial->test_case.name, &earlier->test_case.name);
    text_assign(&trial->test_case.input, &earlier->test_case.input);
    text_assign(&trial->test_case.answer, &earlier->test_case.answer);
    trial->test_case.has_answer = earlier->test_case.has_answer;
    trial->test_case.answer_is_stored = earlier->test_case.answer_is_stored;
    trial->test_case.group = earlier->test_case.group;
    trial->test_case.mutated = earlier->test_case.mutated;
}

bool trial_repeat(const struct judge *judge, const struct trial *earlier, struct trial *trial,
                  struct failure *failure) {
    trial_copy_case(trial, earlier);
    return trial_run(judge, trial, (struct trial_terms){0}, failure);
}

bool trial_confirm(const struct judge *judge, struct trial *trial, bool *disagrees,
                   struct failure *failure) {
    bool ok = true;
    if (trial->run.was_warm) {
        struct trial again = {0};
        ok = trial_repeat(judge, trial, &again, failure);
        *disagrees |= ok && !trials_are_same_failure(trial, &again);
        trial_move(trial, &again);
    }
    const struct task *task = judge->task;
    return ok && (*disagrees || !task->operations->confirm ||
                  task->operations->confirm(task, &trial->test_case, disagrees, failure));
}

struct run_limits trial_brief_limits(const struct judge *judge, const struct trial *typical) {
    struct run_limits limits = judge->limits;
    double brief = budget.brief_seconds + budget.brief_factor * typical->run.cpu_seconds;
    limits.seconds = brief < limits.seconds ? brief : limits.seconds;
    return limits;
}

static bool ends_with(struct span word, const char *suffix) {
    size_t length = strlen(suffix);
    return word.length > length && memcmp(word.bytes + word.length - length, suffix, length) == 0;
}

/* The last word such as "IndexError" in standard error, or an empty one. */
static struct span exception_name(const struct text *errors) {
    struct span name = {"", 0};
    for (size_t at = 0; at < errors->length; at++) {
        struct span word = {errors->bytes + at, 0};
        for (; isalnum((unsigned char)errors->bytes[at]); at++) {
            word.length++;
        }
        if (ends_with(word, "Error") || ends_with(word, "Exception")) {
            name = word;
        }
    }
    return name;
}

bool trials_fail_alike(const struct trial *left, const struct trial *right) {
    if (left->run.host_limit != right->run.host_limit) {
        return false;
    }
    if (trial_verdict(left) != VERDICT_RE || trial_verdict(right) != VERDICT_RE) {
        return trial_verdict(left) == trial_verdict(right);
    }
    return left->run.signal == right->run.signal &&
           left->run.exit_status == right->run.exit_status &&
           spans_equal(exception_name(&left->run.errors), exception_name(&right->run.errors));
}

/* Which limit a runaway program meets first is up to the machine. */
bool trials_are_same_failure(const struct trial *first, const struct trial *again) {
    if (verdict_is_past_a_limit(trial_verdict(first))) {
        return verdict_is_past_a_limit(trial_verdict(again));
    }
    return trials_fail_alike(first, again) && (trial_verdict(first) == VERDICT_RE ||
                                               text_equal(&first->run.output, &again->run.output));
}

uint64_t trial_failure_hash(const struct trial *trial) {
    uint64_t hash = hash_join(text_hash(&trial->test_case.input), trial_verdict(trial));
    if (trial_verdict(trial) != VERDICT_RE) {
        return verdict_is_past_a_limit(trial_verdict(trial))
                   ? hash
                   : hash_join(hash, text_hash(&trial->run.output));
    }
    struct span name = exception_name(&trial->run.errors);
    for (size_t i = 0; i < name.length; i++) {
        hash = hash_join(hash, (uint8_t)name.bytes[i]);
    }
    return hash_join(hash_join(hash, (unsigned)trial->run.signal),
                     (unsigned)trial->run.exit_status);
}

void trial_move(struct trial *to, struct trial *from) {
    trial_free(to);
    *to = *from;
    *from = (struct trial){0};
}

void trial_free(struct trial *trial) {
    text_free(&trial->test_case.name);
    text_free(&trial->test_case.input);
    text_free(&trial->test_case.answer);
    text_free(&trial->comparison.comment);
    run_result_free(&trial->run);
    *trial = (struct trial){0};
}

#include "judge/judgement.h"

#include "base/i18n.h"
#include "host/terminal.h"
#include "judge/habits/habits.h"
#include "judge/inquiry.h"

static bool investigate(const struct judge *judge, enum habit_scope scope,
                        struct judgement *judgement, struct failure *failure) {
    const struct search *search = &judgement->search;
    if (search->hangs_at_random) {
        judgement->steadiness = (struct steadiness){.runs = 1, .passes = 1, .varies = true};
        return true;
    }
    bool may_shrink = scope == HABITS_BY_SURVEY;
    const struct subject *subject = judge->subject;
    const struct subject_operations *operations = subject->operations;
    return (!operations->rule_out_machine ||
            operations->rule_out_machine(subject, &search->failing, judge->limits,
                                         search->passed.count > 0, &judgement->machine_doubt,
                                         failure)) &&
           check_steadiness(judge, &search->failing, &judgement->steadiness, failure) &&
           (!may_shrink || shrink_and_diagnose(judge, judgement, failure)) &&
           (search->warm_disagrees || habits_seek(judge, scope, judgement, failure)) &&
           (!may_shrink || search->warm_disagrees ||
            clues_seek(judge, judgement, &judgement->clues, failure));
}

struct problem_facts problem_facts_of(const struct task *task) {
    return (struct problem_facts){.name = task->name,
                                  .title = task->title,
                                  .origin = task->origin,
                                  .has_hints = task->mistake_count > 0,
                                  .takes_any_case =
                                      task->operations->answer || task->needs_no_answer,
                                  .guesses_spec = task->guesses_spec,
                                  .unvalidated = task->standing == SPEC_IS_GUESSED};
}

static bool record_facts(const struct judge *judge, bool has_searched, struct judgement *judgement,
                         struct failure *failure) {
    const struct task *task = judge->task;
    judgement->problem = problem_facts_of(task);
    judgement->program = judge->subject->facts;
    judgement->limits = judge->limits;
    judgement->effort = judge->effort;
    const struct trial *trial = judgement_counterexample(judgement);
    struct outcome outcome = {.verdict = judgement->verdict};
    if (trial) {
        outcome = (struct outcome){judgement->verdict, &judgement->search.failing.test_case,
                                   &trial->test_case, &trial->run.output};
    }
    if (task->operations->notes && judgement->verdict != VERDICT_CE) {
        task->operations->notes(task, outcome, &judgement->task_notes);
    }
    if (task->operations->quote_spec && has_searched &&
        !task->operations->quote_spec(task, trial ? &outcome.first->input : NULL,
                                      &judgement->spec)) {
        return fail_no_memory(failure);
    }
    return diagnosis_ok(&judgement->diagnosis, failure) &&
           text_ok(&judgement->task_notes, failure) && text_ok(&judgement->machine_doubt, failure);
}

static bool search_and_investigate(const struct judge *judge, const struct test_case *only,
                                   struct judgement *judgement, struct failure *failure) {
    struct search *search = &judgement->search;
    bool ok =
        only ? search_one_case(judge, only, search, failure) : search_cases(judge, search, failure);
    judgement->verdict = trial_verdict(&search->failing);
    bool is_off = judge->has_shrink_time && judge->shrink_seconds <= 0;
    enum habit_scope scope = is_off ? HABITS_OFF : only ? HABITS_BY_ONE_RUN : HABITS_BY_SURVEY;
    return ok && (search->warm_disagrees || !judgement_counterexample(judgement) ||
                  investigate(judge, scope, judgement, failure));
}

static bool judge_fresh_from_start(const struct judge *judge, const struct test_case *only,
                                   struct judgement *judgement, struct failure *failure) {
    judgement_free(judgement);
    *judgement = (struct judgement){.started_over = true};
    if (judge->task->operations->start_over) {
        judge->task->operations->start_over(judge->task);
    }
    struct judge cold = *judge;
    cold.warm = NULL;
    return search_and_investigate(&cold, only, judgement, failure);
}

bool judgement_reach(const struct judge *judge, const struct test_case *only,
                     struct judgement *judgement, struct failure *failure) {
    progress_line_show(_("Compiling"), 0, 0);
    struct subject *subject = judge->subject;
    bool compiled = true;
    bool ok =
        !subject->operations->build ||
        subject->operations->build(subject, &compiled, &judgement->compiler_messages, failure);
    judgement->verdict = VERDICT_CE;
    ok = ok && (compiled ? search_and_investigate(judge, only, judgement, failure)
                         : habits_seek_in_build(judge, judgement, failure));
    if (ok && judgement->search.warm_disagrees) {
        ok = judge_fresh_from_start(judge, only, judgement, failure);
    }
    progress_line_clear();
    return ok && record_facts(judge, compiled && !only, judgement, failure);
}

const struct trial *judgement_counterexample(const struct judgement *judgement) {
    if (judgement->verdict == VERDICT_AC || judgement->verdict == VERDICT_CE) {
        return NULL;
    }
    return judgement->shrinking.shrunk ? &judgement->shrinking.smallest
                                       : &judgement->search.failing;
}

void judgement_free(struct judgement *judgement) {
    text_free(&judgement->compiler_messages);
    text_free(&judgement->machine_doubt);
    text_free(&judgement->spec);
    text_free(&judgement->task_notes);
    search_free(&judgement->search);
    trial_free(&judgement->shrinking.smallest);
    clues_free(&judgement->clues);
    diagnosis_free(&judgement->diagnosis);
    sanitizer_finding_free(&judgement->sanitizer);
}

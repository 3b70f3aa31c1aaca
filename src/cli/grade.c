#include <stdlib.h>

#include "base/i18n.h"
#include "cli/grade_output.h"
#include "cli/grade_target.h"
#include "cli/judging.h"
#include "cli/problem_options.h"
#include "host/interrupt.h"
#include "judge/budget.h"
#include "judge/marking/exam.h"

static const struct option_spec grade_options[] = {
    {"time-outs", 0, "N", N_("stop a program after this many cases past a limit (default 10)")},
    {0},
};

struct grading {
    const struct invocation *invocation;
    struct judging_settings settings;
    struct overwrite_guard guard;
    struct runner *runner;
    struct grade_target target;
    struct exam exam;
    struct gradebook book;
};

static bool check_declaration(const struct submission *submission, const struct exam *exam,
                              const struct marks *marks, struct grade *grade,
                              struct failure *failure) {
    struct case_outcome *outcomes = calloc(marks->run + 1, sizeof *outcomes);
    if (!outcomes) {
        return fail_no_memory(failure);
    }
    for (size_t i = 0; i < marks->run; i++) {
        outcomes[i] =
            (struct case_outcome){text_string(&exam->cases[i].trial.test_case.name),
                                  marks->all[i].verdict, text_string(&marks->all[i].comment)};
    }
    bool earns = submission_earns(submission, outcomes, marks->run, &grade->declared);
    grade->standing = earns ? GRADE_MET : GRADE_MISSED;
    free(outcomes);
    return true;
}

static bool enter_judged(struct grading *grading, size_t index, struct judgement *judgement,
                         struct failure *failure) {
    struct grade *grade = &grading->book.grades[index];
    grade->standing = judgement->verdict == VERDICT_AC ? GRADE_MET : GRADE_MISSED;
    return (!grading->book.checks_declarations ||
            check_declaration(&grading->target.submissions.all[index], &grading->exam,
                              &judgement->search.marks, grade, failure)) &&
           gradebook_enter(&grading->book, grade, judgement, failure);
}

/* Whatever keeps one program from its verdict goes in its row, and the next is judged. */
static bool grade_one(struct grading *grading, size_t index, struct failure *failure) {
    struct gradebook *book = &grading->book;
    struct grade *grade = &book->grades[index];
    const struct text *trouble = &grading->target.roster.all[index].trouble;
    if (trouble->length > 0) {
        grade->standing = book->checks_declarations ? GRADE_EXCUSED : GRADE_MISSED;
        return gradebook_enter_unjudged(book, grade, trouble->bytes, failure);
    }
    struct hearing hearing = {0};
    struct judgement judgement = {0};
    struct failure own = {0};
    bool is_open =
        hearing_open(&hearing, &grading->settings, &grade->path, false, grading->runner, &own);
    bool ok =
        !is_open || program_guard(&hearing.program, grading->runner, &grading->guard, failure);
    if (ok && is_open && judgement_reach(&hearing.judge, NULL, &judgement, &own)) {
        ok = enter_judged(grading, index, &judgement, failure);
    } else if (ok) {
        ok = interrupt_pending() ? engine_ok(MONUN_CANCELLED, failure)
                                 : gradebook_enter_unjudged(book, grade, own.message, failure);
    }
    judgement_free(&judgement);
    hearing_close(&hearing);
    return ok;
}

static bool open_book(struct grading *grading, struct failure *failure) {
    const struct task *task = grading->target.task;
    const struct roster *roster = &grading->target.roster;
    struct gradebook *book = &grading->book;
    *book = (struct gradebook){.problem = problem_facts_of(task),
                               .total = grading->exam.count,
                               .cut_short = grading->exam.cut_short,
                               .checks_declarations = grading->target.submissions.count > 0,
                               .wants_page = option_value(grading->invocation, "report") != NULL,
                               .wants_json = option_value(grading->invocation, "json") != NULL,
                               .grades = calloc(roster->count, sizeof *book->grades),
                               .unused = &roster->unused};
    if (!book->grades) {
        return fail_no_memory(failure);
    }
    for (; book->count < roster->count; book->count++) {
        const struct hand_in *hand_in = &roster->all[book->count];
        book->grades[book->count] =
            (struct grade){.path = hand_in->path.bytes, .program = hand_in->name.bytes};
    }
    if (task->operations->notes) {
        task->operations->notes(task, (struct outcome){.verdict = VERDICT_AC}, &book->notes);
    }
    if (task->guesses_spec && task->operations->quote_spec &&
        !task->operations->quote_spec(task, NULL, &book->guessed_spec)) {
        return fail_no_memory(failure);
    }
    return text_ok(&book->notes, failure) && gradebook_open(book, failure);
}

static bool set_exam(struct grading *grading, struct failure *failure) {
    struct judge *judge = &grading->settings.judge;
    judge->task = grading->target.task;
    judge->exam = &grading->exam;
    /* The mistakes of a package's own submissions are meant, and need no explaining. */
    judge->has_shrink_time |= grading->target.submissions.count > 0;
    return exam_set(&grading->exam, judge, failure);
}

static bool grade_all(struct grading *grading, struct failure *failure) {
    const struct invocation *invocation = grading->invocation;
    const struct gradebook *book = &grading->book;
    bool ok = grade_target_open(&grading->target, invocation, grading->runner, &grading->guard,
                                failure) &&
              set_exam(grading, failure) && open_book(grading, failure);
    for (size_t index = 0; ok && index < book->count; index++) {
        ok = grade_one(grading, index, failure) &&
             grade_output_row(invocation, book, index, failure);
    }
    ok = ok && grade_output_finish(invocation, book, failure);
    if (ok && gradebook_count(book, GRADE_MISSED) > 0) {
        *failure = (struct failure){.status = STATUS_FINDING};
        ok = false;
    }
    return ok;
}

static bool run_grade(const struct invocation *invocation, struct failure *failure) {
    struct grading grading = {.invocation = invocation};
    number overruns = budget.exam.overruns;
    bool ok =
        judging_settings_read(invocation, &grading.settings, failure) &&
        option_integer(invocation, "time-outs", (struct range){1, 1000000}, &overruns, failure) &&
        grade_output_prepare(invocation, &grading.guard, failure);
    if (ok) {
        grading.exam.most_overruns = (size_t)overruns;
        interrupt_catch();
        grading.runner = runner_open(failure);
        ok = grading.runner && grade_all(&grading, failure);
    }
    gradebook_free(&grading.book);
    exam_free(&grading.exam);
    grade_target_close(&grading.target);
    runner_close(grading.runner);
    overwrite_guard_free(&grading.guard);
    return ok;
}

const struct command grade_command = {
    .name = "grade",
    .summary = N_("judge a whole class on the same cases"),
    .usage = "PROBLEM PATH... [options]\n"
             "--reference RIGHT --statement FILE PATH... [options]\n"
             "PACKAGE [options]",
    .description =
        N_("Judges many programs on the same cases, and shows how many each one passes, and why it "
           "fails. PROBLEM and its options are those of 'monun judge'. A PATH is a program, or a "
           "folder or zip of programs, with or without a subfolder for each student. The status is "
           "0 when all are accepted, and 1 otherwise.\n\n"
           "With an ICPC package and no PATH, each program under submissions/ must earn the "
           "verdict that its folder declares.\n\n"
           "This is not a sandbox: every program runs with your rights."),
    .examples = "monun grade flood class.zip --csv marks.csv --report class.html\n"
                "monun grade ./tests students --reference answer.py\n"
                "monun grade --reference answer.py --statement problem.md kim.py lee.py\n"
                "monun grade ./package",
    .options = {judging_options, grade_options, grade_output_options, colour_options,
                sample_options, spec_options, verdict_options, program_options},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run_grade,
};

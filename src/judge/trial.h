/* One run of the program on one input, and its verdict. */
#ifndef MONUN_JUDGE_TRIAL_H
#define MONUN_JUDGE_TRIAL_H

#include "judge/parallel.h"
#include "judge/subject.h"
#include "judge/task.h"

/* What is judged, against what, and how. */
struct judge {
    const struct task *task;
    struct subject *subject;
    const struct subject *warm; /* optional: the same program, quicker to start; it only runs */
    struct run_limits limits;
    const struct exam *exam; /* optional: the cases for a search, which then runs them all */
    enum effort effort;
    unsigned threads;
    double (*clock)(void); /* seconds that never go back; safe on any thread */
    bool has_shrink_time;  /* shrinking and diagnosis go by the clock, and not by the budget */
    double shrink_seconds; /* that time */
    double deadline;       /* optional: by the clock, it cuts any search short */
    double search_seconds; /* optional: in place of the budget's clock for a search */
    const char *activity;  /* optional: the label of a search's progress */
};

/* Start it as {0}. */
struct trial {
    struct test_case test_case;
    struct run_result run;
    struct comparison comparison; /* holds the verdict of a run that ended badly too */
};

/* When to give up on a run. All is optional. */
struct trial_terms {
    const struct job *job;           /* once it is overtaken */
    double deadline;                 /* by the judge's clock */
    const struct run_limits *limits; /* in place of the judge's */
    bool may_be_warm;
};

/* Gets the right answer from the task, unless the case has it. */
bool trial_find_answer(const struct judge *judge, struct trial *trial, struct failure *failure);

/* Finds the answer, runs the program and compares. Safe on any thread. */
bool trial_run(const struct judge *judge, struct trial *trial, struct trial_terms terms,
               struct failure *failure);

/* For a trial that failed. Marks its case as skipped if the task does not stand by it. */
bool trial_skip_if_unfair(const struct judge *judge, struct trial *trial, struct failure *failure);

/* `earlier` has run. A lack of memory shows when `trial` runs. */
void trial_copy_case(struct trial *trial, const struct trial *earlier);

/* Runs the program once more on the case of `earlier`, which stays as it is. */
bool trial_repeat(const struct judge *judge, const struct trial *earlier, struct trial *trial,
                  struct failure *failure);

/* For a trial that failed. If it ran warm, a fresh run takes its place. Sets `*disagrees` if that
 * run, or the task on checking the case, came out otherwise. */
bool trial_confirm(const struct judge *judge, struct trial *trial, bool *disagrees,
                   struct failure *failure);

/* The judge's limits, with no more time than a few runs like `typical` need: a short budget must
 * not go on one input that makes the program hang. */
struct run_limits trial_brief_limits(const struct judge *judge, const struct trial *typical);

/* A cancelled trial has no verdict. */
static inline bool trial_was_cancelled(const struct trial *trial) {
    return trial->run.end == RUN_CANCELLED;
}

static inline enum verdict trial_verdict(const struct trial *trial) {
    return trial->comparison.verdict;
}

/* The same verdict; for a crash, also the same signal, status and kind of exception. */
bool trials_fail_alike(const struct trial *left, const struct trial *right);

/* For two runs on one input: they fail alike, and with the same output if that is at fault. */
bool trials_are_same_failure(const struct trial *first, const struct trial *again);

/* Equal for trials that fail on one input in the same way, and with the same wrong output. */
uint64_t trial_failure_hash(const struct trial *trial);

/* Frees `*to`, gives it what `*from` holds, and leaves that empty. */
void trial_move(struct trial *to, struct trial *from);
void trial_free(struct trial *trial);

#endif

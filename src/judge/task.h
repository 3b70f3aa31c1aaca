/*
 * What the judge needs to know about a problem: cases, right answers, and the spec of its
 * input. A built-in problem is one kind of task; a folder of other people's programs is another.
 *
 * Every function appends to texts that the caller made empty and will free. A function that returns
 * false has set `failure`. The fault of a reference, generator, validator or checker is a failure
 * with STATUS_USAGE that names it, and never a verdict.
 */
#ifndef MONUN_JUDGE_TASK_H
#define MONUN_JUDGE_TASK_H

#include "base/text.h"
#include "judge/verdict.h"
#include "spec/shrink/shrinker.h"

enum effort { EFFORT_QUICK, EFFORT_DEFAULT, EFFORT_THOROUGH };

/* For C. Each language's allowance is added where its flag is set. */
struct task_limits {
    double seconds;
    unsigned megabytes; /* of 2^20 bytes */
    bool extra_time;
    bool extra_memory;
};

struct case_plan {
    size_t count;   /* these always run */
    size_t least;   /* this many run whatever their weight, as far as the clock allows */
    bool is_open;   /* more can be made, and run as far as the budget goes */
    size_t weight;  /* of making one of those, and its answer; see judge/budget.h */
    bool cut_short; /* a clock has already changed which cases there are */
};

struct test_case {
    struct text name; /* such as "corridor-3" or "tests/07.in" */
    struct text input;
    struct text answer;
    unsigned group;        /* 0, or the task's number for its rules. Shrinking keeps it */
    bool has_answer;       /* otherwise the judge asks for it, if there is a reference */
    bool answer_is_stored; /* it comes from a file, and not from the reference */
    bool is_sample;        /* of the statement, as far as can be told */
    bool mutated;          /* monun made or varied it, for a problem that is not its own */
    bool skipped;          /* there is no case at this index, as when a mutation was not valid */
};

struct comparison {
    enum verdict verdict; /* AC, WA or PE */
    struct text comment;  /* optional: a checker's words */
};

/* Entries with the same id are variants of one mistake. */
struct known_mistake {
    const char *id;       /* such as "no-wrap"; in JSON, so it never changes */
    const char *sentence; /* marked with N_(): what the program does */
    const char *hint;     /* marked with N_() */
    const char *example;  /* optional: a valid input that shows the mistake */
    bool has_output;      /* judged by `mistake_output`; otherwise by `mistake_fits`, as likely */
    bool may_never_end;   /* otherwise its timeouts come from a time that grows with the input */
    /* A program that fails on just the same inputs likely has it, whatever it does there. */
    bool is_told_by_inputs;
    bool spares_some;   /* with that: it is enough to fail on none but those. List these last */
    const void *detail; /* the task's own */
};

/* How a search ended. The pointers are NULL for AC. */
struct outcome {
    enum verdict verdict;
    const struct test_case *first;
    const struct test_case *smallest;
    const struct text *output; /* on the smallest */
};

enum drawing_form { DRAWING_PLAIN, DRAWING_COLOUR, DRAWING_SVG };

struct task;

/* Those marked "any thread" are called from many threads at once; the rest from one at a time. */
struct task_operations {
    struct case_plan (*plan)(const struct task *task, enum effort effort);

    /* Optional. Told before the search how many cases it will ask for, if its seconds allow. */
    void (*pace)(const struct task *task, size_t planned, double seconds);

    /* Any thread. The same arguments give the same valid case. The failure with the lowest index
     * is reported, so put small cases first. Indexes are started in ascending order. */
    bool (*make_case)(const struct task *task, enum effort effort, size_t index,
                      struct test_case *test_case, struct failure *failure);

    /* Optional. Later searches get the cases of this seed. Those of seed 1 are the usual ones. */
    void (*reseed)(const struct task *task, uint64_t seed);

    /* Any thread. The right answer for a valid input. NULL when there is no reference: every case
     * then has its answer, unless the task needs none. While shrinking, a failure with STATUS_USAGE
     * only drops the candidate. */
    bool (*answer)(const struct task *task, const struct text *input, struct text *answer,
                   struct failure *failure);

    /* Any thread; optional. Asked about candidates and the user's own input. An invalid input is a
     * failure with `about_content` set; any other failure ends the judging. */
    bool (*validate)(const struct task *task, const struct test_case *test_case,
                     struct failure *failure);

    /* Optional. Rewrites a user's input, which `validate` refused, in the exact layout. Fails as
     * `validate` does when more than the layout is wrong. */
    bool (*tidy)(const struct task *task, const struct text *saved, struct text *input,
                 struct failure *failure);

    /* Any thread; optional. The default is compare_outputs() in judge/compare.h. The case may have
     * no answer. */
    bool (*compare)(const struct task *task, const struct test_case *test_case,
                    const struct text *actual, struct comparison *comparison,
                    struct failure *failure);

    /* Any thread; optional. Asked about a case that the program failed. Sets `*fair` to false where
     * a program that is known to be accepted fails it too: the case then does not count. */
    bool (*is_fair)(const struct task *task, const struct test_case *test_case,
                    enum verdict verdict, bool *fair, struct failure *failure);

    /* Optional, with `start_over`. Asked about a failure that is to be reported. Does in fresh
     * processes what the task's programs did warm for it, and sets `*disagrees` if that differs. */
    bool (*confirm)(const struct task *task, const struct test_case *test_case, bool *disagrees,
                    struct failure *failure);

    /* Forgets what the search has learnt, and runs nothing warm from now on. */
    void (*start_over)(const struct task *task);

    /* Optional. The spec by which a valid input is shrunk, good until the next call. NULL on
     * failure. */
    const struct spec *(*spec_for)(const struct task *task, const struct text *input,
                                   struct failure *failure);

    /* Optional. Replaces `spec` with the text of the spec that `input` was made by, or for NULL the
     * widest that the search reached. False when memory runs out. */
    bool (*quote_spec)(const struct task *task, const struct text *input, struct text *spec);

    /* Any thread. What a program prints with this mistake, and with `second` unless that is NULL.
     * Sets `*known` false where that cannot be said: it would crash, take long, or depend on the
     * language. */
    bool (*mistake_output)(const struct task *task, const struct known_mistake *mistake,
                           const struct known_mistake *second, const struct text *input,
                           struct text *output, bool *known, struct failure *failure);

    /* Whether a program with this mistake would get `verdict` on `input`. */
    bool (*mistake_fits)(const struct task *task, const struct known_mistake *mistake,
                         const struct text *input, enum verdict verdict);

    /* Optional. The input with the right answer's witness: lines that are safe to print and at most
     * `columns` wide, or markup around an <svg> element. May append nothing. */
    bool (*draw)(const struct task *task, const struct text *input, enum drawing_form form,
                 unsigned columns, struct text *drawing, struct failure *failure);

    /* Optional; asked after the search. Appends translated sentences for the report, a line each.
     */
    void (*notes)(const struct task *task, struct outcome outcome, struct text *notes);

    /* Frees the task itself too. */
    void (*close)(struct task *task);
};

/* Make it the first member of a larger struct to keep more. */
struct task {
    const struct task_operations *operations;
    const char *name;   /* "flood", or a folder's path; the `problem` of the JSON report */
    const char *title;  /* optional: "탈출" */
    const char *origin; /* optional: "BOJ 3055" */
    struct task_limits limits;
    unsigned output_megabytes; /* optional: less than any run may write */
    const struct known_mistake *mistakes;
    size_t mistake_count;
    enum spec_standing standing;
    bool guesses_spec; /* its inputs are made by a guess, whether or not a validator checks them */
    bool needs_no_answer; /* it has no reference, and judges what it can without */
    size_t weight;        /* of validating and answering one input; see judge/budget.h */
};

#endif

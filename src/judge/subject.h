/*
 * What is judged: something that runs on an input within limits. A process is one kind of subject,
 * and a warm runner another. A function that returns false has set `failure`, and a fault of the
 * program's is never that.
 */
#ifndef MONUN_JUDGE_SUBJECT_H
#define MONUN_JUDGE_SUBJECT_H

#include "host/run.h"

struct diagnosis;
struct subject;
struct survey;
struct symptoms;
struct trial;

/* For the report. The strings last as long as the subject. */
struct subject_facts {
    const char *name;             /* a path, as the user gave it */
    const char *const *arguments; /* optional: the rest of a command, ended by NULL */
    const char *language_id;      /* optional: in JSON, such as "cpp" */
    const char *language_name;    /* with `language_id`: "C++" */
    const char *edition;          /* optional, once built: "C++14" */
    bool has_unusual_edition;     /* the usual one refused it */
    double time_factor; /* optional: by which its time limit was multiplied, on a slow host */
    size_t weight;      /* of one run; see judge/budget.h */
};

struct subject_run {
    const struct text *input;
    struct run_limits limits;

    /* Asked now and then; true ends the run as RUN_CANCELLED. */
    bool (*cancelled)(const void *context);
    const void *context;
};

/* On how many further inputs a finding came again. */
struct recurrence {
    size_t tried;
    size_t found;
};

/* Start it as {0}. */
struct sanitizer_finding {
    size_t line;         /* from 1; 0 when nothing was found */
    struct text message; /* the sanitizer's own words, such as "heap-buffer-overflow" */
    const char *meaning; /* optional: a translated sentence for those */
    const char *habit;   /* optional: the id of the habit that they point to */
    bool is_deep;        /* in calls, as only recursion gets */
    struct text source_line;
    struct recurrence on_failing;
    struct recurrence on_passing;
};

/* Whether the program does this on most inputs that it passes too, so that it explains little. */
static inline bool sanitizer_finding_is_incidental(const struct sanitizer_finding *finding) {
    return 2 * finding->on_passing.found > finding->on_passing.tried;
}

static inline void sanitizer_finding_free(struct sanitizer_finding *finding) {
    text_free(&finding->message);
    text_free(&finding->source_line);
}

struct subject_operations {
    /* Optional; called once, first. Where `*compiled` is false, `messages` says why. */
    bool (*build)(struct subject *subject, bool *compiled, struct text *messages,
                  struct failure *failure);

    /* Any thread. */
    bool (*run)(const struct subject *subject, struct subject_run run, struct run_result *result,
                struct failure *failure);

    /* Optional; asked about the first failure. Fails where the machine is to blame for it, and
     * appends translated sentences to `doubt` where it may be. */
    bool (*rule_out_machine)(const struct subject *subject, const struct trial *failing,
                             struct run_limits limits, bool has_passed_any, struct text *doubt,
                             struct failure *failure);

    /* Optional. Looks for the line at fault. `survey` may be NULL, and supplies the controls. */
    bool (*sanitize)(const struct subject *subject, const struct trial *failing,
                     struct run_limits limits, struct survey *survey,
                     struct sanitizer_finding *finding, struct failure *failure);

    /* Optional. Adds the habits that the words of the compiler or the runtime show, with the source
     * as support, and finds the lines of those that are there. */
    bool (*name_habits)(const struct subject *subject, const struct symptoms *symptoms,
                        struct diagnosis *habits, struct failure *failure);
};

/* Make it the first member of a larger struct to keep more. */
struct subject {
    const struct subject_operations *operations;
    struct subject_facts facts;
};

#endif

/* Causes that belong to no one problem, such as a prompt, a local file or an overflow. */
#ifndef MONUN_JUDGE_HABITS_HABITS_H
#define MONUN_JUDGE_HABITS_HABITS_H

#include "judge/cause.h"
#include "judge/habits/survey.h"

#define HABIT_READS_A_FILE "reads-a-file"
#define HABIT_WRITES_A_FILE "writes-a-file"
#define HABIT_EXTRA_OUTPUT "extra-output"
#define HABIT_LETTER_CASE "letter-case"
#define HABIT_EXIT_STATUS "exit-status"
#define HABIT_OVERFLOW "overflow"
#define HABIT_OUT_OF_BOUNDS "out-of-bounds"
#define HABIT_HUGE_ARRAY "huge-array"
#define HABIT_RECURSION_LIMIT "recursion-limit"
#define HABIT_VISUAL_STUDIO "visual-studio"
#define HABIT_SOURCE_ENCODING "source-encoding"

struct judgement;

/* All that is known of a failure. */
struct symptoms {
    const struct text *compiler_messages; /* only for CE, which has nothing below but limits */
    struct run_limits limits;
    const struct trial *failing;
    const struct run_result *telling_run; /* optional: on that input, with a smaller stack */
    const struct sanitizer_finding *finding;
    struct survey *survey; /* NULL when nothing more may run */
    bool has_passed_any;
    bool is_steady;
    bool is_sudden; /* see struct shrinking */
};

enum habit_scope { HABITS_OFF, HABITS_BY_ONE_RUN, HABITS_BY_SURVEY };

/* For a judgement with a counterexample. Runs the sanitizers in any scope. Adds habits after the
 * known mistakes, and removes a likely one that they contradict. */
bool habits_seek(const struct judge *judge, enum habit_scope scope, struct judgement *judgement,
                 struct failure *failure);

/* For CE. */
bool habits_seek_in_build(const struct judge *judge, struct judgement *judgement,
                          struct failure *failure);

/* Those that outputs and exit statuses alone show. */
bool habits_of_output(const struct judge *judge, const struct symptoms *symptoms,
                      struct diagnosis *habits, struct failure *failure);

/* Adds exit-status for a run that ended by itself. */
struct cause *habit_name_exit_status(struct diagnosis *habits, const struct run_result *run,
                                     bool is_output_right);

#endif

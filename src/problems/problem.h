/* A problem is one const table. Commands work from it and never switch on a problem's name. */
#ifndef MONUN_PROBLEMS_PROBLEM_H
#define MONUN_PROBLEMS_PROBLEM_H

#include <monun/monun.h>

#include "base/text.h"
#include "input/instance.h"

struct origin {
    const char *judge; /* "BOJ" or "JUNGOL" */
    unsigned number;
};

struct original_limits {
    unsigned seconds;
    unsigned megabytes;
    bool no_extra_time; /* for any language */
};

/* The flags that a problem takes besides those of its shape. */
enum problem_flag { TAKES_ANY_SIZE = 1, TAKES_COLUMNS = 2, TAKES_BASE = 4 };

/* Where an answer goes. */
struct sink {
    monun_sink_fn write;
    void *user;
};

struct problem {
    const char *name;
    const char *korean_title;
    const char *summary; /* one line, marked with N_() */
    struct origin origin;
    struct original_limits limits;
    unsigned flags;
    struct input_terms input;

    /* Writes the judge's output. The caller checks the stream. `context` is optional. */
    monun_status (*solve)(const struct instance *instance, const monun_context *context,
                          struct sink out);

    const struct lesson *lesson;       /* the statement and hints */
    const struct explainer *explainer; /* the proof and picture */
    const struct case_set *cases;      /* the generators */
    const struct mistake_set *mistakes;
};

/* The parts that the other files in a problem's folder define. */
#define DECLARE_PROBLEM_PARTS(name)                                                                \
    extern const struct lesson name##_lesson;                                                      \
    extern const struct explainer name##_explainer;                                                \
    extern const struct case_set name##_cases;                                                     \
    extern const struct mistake_set name##_mistakes

#define PROBLEM_PARTS(name)                                                                        \
    .lesson = &name##_lesson, .explainer = &name##_explainer, .cases = &name##_cases,              \
    .mistakes = &name##_mistakes

/* In the order of `monun list`, ended by NULL. */
extern const struct problem *const all_problems[];

/* Prepared when it is first asked for, on any thread. */
const struct input_format *problem_format(const struct problem *problem);

/* By name, Korean title or origin. The failure suggests a near miss. */
const struct problem *problem_find(const char *name, struct failure *failure);

struct origin_argument {
    char text[32];
};

/* The origin as a user types it, such as "boj:1262". */
struct origin_argument origin_argument(const struct origin *origin);

/* Reads `input` strictly, as `monun validate` does. */
bool problem_read_text(const struct problem *problem, const struct text *input,
                       struct instance *instance, struct failure *failure);

/* Appends the judge's output for `input`, which is read strictly. Safe on any thread. */
bool problem_answer_text(const struct problem *problem, const struct text *input,
                         struct text *answer, struct failure *failure);

/* For writing a problem's table. */

/* clang-format off */
#define ANY_COORDINATE {-MONUN_PATTERN_MAX, MONUN_PATTERN_MAX}
#define ANY_GRID {{1, MONUN_GRID_MAX_SIDE}, {1, MONUN_GRID_MAX_SIDE}}
/* clang-format on */

/* Four values in the order top, left, bottom, right. */
monun_window window_of(const number *values);

/* Prints `answer` on a line if `status` is MONUN_OK, and returns `status`. */
monun_status print_answer(monun_status status, uint64_t answer, struct sink out);

monun_status print_line(const char *line, struct sink out);

/* A monun_sink_fn whose `user` is a text. */
bool text_sink(void *text, const char *bytes, size_t length);

#endif

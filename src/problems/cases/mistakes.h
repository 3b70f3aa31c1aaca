/* The mistakes that learners make in a problem, and how to tell them from what a program does. */
#ifndef MONUN_PROBLEMS_CASES_MISTAKES_H
#define MONUN_PROBLEMS_CASES_MISTAKES_H

#include "base/i18n.h"
#include "judge/verdict.h"
#include "problems/cases/specimen.h"

/* The fault of a solver that has none. Each problem numbers its own from 1. */
enum { NO_FAULT };

/* Sets of verdicts. */
enum {
    ON_TIME = 1 << VERDICT_TLE,
    ON_MEMORY = 1 << VERDICT_MLE,
    ON_CRASH = 1 << VERDICT_RE,
    ON_ANY_LIMIT = ON_TIME | ON_MEMORY | ON_CRASH
};

struct mistake {
    const char *id;       /* in the judge's JSON, so it never changes */
    const char *sentence; /* marked with N_() */
    const char *hint;     /* marked with N_() */
    const char *example;  /* shows it, and is the smallest where a test can tell; NULL if long */

    /* One that shows in the output: a fault for the set's solver. It has several `variants` when
     * the output also depends on choices that are free in a right program. */
    int fault;
    int variants;

    /* One that shows as a verdict: the verdicts that it brings, and on which inputs. */
    unsigned verdicts;
    bool may_never_end;
    bool (*fits)(const struct specimen *input);
};

struct mistake_set {
    /* The textbook solution, with one fault let in. False when the output cannot be foretold. */
    bool (*solve)(const struct specimen *input, int fault, int variant, struct text *out);
    const struct mistake *mistakes;
    size_t count;
};

static inline int mistake_variants(const struct mistake *mistake) {
    return mistake->variants ? mistake->variants : 1;
}

/* Appends `answer` on a line, and is true. */
static inline bool answer_with(struct text *out, int64_t answer) {
    text_printf(out, "%lld\n", (long long)answer);
    return true;
}

/* What a 32-bit int keeps of `value`. */
static inline int64_t wrap_to_32_bits(int64_t value) {
    int64_t low = (int64_t)((uint64_t)value & UINT32_MAX);
    return low > INT32_MAX ? low - UINT32_MAX - 1 : low;
}

/* Mistakes and words that several problems share. */

bool is_beyond_tiny_grid(const struct specimen *input);
bool is_large_grid(const struct specimen *input);

#define MISTAKE_REVISITS(when)                                                                     \
    {                                                                                              \
        "revisits-cells", N_("It probably searches the same cells over and over."),                \
            N_("Search breadth first, and mark a cell when it joins the queue, not when it "       \
               "leaves."),                                                                         \
            .verdicts = ON_TIME | ON_MEMORY, .fits = (when), .may_never_end = true                 \
    }

#define MISTAKE_NO_ROOM                                                                            \
    {                                                                                              \
        "no-room",                                                                                 \
            N_("It probably runs out of room on a large map, in an array, a queue or the stack."), \
            N_("Size the arrays for the largest map, with a spare byte after each row, and "       \
               "replace deep recursion with a queue."),                                            \
            .verdicts = ON_CRASH, .fits = is_large_grid                                            \
    }

#define DIAGONAL_SENTENCE N_("It also moves diagonally.")
#define DIAGONAL_HINT N_("Cells are neighbours only when they share a side.")

#endif

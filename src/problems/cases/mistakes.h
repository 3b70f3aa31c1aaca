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
    ON_SPACING = 1 << VERDICT_PE,
    ON_OUTPUT = 1 << VERDICT_WA | ON_SPACING,
    ON_ANY_LIMIT = ON_TIME | ON_MEMORY | ON_CRASH,
    ON_ANY_FAILURE = ON_ANY_LIMIT | ON_OUTPUT
};

struct fault_variant {
    int fault;
    int variant;
};

/* What is let into a solver: no fault, one or two. */
struct faults {
    struct fault_variant each[2];
};

static inline bool has_fault(struct faults faults, int fault) {
    return faults.each[0].fault == fault || faults.each[1].fault == fault;
}

/* 0 for a fault that is not let in. */
static inline int variant_of(struct faults faults, int fault) {
    return has_fault(faults, fault) ? faults.each[faults.each[0].fault != fault].variant : 0;
}

struct mistake {
    const char *id;       /* in the judge's JSON, so it never changes */
    const char *sentence; /* marked with N_() */
    const char *hint;     /* marked with N_() */
    const char *example;  /* shows it, and is the smallest where a test can tell; NULL if long */

    /* One that shows in the output: a fault for the set's solver. It has several `variants` when
     * the output also depends on choices that are free in a right program. Two mistakes that no
     * output can tell apart share one fault, and are named together. */
    int fault;
    int variants;

    /* One that shows as a verdict: the verdicts that it brings, and on which inputs. One with a
     * fault may have these too, for the very input at which it begins to fail. */
    bool (*fits)(const struct specimen *input);
    unsigned verdicts;
    bool may_never_end;

    /* The inputs on which it fails are its mark: those where its solver is wrong, or just those
     * that it `fits`. Its sentence must hold for any program that fails there and nowhere else. */
    bool is_told_by_inputs;
    bool spares_some; /* of those that it fits. Such a mistake is the vaguest, and goes last */
};

struct mistake_set {
    /* The textbook solution, with faults let in. False when the output cannot be foretold. */
    bool (*solve)(const struct specimen *input, struct faults faults, struct text *out);
    const struct mistake *mistakes;
    size_t count;

    /* The first so many give the shape "known" its inputs. Written-down seeds count through them,
     * so this never changes, and new mistakes go at the end. */
    size_t seeded_count;
};

static inline int mistake_variants(const struct mistake *mistake) {
    return mistake->variants ? mistake->variants : 1;
}

/* The members of a mistake that fails on just the inputs that `where` holds for. */
#define FAILS_JUST(where, how) .fits = (where), .verdicts = (how), .is_told_by_inputs = true

/* The same for one that may pass some of those. */
#define FAILS_ONLY(where, how) FAILS_JUST(where, how), .spares_some = true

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
bool has_separate_areas(const struct specimen *input);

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

#define COUNTS_CELLS_SENTENCE                                                                      \
    N_("Its answer is 1 too large, as if it counted the route's cells and not its steps.")
#define COUNTS_CELLS_HINT N_("The start is at distance 0.")
#define DIAGONAL_SENTENCE N_("It also moves diagonally.")
#define DIAGONAL_HINT N_("Cells are neighbours only when they share a side.")

#endif

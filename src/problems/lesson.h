/* A problem as a learner meets it. Its limits and symbols are in the format table, not here. */
#ifndef MONUN_PROBLEMS_LESSON_H
#define MONUN_PROBLEMS_LESSON_H

enum { LESSON_HINTS = 3 };

struct lesson {
    /* Marked with N_(), and wrapped to the terminal. */
    const char *statement;
    const char *input;
    const char *output;
    const char *hints[LESSON_HINTS]; /* a nudge, the key idea, the method and its complexity */

    /* Compiled in from examples/inputs and examples/solutions. */
    const char *example;
    const char *solution;
};

#endif

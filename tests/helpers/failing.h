/* Shrinks through the judge's own driver, with a function in place of a program. */
#ifndef MONUN_TESTS_HELPERS_FAILING_H
#define MONUN_TESTS_HELPERS_FAILING_H

#include "judge/shrink.h"

struct shrunk {
    enum shrink_end end;
    size_t runs;
};

/* Replaces `input`, on which `fails` is true. It runs on one thread, with the default budget. */
struct shrunk shrink_while_failing(const struct task *task,
                                   bool (*fails)(const struct text *input, void *context),
                                   void *context, struct text *input);

#endif

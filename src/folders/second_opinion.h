/* A folder's other accepted programs, which check the reference before a solution is blamed. */
#ifndef MONUN_FOLDERS_SECOND_OPINION_H
#define MONUN_FOLDERS_SECOND_OPINION_H

#include "folders/helper.h"

/*
 * Any thread. For a case that the solution failed with `verdict`. On an input of monun's making,
 * `*dissenter` becomes an accepted program that fails it too, or NULL. On any other input, one that
 * contradicts the reference is a failure that names both.
 */
bool second_opinion(const struct task *task, const struct helpers *helpers,
                    const struct test_case *test_case, enum verdict verdict,
                    const struct helper **dissenter, struct failure *failure);

#endif

/* What is learnt by running a package's programs on its own tests. */
#ifndef MONUN_FOLDERS_PACKAGE_TRIALS_H
#define MONUN_FOLDERS_PACKAGE_TRIALS_H

#include "folders/external_task.h"

/* Derives the time limit if none is stated. Sets aside each reference and input validator that
 * fails the first tests, since a package is judged by its tests whatever those do. */
bool package_try_programs(struct external_task *self, struct failure *failure);

/* As a task's notes(). */
void package_notes(const struct external_task *self, struct outcome outcome, struct text *out);

#endif

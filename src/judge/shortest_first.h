/* Puts a task's shrinking steps in order of length, for failures that are slow to see. */
#ifndef MONUN_JUDGE_SHORTEST_FIRST_H
#define MONUN_JUDGE_SHORTEST_FIRST_H

#include "judge/task.h"

/* Offers the steps that shorten `input`, shortest first. Of very many, only the boldest. */
bool offer_shortest_first(const struct task *task, const struct text *input,
                          struct candidate_sink *sink, struct failure *failure);

#endif

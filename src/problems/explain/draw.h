/* The right answer's witness, for showing beside a counterexample. */
#ifndef MONUN_PROBLEMS_EXPLAIN_DRAW_H
#define MONUN_PROBLEMS_EXPLAIN_DRAW_H

#include "judge/task.h"
#include "problems/problem.h"

/*
 * Appends the picture, its legend and the proof, with no title: as lines for a terminal that is
 * `columns` wide, or as one <svg> element that needs no style sheet. A picture that adds nothing,
 * or that cannot be read at that size, is left out.
 */
bool problem_draw(const struct problem *problem, const struct instance *instance,
                  enum drawing_form form, unsigned columns, struct text *drawing,
                  struct failure *failure);

#endif

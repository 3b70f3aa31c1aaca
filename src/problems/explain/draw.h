/* The right answer's witness, for showing beside a counterexample. */
#ifndef MONUN_PROBLEMS_EXPLAIN_DRAW_H
#define MONUN_PROBLEMS_EXPLAIN_DRAW_H

#include "problems/problem.h"

enum drawing_form {
    DRAWING_PLAIN,    /* lines for a terminal, fitted to standard output's width */
    DRAWING_COLOURED, /* the same with colour */
    DRAWING_SVG       /* one <svg> element that needs no style sheet, to put in a page */
};

/* Writes the picture, its legend and the proof, with no title. The caller checks the stream. */
bool problem_draw(const struct problem *problem, const struct instance *instance,
                  enum drawing_form form, FILE *stream, struct failure *failure);

#endif

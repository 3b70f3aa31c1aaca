#ifndef MONUN_PROBLEMS_TRIANGLE_H
#define MONUN_PROBLEMS_TRIANGLE_H

#include "problems/problem.h"

extern const struct problem triangle_problem;

/* The largest N that is drawn: the statement's, or the library's under --any-size. */
number triangle_ceiling(const struct instance *instance);

/* False when the answer is INPUT ERROR. */
bool triangle_is_drawn(const struct instance *instance);

#endif

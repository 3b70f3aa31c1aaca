#ifndef MONUN_PROBLEMS_DECREASING_H
#define MONUN_PROBLEMS_DECREASING_H

#include "problems/problem.h"

extern const struct problem decreasing_problem;

/* 10, unless --base is given. */
unsigned decreasing_base(const struct instance *instance);

#endif

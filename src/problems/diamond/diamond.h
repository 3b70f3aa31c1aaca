#ifndef MONUN_PROBLEMS_DIAMOND_H
#define MONUN_PROBLEMS_DIAMOND_H

#include "problems/problem.h"

extern const struct problem diamond_problem;

enum { DIAMOND_N, DIAMOND_TOP, DIAMOND_LEFT, DIAMOND_BOTTOM, DIAMOND_RIGHT };

#endif

#ifndef MONUN_PROBLEMS_SPIRAL_H
#define MONUN_PROBLEMS_SPIRAL_H

#include "problems/problem.h"

extern const struct problem spiral_problem;

enum { SPIRAL_TOP, SPIRAL_LEFT, SPIRAL_BOTTOM, SPIRAL_RIGHT };

#endif

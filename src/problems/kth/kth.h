#ifndef MONUN_PROBLEMS_KTH_H
#define MONUN_PROBLEMS_KTH_H

#include "problems/problem.h"

extern const struct problem kth_problem;

enum { KTH_N, KTH_K };

/* N, unless --columns is given. */
uint64_t kth_columns(const struct instance *instance);

#endif

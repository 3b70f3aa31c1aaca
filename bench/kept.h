/* The latest result of each workload, kept between runs so that part of the page can be redone. */
#ifndef MONUN_BENCH_KEPT_H
#define MONUN_BENCH_KEPT_H

#include "measure.h"

void keep_result(const struct setup *setup, const struct result *result);

/* Fills in a result that has its section and workload. False when none was kept. */
bool recall_result(const struct setup *setup, struct result *result);

#endif

#ifndef MONUN_BENCH_GRADING_H
#define MONUN_BENCH_GRADING_H

#include "measure.h"

/* `monun grade` on a class of flood programs, beside `monun judge --cold` on each. Both run once.
 */
struct result measure_grading(const struct setup *setup, const struct section *section,
                              const struct workload *workload);

#endif

/* What warm runners and precompiled headers save `monun judge`. */
#ifndef MONUN_BENCH_LANGUAGES_H
#define MONUN_BENCH_LANGUAGES_H

#include "measure.h"

struct result measure_language(const struct setup *setup, const struct section *section,
                               const struct workload *workload);

/* A version manager's shim would make the rival slow, and the user's cache is not ours to fill. */
void use_system_runtimes(const struct setup *setup);

#endif

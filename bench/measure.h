/* Times monun and its rival on one workload, and checks that they agree. */
#ifndef MONUN_BENCH_MEASURE_H
#define MONUN_BENCH_MEASURE_H

#include "process.h"
#include "workload.h"

struct setup {
    const char *monun;
    const char *programs; /* the folder of baselines and peers */
    const char *scratch;  /* a folder for inputs */
    bool alone;           /* leave the rivals out */
};

struct result {
    const struct section *section;
    const struct workload *workload;
    struct cost own;
    struct cost rival; /* all 0 without one */
    double floor_seconds;
};

struct result measure(const struct setup *setup, const struct section *section,
                      const struct workload *workload);

/* Sorts the samples. 0 when there are none. */
double median(double *samples, size_t count);

/* Removes what `measure` leaves in the scratch folder. */
void measure_clean_up(const struct setup *setup);

/* Whether the section's ratios are speed-ups, where more is better, rather than costs. */
bool is_race(const struct section *section);

/* The speed-up or cost; 0 without a rival. */
double result_ratio(const struct result *result);

/* The most memory that the workload may take, or 0 when nothing is promised. */
uint64_t result_memory_limit(const struct result *result);

bool result_met(const struct result *result);

#endif

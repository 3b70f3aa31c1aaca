/* A progress callback that checks each report, and can cancel. */
#ifndef MONUN_TESTS_REPORTS_H
#define MONUN_TESTS_REPORTS_H

#include <monun/monun.h>

struct reports {
    uint64_t answer;  /* every report's bounds must hold this */
    size_t cancel_at; /* the report, from 1, that cancels; 0 for none */
    size_t count;
    monun_progress last;
};

/* The caller destroys the context. */
monun_context *context_reporting_to(struct reports *reports);

#endif

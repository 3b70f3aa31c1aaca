/* What a judge can say about a program. */
#ifndef MONUN_JUDGE_VERDICT_H
#define MONUN_JUDGE_VERDICT_H

#include "host/run.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_PE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE
};

/* Such as "WA", in every language. */
const char *verdict_code(enum verdict verdict);

/* Such as "Wrong answer", translated. */
const char *verdict_name(enum verdict verdict);

static inline bool verdict_is_past_a_limit(enum verdict verdict) {
    return verdict == VERDICT_TLE || verdict == VERDICT_MLE || verdict == VERDICT_OLE;
}

/* AC for an exit with status 0; otherwise TLE, MLE, OLE or RE. */
enum verdict run_verdict(const struct run_result *result);

#endif

#include "judge/verdict.h"

#include "base/i18n.h"

static const struct {
    const char *code;
    const char *name;
} verdicts[] = {
    [VERDICT_AC] = {"AC", N_("Accepted")},
    [VERDICT_WA] = {"WA", N_("Wrong answer")},
    [VERDICT_PE] = {"PE", N_("Presentation error")},
    [VERDICT_TLE] = {"TLE", N_("Time limit exceeded")},
    [VERDICT_MLE] = {"MLE", N_("Memory limit exceeded")},
    [VERDICT_OLE] = {"OLE", N_("Output limit exceeded")},
    [VERDICT_RE] = {"RE", N_("Runtime error")},
    [VERDICT_CE] = {"CE", N_("Compile error")},
};

const char *verdict_code(enum verdict verdict) {
    return verdicts[verdict].code;
}

const char *verdict_name(enum verdict verdict) {
    return _(verdicts[verdict].name);
}

enum verdict run_verdict(const struct run_result *result) {
    switch (result->end) {
    case RUN_EXITED:
        return result->exit_status == 0 ? VERDICT_AC : VERDICT_RE;
    case RUN_SIGNALLED:
        return VERDICT_RE;
    case RUN_OVER_MEMORY:
        return VERDICT_MLE;
    case RUN_OVER_OUTPUT:
        return VERDICT_OLE;
    default:
        return VERDICT_TLE;
    }
}

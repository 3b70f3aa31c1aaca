#include "judge/marking/marks.h"

#include <stdlib.h>

bool marks_open(struct marks *marks, size_t count, struct failure *failure) {
    marks->all = calloc(count, sizeof *marks->all);
    marks->count = marks->all ? count : 0;
    return marks->all || fail_no_memory(failure);
}

void marks_free(struct marks *marks) {
    for (size_t i = 0; i < marks->count; i++) {
        text_free(&marks->all[i].comment);
    }
    free(marks->all);
}

bool marks_enter(const struct marks *marks, size_t index, const struct trial *trial,
                 struct failure *failure) {
    struct mark *mark = &marks->all[index];
    mark->verdict = trial_verdict(trial);
    mark->failure_hash = mark->verdict == VERDICT_AC ? 0 : trial_failure_hash(trial);
    text_assign(&mark->comment, &trial->comparison.comment);
    return text_ok(&mark->comment, failure);
}

void marks_sum(struct marks *marks, size_t end, size_t most_overruns) {
    end = (size_t)least(end, marks->count);
    for (size_t overruns = 0; marks->run < end && overruns < most_overruns; marks->run++) {
        const struct mark *mark = &marks->all[marks->run];
        overruns += verdict_is_past_a_limit(mark->verdict);
        marks->passed += mark->verdict == VERDICT_AC;
        marks->failures_hash = hash_join(marks->failures_hash, mark->failure_hash);
    }
}

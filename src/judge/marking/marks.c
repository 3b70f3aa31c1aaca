#include "judge/marking/marks.h"

void marks_sum(struct marks *marks, size_t end, size_t most_overruns) {
    for (size_t overruns = 0; marks->run < end && overruns < most_overruns; marks->run++) {
        struct mark mark = marks->all[marks->run];
        overruns += verdict_is_past_a_limit(mark.verdict);
        marks->passed += mark.verdict == VERDICT_AC;
        marks->failures_hash = hash_join(marks->failures_hash, mark.failure_hash);
    }
}

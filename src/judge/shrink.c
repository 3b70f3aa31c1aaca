/* A batch looks ahead, and is then read in order, so its size has no effect on the result. */
#include "judge/shrink.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "host/terminal.h"
#include "judge/budget.h"

enum { CANDIDATES_PER_THREAD = 16 };

#define MOST_BATCH_BYTES (32 * MEGABYTE)

struct candidate {
    struct trial trial;
    uint64_t hash;
    struct shrink_position position;
    enum { CANDIDATE_LATE, CANDIDATE_REFUSED, CANDIDATE_DIFFERS, CANDIDATE_FAILS_ALIKE } outcome;
};

double seconds_per_failure(const struct trial *first, struct run_limits limits) {
    if (trial_verdict(first) != VERDICT_TLE) {
        return 0;
    }
    return first->run.end == RUN_OVER_WALL_TIME ? run_wall_seconds(limits) : limits.seconds;
}

static const struct text *smallest_input(const struct descent *descent) {
    const struct shrinking *shrinking = descent->shrinking;
    return &(shrinking->shrunk ? &shrinking->smallest : descent->first)->test_case.input;
}

static bool is_out_of_time(const struct descent *descent) {
    double needed = seconds_per_failure(descent->first, descent->limits);
    return descent->judge->clock() + needed > descent->deadline;
}

static void end_descent(struct descent *descent, enum shrink_end end) {
    descent->has_ended = true;
    descent->shrinking->end = end;
}

/* A hit is a candidate that fails alike, or the end of the time. */
static enum job_outcome try_candidate(void *context, const struct job *job,
                                      struct failure *failure) {
    const struct descent *descent = context;
    const struct task *task = descent->judge->task;
    struct candidate *candidate = &descent->batch[job->index];
    struct trial *trial = &candidate->trial;
    if (is_out_of_time(descent)) {
        return JOB_HIT;
    }
    candidate->outcome = CANDIDATE_REFUSED;
    trial->test_case.group = descent->first->test_case.group;
    if (task->operations->validate &&
        !task->operations->validate(task, &trial->test_case, failure)) {
        return failure->about_content ? JOB_MISSED : JOB_FAILED;
    }
    if (!trial_find_answer(descent->judge, trial, failure)) {
        return failure->status == STATUS_USAGE ? JOB_MISSED : JOB_FAILED;
    }
    struct trial_terms terms = {job, descent->deadline, &descent->limits,
                                .may_be_warm =
                                    !verdict_is_past_a_limit(trial_verdict(descent->first))};
    if (!trial_run(descent->judge, trial, terms, failure)) {
        return JOB_FAILED;
    }
    if (trial_was_cancelled(trial)) {
        candidate->outcome = CANDIDATE_LATE;
        return JOB_HIT;
    }
    if (!trials_fail_alike(descent->first, trial)) {
        candidate->outcome = CANDIDATE_DIFFERS;
        run_result_free(&trial->run);
        return JOB_MISSED;
    }
    if (!trial_skip_if_unfair(descent->judge, trial, failure)) {
        return JOB_FAILED;
    }
    candidate->outcome = trial->test_case.skipped ? CANDIDATE_REFUSED : CANDIDATE_FAILS_ALIKE;
    return trial->test_case.skipped ? JOB_MISSED : JOB_HIT;
}

/* Different edits often lead to one input. */
static bool is_new(const struct descent *descent, size_t count, uint64_t hash) {
    while (count > 0 && descent->batch[count - 1].hash != hash) {
        count--;
    }
    return count == 0 && !hash_set_holds(descent->tried, hash);
}

/* Leaves `*is_last` false unless the shrinker has run out of candidates. */
static bool fill_batch(struct descent *descent, size_t *count, bool *is_last) {
    size_t capacity = (size_t)CANDIDATES_PER_THREAD * descent->judge->threads;
    struct text input = {0};
    bool ok = true;
    for (size_t bytes = 0; ok && !*is_last && *count < capacity && bytes < MOST_BATCH_BYTES;) {
        ok = shrinker_next(descent->shrinker, &descent->position, &input);
        uint64_t hash = text_hash(&input);
        *is_last = input.length == 0;
        bytes += smallest_input(descent)->length; /* each edit goes through all of it */
        if (ok && !*is_last && is_new(descent, *count, hash)) {
            descent->batch[(*count)++] =
                (struct candidate){{.test_case = {.input = input, .mutated = true}},
                                   hash,
                                   .position = descent->position};
            input = (struct text){0};
        }
    }
    text_free(&input);
    return ok;
}

static size_t weight_of(const struct descent *descent, const struct candidate *candidate) {
    const struct judge *judge = descent->judge;
    bool has_run = candidate->outcome != CANDIDATE_REFUSED;
    size_t weight = has_run ? judge->subject->facts.weight + judge->task->weight : 1;
    bool overran = has_run && verdict_is_past_a_limit(trial_verdict(&candidate->trial));
    return weight + candidate->trial.test_case.input.length / budget.bytes_per_weight +
           (overran ? budget.overrun_weight : 0);
}

static bool note_miss(struct descent *descent, const struct candidate *candidate,
                      struct failure *failure) {
    const struct trial *trial = &candidate->trial;
    struct run_limits real = descent->judge->limits;
    if (candidate->outcome == CANDIDATE_DIFFERS) {
        descent->passes++;
        descent->slow_passes += trial->run.cpu_seconds > descent->quick_seconds;
        descent->shrinking->in_doubt |= trial_verdict(trial) == VERDICT_TLE
                                            ? descent->limits.seconds < real.seconds
                                            : trial->run.cpu_seconds > real.seconds ||
                                                  trial->run.memory_bytes > real.memory_bytes;
    }
    return hash_set_add(descent->tried, candidate->hash, failure);
}

static bool open_shrinker(struct descent *descent, struct failure *failure) {
    const struct task *task = descent->judge->task;
    shrinker_close(descent->shrinker);
    const struct spec *spec = task->operations->spec_for(task, smallest_input(descent), failure);
    descent->shrinker = spec ? shrinker_open(spec, task->standing, smallest_input(descent)) : NULL;
    descent->position = (struct shrink_position){0};
    return spec && (descent->shrinker || fail_no_memory(failure));
}

static bool adopt(struct descent *descent, struct candidate *candidate, struct failure *failure) {
    trial_move(&descent->shrinking->smallest, &candidate->trial);
    descent->shrinking->shrunk = true;
    descent->position = candidate->position;
    if (!shrinker_adopt(descent->shrinker, &descent->position, smallest_input(descent))) {
        return fail_no_memory(failure);
    }
    return shrinker_input_fits(descent->shrinker) || open_shrinker(descent, failure);
}

static bool read_batch(struct descent *descent, size_t count, bool *found,
                       struct failure *failure) {
    bool ok = true;
    for (size_t index = 0; ok && !*found && !descent->has_ended && index < count; index++) {
        struct candidate *candidate = &descent->batch[index];
        size_t weight = weight_of(descent, candidate);
        if (candidate->outcome == CANDIDATE_LATE || descent->weight_left == 0) {
            end_descent(descent, descent->weight_left ? SHRINK_OUT_OF_TIME : SHRINK_OUT_OF_RUNS);
            break;
        }
        descent->weight_left -= (size_t)least(weight, descent->weight_left);
        *found = candidate->outcome == CANDIDATE_FAILS_ALIKE;
        ok = *found ? adopt(descent, candidate, failure) : note_miss(descent, candidate, failure);
    }
    return ok;
}

bool descent_advance(struct descent *descent, bool *found, struct failure *failure) {
    const struct judge *judge = descent->judge;
    *found = false;
    /* Without a reference, only the stored answer shows that the output is wrong. */
    bool rests_on_answer =
        descent->first->test_case.has_answer && run_verdict(&descent->first->run) == VERDICT_AC;
    if (!judge->task->operations->spec_for ||
        (!judge->task->operations->answer && rests_on_answer)) {
        descent->has_ended = true;
        return true;
    }
    if (!descent->batch) {
        descent->batch =
            calloc((size_t)CANDIDATES_PER_THREAD * judge->threads, sizeof *descent->batch);
        if (!(descent->batch ? open_shrinker(descent, failure) : fail_no_memory(failure))) {
            return false;
        }
    }
    char label[128];
    snprintf(label, sizeof label, _("Shrinking the input: %zu bytes"),
             smallest_input(descent)->length);
    progress_line_show(label, 0, 0);
    size_t count = 0;
    size_t hit = NO_HIT;
    bool is_last = false;
    bool ok = (fill_batch(descent, &count, &is_last) || fail_no_memory(failure)) &&
              parallel_find(0, count, judge->threads, try_candidate, descent, &hit, failure) &&
              read_batch(descent, count, found, failure);
    while (count > 0) {
        trial_free(&descent->batch[--count].trial);
    }
    if (is_last && !*found && !descent->has_ended) {
        end_descent(descent, descent->position.is_proved ? SHRINK_SMALLEST : SHRINK_NO_STEP_LEFT);
    }
    return ok;
}

void descent_close(struct descent *descent) {
    shrinker_close(descent->shrinker);
    free(descent->batch);
}

bool descent_finish(struct descent *descent, struct failure *failure) {
    bool ok = true;
    for (bool found; ok && !descent->has_ended;) {
        ok = descent_advance(descent, &found, failure);
    }
    descent_close(descent);
    return ok;
}

bool shrink(const struct judge *judge, const struct trial *first, double deadline,
            struct hash_set *tried, struct shrinking *shrinking, struct failure *failure) {
    struct run_limits limits = judge->limits;
    if (trial_verdict(first) == VERDICT_MLE) {
        limits.memory_bytes += limits.memory_bytes / budget.memory_margin_divisor;
    } else {
        limits = trial_brief_limits(judge, first);
    }
    struct descent descent = {judge,
                              first,
                              shrinking,
                              tried,
                              limits,
                              deadline,
                              .weight_left = judge->has_shrink_time ? SIZE_MAX
                                             : judge->task->guesses_spec
                                                 ? budget.guessed_shrinking_weight
                                                 : budget.shrinking.weight};
    return descent_finish(&descent, failure);
}

#include "judge/shrink.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "host/interrupt.h"
#include "host/terminal.h"
#include "judge/shortest_first.h"

enum { CANDIDATES_PER_THREAD = 16 };

#define MOST_BATCH_BYTES (32 * MEGABYTE)

struct candidate {
    struct trial trial;
    uint64_t hash;
    size_t position; /* among the task's offers */
    bool has_run;
    bool fails_alike;
};

enum round_end { ROUND_GOING, ROUND_FOUND, ROUND_OUT_OF_TIME, ROUND_FAILED };

/* Candidates are gathered in batches, which run on all cores; the first in order wins. */
struct shrinker {
    struct candidate_sink sink;
    const struct judge *judge;
    const struct trial *first;
    struct shrink_terms terms;
    struct input_set *tried;
    struct shrinking *shrinking;
    struct failure *failure;

    struct text input; /* the smallest when this round began */
    size_t offers;
    size_t resume_at;
    enum round_end round;

    struct candidate *batch;
    size_t batch_count;
    size_t batch_capacity;
    size_t batch_bytes;
};

double shrink_seconds_per_failure(const struct trial *first, struct run_limits limits) {
    if (trial_verdict(first) != VERDICT_TLE) {
        return 0;
    }
    return first->run.end == RUN_OVER_WALL_TIME ? run_wall_seconds(limits) : limits.seconds;
}

/* An input at the very edge of a limit would pass when the user tries it, so the edge moves out:
 * less far, where one run would take most of the time. */
struct run_limits shrink_limits(const struct judge *judge, const struct trial *first) {
    struct run_limits limits = judge->limits;
    if (trial_verdict(first) == VERDICT_TLE) {
        limits.seconds *= 1.5;
        if (shrink_seconds_per_failure(first, limits) > 0.75 * judge->shrink_seconds) {
            limits.seconds = 1.2 * judge->limits.seconds;
        }
    } else if (trial_verdict(first) == VERDICT_MLE) {
        limits.memory_bytes += limits.memory_bytes / 16;
    } else {
        limits = trial_brief_limits(judge, first);
    }
    return limits;
}

/* Whether the candidate might have failed alike under the judge's own limits. */
static bool is_in_doubt(const struct shrinker *shrinker, const struct trial *trial) {
    struct run_limits real = shrinker->judge->limits;
    if (trial_verdict(trial) == VERDICT_TLE) {
        return shrinker->terms.limits.seconds < real.seconds;
    }
    return trial->run.cpu_seconds > real.seconds || trial->run.memory_bytes > real.memory_bytes;
}

static bool is_out_of_time(const struct shrinker *shrinker) {
    double needed = shrink_seconds_per_failure(shrinker->first, shrinker->terms.limits);
    return shrinker->judge->clock() + needed > shrinker->terms.deadline;
}

static bool is_smaller(const struct shrinker *shrinker, const struct text *left) {
    const struct task *task = shrinker->judge->task;
    const struct text *right = &shrinker->input;
    if (left->length != right->length || shrinker->terms.order == SHRINK_ONLY_SHORTER) {
        return left->length < right->length;
    }
    if (task->operations->has_lower_values) {
        return task->operations->has_lower_values(task, left, right);
    }
    return memcmp(text_string(left), text_string(right), left->length) < 0;
}

/* A hit is a candidate that fails alike, or the end of the time. */
static enum job_outcome try_candidate(void *context, const struct job *job,
                                      struct failure *failure) {
    const struct shrinker *shrinker = context;
    const struct task *task = shrinker->judge->task;
    struct candidate *candidate = &shrinker->batch[job->index];
    struct trial *trial = &candidate->trial;
    if (is_out_of_time(shrinker)) {
        return JOB_HIT;
    }
    if (task->operations->validate &&
        !task->operations->validate(task, &trial->test_case.input, failure)) {
        return failure->about_content ? JOB_MISSED : JOB_FAILED;
    }
    if (!trial_find_answer(shrinker->judge, trial, failure)) {
        return failure->status == STATUS_USAGE ? JOB_MISSED : JOB_FAILED;
    }
    struct trial_terms terms = {job, shrinker->terms.deadline, &shrinker->terms.limits};
    if (!trial_run(shrinker->judge, trial, terms, failure)) {
        return JOB_FAILED;
    }
    if (trial_was_cancelled(trial)) {
        return JOB_HIT;
    }
    bool alike = trials_fail_alike(shrinker->first, trial);
    if (alike && !trial_skip_if_unfair(shrinker->judge, trial, failure)) {
        return JOB_FAILED;
    }
    candidate->has_run = !trial->test_case.skipped;
    candidate->fails_alike = alike && candidate->has_run;
    if (!candidate->fails_alike) {
        run_result_free(&trial->run);
    }
    return candidate->fails_alike ? JOB_HIT : JOB_MISSED;
}

static void empty_batch(struct shrinker *shrinker) {
    for (size_t i = 0; i < shrinker->batch_count; i++) {
        trial_free(&shrinker->batch[i].trial);
    }
    shrinker->batch_count = 0;
    shrinker->batch_bytes = 0;
}

static bool observer_agrees(const struct shrinker *shrinker, size_t hit) {
    struct shrink_observer *observer = shrinker->terms.observer;
    bool agrees = true;
    for (size_t i = 0; observer && agrees && i < shrinker->batch_count && i <= hit; i++) {
        const struct candidate *candidate = &shrinker->batch[i];
        agrees = !candidate->has_run ||
                 observer->go_on(observer, &candidate->trial, candidate->fails_alike);
    }
    return agrees;
}

static enum round_end run_batch(struct shrinker *shrinker) {
    char label[128];
    snprintf(label, sizeof label, _("Shrinking the input: %zu bytes"), shrinker->input.length);
    progress_line_show(label, 0, 0);
    size_t hit = NO_HIT;
    bool ok = parallel_find(0, shrinker->batch_count, shrinker->judge->threads, try_candidate,
                            shrinker, &hit, shrinker->failure);
    for (size_t i = 0; ok && i < shrinker->batch_count && i < hit; i++) {
        const struct trial *trial = &shrinker->batch[i].trial;
        shrinker->shrinking->in_doubt |= is_in_doubt(shrinker, trial);
        ok = input_set_add(shrinker->tried, shrinker->batch[i].hash, shrinker->failure);
    }
    enum round_end end = ok ? ROUND_GOING : ROUND_FAILED;
    if (ok && !observer_agrees(shrinker, hit)) {
        end = ROUND_OUT_OF_TIME;
    } else if (ok && hit != NO_HIT) {
        end = shrinker->batch[hit].fails_alike ? ROUND_FOUND : ROUND_OUT_OF_TIME;
    }
    if (end == ROUND_FOUND) {
        trial_move(&shrinker->shrinking->smallest, &shrinker->batch[hit].trial);
        shrinker->shrinking->shrunk = true;
        shrinker->resume_at = shrinker->batch[hit].position;
    }
    empty_batch(shrinker);
    return end;
}

/* Different steps often lead to one input. */
static bool is_new(const struct shrinker *shrinker, uint64_t hash) {
    for (size_t i = 0; i < shrinker->batch_count; i++) {
        if (shrinker->batch[i].hash == hash) {
            return false;
        }
    }
    return !input_set_holds(shrinker->tried, hash);
}

static void add_to_batch(struct shrinker *shrinker, const struct text *input, size_t position) {
    uint64_t hash = text_hash(input);
    if (is_new(shrinker, hash)) {
        struct candidate *candidate = &shrinker->batch[shrinker->batch_count++];
        *candidate =
            (struct candidate){.trial.test_case.mutated = true, .hash = hash, .position = position};
        text_assign(&candidate->trial.test_case.input, input);
        shrinker->batch_bytes += input->length;
    }
}

static bool take_offer(struct candidate_sink *sink, const struct text *input) {
    struct shrinker *shrinker = (struct shrinker *)sink;
    size_t position = shrinker->offers++;
    if (shrinker->round != ROUND_GOING) {
        return false;
    }
    if (position >= shrinker->resume_at && is_smaller(shrinker, input)) {
        add_to_batch(shrinker, input, position);
    }
    if (shrinker->batch_count == shrinker->batch_capacity ||
        shrinker->batch_bytes > MOST_BATCH_BYTES || interrupt_pending()) {
        shrinker->round = run_batch(shrinker);
    } else if (shrinker->judge->clock() > shrinker->terms.deadline) {
        shrinker->round = ROUND_OUT_OF_TIME;
    }
    return shrinker->round == ROUND_GOING;
}

static bool begin_round(struct shrinker *shrinker) {
    const struct shrinking *shrinking = shrinker->shrinking;
    const struct trial *smallest = shrinking->shrunk ? &shrinking->smallest : shrinker->first;
    text_assign(&shrinker->input, &smallest->test_case.input);
    shrinker->offers = 0;
    shrinker->round = ROUND_GOING;
    return text_ok(&shrinker->input, shrinker->failure);
}

/* ROUND_GOING says that every candidate was tried, and none failed alike. */
static enum round_end finish_round(struct shrinker *shrinker, bool offered) {
    if (!offered) {
        return ROUND_FAILED;
    }
    return shrinker->round == ROUND_GOING ? run_batch(shrinker) : shrinker->round;
}

/* Steps before the one that helped have just failed, so the next round starts at that one. But a
 * small step can help for ever, as with a fault at every 24th value: while one keeps helping and
 * saves no byte, the bolder ones get another turn after 4, 8, 16, ... rounds. */
static enum round_end take_steps(struct shrinker *shrinker) {
    const struct task *task = shrinker->judge->task;
    size_t streak = 0;
    size_t streak_position = 0;
    for (;;) {
        bool from_start = shrinker->resume_at == 0;
        enum round_end end = finish_round(
            shrinker, begin_round(shrinker) &&
                          task->operations->shrink_steps(task, &shrinker->input, &shrinker->sink,
                                                         shrinker->failure));
        if (end == ROUND_GOING && !from_start) {
            shrinker->resume_at = 0;
        } else if (end != ROUND_FOUND) {
            return end;
        } else {
            bool shorter =
                shrinker->shrinking->smallest.test_case.input.length < shrinker->input.length;
            streak = !shorter && shrinker->resume_at == streak_position ? streak + 1 : 0;
            streak_position = shrinker->resume_at;
            shrinker->resume_at = streak >= 4 && (streak & (streak - 1)) == 0 ? 0 : streak_position;
        }
    }
}

/* Short inputs pass quickly, and in this order the first slow failure is the best step. */
static enum round_end take_shortest_steps(struct shrinker *shrinker) {
    enum round_end end = ROUND_FOUND;
    while (end == ROUND_FOUND) {
        shrinker->resume_at = 0;
        end =
            finish_round(shrinker, begin_round(shrinker) &&
                                       offer_shortest_first(shrinker->judge->task, &shrinker->input,
                                                            &shrinker->sink, shrinker->failure));
    }
    return end;
}

static enum round_end take_steps_and_leaps(struct shrinker *shrinker) {
    const struct task *task = shrinker->judge->task;
    for (;;) {
        shrinker->resume_at = 0;
        enum round_end end = take_steps(shrinker);
        if (end == ROUND_GOING && task->operations->shrink_leaps) {
            end = finish_round(shrinker, begin_round(shrinker) &&
                                             task->operations->shrink_leaps(task, &shrinker->input,
                                                                            &shrinker->sink,
                                                                            shrinker->failure));
        }
        if (end != ROUND_FOUND) {
            return end;
        }
    }
}

static bool run_shrinker(struct shrinker *shrinker) {
    const struct task *task = shrinker->judge->task;
    enum round_end end = ROUND_GOING;
    if (shrinker->terms.order == SHRINK_ONLY_SHORTER) {
        shrinker->shrinking->end = SHRINK_OUT_OF_TIME;
        return take_steps(shrinker) != ROUND_FAILED;
    }
    if (shrinker->shrinking->end != SHRINK_NO_STEP_LEFT) {
        end = shrinker->terms.order == SHRINK_SHORTEST_FIRST ? take_shortest_steps(shrinker) : end;
        end = end == ROUND_GOING ? take_steps_and_leaps(shrinker) : end;
        shrinker->shrinking->end = end == ROUND_GOING ? SHRINK_NO_STEP_LEFT : SHRINK_OUT_OF_TIME;
    }
    if (end != ROUND_GOING || !task->operations->enumerate_smaller) {
        return end != ROUND_FAILED;
    }
    bool complete = false;
    end = finish_round(shrinker, begin_round(shrinker) &&
                                     task->operations->enumerate_smaller(task, &shrinker->input,
                                                                         &shrinker->sink, &complete,
                                                                         shrinker->failure));
    if (end == ROUND_FOUND || (end == ROUND_GOING && complete)) {
        shrinker->shrinking->end = SHRINK_SMALLEST;
    }
    return end != ROUND_FAILED;
}

bool shrink_on_terms(const struct judge *judge, const struct trial *first,
                     struct shrink_terms terms, struct input_set *tried,
                     struct shrinking *shrinking, struct failure *failure) {
    const struct task_operations *operations = judge->task->operations;
    if (!operations->answer || !operations->shrink_steps) {
        return true;
    }
    struct shrinker shrinker = {
        .sink = {take_offer},
        .judge = judge,
        .first = first,
        .terms = terms,
        .tried = tried,
        .shrinking = shrinking,
        .failure = failure,
        .batch_capacity = (size_t)CANDIDATES_PER_THREAD * judge->threads,
    };
    shrinker.batch = calloc(shrinker.batch_capacity, sizeof *shrinker.batch);
    bool ok = shrinker.batch ? run_shrinker(&shrinker) : fail_no_memory(failure);
    empty_batch(&shrinker);
    free(shrinker.batch);
    text_free(&shrinker.input);
    return ok;
}

bool shrink(const struct judge *judge, const struct trial *first, double deadline,
            struct input_set *tried, struct shrinking *shrinking, struct failure *failure) {
    bool slow_to_see = trial_verdict(first) == VERDICT_MLE || trial_verdict(first) == VERDICT_OLE;
    struct shrink_terms terms = {.order =
                                     slow_to_see ? SHRINK_SHORTEST_FIRST : SHRINK_BOLDEST_FIRST,
                                 .limits = shrink_limits(judge, first),
                                 .deadline = deadline};
    return shrink_on_terms(judge, first, terms, tried, shrinking, failure);
}

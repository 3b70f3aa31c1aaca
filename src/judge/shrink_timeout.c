#include "judge/shrink_timeout.h"

enum { MOST_TRAIL_CASES = 256, LEAST_TELLING_CASES = 8, MOST_SLOW_PASSES = 2 };

#define PROBE_PATIENCE 6.0
#define MOST_TRAIL_BYTES (64 * MEGABYTE)

/* The inputs that the descent took for timeouts, largest first. */
struct trail {
    struct shrink_observer observer;
    double quick_seconds; /* a run within this did little more than start */
    size_t passes;
    size_t slow_passes;
    bool time_grows; /* with the input, so this is no endless loop */
    struct trial trials[MOST_TRAIL_CASES];
    size_t count;
    size_t bytes;
};

/* Runs that end, but not quickly, show that the time grows with the input. Steps from there on
 * would only find the edge of the brief limit, far below the real one. */
static bool follow(struct shrink_observer *observer, const struct trial *trial, bool fails_alike) {
    struct trail *trail = (struct trail *)observer;
    if (!fails_alike) {
        trail->passes++;
        trail->slow_passes += trial->run.cpu_seconds > trail->quick_seconds;
        trail->time_grows = trail->slow_passes > MOST_SLOW_PASSES;
        return !trail->time_grows;
    }
    if (trail->count == MOST_TRAIL_CASES || trail->bytes > MOST_TRAIL_BYTES) {
        return false;
    }
    trial_copy_case(&trail->trials[trail->count++], trial);
    trail->bytes += trial->test_case.input.length + trial->test_case.answer.length;
    return true;
}

/* A few cases may all have been slow ones. The limit then tells more about the language. */
static double quick_seconds(const struct judge *judge, const struct search *search) {
    double guess = judge->limits.seconds / 60;
    bool telling = search->cases >= LEAST_TELLING_CASES || search->best_seconds < guess;
    return 0.01 + 2 * (telling ? search->best_seconds : guess);
}

/* Takes off the end of the trail the inputs that run within `terms`, by bisection. */
static bool drop_plateau(const struct judge *judge, struct trail *trail, struct trial_terms terms,
                         struct failure *failure) {
    for (size_t slower = 0; slower < trail->count;) {
        size_t middle = slower + (trail->count - slower) / 2;
        struct trial *trial = &trail->trials[middle];
        if (!trial_run(judge, trial, terms, failure)) {
            return false;
        }
        if (run_verdict(&trial->run) == VERDICT_TLE) {
            slower = middle + 1;
        } else {
            trail->count = middle;
        }
        run_result_free(&trial->run);
    }
    return true;
}

/* Runs the trail's inputs from the smallest up, until one times out. Most steps change nothing
 * about the time, so two runs of about one length begin a plateau, which is skipped. */
static bool climb(const struct judge *judge, struct search *search, struct trail *trail,
                  struct shrink_terms real, struct shrinking *shrinking, struct failure *failure) {
    double last_start = real.deadline - shrink_seconds_per_failure(&search->failing, real.limits);
    double previous_seconds = 0;
    while (trail->count > 0 && judge->clock() < last_start) {
        struct trial *trial = &trail->trials[--trail->count];
        struct trial_terms terms = {.deadline = real.deadline, .limits = &real.limits};
        if (!trial_run(judge, trial, terms, failure)) {
            return false;
        }
        if (trial_was_cancelled(trial)) {
            return true;
        }
        if (trials_fail_alike(&search->failing, trial)) {
            trial_move(&shrinking->smallest, trial);
            shrinking->shrunk = true;
            return true;
        }
        run_result_free(&trial->run);
        double seconds = trial->run.cpu_seconds;
        shrinking->in_doubt |= seconds > judge->limits.seconds;
        struct run_limits plateau = {2 * seconds, real.limits.memory_bytes};
        terms = (struct trial_terms){.deadline = last_start, .limits = &plateau};
        bool level = seconds < 2 * previous_seconds && plateau.seconds < judge->limits.seconds;
        if (!input_set_add(&search->passed, text_hash(&trial->test_case.input), failure) ||
            (level && !drop_plateau(judge, trail, terms, failure))) {
            return false;
        }
        previous_seconds = seconds;
    }
    return true;
}

/* Shortens the input, and then gives it a few times as long. If that lets it end, the time only
 * grows with the input, and finer steps would be spent on the edge of the brief limit. */
static bool descend(const struct judge *judge, struct search *search, struct trail *trail,
                    struct shrink_terms brief, struct shrinking *descent, struct failure *failure) {
    brief.order = SHRINK_ONLY_SHORTER;
    if (!shrink_on_terms(judge, &search->failing, brief, &search->passed, descent, failure)) {
        return false;
    }
    struct run_limits patient = {PROBE_PATIENCE * brief.limits.seconds, brief.limits.memory_bytes};
    bool ok = true;
    if (trail->count > 0 && !trail->time_grows && search->failing.run.end != RUN_OVER_WALL_TIME &&
        patient.seconds < judge->limits.seconds) {
        struct trial *last = &trail->trials[trail->count - 1];
        ok = trial_run(judge, last,
                       (struct trial_terms){.deadline = brief.deadline, .limits = &patient},
                       failure);
        trail->time_grows = ok && !trial_was_cancelled(last) && trial_verdict(last) == VERDICT_AC;
        run_result_free(&last->run);
    }
    brief.order = SHRINK_BOLDEST_FIRST;
    return ok && (trail->time_grows || shrink_on_terms(judge, &search->failing, brief,
                                                       &search->passed, descent, failure));
}

/* Where the limit is so long that one run would use up the time, an input that looks like an
 * endless loop is still worth that run. It may then end after the deadline, as a timeout's second
 * run does. */
static bool descend_and_climb(const struct judge *judge, struct search *search, struct trail *trail,
                              struct shrink_terms real, struct shrinking *descent,
                              struct shrinking *shrinking, struct failure *failure) {
    double long_run = shrink_seconds_per_failure(&search->failing, real.limits);
    double left = real.deadline - judge->clock();
    bool overruns = long_run > 0.8 * left;
    struct shrink_terms brief = {.limits = {trail->quick_seconds + 0.03, real.limits.memory_bytes},
                                 .deadline =
                                     judge->clock() + 0.7 * (overruns ? left : left - long_run),
                                 .observer = &trail->observer};
    if (brief.limits.seconds >= judge->limits.seconds) {
        return true;
    }
    if (!descend(judge, search, trail, brief, descent, failure)) {
        return false;
    }
    real.deadline += overruns && !trail->time_grows ? 1.1 * long_run : 0;
    return climb(judge, search, trail, real, shrinking, failure);
}

bool shrink_timeout(const struct judge *judge, struct search *search, double deadline,
                    struct shrinking *shrinking, struct failure *failure) {
    const struct trial *first = &search->failing;
    struct shrink_terms real = {.order = SHRINK_SHORTEST_FIRST,
                                .limits = shrink_limits(judge, first),
                                .deadline = deadline};
    struct trail trail = {.observer = {follow}, .quick_seconds = quick_seconds(judge, search)};
    struct shrinking descent = {0};
    bool ok = descend_and_climb(judge, search, &trail, real, &descent, shrinking, failure);
    /* What ended within the brief limit is no timeout, so the descent's last word stands. */
    if (descent.shrunk == shrinking->shrunk &&
        text_equal(&descent.smallest.test_case.input, &shrinking->smallest.test_case.input)) {
        shrinking->end = descent.end;
        shrinking->sudden = descent.end != SHRINK_OUT_OF_TIME && trail.passes > trail.slow_passes &&
                            !trail.time_grows;
    }
    trial_free(&descent.smallest);
    for (size_t index = 0; index < MOST_TRAIL_CASES; index++) {
        trial_free(&trail.trials[index]);
    }
    return ok && (shrinking->end == SHRINK_SMALLEST ||
                  shrink_on_terms(judge, first, real, &search->passed, shrinking, failure));
}

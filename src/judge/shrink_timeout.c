#include "judge/shrink_timeout.h"

#include "judge/budget.h"

enum { MOST_TRAIL_CASES = 256 };

#define MOST_TRAIL_BYTES (64 * MEGABYTE)

/* The inputs that the descent took for timeouts, largest first. */
struct trail {
    bool time_grows; /* with the input, so this is no endless loop */
    struct trial trials[MOST_TRAIL_CASES];
    size_t count;
    size_t bytes;
};

/* A run within this did little more than start. */
static double quick_seconds(const struct judge *judge, const struct search *search) {
    double guess = judge->limits.seconds * budget.timeout.start_up_share;
    bool telling =
        search->cases >= budget.timeout.least_telling_cases || search->best_seconds < guess;
    return budget.timeout.quick_seconds +
           budget.timeout.quick_factor * (telling ? search->best_seconds : guess);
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
static bool climb(struct descent *real, struct trail *trail, struct failure *failure) {
    const struct judge *judge = real->judge;
    double last_start = real->deadline - seconds_per_failure(real->first, real->limits);
    double previous_seconds = 0;
    while (trail->count > 0 && judge->clock() < last_start) {
        struct trial *trial = &trail->trials[--trail->count];
        struct trial_terms terms = {.deadline = real->deadline, .limits = &real->limits};
        if (!trial_run(judge, trial, terms, failure)) {
            return false;
        }
        if (trial_was_cancelled(trial)) {
            return true;
        }
        if (trials_fail_alike(real->first, trial)) {
            trial_move(&real->shrinking->smallest, trial);
            real->shrinking->shrunk = true;
            return true;
        }
        run_result_free(&trial->run);
        double seconds = trial->run.cpu_seconds;
        real->shrinking->in_doubt |= seconds > judge->limits.seconds;
        double factor = budget.timeout.plateau_factor;
        struct run_limits plateau = {factor * seconds, real->limits.memory_bytes};
        terms = (struct trial_terms){.deadline = last_start, .limits = &plateau};
        bool level = seconds < factor * previous_seconds && plateau.seconds < judge->limits.seconds;
        if (!hash_set_add(real->tried, text_hash(&trial->test_case.input), failure) ||
            (level && !drop_plateau(judge, trail, terms, failure))) {
            return false;
        }
        previous_seconds = seconds;
    }
    return true;
}

/* Gives the latest input a few times as long. If that lets it end, the time only grows with the
 * input, and finer steps would be spent on the edge of the brief limit. */
static bool probe(const struct descent *brief, struct trail *trail, struct failure *failure) {
    struct run_limits patient = brief->limits;
    patient.seconds *= budget.timeout.probe_patience;
    if (trail->count == 0 || trail->time_grows || brief->first->run.end == RUN_OVER_WALL_TIME ||
        patient.seconds >= brief->judge->limits.seconds) {
        return true;
    }
    struct trial *last = &trail->trials[trail->count - 1];
    struct trial_terms terms = {.deadline = brief->deadline, .limits = &patient};
    bool ok = trial_run(brief->judge, last, terms, failure);
    trail->time_grows = ok && !trial_was_cancelled(last) && trial_verdict(last) == VERDICT_AC;
    run_result_free(&last->run);
    return ok;
}

/* Probes whenever the input has stopped getting shorter. */
static bool descend(struct descent *brief, struct trail *trail, struct failure *failure) {
    const struct test_case *latest = &brief->shrinking->smallest.test_case;
    size_t length = brief->first->test_case.input.length;
    bool is_probed = false;
    bool ok = true;
    while (ok && !brief->has_ended && !trail->time_grows && trail->count < MOST_TRAIL_CASES &&
           trail->bytes <= MOST_TRAIL_BYTES) {
        bool found = false;
        ok = descent_advance(brief, &found, failure);
        trail->time_grows = brief->slow_passes > budget.timeout.most_slow_passes;
        if (ok && found) {
            trial_copy_case(&trail->trials[trail->count++], &brief->shrinking->smallest);
            trail->bytes += latest->input.length + latest->answer.length;
            bool is_shorter = latest->input.length < length;
            ok = is_shorter || is_probed || probe(brief, trail, failure);
            is_probed = !is_shorter;
            length = latest->input.length;
        }
    }
    descent_close(brief);
    return ok && (is_probed || probe(brief, trail, failure));
}

/* Where the limit is so long that one run would use up the time, an input that looks like an
 * endless loop is still worth that run. It may then end after the deadline, as a timeout's second
 * run does. */
static bool descend_and_climb(struct descent real, struct descent *brief, struct trail *trail,
                              struct failure *failure) {
    double now = real.judge->clock();
    double long_run = seconds_per_failure(real.first, real.limits);
    double left = real.deadline - now;
    bool overruns = long_run > budget.timeout.overrun_share * left;
    brief->deadline = now + budget.timeout.descent_share * (overruns ? left : left - long_run);
    brief->limits.seconds = brief->quick_seconds + budget.timeout.slow_gap_seconds;
    if (brief->limits.seconds >= real.judge->limits.seconds) {
        return true;
    }
    if (!descend(brief, trail, failure)) {
        return false;
    }
    real.deadline += overruns && !trail->time_grows ? budget.timeout.overrun_factor * long_run : 0;
    return climb(&real, trail, failure);
}

bool shrink_timeout(const struct judge *judge, struct search *search, struct shrinking *shrinking,
                    struct failure *failure) {
    double seconds = judge->has_shrink_time ? judge->shrink_seconds : budget.timeout.seconds;
    struct descent real = {judge,
                           &search->failing,
                           shrinking,
                           &search->passed,
                           judge->limits,
                           judge->clock() + seconds,
                           .weight_left = SIZE_MAX};
    real.limits.seconds *= budget.timeout.margin;
    if (seconds_per_failure(real.first, real.limits) > budget.timeout.thin_margin_share * seconds) {
        real.limits.seconds = budget.timeout.thin_margin * judge->limits.seconds;
    }
    struct shrinking rough = {0};
    struct descent brief = real;
    brief.shrinking = &rough;
    brief.quick_seconds = quick_seconds(judge, search);
    struct trail trail = {0};
    bool ok = descend_and_climb(real, &brief, &trail, failure);
    /* What ended within the brief limit is no timeout, so the descent's last word stands. */
    if (rough.shrunk == shrinking->shrunk &&
        text_equal(&rough.smallest.test_case.input, &shrinking->smallest.test_case.input)) {
        shrinking->end = rough.end;
        shrinking->sudden = rough.end >= SHRINK_NO_STEP_LEFT && brief.passes > brief.slow_passes &&
                            !trail.time_grows;
    }
    trial_free(&rough.smallest);
    for (size_t index = 0; index < MOST_TRAIL_CASES; index++) {
        trial_free(&trail.trials[index]);
    }
    return ok && (shrinking->end >= SHRINK_NO_STEP_LEFT || descent_finish(&real, failure));
}

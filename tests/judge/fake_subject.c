#include "fake_subject.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "host/clock.h"

enum { MOST_RUNS = 1 << 16, START_MILLISECONDS = 1, POLL_MILLISECONDS = 10 };

size_t fake_weight = 1;

static const struct fault *current_faults;
static const struct fault *warm_faults;
static struct subject warm_subject;
static atomic_ulong milliseconds = 1000;
static atomic_size_t run_count;
static struct {
    long input;
    double seconds;
} runs[MOST_RUNS];

double fake_clock(void) {
    return (double)milliseconds / 1000;
}

static struct fault fault_for(const struct fault *faults, long input) {
    for (const struct fault *fault = faults; fault && fault->high > 0; fault++) {
        if (input >= fault->low && input <= fault->high) {
            return *fault;
        }
    }
    return (struct fault){0};
}

/* False when the run is cancelled first. */
static bool pass_time(double seconds, struct subject_run run) {
    milliseconds += START_MILLISECONDS;
    for (long left = lround(seconds * 1000); left > 0; left -= POLL_MILLISECONDS) {
        milliseconds += POLL_MILLISECONDS;
        if (run.cancelled(run.context)) {
            return false;
        }
    }
    return true;
}

static bool run_fake(const struct subject *subject, struct subject_run run,
                     struct run_result *result, struct failure *failure) {
    (void)failure;
    bool is_warm = subject == &warm_subject;
    long input = strtol(text_string(run.input), NULL, 10);
    size_t serial = run_count++;
    if (serial >= MOST_RUNS) {
        abort();
    }
    runs[serial].input = input;
    runs[serial].seconds = is_warm ? -1 : run.limits.seconds;

    struct fault fault = fault_for(is_warm ? warm_faults : current_faults, input);
    if (fault.real_milliseconds > 0) {
        clock_sleep(fault.real_milliseconds);
    }
    run_result_free(result);
    *result = (struct run_result){.end = fault.floods ? RUN_OVER_OUTPUT : RUN_EXITED,
                                  .exit_status = fault.exit_status,
                                  .cpu_seconds = fmin(fault.cpu_seconds, run.limits.seconds) +
                                                 (double)START_MILLISECONDS / 1000,
                                  .memory_bytes = MEGABYTE,
                                  .was_warm = is_warm};
    if (!pass_time(fault.sleeps ? run_wall_seconds(run.limits)
                                : fmin(fault.cpu_seconds, run.limits.seconds),
                   run)) {
        result->end = RUN_CANCELLED;
    } else if (fault.sleeps || fault.cpu_seconds > run.limits.seconds) {
        result->end = fault.sleeps ? RUN_OVER_WALL_TIME : RUN_OVER_TIME;
    } else if (fault.says) {
        text_printf(&result->output, "%s%s\n", fault.before ? fault.before : "", fault.says);
    } else {
        text_printf(&result->output, "%s%ld\n", fault.before ? fault.before : "", 2 * input);
    }
    text_append_string(&result->errors, fault.errors ? fault.errors : "");
    return true;
}

static const struct subject_operations operations = {.run = run_fake};

const struct subject *fake_warm_subject(const struct fault *faults) {
    warm_subject.operations = &operations;
    warm_faults = faults;
    return &warm_subject;
}

struct subject *fake_subject(const struct fault *faults) {
    static struct subject subject;
    subject = (struct subject){&operations, {.name = "fake", .weight = fake_weight}};
    current_faults = faults;
    run_count = 0;
    return &subject;
}

size_t fake_runs(long low, long high, double seconds) {
    size_t count = 0;
    for (size_t i = 0; i < run_count; i++) {
        count += runs[i].input >= low && runs[i].input <= high && runs[i].seconds >= seconds;
    }
    return count;
}

#include "measure.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fail.h"

enum { MOST_RUNS = 101, RUNS_WHEN_SLOW = 3, SMALL_OUTPUT = 4096 };

/* Each program is run again until it has had this much time. */
static const double seconds_each = 0.4;
static const double seconds_for_floor = 0.1;

/* Past this much more, RUNS_WHEN_SLOW runs are enough. */
static const double seconds_over = 1.6;

struct contender {
    struct command command; /* with `errors`, it reports its own time there */
    struct output output;
    double samples[MOST_RUNS];
    size_t runs;
    size_t fewest_runs;
    double seconds_left;
    uint64_t peak_bytes;
};

static void record(struct contender *contender, struct cost cost) {
    contender->seconds_left -= cost.seconds;
    if (contender->command.errors) {
        char *reported = read_text(contender->command.errors);
        cost.seconds = strtod(reported, NULL);
        if (cost.seconds <= 0) {
            fail("%s reported no time, but: %s", contender->command.arguments[0], reported);
        }
        free(reported);
        cost.peak_bytes = 0; /* like its time, the process's memory is not the call's */
    }
    contender->samples[contender->runs++] = cost.seconds;
    if (cost.peak_bytes > contender->peak_bytes) {
        contender->peak_bytes = cost.peak_bytes;
    }
}

/* A pipe slows the writer of a large output, so then this run only gives the answer. */
static void fetch_answer(struct contender *contender) {
    struct cost cost = run_command(&contender->command, &contender->output);
    if (contender->output.size <= SMALL_OUTPUT) {
        record(contender, cost);
    }
}

static bool needs_run(const struct contender *contender) {
    bool slow = contender->runs >= RUNS_WHEN_SLOW && contender->seconds_left < -seconds_over;
    return contender->command.arguments[0] && contender->runs < MOST_RUNS && !slow &&
           (contender->runs < contender->fewest_runs || contender->seconds_left > 0);
}

/* In turns, so that a change in the machine's speed falls on all of them. */
static void race(struct contender *const *contenders, size_t count) {
    for (size_t round = 0; round < MOST_RUNS; round++) {
        for (size_t i = 0; i < count; i++) {
            struct contender *next = contenders[i];
            if (needs_run(next)) {
                record(next, run_command(&next->command, NULL));
            }
        }
    }
}

static int compare_seconds(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

double median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare_seconds);
    return count ? (samples[(count - 1) / 2] + samples[count / 2]) / 2 : 0;
}

static struct cost median_cost(struct contender *contender) {
    return (struct cost){median(contender->samples, contender->runs), contender->peak_bytes};
}

/* In a child, because a program's peak memory starts from the size of whatever launched it. */
static char *write_input(const struct setup *setup, const struct workload *workload,
                         const char *name) {
    if (workload->path) {
        return format_text("%s", workload->path);
    }
    char *path = format_text("%s/%s", setup->scratch, name);
    pid_t child = fork();
    if (child == 0) {
        FILE *file = open_file(path, "w");
        workload_write(workload, file);
        close_file(file, path);
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
        fail("%s: could not write the input", workload->name);
    }
    return path;
}

static const char *rival_program(const struct section *section, const char *problem) {
    switch (section->rival) {
    case RIVAL_NETWORKIT:
        return "networkit";
    case RIVAL_LEMON:
        return "lemon";
    case RIVAL_EMPTY:
        return "empty";
    case RIVAL_CALL:
    case RIVAL_SMALL_CALL:
        return section->calls.program;
    default:
        return strcmp(problem, "treasure") == 0 ? "bounds" : problem;
    }
}

/* The strings that the commands point to. */
struct stage {
    char problem[PROBLEM_NAME_SIZE];
    char *input;
    char *rival_input; /* NULL when it is the same */
    char *program;     /* the rival, or the one that makes both calls */
    char *times;
};

static struct stage set_stage(const struct setup *setup, const struct section *section,
                              const struct workload *workload) {
    struct stage stage = {.input = write_input(setup, workload, "input")};
    workload_problem(workload, stage.problem);
    if (!setup->alone && (section->rival == RIVAL_TENTH || section->rival == RIVAL_OPEN)) {
        struct workload other =
            (section->rival == RIVAL_TENTH ? workload_tenth : workload_open)(workload);
        stage.rival_input = write_input(setup, &other, "rival-input");
    }
    stage.program = format_text("%s/%s", setup->programs, rival_program(section, stage.problem));
    stage.times = format_text("%s/seconds", setup->scratch);
    return stage;
}

static void clear_stage(struct stage *stage) {
    free(stage->input);
    free(stage->rival_input);
    free(stage->program);
    free(stage->times);
}

static struct command own_command(const struct setup *setup, const struct section *section,
                                  const struct stage *stage) {
    if (section->calls.program) {
        return (struct command){
            {stage->program, section->calls.own}, stage->input, .errors = stage->times};
    }
    const char *option = strcmp(stage->problem, "triangle") == 0 ? "--any-size" : NULL;
    return (struct command){{setup->monun, "solve", stage->problem, option},
                            stage->input,
                            .kernel = section->kernel ? monun_kernel_name(section->kernel) : NULL};
}

static struct command rival_command(const struct section *section, const struct stage *stage,
                                    struct command own) {
    switch (section->rival) {
    case RIVAL_NONE:
        return (struct command){0};
    case RIVAL_TENTH:
    case RIVAL_OPEN:
        own.input = stage->rival_input;
        return own;
    case RIVAL_AVX2:
        own.kernel = monun_kernel_name(MONUN_KERNEL_AVX2);
        return own;
    case RIVAL_BASELINE:
    case RIVAL_EMPTY:
        return (struct command){{stage->program}, .input = stage->input};
    default:
        return (struct command){
            {stage->program, section->calls.rival}, stage->input, .errors = stage->times};
    }
}

static void check_answers(const struct workload *workload, const struct output *own,
                          const struct output *rival) {
    if (rival && (own->size != rival->size || own->digest != rival->digest)) {
        fail("%s: the answers differ: monun's starts \"%s\", the rival's \"%s\"", workload->name,
             own->start, rival->start);
    }
    if (workload->answer && strcmp(own->start, workload->answer) != 0) {
        fail("%s: monun answers %s, not %s", workload->name, own->start, workload->answer);
    }
}

struct result measure(const struct setup *setup, const struct section *section,
                      const struct workload *workload) {
    struct stage stage = set_stage(setup, section, workload);
    struct contender own = {own_command(setup, section, &stage), .fewest_runs = 7,
                            .seconds_left = seconds_each};
    struct contender rival = {.fewest_runs = section->rival_runs, .seconds_left = seconds_each};
    if (!setup->alone) {
        rival.command = rival_command(section, &stage, own.command);
    }
    bool same_answer =
        rival.command.arguments[0] && !stage.rival_input && section->rival != RIVAL_EMPTY;
    fetch_answer(&own);
    if (same_answer) {
        fetch_answer(&rival);
    }
    check_answers(workload, &own.output, same_answer ? &rival.output : NULL);

    char *floor_path = section->calls.program ? NULL : format_text("%s/floor", setup->programs);
    char *size = format_text("%" PRIu64, own.output.size);
    struct contender floor = {.command = {{floor_path, size}, .input = stage.input},
                              .fewest_runs = 3,
                              .seconds_left = seconds_for_floor};
    race((struct contender *const[]){&own, &rival, &floor}, 3);
    free(size);
    free(floor_path);
    clear_stage(&stage);
    return (struct result){section, workload, median_cost(&own), median_cost(&rival),
                           median_cost(&floor).seconds};
}

void measure_clean_up(const struct setup *setup) {
    static const char *const names[] = {"input", "rival-input", "seconds"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *path = format_text("%s/%s", setup->scratch, names[i]);
        unlink(path);
        free(path);
    }
}

bool is_race(const struct section *section) {
    return section->rival < RIVAL_NONE;
}

double result_ratio(const struct result *result) {
    if (result->rival.seconds <= 0) {
        return 0;
    }
    double cost = result->own.seconds / result->rival.seconds;
    return is_race(result->section) ? 1 / cost : cost;
}

uint64_t result_memory_limit(const struct result *result) {
    const uint64_t allowance = 8000000;
    const struct workload *workload = result->workload;
    if (result->section->rival == RIVAL_SPAWN || result->section->calls.program) {
        return 0;
    }
    if (workload_is(workload, "diamond") || workload_is(workload, "spiral") ||
        workload_is(workload, "triangle")) {
        return allowance;
    }
    if (workload->rows >= 64 && workload->columns >= 64 && !workload_is(workload, "treasure")) {
        return (uint64_t)workload->rows * workload->columns + allowance;
    }
    return 0;
}

bool result_met(const struct result *result) {
    double target = result->workload->target;
    uint64_t limit = result_memory_limit(result);
    if (limit && result->own.peak_bytes > limit) {
        return false;
    }
    if (result->section->rival == RIVAL_NONE) {
        return result->own.seconds <= target;
    }
    if (result->section->rival == RIVAL_TENTH &&
        (double)result->own.peak_bytes > target * (double)result->rival.peak_bytes) {
        return false;
    }
    return is_race(result->section) ? result_ratio(result) >= target
                                    : result_ratio(result) <= target;
}

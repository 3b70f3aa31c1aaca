#include "languages.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "fail.h"
#include "judging.h"

/* About ten by ten cells. */
enum { ROUNDS = 3, SMALL_BYTES = 128, FEW_CASES = 10, SPAWNS = 40 };

struct stage {
    const char *monun;
    const char *source;
    char *folder;
};

static struct cost judge(const struct stage *stage, const char *problem, const char *option) {
    struct command command = {{stage->monun, "judge", problem, stage->source, option},
                              .input = "/dev/null"};
    return run_command(&command, NULL);
}

/* Leaves at most `most` of the flood suite's small cases in the stage's folder. */
static glob_t write_small_cases(const struct stage *stage, size_t most) {
    struct command gen = {{stage->monun, "gen", "flood", "--suite", stage->folder, "--force"},
                          .input = "/dev/null"};
    run_command(&gen, NULL);
    glob_t all = list_files(stage->folder, "*.in");
    for (size_t i = 0, kept = 0; i < all.gl_pathc; i++) {
        const char *input = all.gl_pathv[i];
        struct stat facts;
        if (stat(input, &facts) != 0 || facts.st_size > SMALL_BYTES || kept++ >= most) {
            char *answer = format_text("%.*s.out", (int)(strlen(input) - strlen(".in")), input);
            remove(input);
            remove(answer);
            free(answer);
        }
    }
    globfree(&all);
    return list_files(stage->folder, "*.in");
}

static double seconds_per_bare_run(const struct stage *stage, const glob_t *cases) {
    struct command command = {
        .arguments = {strstr(stage->source, ".py") ? "python3" : "node", stage->source}};
    if (strstr(stage->source, ".java")) {
        run_command(
            &(struct command){{"javac", "-d", stage->folder, stage->source}, .input = "/dev/null"},
            NULL);
        command = (struct command){
            .arguments = {"java", "-XX:+UseSerialGC", "-cp", stage->folder, "Main"}};
    }
    double seconds = 0;
    for (size_t i = 0; i < SPAWNS; i++) {
        command.input = cases->gl_pathv[i * cases->gl_pathc / SPAWNS];
        seconds += run_command(&command, NULL).seconds;
    }
    return seconds / (double)SPAWNS;
}

/* Building and the fresh runs cost the same with few cases as with many. */
static void race_small_case(const struct stage *stage, struct result *result) {
    glob_t cases = write_small_cases(stage, FEW_CASES);
    double with_few = judge(stage, stage->folder, "--jobs=1").seconds;
    globfree(&cases);
    cases = write_small_cases(stage, SIZE_MAX);
    result->own = judge(stage, stage->folder, "--jobs=1");
    result->own.seconds = (result->own.seconds - with_few) / (double)(cases.gl_pathc - FEW_CASES);
    result->rival.seconds = seconds_per_bare_run(stage, &cases);
    globfree(&cases);
    remove_folder(stage->folder);
}

static void race_judgement(const struct stage *stage, struct result *result) {
    result->own = judge(stage, "flood", NULL);
    if (result->rival.seconds <= 0) {
        result->rival = judge(stage, "flood", "--cold");
    }
}

static void race_build(const struct stage *stage, struct result *result) {
    char *path = format_text("%s.in", stage->folder);
    char *option = format_text("--case=%s", path);
    FILE *file = open_file(path, "w");
    fputs("7\n", file);
    close_file(file, path);
    result->own = judge(stage, "decreasing", option);
    struct command plain = {{"g++", "-O2", "-o", path, stage->source}, .input = "/dev/null"};
    result->rival = run_command(&plain, NULL);
    remove(path);
    free(option);
    free(path);
}

static void race(const struct stage *stage, struct result *result) {
    switch (result->section->rival) {
    case RIVAL_BARE_RUN:
        race_small_case(stage, result);
        break;
    case RIVAL_COLD:
        race_judgement(stage, result);
        break;
    default:
        race_build(stage, result);
        break;
    }
}

void use_system_runtimes(const struct setup *setup) {
    const char *path = getenv("PATH");
    char *system_first = format_text("/usr/bin:%s", path ? path : "");
    char *cache = format_text("%s/cache", setup->scratch);
    if (setenv("PATH", system_first, 1) != 0 || setenv("XDG_CACHE_HOME", cache, 1) != 0 ||
        setenv("CXX", "g++", 1) != 0) {
        fail("out of memory");
    }
    free(system_first);
    free(cache);
}

struct result measure_language(const struct setup *setup, const struct section *section,
                               const struct workload *workload) {
    use_system_runtimes(setup);
    char *source = format_text("%s/%s", BENCH_SOURCES, workload->source);
    struct stage stage = {setup->monun, source, format_text("%s/suite", setup->scratch)};
    struct result result = {.section = section, .workload = workload};
    race(&stage, &result); /* fills the cache */
    double own[ROUNDS];
    double rival[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        race(&stage, &result);
        own[round] = result.own.seconds;
        rival[round] = result.rival.seconds;
    }
    result.own.seconds = median(own, ROUNDS);
    result.rival.seconds = median(rival, ROUNDS);
    free(stage.folder);
    free(source);
    return result;
}

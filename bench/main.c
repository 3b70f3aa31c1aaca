#include <getopt.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fail.h"
#include "grading.h"
#include "judging.h"
#include "kept.h"
#include "languages.h"
#include "report.h"

static const char usage[] =
    "Usage: monun-bench [OPTION]... [WORDS]\n"
    "Times monun beside its rivals, on the workloads whose names hold one of WORDS\n"
    "or $ONLY, which commas separate.\n"
    "Real maps are read from the folder $MAPS.\n\n"
    "  --list         name the workloads\n"
    "  --input NAME   write one workload's input to standard output\n"
    "  --alone        leave the rivals out\n"
    "  --peers        add NetworKit and LEMON\n"
    "  --monun FILE   time this build of monun\n"
    "  --docs FOLDER  refresh performance.md and performance.svg there; a workload\n"
    "                 that WORDS leave out keeps its last result, if it has one\n";

enum { MOST_RESULTS = 1024 };

struct bench {
    struct setup setup;
    const char *only;
    const char *docs;
    bool peers;
    glob_t maps;
    struct workload map_workloads[MOST_RESULTS]; /* beside their results */
    FILE *streams[2];                            /* the terminal, and the tables in memory */
    struct result results[MOST_RESULTS];
    size_t count;
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static const char *describe_map(const char *path) {
    FILE *file = open_file(path, "r");
    unsigned rows = 0;
    unsigned columns = 0;
    if (fscanf(file, "type %*s height %9u width %9u", &rows, &columns) != 2) {
        fail("%s: not a Moving AI map", path);
    }
    close_file(file, path);
    return format_text("%u × %u", rows, columns);
}

static void find_maps(const char *folder, glob_t *found) {
    char *pattern = format_text("%s/*.map", folder);
    if (*folder && glob(pattern, 0, NULL, found) != 0) {
        fail("MAPS: %s holds no .map file", folder);
    }
    free(pattern);
}

/* Its strings last until the program ends. */
static struct workload map_workload(const char *prefix, const char *path) {
    const char *file = strrchr(path, '/') + 1;
    char *name = format_text("%s-%.*s", prefix, (int)(strlen(file) - strlen(".map")), file);
    return (struct workload){name, describe_map(path), 1, .path = path};
}

/* Lists every generated workload, or with a name writes that one's input. */
static void show_workloads(const char *name) {
    for (const struct section *section = sections; section->heading; section++) {
        for (const struct workload *next = section->workloads; next && next->name; next++) {
            if (!name) {
                printf("%-28s %s\n", next->name, next->title);
            } else if (strcmp(next->name, name) == 0) {
                if (section->rival == RIVAL_SPAWN || next->source) {
                    fail("%s has many inputs; 'monun gen --suite' writes them", name);
                }
                workload_write(next, stdout);
                return;
            }
        }
    }
    if (name) {
        fail("no workload is called %s; --list names them", name);
    }
}

static bool holds_a_word(const char *name, const char *words) {
    for (;; words++) {
        size_t length = strcspn(words, ",");
        if (memmem(name, strlen(name), words, length)) {
            return true;
        }
        words += length;
        if (!*words) {
            return false;
        }
    }
}

static struct result measure_workload(const struct setup *setup, const struct section *section,
                                      const struct workload *workload) {
    switch (section->rival) {
    case RIVAL_SPAWN:
        return measure_judging(setup, section, workload);
    case RIVAL_ONE_BY_ONE:
        return measure_grading(setup, section, workload);
    default:
        return (workload->source ? measure_language : measure)(setup, section, workload);
    }
}

/* `first` is where the section's results start. */
static void run_workload(struct bench *bench, const struct section *section,
                         const struct workload *workload, size_t first) {
    bool chosen = holds_a_word(workload->name, bench->only);
    if (!chosen && !bench->docs) {
        return;
    }
    struct result *result = &bench->results[bench->count];
    *result = (struct result){.section = section, .workload = workload};
    if (chosen || !recall_result(&bench->setup, result)) {
        *result = measure_workload(&bench->setup, section, workload);
        keep_result(&bench->setup, result);
    }
    for (size_t i = 0; i < 2; i++) {
        if (bench->count == first) {
            report_heading(bench->streams[i], section);
        }
        report_row(bench->streams[i], result);
        fflush(bench->streams[i]);
    }
    if (++bench->count == MOST_RESULTS) {
        fail("MAPS: too many maps");
    }
}

static void run_section(struct bench *bench, const struct section *section) {
    size_t first = bench->count;
    for (size_t i = 0; section->maps && i < bench->maps.gl_pathc; i++) {
        struct workload *map = &bench->map_workloads[bench->count];
        *map = map_workload(section->maps, bench->maps.gl_pathv[i]);
        run_workload(bench, section, map, first);
    }
    for (const struct workload *next = section->workloads; next && next->name; next++) {
        run_workload(bench, section, next, first);
    }
    for (size_t i = 0; i < 2; i++) {
        report_mean(bench->streams[i], bench->results + first, bench->count - first);
    }
}

static bool can_run(const struct bench *bench, const struct section *section) {
    if (section->rival == RIVAL_NETWORKIT || section->rival == RIVAL_LEMON) {
        return bench->peers;
    }
    return monun_kernel_supported(section->rival == RIVAL_AVX2 ? MONUN_KERNEL_AVX2
                                                               : section->kernel);
}

static void save_chart(const struct bench *bench, const char *folder) {
    char *path = format_text("%s/performance.svg", folder);
    FILE *file = open_file(path, "w");
    report_chart(file, bench->results, bench->count);
    close_file(file, path);
    free(path);
}

static void save(const struct bench *bench, const char *tables) {
    FILE *file = open_file(BENCH_FOLDER "/results.md", "w");
    fputs(tables, file);
    close_file(file, BENCH_FOLDER "/results.md");
    save_chart(bench, BENCH_FOLDER);
    if (bench->docs) {
        char *page = format_text("%s/performance.md", bench->docs);
        report_into_page(page, bench->results, bench->count);
        free(page);
        save_chart(bench, bench->docs);
    }
}

static void run(struct bench *bench) {
    char *tables = NULL;
    size_t length = 0;
    bench->streams[0] = stdout;
    bench->streams[1] = open_memstream(&tables, &length);
    if (!bench->streams[1]) {
        fail("out of memory");
    }
    report_machine(bench->streams[0]);
    report_machine(bench->streams[1]);
    for (const struct section *section = sections; section->heading; section++) {
        if (can_run(bench, section)) {
            run_section(bench, section);
        }
    }
    close_file(bench->streams[1], "results");
    measure_clean_up(&bench->setup);
    if (bench->count == 0) {
        fail("no workload's name holds \"%s\"; --list names them", bench->only);
    }
    save(bench, tables);
    free(tables);
    printf("\nWrote results.md and performance.svg in %s.\n%s", BENCH_FOLDER,
           bench->maps.gl_pathc ? ""
                                : "Set MAPS to a folder of .map files to time real maps too.\n");
}

int main(int count, char **arguments) {
    static const struct option options[] = {
        {"list", no_argument, NULL, 'l'},        {"input", required_argument, NULL, 'i'},
        {"alone", no_argument, NULL, 'a'},       {"peers", no_argument, NULL, 'p'},
        {"monun", required_argument, NULL, 'm'}, {"docs", required_argument, NULL, 'd'},
        {"help", no_argument, NULL, 'h'},        {0}};
    static struct bench bench = {.only = "",
                                 .setup = {.monun = BENCH_MONUN,
                                           .programs = BENCH_FOLDER "/programs",
                                           .scratch = BENCH_FOLDER}};
    for (int option; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        switch (option) {
        case 'l':
        case 'i':
            show_workloads(option == 'i' ? optarg : NULL);
            close_file(stdout, "standard output");
            return 0;
        case 'a':
            bench.setup.alone = true;
            break;
        case 'p':
            bench.peers = true;
            break;
        case 'm':
            bench.setup.monun = optarg;
            break;
        case 'd':
            bench.docs = optarg;
            break;
        default:
            fputs(usage, option == 'h' ? stdout : stderr);
            return option == 'h' ? 0 : 2;
        }
    }
    bench.only = optind < count ? arguments[optind] : variable("ONLY");
    find_maps(variable("MAPS"), &bench.maps);
    if (bench.docs && !bench.maps.gl_pathc) {
        fail("the page needs every row: set MAPS");
    }
    run(&bench);
    return 0;
}

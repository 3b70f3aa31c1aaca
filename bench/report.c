#include "report.h"

#include <math.h>
#include <monun/monun.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "fail.h"

void write_figure(FILE *file, double value) {
    int decimals = value < 9.995 ? 2 : value < 99.95;
    if (value > 0 && value < 0.1) {
        decimals = 1 - (int)floor(log10(value));
    }
    fprintf(file, "%.*f", decimals, value);
}

void write_escaped(FILE *file, const char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            fputc(' ', file);
        } else if (strchr("<>&|`*[]\\", *text)) {
            fprintf(file, "&#%d;", *text);
        } else {
            fputc(*text, file);
        }
    }
}

static void write_processor_field(FILE *file, const char *info, const char *key,
                                  const char *label) {
    const char *line = strstr(info, key);
    const char *value = line ? strstr(line, ": ") : NULL;
    if (value) {
        fprintf(file, "%s%.*s, ", label, (int)strcspn(value + 2, "\n"), value + 2);
    }
}

void report_machine(FILE *file) {
    fputs("Measured on: ", file);
    char *info = read_text("/proc/cpuinfo");
    write_processor_field(file, info, "model name", "");
    write_processor_field(file, info, "cpu family", "family ");
    write_processor_field(file, info, "model\t", "model ");
    free(info);
    struct utsname system = {0};
    uname(&system);
    const char *forced = getenv("MONUN_KERNEL");
    fprintf(file, "%ld cores, %s %s, %s, %s kernels.\n", sysconf(_SC_NPROCESSORS_ONLN),
            system.sysname, system.machine, BENCH_COMPILER,
            forced && *forced ? forced : monun_kernel_name(monun_context_kernel(NULL)));
}

void report_heading(FILE *file, const struct section *section) {
    fprintf(file, "\n### %s\n\n| Workload | Input | monun | ", section->heading);
    if (section->rival != RIVAL_NONE) {
        fprintf(file, "%s | %s | ", section->rival_label, is_race(section) ? "Speed-up" : "Cost");
    }
    fprintf(file, "Target | Over floor | Peak MB | Result |\n|---|---|--:|%s--:|--:|--:|---|\n",
            section->rival != RIVAL_NONE ? "--:|--:|" : "");
}

/* A value of 0 was not measured. */
static void write_cell(FILE *file, double value, const char *unit) {
    if (value > 0) {
        write_figure(file, value);
        fputs(unit, file);
    }
    fputs(" | ", file);
}

static void write_memory(FILE *file, const struct result *result) {
    if (result->own.peak_bytes) {
        fprintf(file, "%.1f", (double)result->own.peak_bytes / 1e6);
    }
    if (result_memory_limit(result)) {
        fprintf(file, " of %.0f", (double)result_memory_limit(result) / 1e6);
    }
    if (result->section->rival == RIVAL_TENTH && result->rival.peak_bytes) {
        fprintf(file, " (%.1f×)",
                (double)result->own.peak_bytes / (double)result->rival.peak_bytes);
    }
}

static const char *verdict(bool met) {
    return met ? "met" : "**missed**";
}

void report_row(FILE *file, const struct result *result) {
    const struct workload *workload = result->workload;
    bool has_rival = result->section->rival != RIVAL_NONE;
    fputs("| ", file);
    write_escaped(file, workload->name);
    fprintf(file, " | %s | ", workload->title);
    write_cell(file, result->own.seconds * 1e3, " ms");
    if (has_rival) {
        write_cell(file, result->rival.seconds * 1e3, " ms");
        write_cell(file, result_ratio(result), "×");
    }
    fprintf(file, "%s %g%s | ", is_race(result->section) ? "≥" : "≤", workload->target,
            has_rival ? "×" : " s");
    write_cell(file, result->floor_seconds > 0 ? result->own.seconds / result->floor_seconds : 0,
               "×");
    write_memory(file, result);
    fprintf(file, " | %s |\n",
            has_rival && result->rival.seconds <= 0 ? "" : verdict(result_met(result)));
}

/* A ratio, or milliseconds where there is no rival. */
static double result_figure(const struct result *result) {
    return result->section->rival == RIVAL_NONE ? result->own.seconds * 1e3 : result_ratio(result);
}

static double geometric_mean(const struct result *results, size_t count) {
    double logarithms = 0;
    for (size_t i = 0; i < count; i++) {
        logarithms += log(result_figure(&results[i]));
    }
    return exp(logarithms / (double)count);
}

void report_mean(FILE *file, const struct result *results, size_t count) {
    if (count == 0 || results->section->mean_target <= 0 || result_ratio(results) <= 0) {
        return;
    }
    double mean = geometric_mean(results, count);
    double target = results->section->mean_target;
    fputs("| **geometric mean** | | | | ", file);
    write_cell(file, mean, "×");
    fprintf(file, "≥ %g× | | | %s |\n", target, verdict(mean >= target));
}

static void write_summary(FILE *file, const struct result *results, size_t count) {
    const struct section *section = results->section;
    const char *unit = section->rival == RIVAL_NONE ? " ms" : "×";
    const struct result *worst = results;
    size_t missed = 0;
    for (const struct result *next = results; next < results + count; next++) {
        worst = (result_figure(next) < result_figure(worst)) == is_race(section) ? next : worst;
        missed += !result_met(next);
    }
    double mean = geometric_mean(results, count);
    fprintf(file, "| %s | %zu | %s | ", section->heading, count,
            section->rival == RIVAL_NONE ? "time"
            : is_race(section)           ? "speed-up"
                                         : "cost");
    write_cell(file, mean, unit);
    write_cell(file, result_figure(worst), unit);
    write_escaped(file, worst->workload->name);
    fprintf(file, " | %s %g%s | %s", is_race(section) ? "≥" : "≤", worst->workload->target,
            section->rival == RIVAL_NONE ? " s" : "×",
            verdict(!missed && mean >= section->mean_target));
    fprintf(file, missed ? " by %zu |\n" : " |\n", missed);
}

static void write_sections(FILE *file, const struct result *results, size_t count, bool listed) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        const struct section *section = results[first].section;
        while (end < count && results[end].section == section) {
            end++;
        }
        if (section->listed && listed) {
            report_heading(file, section);
            for (size_t i = first; i < end; i++) {
                report_row(file, &results[i]);
            }
            report_mean(file, results + first, end - first);
        } else if (!section->listed && !listed) {
            write_summary(file, results + first, end - first);
        }
    }
}

void report_into_page(const char *path, const struct result *results, size_t count) {
    static const char opening[] = "<!-- results -->\n";
    static const char closing[] = "<!-- end of results -->\n";
    char *page = read_text(path);
    char *start = strstr(page, opening);
    const char *rest = start ? strstr(start, closing) : NULL;
    if (!rest) {
        fail("%s: the comments around the results are missing", path);
    }
    *start = '\0';
    char *draft = format_text("%s.new", path);
    FILE *file = open_file(draft, "w");
    fprintf(file, "%s%s\n", page, opening);
    report_machine(file);
    write_sections(file, results, count, true);
    fputs(
        "\n### The other workloads\n\n"
        "| Group | Workloads | Figure | Geometric mean | Worst | On | Target for each | Result |\n"
        "|---|--:|---|--:|--:|---|--:|---|\n",
        file);
    write_sections(file, results, count, false);
    fprintf(file, "\n%s", rest);
    close_file(file, draft);
    if (rename(draft, path) != 0) {
        fail("%s: could not replace the page", path);
    }
    free(draft);
    free(page);
}

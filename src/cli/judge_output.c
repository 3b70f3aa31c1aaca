#include "cli/judge_output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/i18n.h"
#include "base/path.h"
#include "cli/judging.h"
#include "cli/problem_options.h"
#include "folders/saved_cases.h"
#include "host/filesystem.h"
#include "host/terminal.h"
#include "problems/problem.h"
#include "report/report.h"

const struct option_spec judge_output_options[] = {
    {"save", 0, "DIR", N_("keep the failing input and both outputs in this folder")},
    {"report", 0, "FILE.html", N_("also save the verdict as a page")},
    {"json", 0, NULL, N_("print the verdict as one JSON object")},
    {0},
};

static struct saving saving_of(const struct invocation *invocation) {
    const char *case_file = option_value(invocation, "case");
    const char *first = invocation->operands[0];
    struct failure unknown = {0};
    bool has_other_cases = problem_find(first, &unknown) || option_value(invocation, "reference") ||
                           options_give_cases(invocation);
    return (struct saving){.folder = option_value(invocation, "save"),
                           .case_file = case_file ? path_of_operand(case_file) : NULL,
                           .test_folder = has_other_cases ? NULL : first};
}

/* A command's word may hold a file among other things, as `--file=x` and `sh -c 'ruby x'` do. */
static bool guard_word(const struct overwrite_guard *guard, const char *word,
                       struct failure *failure) {
    struct text part = {0};
    bool ok = overwrite_guard_check(guard, word, failure);
    for (const char *at = word; ok && *at; at += *at != '\0') {
        size_t length = strcspn(at, " \t\n=;:<|&()'\"");
        text_truncate(&part, 0);
        text_append(&part, at, length);
        ok = text_ok(&part, failure) && overwrite_guard_check(guard, part.bytes, failure);
        at += length;
    }
    text_free(&part);
    return ok;
}

bool judge_output_guard(const struct invocation *invocation, struct overwrite_guard *guard,
                        struct failure *failure) {
    struct saving saving = saving_of(invocation);
    bool ok = guard_output_option(invocation, "report", guard, failure) &&
              (!saving.folder || saving_guard(&saving, guard, failure)) &&
              overwrite_guard_check(guard, saving.case_file, failure) &&
              overwrite_guard_check(guard, own_executable_path, failure);
    for (size_t i = 0; ok && i < invocation->operand_count; i++) {
        const char *word = invocation->operands[i];
        ok = i < invocation->dashes_at ? overwrite_guard_check(guard, word, failure)
                                       : guard_word(guard, word, failure);
    }
    return ok;
}

static bool check_folder(const char *path, struct failure *failure) {
    return folder_create(path, failure) &&
           (folder_is_writable(path) || fail_errno(failure, errno, _("cannot write %s"), path));
}

bool judge_output_prepare(const struct invocation *invocation, struct failure *failure) {
    const char *folder = option_value(invocation, "save");
    const char *page = option_value(invocation, "report");
    bool colour = false;
    return option_colour(invocation, &colour, failure) &&
           (!folder || check_folder(folder, failure)) &&
           (!page || file_check_writable(page, failure));
}

/* Options that choose cases or outputs have no place in the command for one case. */
static bool is_repeated(const char *name) {
    static const char *const dropped[] = {"case", "save",  "report",   "json",        "color",
                                          "jobs", "quick", "thorough", "shrink-time", "suggest"};
    for (size_t i = 0; i < COUNT_OF(dropped); i++) {
        if (strcmp(name, dropped[i]) == 0) {
            return false;
        }
    }
    return true;
}

static void append_word(struct text *line, const char *word) {
    text_append_char(line, ' ');
    escape_for_shell(line, word);
}

static void spell_command(const struct invocation *invocation, struct text *start,
                          struct text *end) {
    escape_for_shell(start, invocation->called_as);
    append_word(start, invocation->command->name);
    for (size_t i = 0; i < invocation->operand_count; i++) {
        text_append_string(end, i == invocation->dashes_at ? " --" : "");
        append_word(i < invocation->dashes_at ? start : end, invocation->operands[i]);
    }
    for (size_t i = 0; i < invocation->option_count; i++) {
        const struct given_option *option = &invocation->options[i];
        if (is_repeated(option->spec->name)) {
            text_printf(start, " --%s", option->spec->name);
            if (option->spec->argument) {
                append_word(start, option->value);
            }
        }
    }
}

static bool write_page(const struct report *report, const char *path, struct failure *failure) {
    struct text page = {0};
    bool ok = report_as_html(report, &page, failure) &&
              file_write(path, page.bytes, page.length, failure);
    text_free(&page);
    return ok;
}

static bool print_verdict(const struct invocation *invocation, const struct report *report,
                          struct failure *failure) {
    struct text out = {0};
    bool colour = false;
    bool ok =
        option_value(invocation, "json")
            ? report_as_json(report, &out, failure)
            : option_colour(invocation, &colour, failure) &&
                  report_for_terminal(report, colour, terminal_size(stdout).columns, &out, failure);
    if (ok) {
        fwrite(out.bytes, 1, out.length, stdout);
    }
    text_free(&out);
    return ok;
}

static bool save_files(const struct invocation *invocation, struct report *report,
                       struct text *input_path, struct failure *failure) {
    struct saving saving = saving_of(invocation);
    const char *folder = saving.folder;
    path_join(input_path, folder, SAVED_STEM ".in");
    if (!text_ok(input_path, failure) || !report_save(report->judgement, &saving, failure)) {
        return false;
    }
    report->saved_in = folder;
    report->case_file = input_path->bytes;
    return true;
}

bool judge_output_write(const struct invocation *invocation, const struct task *task,
                        const struct judgement *judgement, const struct repair *repair,
                        struct failure *failure) {
    const char *folder = option_value(invocation, "save");
    const char *page = option_value(invocation, "report");
    const char *case_file = option_value(invocation, "case");
    struct text start = {0};
    struct text end = {0};
    struct text saved_input = {0};
    spell_command(invocation, &start, &end);
    struct report report = {
        .judgement = judgement,
        .repair = *repair,
        .illustrator = task,
        .case_file = case_file && strcmp(case_file, "-") != 0 ? case_file : NULL,
        .command_start = text_string(&start),
        .command_end = text_string(&end),
    };
    bool written = text_ok(&start, failure) && text_ok(&end, failure) &&
                   (!folder || !judgement_counterexample(judgement) ||
                    save_files(invocation, &report, &saved_input, failure)) &&
                   (!page || write_page(&report, page, failure));
    bool printed = print_verdict(invocation, &report, failure);
    text_free(&start);
    text_free(&end);
    text_free(&saved_input);
    return written && printed;
}

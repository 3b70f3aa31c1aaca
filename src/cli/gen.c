#include <errno.h>
#include <string.h>

#include "base/i18n.h"
#include "base/suggest.h"
#include "cli/command.h"
#include "host/filesystem.h"
#include "host/interrupt.h"
#include "problems/cases/suite.h"

static const struct option_spec options[] = {
    {"seed", 0, "S", N_("choose among the inputs; the default is 1")},
    {"shape", 0, "NAME", N_("the kind of input; the default is random")},
    {"size", 0, "N", N_("the first number, or both sides of a grid; otherwise the seed draws it")},
    {"list-shapes", 0, NULL, N_("list the problem's shapes")},
    {"suite", 0, "DIR", N_("write the judge's cases into DIR, as .in and .ans files")},
    {"quick", 0, NULL, N_("with --suite, write the small suite")},
    {"thorough", 0, NULL, N_("with --suite, write the large suite")},
    {"force", 0, NULL, N_("with --suite, replace files that exist")},
    {0},
};

static bool check_combination(const struct invocation *invocation, struct failure *failure) {
    static const char *const clashes[][2] = {{"suite", "shape"},       {"suite", "size"},
                                             {"suite", "list-shapes"}, {"list-shapes", "shape"},
                                             {"list-shapes", "size"},  {"list-shapes", "seed"},
                                             {"quick", "thorough"}};
    static const char *const for_suite[] = {"quick", "thorough", "force"};
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        if (option_value(invocation, clashes[i][0]) && option_value(invocation, clashes[i][1])) {
            return fail(failure, STATUS_USAGE, _("--%s cannot be combined with --%s"),
                        clashes[i][0], clashes[i][1]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(for_suite); i++) {
        if (option_value(invocation, for_suite[i]) && !option_value(invocation, "suite")) {
            return fail(failure, STATUS_USAGE, _("--%s works only with --suite"), for_suite[i]);
        }
    }
    return true;
}

static void list_shapes(const struct problem *problem) {
    const struct case_shape *shape = NULL;
    for (size_t i = 0; (shape = case_shape_at(problem, i)); i++) {
        printf("%-10s %s\n", shape->name, _(shape->summary));
    }
}

static const struct case_shape *find_shape(const struct problem *problem, const char *name,
                                           struct failure *failure) {
    struct suggestion suggestion = {.typed = name};
    const struct case_shape *shape = NULL;
    for (size_t i = 0; (shape = case_shape_at(problem, i)); i++) {
        if (!name || strcmp(shape->name, name) == 0) {
            return shape;
        }
        suggestion_offer(&suggestion, shape->name, shape->name);
    }
    failure_set(failure, STATUS_USAGE, _("%s has no shape '%s'"), problem->name, name);
    if (suggestion.best) {
        failure_add_line(failure, _("Did you mean '%s'?"), suggestion.best);
    }
    failure_add_line(failure, _("'monun gen %s --list-shapes' lists the shapes."), problem->name);
    return NULL;
}

static bool print_case(const struct invocation *invocation, const struct problem *problem,
                       uint64_t seed, struct failure *failure) {
    const struct case_shape *shape =
        find_shape(problem, option_value(invocation, "shape"), failure);
    number size = 0;
    if (!shape || !option_integer(invocation, "size", case_sizes(problem), &size, failure)) {
        return false;
    }
    if (size && shape->pick) {
        return fail(failure, STATUS_USAGE,
                    _("the shape '%s' takes no --size: the seed alone chooses from its list"),
                    shape->name);
    }
    struct specimen specimen;
    case_make(problem, (struct case_recipe){shape, seed, (int64_t)size}, &specimen);
    struct text input = {0};
    specimen_print(&specimen, &input);
    bool ok = text_ok(&input, failure);
    if (ok) {
        fputs(text_string(&input), stdout);
    }
    text_free(&input);
    return ok;
}

/* File 2i of a suite is case i's input, and file 2i + 1 is its answer. */
struct suite_folder {
    const char *name;
    const struct suite *suite;
    bool replaces;
    struct text path;
};

static bool choose_path(struct suite_folder *folder, size_t file, struct failure *failure) {
    const char *slash = folder->name[strlen(folder->name) - 1] == '/' ? "" : "/";
    text_truncate(&folder->path, 0);
    text_printf(&folder->path, "%s%s%0*zu-", folder->name, slash,
                decimal_width((int64_t)folder->suite->count), file / 2 + 1);
    suite_case_name(&folder->suite->cases[file / 2], &folder->path);
    text_append_string(&folder->path, file % 2 ? ".ans" : ".in");
    return text_ok(&folder->path, failure);
}

static bool check_path(struct suite_folder *folder, size_t file, struct failure *failure) {
    if (!choose_path(folder, file, failure)) {
        return false;
    }
    const char *path = text_string(&folder->path);
    struct file_facts found;
    if (!file_examine_entry(path, &found)) {
        return errno == ENOENT || fail_errno(failure, errno, _("cannot write %s"), path);
    }
    if (found.kind != FILE_REGULAR) {
        return fail(failure, STATUS_USAGE,
                    _("%s is in the way and is not a plain file, so nothing was written"), path);
    }
    if (!folder->replaces) {
        failure_set(failure, STATUS_USAGE, _("%s exists already, so nothing was written"), path);
        failure_add_line(failure, _("Choose another folder, or add --force to replace the files."));
    }
    return folder->replaces;
}

static bool write_file(struct suite_folder *folder, size_t file, const struct text *content,
                       struct failure *failure) {
    return choose_path(folder, file, failure) &&
           file_write(text_string(&folder->path), content->bytes, content->length, failure);
}

static bool write_case(struct suite_folder *folder, size_t index, struct failure *failure) {
    const struct suite_case *entry = &folder->suite->cases[index];
    struct text answer = {0};
    bool answered = problem_answer_text(entry->problem, &entry->input, &answer, failure) &&
                    write_file(folder, 2 * index + 1, &answer, failure);
    bool ok = answered && write_file(folder, 2 * index, &entry->input, failure);
    /* Half a case would trip a judge that pairs the files. Under --force the older half stays. */
    if (answered && !ok && !folder->replaces && choose_path(folder, 2 * index + 1, failure)) {
        remove(text_string(&folder->path));
    }
    text_free(&answer);
    return ok;
}

static bool write_cases(struct suite_folder *folder, struct failure *failure) {
    size_t count = folder->suite->count;
    for (size_t file = 0; file < 2 * count; file++) {
        if (!check_path(folder, file, failure)) {
            return false;
        }
    }
    if (!folder_create(folder->name, failure)) {
        return false;
    }
    interrupt_catch();
    for (size_t done = 0; done < count; done++) {
        if (interrupt_pending()) {
            return fail(failure, STATUS_SYSTEM, _("stopped after %zu of %zu cases"), done, count);
        }
        if (!write_case(folder, done, failure)) {
            failure_add_line(failure, _("Cases written in full: %zu of %zu."), done, count);
            return false;
        }
    }
    printf(_("Wrote %zu cases.\n"), count);
    return true;
}

static bool write_suite(const struct invocation *invocation, const struct problem *problem,
                        uint64_t seed, struct failure *failure) {
    enum effort effort = option_value(invocation, "quick")      ? EFFORT_QUICK
                         : option_value(invocation, "thorough") ? EFFORT_THOROUGH
                                                                : EFFORT_DEFAULT;
    struct suite suite = {0};
    struct suite_folder folder = {option_value(invocation, "suite"), &suite,
                                  .replaces = option_value(invocation, "force") != NULL};
    if (!*folder.name) {
        return fail(failure, STATUS_USAGE, _("--suite needs the name of a folder"));
    }
    bool ok =
        suite_generate(problem, effort, seed, &suite, failure) && write_cases(&folder, failure);
    text_free(&folder.path);
    suite_free(&suite);
    return ok;
}

static bool run(const struct invocation *invocation, struct failure *failure) {
    const struct problem *problem = problem_find(invocation->operands[0], failure);
    number seed = 1;
    if (!problem || !check_combination(invocation, failure) ||
        !option_integer(invocation, "seed", (struct range){0, UINT64_MAX}, &seed, failure)) {
        return false;
    }
    if (option_value(invocation, "list-shapes")) {
        list_shapes(problem);
        return true;
    }
    if (option_value(invocation, "suite")) {
        return write_suite(invocation, problem, (uint64_t)seed, failure);
    }
    return print_case(invocation, problem, (uint64_t)seed, failure);
}

const struct command gen_command = {
    .name = "gen",
    .summary = N_("print a test input, or write a whole suite"),
    .usage = "PROBLEM [--seed S] [--shape NAME] [--size N]\n"
             "PROBLEM --list-shapes\n"
             "PROBLEM --suite DIR [--quick | --thorough] [--seed S] [--force]",
    .description = N_("Prints one input within the problem's original limits. The same shape, "
                      "seed and size give the same input on every machine. With --suite, writes "
                      "the cases of 'monun judge' and their answers for use in another judge."),
    .examples = "monun gen flood --shape tie --size 6 --seed 3\n"
                "monun gen treasure --list-shapes\n"
                "monun gen walls --suite tests",
    .options = {options},
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};

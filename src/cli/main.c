#include <errno.h>
#include <monun/monun.h>
#include <string.h>

#include "base/escape.h"
#include "base/i18n.h"
#include "base/suggest.h"
#include "cli/help.h"
#include "folders/archive.h"
#include "host/interrupt.h"
#include "host/stream.h"
#include "host/terminal.h"

extern const struct command list_command, show_command, solve_command, explain_command,
    judge_command, grade_command, spec_command, gen_command, validate_command;

const struct command *const all_commands[] = {
    &list_command,  &show_command, &solve_command,    &explain_command,
    &judge_command,
#ifndef __wasm__ /* the site has no folders */
    &grade_command,
#endif
    &spec_command,  &gen_command,  &validate_command, NULL,
};

/* Found before parsing, so that the parser's own errors are in the right language. */
static const char *requested_language(char **arguments) {
    const char *language = NULL;
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++) {
        if (strncmp(*arguments, "--lang=", 7) == 0) {
            language = *arguments + 7;
        } else if (strcmp(*arguments, "--lang") == 0 && arguments[1]) {
            language = *++arguments;
        }
    }
    return language;
}

static const struct command *find_command(const char *name, struct failure *failure) {
    struct suggestion suggestion = {.typed = name};
    for (const struct command *const *command = all_commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    for (const struct command *const *command = all_commands; *command; command++) {
        suggestion_offer(&suggestion, (*command)->name, (*command)->name);
    }
    failure_set(failure, STATUS_USAGE,
                *name == '-' ? _("unknown option '%s'") : _("unknown command '%s'"), name);
    if (suggestion.best) {
        failure_add_line(failure, _("Did you mean '%s'?"), suggestion.best);
    } else {
        failure_add_line(failure, _("'monun --help' lists the commands."));
    }
    return NULL;
}

static bool print_help(const struct command *command, FILE *stream, struct failure *failure) {
    struct text help = {0};
    if (command) {
        help_for_command(&help, command);
    } else {
        help_overview(&help);
    }
    fputs(text_string(&help), stream);
    bool ok = text_ok(&help, failure);
    text_free(&help);
    return ok;
}

static bool check_operand_count(const struct invocation *invocation, struct failure *failure) {
    const struct command *command = invocation->command;
    if (invocation->operand_count > command->most_operands) {
        failure_set(failure, STATUS_USAGE, _("unexpected argument '%s'"),
                    invocation->operands[command->most_operands]);
    } else if (invocation->operand_count < command->least_operands) {
        failure_set(failure, STATUS_USAGE, _("an argument is missing"));
    } else {
        return true;
    }
    struct text usage = {0};
    help_usage(&usage, command);
    failure_add_line(failure, _("%s'monun %s --help' tells more."), text_string(&usage),
                     command->name);
    text_free(&usage);
    return false;
}

static bool run_command(const char *called_as, int count, char **arguments,
                        struct failure *failure) {
    const struct command *command = find_command(arguments[0], failure);
    if (!command) {
        return false;
    }
    struct invocation invocation;
    bool ok = invocation_parse(command, count, arguments, &invocation, failure);
    invocation.called_as = called_as;
    if (ok && option_value(&invocation, "help")) {
        ok = print_help(command, stdout, failure);
    } else if (ok) {
        ok = check_operand_count(&invocation, failure) && command->run(&invocation, failure);
    }
    invocation_free(&invocation);
    return ok;
}

static bool run(const char *called_as, int count, char **arguments, struct failure *failure) {
    const char *language = requested_language(arguments);
    if (!language_select(language)) {
        return fail(failure, STATUS_USAGE, _("--lang takes ko or en, not '%s'"), language);
    }
    int at = 0;
    while (at < count && strncmp(arguments[at], "--lang", 6) == 0 &&
           (arguments[at][6] == '=' || (arguments[at][6] == '\0' && at + 1 < count))) {
        at += arguments[at][6] == '=' ? 1 : 2;
    }
    if (at == count) {
        failure->status = STATUS_USAGE;
        print_help(NULL, stderr, failure);
        return false;
    }
    const char *first = arguments[at];
    if (strcmp(first, "--version") == 0) {
        printf("monun %s\n", monun_version());
        return true;
    }
    if (strcmp(first, "help") == 0 && at + 1 < count && *arguments[at + 1] != '-') {
        const struct command *command = find_command(arguments[at + 1], failure);
        return command && print_help(command, stdout, failure);
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        return print_help(NULL, stdout, failure);
    }
    return run_command(called_as, count - at, arguments + at, failure);
}

/* A closed pipe is the reader's choice and no failure, though a finding still stands. */
static void finish_output(struct failure *failure) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return;
    }
    int error = errno;
    if (error == EPIPE || stream_reader_has_left(stdout)) {
        if (failure->status == STATUS_SYSTEM) {
            *failure = (struct failure){0};
        }
    } else if (failure->status != STATUS_SYSTEM) {
        failure_set_errno(failure, error ? error : EIO, _("cannot write the output"));
        failure->status = STATUS_SYSTEM;
    }
}

static void print_failure(const struct failure *failure) {
    struct text safe = {0};
    escape_for_terminal(&safe, failure->message, strlen(failure->message));
    fprintf(stderr, "monun: %s\n", safe.out_of_memory ? _("out of memory") : text_string(&safe));
    text_free(&safe);
}

int main(int argc, char **argv) {
    streams_survive_failed_writes();
    struct failure failure = {0};
    if (argc < 1 || run(argv[0], argc - 1, argv + 1, &failure)) {
        failure.status = STATUS_SUCCESS;
    }
    archives_close();
    progress_line_clear();
    /* After Ctrl-C, a reader that is not reading must not hold the process up. */
    if (!interrupt_pending() || stream_is_terminal(stdout)) {
        finish_output(&failure);
    }
    if (failure.status != STATUS_SUCCESS && *failure.message) {
        print_failure(&failure);
    }
    if (interrupt_pending()) {
        interrupt_release();
    }
    return (int)failure.status;
}

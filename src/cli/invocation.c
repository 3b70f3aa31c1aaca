#include "cli/command.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/suggest.h"
#include "host/terminal.h"

const struct option_spec common_options[] = {
    {"lang", 0, "ko|en", N_("the language of messages (default: from LANG)")},
    {"help", 'h', NULL, N_("show this help")},
    {0},
};

const struct option_spec colour_options[] = {
    {"color", 0, "WHEN", N_("use colour: auto (default), always or never")},
    {0},
};

enum { MOST_OPTIONS = 64, FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

struct getopt_tables {
    const struct option_spec *specs[MOST_OPTIONS];
    size_t count;
    struct option long_options[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 3];
};

static void add_options(struct getopt_tables *tables, const struct option_spec *spec) {
    for (; spec && spec->name && tables->count < MOST_OPTIONS; spec++) {
        tables->long_options[tables->count] = (struct option){
            .name = spec->name,
            .has_arg = spec->argument ? required_argument : no_argument,
            .val = FIRST_LONG_CODE + (int)tables->count,
        };
        tables->specs[tables->count++] = spec;
        if (spec->letter) {
            char *end = strchr(tables->letters, '\0');
            end[0] = spec->letter;
            end[1] = spec->argument ? ':' : '\0';
        }
    }
}

/* The number of options when none has that code. */
static size_t index_of_code(const struct getopt_tables *tables, int code) {
    size_t index = 0;
    while (index < tables->count && code != tables->long_options[index].val &&
           (code == 0 || code != tables->specs[index]->letter)) {
        index++;
    }
    return index;
}

static bool refuse_unknown(const struct getopt_tables *tables, const char *word,
                           struct failure *failure) {
    char name[64];
    const char *start = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < tables->count; i++) {
        suggestion_offer(&suggestion, tables->specs[i]->name, tables->specs[i]->name);
    }
    failure_set(failure, STATUS_USAGE, _("unknown option '%s'"), word);
    if (suggestion.best) {
        failure_add_line(failure, _("Did you mean '--%s'?"), suggestion.best);
    } else if (word[1] != '-') {
        failure_add_line(failure, _("If that is a file, write './%s'."), word);
    }
    return false;
}

/* Abbreviations are refused: one that works today would break when a later release adds a flag. */
static bool spells_out(const char *word, const struct option_spec *spec) {
    return word[1] != '-' || strcspn(word + 2, "=") == strlen(spec->name);
}

static bool take_option(const struct getopt_tables *tables, int code, const char *word,
                        struct invocation *invocation, struct failure *failure) {
    bool refused = code == '?' || code == ':';
    size_t index = index_of_code(tables, refused ? optopt : code);
    if (index == tables->count || !spells_out(word, tables->specs[index])) {
        return refuse_unknown(tables, word, failure);
    }
    const struct option_spec *spec = tables->specs[index];
    if (refused) {
        return fail(failure, STATUS_USAGE,
                    spec->argument ? _("--%s needs a value") : _("--%s takes no value"),
                    spec->name);
    }
    invocation->options[invocation->option_count++] =
        (struct given_option){spec, spec->argument ? optarg : ""};
    return true;
}

bool invocation_parse(const struct command *command, int count, char **arguments,
                      struct invocation *invocation, struct failure *failure) {
    /* Letters can be run together, so an argument may hold as many options as bytes. */
    size_t most_given = 1;
    for (int i = 0; i < count; i++) {
        most_given += strlen(arguments[i]);
    }
    *invocation = (struct invocation){
        .command = command,
        .operands = calloc((size_t)count + 1, sizeof *invocation->operands),
        .options = calloc(most_given, sizeof *invocation->options),
        .dashes_at = SIZE_MAX,
    };
    if (!invocation->operands || !invocation->options) {
        return fail_no_memory(failure);
    }
    struct getopt_tables tables = {.letters = "-:"};
    add_options(&tables, common_options);
    for (size_t i = 0; i < COMMAND_MOST_LISTS; i++) {
        add_options(&tables, command->options[i]);
    }
    for (optind = 1; optind < count;) {
        const char *word = arguments[optind];
        int code = getopt_long(count, arguments, tables.letters, tables.long_options, NULL);
        if (code == -1) {
            invocation->dashes_at = invocation->operand_count;
            break;
        }
        if (code == OPERAND_CODE) {
            invocation->operands[invocation->operand_count++] = optarg;
        } else if (!take_option(&tables, code, word, invocation, failure)) {
            return false;
        }
    }
    while (optind < count) {
        invocation->operands[invocation->operand_count++] = arguments[optind++];
    }
    return true;
}

void invocation_free(struct invocation *invocation) {
    free(invocation->operands);
    free(invocation->options);
}

const char *option_next(const struct invocation *invocation, const char *name, size_t *cursor) {
    while (*cursor < invocation->option_count) {
        const struct given_option *given = &invocation->options[(*cursor)++];
        if (strcmp(given->spec->name, name) == 0) {
            return given->value;
        }
    }
    return NULL;
}

const char *option_value(const struct invocation *invocation, const char *name) {
    const char *last = NULL;
    size_t cursor = 0;
    for (const char *value = NULL; (value = option_next(invocation, name, &cursor));) {
        last = value;
    }
    return last;
}

bool option_integer(const struct invocation *invocation, const char *name, struct range range,
                    number *value, struct failure *failure) {
    const char *given = option_value(invocation, name);
    if (!given) {
        return true;
    }
    number parsed = 0;
    const char *end = number_parse(given, &parsed);
    if (!end || *end || !range_holds(range, parsed)) {
        return fail(failure, STATUS_USAGE, _("--%s takes an integer from %s to %s, not '%s'"), name,
                    number_text(range.low).digits, number_text(range.high).digits, given);
    }
    *value = parsed;
    return true;
}

bool option_real(const struct invocation *invocation, const char *name, double low, double high,
                 double *value, struct failure *failure) {
    const char *given = option_value(invocation, name);
    if (!given) {
        return true;
    }
    char *end = NULL;
    double parsed = strtod(given, &end);
    bool is_decimal = end > given && !*end && !given[strspn(given, "0123456789.eE+-")];
    if (!is_decimal || parsed < low || parsed > high) {
        return fail(failure, STATUS_USAGE, _("--%s takes a number from %g to %g, not '%s'"), name,
                    low, high, given);
    }
    *value = parsed;
    return true;
}

bool option_colour(const struct invocation *invocation, bool *colour, struct failure *failure) {
    const char *when = option_value(invocation, "color");
    if (!when || strcmp(when, "auto") == 0) {
        const char *refusal = getenv("NO_COLOR");
        *colour = !(refusal && *refusal) && terminal_is_interactive(stdout);
        return true;
    }
    *colour = strcmp(when, "always") == 0;
    return *colour || strcmp(when, "never") == 0 ||
           fail(failure, STATUS_USAGE, _("--color takes auto, always or never, not '%s'"), when);
}

#include "cli/help.h"

#include <string.h>

#include "base/i18n.h"
#include "base/wrap.h"
#include "host/terminal.h"

enum { COMMAND_COLUMN = 12, OPTION_COLUMN = 24, WIDEST_PAGE = 100 };

static size_t page_width(void) {
    unsigned columns = terminal_size(stdout).columns;
    return columns < WIDEST_PAGE ? columns : WIDEST_PAGE;
}

static void add_paragraph(struct text *out, const char *paragraph) {
    wrap_text(out, paragraph, 0, page_width());
    text_append_char(out, '\n');
}

/* Ends a row whose first `used` columns are written. */
static void add_meaning(struct text *out, size_t used, size_t column, const char *meaning) {
    if (used + 2 > column) {
        text_append_char(out, '\n');
        used = 0;
    }
    text_printf(out, "%*s", (int)(column - used), "");
    wrap_text(out, meaning, column, page_width());
    text_append_char(out, '\n');
}

static void add_lines(struct text *out, const char *command_name, const char *lines) {
    do {
        int length = (int)strcspn(lines, "\n");
        text_append_string(out, "  ");
        if (command_name) {
            text_printf(out, "monun %s%s", command_name, length ? " " : "");
        }
        text_printf(out, "%.*s\n", length, lines);
        lines += length + (lines[length] == '\n');
    } while (*lines);
}

static void add_options(struct text *out, const struct option_spec *spec) {
    for (; spec && spec->name; spec++) {
        size_t start = out->length;
        text_append_string(out, "  ");
        if (spec->letter) {
            text_printf(out, "-%c, ", spec->letter);
        }
        text_printf(out, "--%s", spec->name);
        if (spec->argument) {
            text_printf(out, " %s", spec->argument);
        }
        add_meaning(out, out->length - start, OPTION_COLUMN, _(spec->help));
    }
}

void help_usage(struct text *out, const struct command *command) {
    text_printf(out, "%s\n", _("Usage:"));
    add_lines(out, command->name, command->usage);
}

void help_for_command(struct text *out, const struct command *command) {
    help_usage(out, command);
    text_append_char(out, '\n');
    add_paragraph(out, _(command->description));
    text_printf(out, "\n%s\n", _("Options:"));
    for (size_t i = 0; i < COMMAND_MOST_LISTS; i++) {
        add_options(out, command->options[i]);
    }
    add_options(out, common_options);
    text_printf(out, "\n%s\n", _("Examples:"));
    add_lines(out, NULL, command->examples);
}

void help_overview(struct text *out) {
    static const struct option_spec version[] = {{"version", 0, NULL, N_("show the version")}, {0}};
    add_paragraph(out, _("monun solves and explains ten online-judge problems, and finds the "
                         "smallest input that breaks your own program."));
    text_printf(out, "\n%s\n  monun COMMAND [OPTION]... [ARGUMENT]...\n", _("Usage:"));
    text_printf(out, "\n%s\n", _("Commands:"));
    for (const struct command *const *command = all_commands; *command; command++) {
        text_printf(out, "  %s", (*command)->name);
        add_meaning(out, 2 + strlen((*command)->name), COMMAND_COLUMN, _((*command)->summary));
    }
    text_printf(out, "\n%s\n", _("Options:"));
    add_options(out, common_options);
    add_options(out, version);
    text_printf(out, "\n%s\n", _("Examples:"));
    add_lines(out, NULL,
              "monun show flood\n"
              "echo 3 7 | monun solve kth\n"
              "monun judge flood my.py");
    text_append_char(out, '\n');
    add_paragraph(out, _("'monun COMMAND --help' tells more. Exit status: 0 success, 1 a finding, "
                         "2 bad usage or input, 3 a system failure."));
}

#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "cli/command.h"
#include "problems/problem.h"

enum { NAME_COLUMNS = 12, ORIGIN_COLUMNS = 13, TITLE_COLUMNS = 26 };

static void print_padded(const char *cell, size_t columns) {
    size_t width = display_width(cell, strlen(cell));
    printf("%s%*s", cell, (int)(width < columns ? columns - width : 1), "");
}

static bool run(const struct invocation *invocation, struct failure *failure) {
    (void)invocation;
    (void)failure;
    for (const struct problem *const *each = all_problems; *each; each++) {
        print_padded((*each)->name, NAME_COLUMNS);
        print_padded(origin_argument(&(*each)->origin).text, ORIGIN_COLUMNS);
        print_padded((*each)->korean_title, TITLE_COLUMNS);
        puts(_((*each)->summary));
    }
    return true;
}

const struct command list_command = {
    .name = "list",
    .summary = N_("list the problems"),
    .usage = "",
    .description = N_("Prints a line for each problem: its name, its origin and its Korean title, "
                      "any of which can stand for PROBLEM, and what it asks."),
    .examples = "monun list",
    .run = run,
};

#include "cli/grade_output.h"

#include <string.h>

#include "base/i18n.h"
#include "cli/judging.h"
#include "host/file.h"
#include "host/terminal.h"

const struct option_spec grade_output_options[] = {
    {"csv", 0, "FILE", N_("also save the table for a spreadsheet")},
    {"report", 0, "FILE.html", N_("also save a page, with each smallest failing input")},
    {"json", 0, NULL, N_("print the results as one JSON object")},
    {0},
};

static const struct saved_form {
    const char *option;
    bool (*write)(const struct gradebook *book, struct text *out, struct failure *failure);
} saved_forms[] = {{"csv", gradebook_as_csv}, {"report", gradebook_as_html}};

bool grade_output_prepare(const struct invocation *invocation, struct overwrite_guard *guard,
                          struct failure *failure) {
    const char *table = option_value(invocation, "csv");
    const char *page = option_value(invocation, "report");
    if (table && page && (strcmp(table, page) == 0 || is_same_file(table, page))) {
        return fail(failure, STATUS_USAGE, _("--csv and --report name the same file"));
    }
    bool colour = false;
    bool ok = option_colour(invocation, &colour, failure);
    for (size_t i = 0; ok && i < COUNT_OF(saved_forms); i++) {
        const char *path = option_value(invocation, saved_forms[i].option);
        ok = guard_output_option(invocation, saved_forms[i].option, guard, failure) &&
             (!path || file_check_writable(path, failure));
    }
    return ok && overwrite_guard_check(guard, own_executable_path, failure);
}

static struct page open_terminal(const struct invocation *invocation, struct text *out) {
    bool colour = false;
    option_colour(invocation, &colour, &(struct failure){0});
    return terminal_page(out, colour, terminal_size(stdout).columns);
}

/* A row is shown at once, even through a pipe, since the next may take a minute. */
static bool print_and_free(struct text *out, struct failure *failure) {
    bool ok = text_ok(out, failure);
    if (ok && out->length > 0) {
        fwrite(out->bytes, 1, out->length, stdout);
        fflush(stdout);
    }
    text_free(out);
    return ok;
}

bool grade_output_row(const struct invocation *invocation, const struct gradebook *book,
                      size_t index, struct failure *failure) {
    if (book->wants_json) {
        return true;
    }
    struct text out = {0};
    struct page terminal = open_terminal(invocation, &out);
    if (index == 0) {
        gradebook_print_head(book, &terminal);
    }
    gradebook_print_row(book, &book->grades[index], &terminal);
    return print_and_free(&out, failure);
}

bool grade_output_finish(const struct invocation *invocation, const struct gradebook *book,
                         struct failure *failure) {
    struct text out = {0};
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(saved_forms); i++) {
        const char *path = option_value(invocation, saved_forms[i].option);
        ok &= !path || (saved_forms[i].write(book, &out, failure) &&
                        file_write(path, out.bytes, out.length, failure));
        text_free(&out);
    }
    if (book->wants_json) {
        out.out_of_memory |= !gradebook_as_json(book, &out, failure);
    } else {
        struct page terminal = open_terminal(invocation, &out);
        gradebook_print_foot(book, &terminal);
    }
    return print_and_free(&out, failure) && ok;
}

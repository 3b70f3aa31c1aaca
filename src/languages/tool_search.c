#include "languages/tool_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/lines.h"
#include "host/filesystem.h"

/* The value is a path, spaces and all, or a command such as "ccache gcc -m32". */
static bool find_chosen(const char *variable, const char *value, struct string_list *command,
                        struct failure *failure) {
    if (executable_find(value, command)) {
        return string_list_ok(command, failure);
    }
    struct string_list parts = {0};
    string_list_split(&parts, value);
    bool found = parts.count > 0 && executable_find(parts.items[0], command);
    if (found) {
        string_list_add_all(command, string_list_items(&parts) + 1);
    }
    bool ok = string_list_ok(&parts, failure) && string_list_ok(command, failure) &&
              (found || fail(failure, STATUS_USAGE,
                             _("cannot find '%s', the compiler that %s names"), value, variable));
    string_list_free(&parts);
    return ok;
}

bool tool_find(const struct tool *tool, const char *language, struct string_list *command,
               struct failure *failure) {
    const char *chosen = tool->variable ? getenv(tool->variable) : NULL;
    if (chosen && *chosen) {
        return find_chosen(tool->variable, chosen, command, failure);
    }
    if (!tool->names[0]) {
        return true;
    }
    struct text tried = {0};
    bool found = false;
    for (const char *const *name = tool->names; *name && !found; name++) {
        found = executable_find(*name, command);
        text_printf(&tried, "%s%s", tried.length > 0 ? ", " : "", *name);
    }
    if (!found) {
        failure_set(failure, STATUS_USAGE, _("%s is not installed: PATH has no %s"), language,
                    text_string(&tried));
        failure_add_line(failure, _("On Debian and Ubuntu: sudo apt install %s"), tool->package);
    }
    text_free(&tried);
    return found && string_list_ok(command, failure);
}

bool tool_see_through_shim(const struct toolchain *toolchain, struct runner *runner,
                           struct string_list *command, struct failure *failure) {
    /* Version managers choose by the current folder. */
    struct run_request request = {.command = string_list_items(command),
                                  .arguments = toolchain->locate,
                                  .folder = ".",
                                  .limits = {30, 1024 * MEGABYTE}};
    struct run_result result = {0};
    bool ok = runner_run(runner, &request, &result, failure);
    if (ok && run_verdict(&result) != VERDICT_AC) {
        text_truncate(&result.errors, span_trimmed(span_of(&result.errors)).length);
        ok = fail(failure, STATUS_USAGE, _("%s does not start:\n%s"), command->items[0],
                  text_string(&result.errors));
    }
    struct string_list real = {0};
    text_truncate(&result.output, span_trimmed(span_of(&result.output)).length);
    if (ok && *text_string(&result.output) == '/' && executable_find(result.output.bytes, &real)) {
        string_list_free(command);
        *command = real;
    }
    run_result_free(&result);
    return ok && string_list_ok(command, failure);
}

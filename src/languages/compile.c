/* Compiles a source as the original judge would, and tells its faults from this machine's. */
#include <errno.h>
#include <string.h>

#include "base/i18n.h"
#include "base/lines.h"
#include "host/file.h"
#include "host/lowered_limit.h"
#include "languages/command_template.h"
#include "languages/java_source.h"
#include "languages/precompiled.h"

struct build {
    struct runner *runner;
    struct placeholders values;
    struct text copy;         /* the path of the source's copy, where it has one */
    struct run_result result; /* of the last compilation */
};

void program_describe_build(const struct program *program, struct text *description) {
    describe_command(description, program->toolchain->compile, compiler_values(program, NULL));
    for (const struct edition *edition = program->toolchain->editions; edition->name; edition++) {
        text_printf(description, "%s\n", edition->flags);
    }
}

static bool succeeded(const struct build *build) {
    return run_verdict(&build->result) == VERDICT_AC;
}

static bool output_holds(const struct build *build, const char *words) {
    return strstr(text_string(&build->result.output), words) != NULL;
}

/* A full disk is no fault of the source's. */
static bool check_disk(const struct build *build, struct failure *failure) {
    int error = 0;
    if (output_holds(build, "No space left on device")) {
        error = ENOSPC;
    } else if (output_holds(build, "Disk quota exceeded")) {
        error = EDQUOT;
    } else if (output_holds(build, "File size limit exceeded")) {
        error = EFBIG;
    }
    return !error || fail_errno(failure, error, _("cannot write %s"), build->values.folder);
}

static bool run_compiler(struct build *build, struct failure *failure) {
    struct string_list command = {0};
    fill_command(&command, build->values.program->toolchain->compile, &build->values);
    struct run_request request = {.command = string_list_items(&command),
                                  .folder = ".",
                                  .limits = COMPILER_LIMITS,
                                  .errors_to_output = true};
    bool ok = string_list_ok(&command, failure) &&
              runner_run(build->runner, &request, &build->result, failure) &&
              (succeeded(build) || check_disk(build, failure));
    string_list_free(&command);
    return ok;
}

static bool write_copy(struct build *build, const char *stem, const char *extension,
                       struct span source, struct failure *failure) {
    text_truncate(&build->copy, 0);
    text_printf(&build->copy, "%s/%s%s", build->values.folder, stem, extension);
    build->values.source = text_string(&build->copy);
    return text_ok(&build->copy, failure) &&
           file_write(build->copy.bytes, source.bytes, source.length, failure);
}

static bool compile_as(struct build *build, const struct edition *edition,
                       struct failure *failure) {
    const struct program *program = build->values.program;
    struct text source = {0};
    struct java_names names = {0};
    bool ok = true;
    if (program->toolchain->names_classes) {
        ok = java_source_read(program->request.path, &source, &names, failure) &&
             write_copy(build, text_string(&names.file), ".java", span_of(&source), failure);
    } else if (edition->copy) {
        ok = file_read(program->request.path, PROGRAM_MOST_SOURCE_BYTES, &source, failure) &&
             write_copy(build, edition->copy, "", span_of(&source), failure);
    }
    java_names_free(&names);
    text_free(&source);
    build->values.edition_flags = edition->flags;
    return ok && run_compiler(build, failure);
}

/* Only a build without the precompiled header may blame the user's own source. */
static bool compile_quickly(struct build *build, const struct edition *edition,
                            struct failure *failure) {
    struct text header = {0};
    build->values.edition_flags = edition->flags;
    bool is_settled = false;
    if (precompiled_header_open(&build->values, build->runner, &header)) {
        build->values.precompiled = header.bytes;
        is_settled = compile_as(build, edition, &(struct failure){0}) && succeeded(build);
        build->values.precompiled = NULL;
        is_settled |=
            build->values.program->request.kind != BUILD_USUAL && run_crashed(&build->result);
    }
    text_free(&header);
    return is_settled || compile_as(build, edition, failure);
}

/* The messages name the user's file, and not our copy of it. */
static void take_messages(const struct build *build, struct text *messages) {
    const struct run_result *result = &build->result;
    const char *compiled_path = build->values.source;
    const char *at = text_string(&result->output);
    const char *end = at + result->output.length;
    size_t length = strlen(compiled_path);
    text_truncate(messages, 0);
    for (const char *found;
         (found = span_find((struct span){at, (size_t)(end - at)}, compiled_path));) {
        text_append(messages, at, (size_t)(found - at));
        text_append_string(messages, build->values.program->request.path);
        at = found + length;
    }
    text_append(messages, at, (size_t)(end - at));
    if (result->end != RUN_EXITED || result->output.length == 0) {
        text_printf(messages, "%s ", _("The compiler failed."));
        run_describe_end(result, messages);
    }
}

/* Compiles a source that is known to be right. `complaint` stays empty if that works. */
static bool probe(const struct build *like, const char *source, struct text *complaint,
                  struct failure *failure) {
    struct build build = {.runner = like->runner, .values = like->values};
    struct text folder = {0};
    bool ok = runner_new_folder(build.runner, &folder, failure);
    build.values.folder = text_string(&folder);
    build.values.edition_flags = NULL;
    const char *extension = toolchain_extension(build.values.program->toolchain);
    ok = ok && write_copy(&build, "Main", extension, span_of_string(source), failure) &&
         run_compiler(&build, failure);
    text_truncate(complaint, 0);
    if (ok && !succeeded(&build)) {
        text_assign(complaint, &build.result.output);
        run_describe_end(&build.result, complaint);
    }
    run_result_free(&build.result);
    text_free(&build.copy);
    text_free(&folder);
    return ok && text_ok(complaint, failure);
}

static bool blame_tool(const char *tool, const struct text *complaint, struct failure *failure) {
    fail(failure, STATUS_USAGE,
         _("%s does not work on this machine: it fails even on an empty program"), tool);
    failure_add_line(failure, "%s", text_string(complaint));
    return false;
}

/* After a failed compilation. Where only static linking is at fault, it compiles again without. */
static bool rule_out_the_compiler(struct build *build, const struct edition *edition,
                                  struct failure *failure) {
    const struct toolchain *toolchain = build->values.program->toolchain;
    struct text complaint = {0};
    bool ok = probe(build, toolchain->least_source, &complaint, failure);
    if (ok && complaint.length > 0 && build->values.links_statically) {
        build->values.links_statically = false;
        ok = probe(build, toolchain->least_source, &complaint, failure) &&
             (complaint.length > 0 || compile_as(build, edition, failure));
    }
    ok = ok &&
         (complaint.length == 0 || blame_tool(build->values.tool->items[0], &complaint, failure));
    text_free(&complaint);
    return ok;
}

/* gcc writes "fatal error: boost/x.hpp: No such file", and clang puts the name in quotes. */
static bool misses_header_of(const struct build *build, const struct library *library) {
    const char *name = strstr(text_string(&build->result.output), "fatal error: ");
    name = name ? name + strlen("fatal error: ") : "";
    return strncmp(name + (*name == '\''), library->header, strcspn(library->header, "/") + 1) == 0;
}

/* A header whose name is mistyped, in a library that is there, stays a compile error. */
static bool rule_out_libraries(const struct build *build, struct failure *failure) {
    const struct program *program = build->values.program;
    const struct library *library = program->toolchain->libraries;
    while (library->name && !misses_header_of(build, library)) {
        library++;
    }
    if (!library->name) {
        return true;
    }
    struct text source = {0};
    struct text complaint = {0};
    text_printf(&source, "#include <%s>\n%s", library->header, program->toolchain->least_source);
    bool ok = text_ok(&source, failure) && probe(build, source.bytes, &complaint, failure);
    if (ok && complaint.length > 0) {
        ok = fail(failure, STATUS_USAGE,
                  _("%s needs %s, which the original judge has and this machine lacks"),
                  program->request.path, library->name);
        failure_add_line(failure, _("On Debian and Ubuntu: sudo apt install %s"), library->package);
    }
    text_free(&complaint);
    text_free(&source);
    return ok;
}

static const struct edition *first_edition(const struct program *program) {
    if (program->edition) {
        return program->edition;
    }
    const char *wanted = program->request.edition_flags;
    for (const struct edition *each = program->toolchain->editions; wanted && each->name; each++) {
        if (strcmp(each->flags, wanted) == 0) {
            return each;
        }
    }
    return program->toolchain->editions;
}

/* A compiler that ran out of time or memory would only do so again. */
static bool try_other_editions(struct build *build, const struct edition **edition,
                               struct failure *failure) {
    const struct edition *first = *edition;
    bool ok = true;
    for (const struct edition *each = build->values.program->toolchain->editions;
         ok && each->name && !succeeded(build) && build->result.end == RUN_EXITED; each++) {
        if (each != first) {
            *edition = each;
            ok = compile_as(build, each, failure);
        }
    }
    return ok;
}

bool program_compile(struct program *program, struct runner *runner, const char *folder,
                     bool *compiled, struct text *messages, struct failure *failure) {
    struct build build = {.runner = runner, .values = compiler_values(program, folder)};
    const struct edition *edition = first_edition(program);
    bool ok = compile_quickly(&build, edition, failure);
    if (ok && !succeeded(&build) && program->request.kind != BUILD_USUAL) {
        take_messages(&build, messages);
    } else if (ok && !succeeded(&build) && !program->request.sanitize) {
        ok = rule_out_the_compiler(&build, edition, failure) && rule_out_libraries(&build, failure);
        take_messages(&build, messages);
        bool may_be_right = build.result.host_limit != 0;
        struct lowered_limit limit = lowered_limit_behind(&build.result, COMPILER_LIMITS);
        ok = ok && try_other_editions(&build, &edition, failure);
        if (ok && !succeeded(&build) && may_be_right) {
            ok = lowered_limit_refuse(limit, program->request.path, failure);
            failure_add_line(failure, "%s", text_string(messages));
        }
    }
    *compiled = ok && succeeded(&build);
    if (*compiled) {
        program->edition = edition;
        text_truncate(messages, 0);
    }
    run_result_free(&build.result);
    text_free(&build.copy);
    return ok && text_ok(messages, failure);
}

bool program_check_runtime(const struct program *program, struct runner *runner,
                           struct failure *failure) {
    const struct toolchain *toolchain = program->toolchain;
    if (!toolchain) {
        return true;
    }
    struct text path = {0};
    bool ok = runner_new_folder(runner, &path, failure);
    text_printf(&path, "/Main%s", toolchain_extension(toolchain));
    struct program_request request = program->request;
    request.path = text_string(&path);
    struct program empty = {0};
    struct run_result result = {0};
    bool compiled = false;
    ok =
        ok && text_ok(&path, failure) &&
        file_write(path.bytes, toolchain->least_source, strlen(toolchain->least_source), failure) &&
        program_open(&empty, &request, runner, failure) &&
        program_build(&empty, runner, &compiled, &result.output, failure);
    if (ok && compiled) {
        struct run_request run = program_run_request(&empty);
        run.limits = COMPILER_LIMITS;
        run.errors_to_output = true;
        ok = runner_run(runner, &run, &result, failure);
    }
    if (ok && run_verdict(&result) != VERDICT_AC) {
        run_describe_end(&result, &result.output);
        const struct string_list *tool = empty.runtime.count > 0 ? &empty.runtime : &empty.compiler;
        ok = blame_tool(tool->items[0], &result.output, failure);
    }
    run_result_free(&result);
    program_close(&empty);
    text_free(&path);
    return ok;
}

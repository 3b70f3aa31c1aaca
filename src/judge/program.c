#include "judge/program.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "judge/filling.h"
#include "judge/java_source.h"
#include "judge/tools.h"
#include "support/file.h"
#include "support/i18n.h"

#define UTF8_SIGNATURE "\xEF\xBB\xBF"

static const struct run_limits compiler_limits = {60, 4096 * MEGABYTE};

static bool open_executable(struct program *program, struct failure *failure) {
    struct text path = {0};
    append_absolute_path(&path, program->request.path);
    bool found = executable_find(text_string(&path), &program->command);
    text_free(&path);
    if (found) {
        return words_ok(&program->command, failure);
    }
    struct text extensions = {0};
    toolchain_list_extensions(&extensions);
    failure_set(failure, STATUS_USAGE,
                _("%s is not executable, and its name ends in none of these: %s"),
                program->request.path, text_string(&extensions));
    failure_add_line(failure, _("For another language, give the command that runs it after '--'."));
    text_free(&extensions);
    return false;
}

bool program_open(struct program *program, const struct program_request *request,
                  struct runner *runner, struct failure *failure) {
    const struct toolchain *toolchain = toolchain_for_source(request->path, request->pypy);
    *program = (struct program){.request = *request, .toolchain = toolchain};
    struct stat file;
    if (stat(request->path, &file) != 0 || (toolchain && access(request->path, R_OK) != 0)) {
        return fail_errno(failure, errno, _("cannot read %s"), request->path);
    }
    if (S_ISDIR(file.st_mode)) {
        return fail_errno(failure, EISDIR, _("cannot read %s"), request->path);
    }
    if (!toolchain) {
        return open_executable(program, failure);
    }
    return tool_find(&toolchain->compiler, toolchain->name, &program->compiler, failure) &&
           tool_find(&toolchain->runtime, toolchain->name, &program->runtime, failure) &&
           (!toolchain->locate[0] ||
            tool_see_through_shim(toolchain, runner, &program->runtime, failure));
}

bool program_open_command(struct program *program, const char *const *command,
                          struct failure *failure) {
    *program = (struct program){.request.path = command[0], .folder = "."};
    if (executable_find(command[0], &program->command)) {
        words_add_all(&program->command, command + 1);
        return words_ok(&program->command, failure);
    }
    if (strchr(command[0], '/')) {
        int error = access(command[0], F_OK) == 0 ? EACCES : errno;
        return fail_errno(failure, error, _("cannot run %s"), command[0]);
    }
    failure_set(failure, STATUS_USAGE, _("cannot find the command '%s' on PATH"), command[0]);
    if (access(command[0], F_OK) == 0) {
        failure_add_line(failure, _("If that is a file, write './%s'."), command[0]);
    }
    return false;
}

static struct filling compiler_filling(const struct program *program, const char *folder,
                                       const char *source) {
    return (struct filling){
        .program = program,
        .tool = program->compiler.count > 0 ? &program->compiler : &program->runtime,
        .folder = folder,
        .source = source,
        .dialect = "",
    };
}

void program_describe_build(const struct program *program, struct text *description) {
    if (!program->toolchain) {
        return;
    }
    struct filling filling = compiler_filling(program, "FOLDER", "SOURCE");
    struct words command = {0};
    fill_command(&command, program->toolchain->compile, &filling);
    words_add_all(&command, program->toolchain->dialects);
    for (size_t i = 0; i < command.count; i++) {
        text_printf(description, "%s\n", command.items[i]);
    }
    struct stat tool;
    if (command.count > 0 && stat(command.items[0], &tool) == 0) {
        text_printf(description, "%jd %jd\n", (intmax_t)tool.st_size, (intmax_t)tool.st_mtime);
    }
    description->out_of_memory |= command.out_of_memory;
    words_free(&command);
}

/* Without the mark that Windows editors put first, which javac refuses. */
static bool read_java(const char *path, struct text *source, struct java_names *names,
                      struct failure *failure) {
    if (!file_read(path, PROGRAM_MOST_SOURCE_BYTES, source, failure)) {
        return false;
    }
    size_t mark = strlen(UTF8_SIGNATURE);
    if (strncmp(text_string(source), UTF8_SIGNATURE, mark) == 0) {
        memset(source->bytes, ' ', mark);
    }
    return java_names_read(source, names, failure);
}

static bool copy_under_class_name(const char *path, const char *folder, struct text *copy,
                                  struct failure *failure) {
    struct text source = {0};
    struct java_names names = {0};
    bool ok = read_java(path, &source, &names, failure);
    text_printf(copy, "%s/%s.java", folder, text_string(&names.file));
    ok = ok && text_ok(copy, failure) &&
         file_write(copy->bytes, source.bytes, source.length, failure);
    java_names_free(&names);
    text_free(&source);
    return ok;
}

/* The messages name the user's file, and not our copy of it. */
static void append_messages(struct text *messages, const struct run_result *result,
                            const char *compiled_path, const char *users_path) {
    const char *at = text_string(&result->output);
    const char *end = at + result->output.length;
    size_t length = strlen(compiled_path);
    for (const char *found; (found = memmem(at, (size_t)(end - at), compiled_path, length));) {
        text_append(messages, at, (size_t)(found - at));
        text_append_string(messages, users_path);
        at = found + length;
    }
    text_append(messages, at, (size_t)(end - at));
    if (result->end != RUN_EXITED || result->output.length == 0) {
        text_printf(messages, "%s ", _("The compiler failed."));
        run_describe_end(result, messages);
    }
}

static bool output_holds(const struct run_result *result, const char *words) {
    return strstr(text_string(&result->output), words) != NULL;
}

/* A full disk is no fault of the source's. */
static bool check_disk(const struct run_result *result, const char *folder,
                       struct failure *failure) {
    int error = 0;
    if (output_holds(result, "No space left on device")) {
        error = ENOSPC;
    } else if (output_holds(result, "Disk quota exceeded")) {
        error = EDQUOT;
    } else if (output_holds(result, "File size limit exceeded")) {
        error = EFBIG;
    }
    return !error || fail_errno(failure, error, _("cannot write %s"), folder);
}

static bool run_compiler(const struct filling *filling, struct runner *runner,
                         struct run_result *result, struct failure *failure) {
    struct words command = {0};
    fill_command(&command, filling->program->toolchain->compile, filling);
    struct run_request request = {.command = words_list(&command),
                                  .folder = ".",
                                  .limits = compiler_limits,
                                  .errors_to_output = true};
    bool ok = words_ok(&command, failure) && runner_run(runner, &request, result, failure) &&
              (run_verdict(result) == VERDICT_AC || check_disk(result, filling->folder, failure));
    words_free(&command);
    return ok;
}

static bool try_dialects(struct filling *filling, struct runner *runner, bool *compiled,
                         struct text *messages, struct failure *failure) {
    const char *const *dialects = filling->program->toolchain->dialects;
    struct run_result result = {0};
    bool ok = true;
    *compiled = false;
    for (size_t i = 0; ok && !*compiled && result.end == RUN_EXITED && (i == 0 || dialects[i]);
         i++) {
        filling->dialect = dialects[i] ? dialects[i] : "";
        ok = run_compiler(filling, runner, &result, failure);
        *compiled = ok && run_verdict(&result) == VERDICT_AC;
        if (ok && !*compiled && i == 0) {
            append_messages(messages, &result, filling->source, filling->program->request.path);
        }
    }
    if (*compiled) {
        text_truncate(messages, 0);
    }
    run_result_free(&result);
    return ok && text_ok(messages, failure);
}

bool program_compile(const struct program *program, struct runner *runner, const char *folder,
                     bool *compiled, struct text *messages, struct failure *failure) {
    struct filling filling = compiler_filling(program, folder, program->request.path);
    struct text copy = {0};
    bool ok = true;
    if (program->toolchain->names_classes) {
        ok = copy_under_class_name(program->request.path, folder, &copy, failure);
        filling.source = text_string(&copy);
    }
    ok = ok && try_dialects(&filling, runner, compiled, messages, failure);
    text_free(&copy);
    return ok;
}

bool program_load(struct program *program, const char *folder, struct failure *failure) {
    struct text source = {0};
    struct java_names names = {0};
    bool ok = !program->toolchain->names_classes ||
              read_java(program->request.path, &source, &names, failure);
    struct filling filling = {.program = program,
                              .tool = &program->runtime,
                              .folder = folder,
                              .source = program->request.path,
                              .dialect = "",
                              .main_class = text_string(&names.main_class)};
    words_free(&program->command);
    fill_command(&program->command, program->toolchain->run, &filling);
    java_names_free(&names);
    text_free(&source);
    return ok && words_ok(&program->command, failure);
}

bool program_build(struct program *program, struct runner *runner, bool *compiled,
                   struct text *messages, struct failure *failure) {
    *compiled = true;
    if (!program->toolchain) {
        return true;
    }
    struct text folder = {0};
    bool ok = runner_new_folder(runner, &folder, failure) &&
              program_compile(program, runner, folder.bytes, compiled, messages, failure) &&
              (!*compiled || program_load(program, folder.bytes, failure));
    text_free(&folder);
    return ok;
}

void program_close(struct program *program) {
    words_free(&program->compiler);
    words_free(&program->runtime);
    words_free(&program->command);
}

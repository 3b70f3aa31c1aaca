#include "languages/warm.h"

#include <math.h>
#include <string.h>

#include "base/path.h"
#include "host/filesystem.h"
#include "languages/build_cache.h"
#include "languages/command_template.h"

/* Past these, starting the runtime is a small part of a run. */
#define MOST_SECONDS 0.4
enum { MOST_INPUT_BYTES = 128 << 10 };

/* A run with no answer is done twice, and costs a new runner. */
enum { FORGIVEN_UNANSWERED = 2, ANSWERS_PER_UNANSWERED = 32 };

static bool compile_runner(const struct warm_program *warm, const char *source,
                           struct text *folder) {
    struct program_request request = {.path = source};
    struct program built = {0};
    struct text messages = {0};
    struct failure unusable = {0};
    bool compiled = false;
    compiled = program_open(&built, &request, warm->runner, &unusable) &&
               cached_build(&built, warm->runner, &compiled, &messages, &unusable) && compiled;
    text_assign(folder, &built.home);
    text_free(&messages);
    program_close(&built);
    return compiled && !folder->out_of_memory;
}

static bool make_command(struct warm_program *warm) {
    const struct program *program = warm->program;
    const struct warm_runner *source = program->toolchain->warm;
    struct text folder = {0};
    struct text path = {0};
    struct failure unusable = {0};
    bool ok = runner_new_folder(warm->runner, &folder, &unusable);
    path_join(&path, text_string(&folder), source->name);
    ok = ok && !path.out_of_memory &&
         file_write(path.bytes, source->text, strlen(source->text), &unusable) &&
         (program->compiler.count == 0 || compile_runner(warm, path.bytes, &folder));
    if (ok) {
        struct placeholders values = runtime_values(program);
        values.runner_folder = folder.bytes;
        fill_command(&warm->command, source->run, &values);
    }
    text_free(&path);
    text_free(&folder);
    return ok && !warm->command.out_of_memory;
}

static bool is_ready(struct warm_program *warm) {
    lock_take(&warm->lock);
    if (!warm->is_off && warm->command.count == 0 && !make_command(warm)) {
        warm->is_off = true;
    }
    lock_release(&warm->lock);
    return !warm->is_off;
}

bool warm_run(struct warm_program *warm, const struct run_request *request,
              struct run_result *result) {
    if (!program_can_run_warm(warm->program) ||
        (request->input && request->input->length > MOST_INPUT_BYTES) || !is_ready(warm)) {
        return false;
    }
    /* It is never cancelled: starting another runner would take longer than the run. */
    struct run_request brief = *request;
    brief.cancelled = NULL;
    brief.command = string_list_items(&warm->command);
    brief.limits = (struct run_limits){fmin(request->limits.seconds / 2, MOST_SECONDS),
                                       request->limits.memory_bytes / 4 * 3};
    brief.stack_bytes = request->limits.memory_bytes;
    enum warm_outcome outcome = runner_run_warm(warm->runner, warm, &brief, result);
    if (outcome == WARM_ANSWERED &&
        !toolchain_ran_out_of_memory(warm->program->toolchain, &result->errors)) {
        warm->answered++;
        return true;
    }
    if (outcome == WARM_UNSTARTED ||
        (outcome != WARM_NOT_TRIED &&
         ++warm->unanswered >
             FORGIVEN_UNANSWERED +
                 warm->answered / (warm->is_tolerant ? 1 : ANSWERS_PER_UNANSWERED))) {
        warm_stop(warm);
    }
    return false;
}

void warm_stop(struct warm_program *warm) {
    warm->is_off = true;
    runner_dismiss(warm->runner, warm);
}

void warm_close(struct warm_program *warm) {
    warm_stop(warm);
    string_list_free(&warm->command);
}

#include "languages/program_subject.h"

#include <inttypes.h>
#include <string.h>

#include "host/lowered_limit.h"
#include "languages/habits/habits.h"
#include "languages/sanitize.h"

static const struct program_subject *own(const struct subject *subject) {
    return (const struct program_subject *)subject;
}

static bool build(struct subject *subject, bool *compiled, struct text *messages,
                  struct failure *failure) {
    struct program *program = own(subject)->program;
    bool ok = program_build(program, own(subject)->runner, compiled, messages, failure);
    if (program->edition) {
        subject->facts.edition = program->edition->name;
        subject->facts.has_unusual_edition = program->edition != program->toolchain->editions;
    }
    return ok;
}

static bool run_once(const struct program_subject *self, const struct run_request *request,
                     struct run_result *result, struct failure *failure) {
    const struct toolchain *toolchain = self->program->toolchain;
    bool ok = runner_run(self->runner, request, result, failure);
    /* Java exits with status 0 when the thread that failed is not the main one. */
    bool may_have_failed =
        ok && toolchain &&
        (run_crashed(result) || (toolchain->has_sized_heap && run_succeeded(result)));
    result->was_refused_memory =
        may_have_failed && toolchain_ran_out_of_memory(toolchain, &result->errors);
    return ok;
}

static bool run(const struct subject *subject, struct subject_run asked, struct run_result *result,
                struct failure *failure) {
    const struct program *program = own(subject)->program;
    struct run_request request = program_run_request(program);
    request.arguments = own(subject)->arguments;
    request.input = asked.input;
    request.limits = asked.limits;
    request.cancelled = asked.cancelled;
    request.context = asked.context;
    bool ok = run_once(own(subject), &request, result, failure);
    if (ok && result->was_refused_memory && program->roomy_command.count > 0) {
        request.command = string_list_items(&program->roomy_command);
        ok = run_once(own(subject), &request, result, failure);
    }
    return ok;
}

static bool sanitize(const struct subject *subject, const struct trial *failing,
                     struct run_limits limits, struct survey *survey,
                     struct sanitizer_finding *finding, struct failure *failure) {
    return sanitizer_rerun(own(subject)->program, own(subject)->runner, failing, limits, survey,
                           finding, failure);
}

/* To throw StackOverflowError, the JVM takes some seven times the stack's size, and so is stopped
 * first. With a smaller stack, still good for a million calls or so, it gets to say where it was.
 */
static bool run_on_short_stack(const struct program_subject *self, const struct symptoms *symptoms,
                               struct run_result *result, struct failure *failure) {
    const struct program *program = self->program;
    uint64_t memory_bytes = symptoms->limits.memory_bytes;
    struct string_list command = {0};
    for (size_t i = 0; i < program->command.count; i++) {
        if (strncmp(program->command.items[i], "-Xss", strlen("-Xss")) == 0) {
            string_list_printf(&command, "-Xss%" PRIu64 "k",
                               run_stack_bytes(memory_bytes) / 8 / 1024);
        } else {
            string_list_add(&command, program->command.items[i]);
        }
    }
    struct run_request request = program_run_request(program);
    request.command = string_list_items(&command);
    request.input = &symptoms->failing->test_case.input;
    request.limits = (struct run_limits){symptoms->limits.seconds, 2 * memory_bytes};
    bool ok =
        string_list_ok(&command, failure) && runner_run(self->runner, &request, result, failure);
    string_list_free(&command);
    return ok;
}

static bool name_habits(const struct subject *subject, const struct symptoms *symptoms,
                        struct diagnosis *habits, struct failure *failure) {
    const struct program *program = own(subject)->program;
    struct run_result again = {0};
    bool ok = !symptoms->failing || symptoms->failing->run.end != RUN_OVER_MEMORY ||
              !program->toolchain || program->toolchain->syntax != SYNTAX_JAVA ||
              run_on_short_stack(own(subject), symptoms, &again, failure);
    struct symptoms told = *symptoms;
    told.telling_run = span_find(span_of(&again.errors), "StackOverflowError") ? &again : NULL;
    ok = ok && program_name_habits(program, &told, habits, failure);
    run_result_free(&again);
    return ok;
}

/* A crash looks the same whoever is at fault, so the sanitizers are asked first. */
static bool rule_out_machine(const struct subject *subject, const struct trial *failing,
                             struct run_limits limits, bool has_passed_any, struct text *doubt,
                             struct failure *failure) {
    struct lowered_limit limit = lowered_limit_behind(&failing->run, limits);
    if (!limit.sentence) {
        return has_passed_any || trial_verdict(failing) != VERDICT_RE ||
               program_check_runtime(own(subject)->program, own(subject)->runner, failure);
    }
    const char *name = text_string(&failing->test_case.name);
    if (limit.changes_results) {
        return lowered_limit_refuse(limit, name, failure);
    }
    struct sanitizer_finding finding = {0};
    bool ok = sanitize(subject, failing, limits, NULL, &finding, failure);
    bool overflowed = sanitizer_found_stack_overflow(&finding);
    bool has_own_fault = finding.message.length > 0 && !overflowed;
    sanitizer_finding_free(&finding);
    if (!ok || has_own_fault) {
        return ok;
    }
    lowered_limit_describe(limit, doubt);
    return (!overflowed && !limit.was_reached) || lowered_limit_refuse(limit, name, failure);
}

struct program_subject program_subject(struct program *program, struct runner *runner) {
    static const struct subject_operations operations = {.build = build,
                                                         .run = run,
                                                         .rule_out_machine = rule_out_machine,
                                                         .sanitize = sanitize,
                                                         .name_habits = name_habits};
    struct subject_facts facts = {.name = program->request.path,
                                  .time_factor = toolchain_time_factor(program->toolchain),
                                  .weight = toolchain_weight(program->toolchain)};
    if (program->toolchain) {
        facts.language_id = program->toolchain->id;
        facts.language_name = program->toolchain->name;
    } else {
        facts.arguments = string_list_items(&program->command) + 1;
    }
    return (struct program_subject){{&operations, facts}, program, runner, NULL};
}

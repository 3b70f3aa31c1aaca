#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "cli/case_file.h"
#include "cli/judge_output.h"
#include "cli/judge_target.h"
#include "cli/judging.h"
#include "cli/problem_options.h"
#include "host/interrupt.h"
#include "languages/editing/source_editor.h"

static const struct option_spec judge_options[] = {
    {"case", 0, "FILE", N_("judge this one input; '-' is standard input")},
    {"suggest", 0, NULL, N_("search for a small edit that mends the program, for up to a minute")},
    {0},
};

/* The operands from `first` on are one file, or a command after "--". */
static bool open_solution(const struct invocation *invocation, size_t first,
                          const struct judging_settings *settings, struct runner *runner,
                          struct hearing *hearing, struct failure *failure) {
    const char *const *operands = invocation->operands + first;
    if (!operands[0]) {
        failure_set(failure, STATUS_USAGE, _("the program to judge is missing"));
        failure_add_line(failure, _("Give its source file, or '--' and the command that runs it."));
        return false;
    }
    bool is_command = invocation->dashes_at <= first;
    if (!is_command && operands[1]) {
        failure_set(failure, STATUS_USAGE, _("unexpected argument '%s'"), operands[1]);
        failure_add_line(failure, _("Give its source file, or '--' and the command that runs it."));
        return false;
    }
    /* A lone source after "--" is a file whose name starts with a dash, and no command. */
    const struct toolchain *toolchain =
        operands[1] ? NULL : toolchain_for_source(*operands, settings->pypy);
    if (settings->pypy && !(toolchain && strcmp(toolchain->id, "pypy") == 0)) {
        return fail(failure, STATUS_USAGE, _("--pypy needs a Python source file"));
    }
    return hearing_open(hearing, settings, operands, is_command && !toolchain, runner, failure);
}

static bool suggest_if_asked(const struct judge *judge, struct editor *editor,
                             const struct judgement *judgement, struct repair *repair,
                             struct failure *failure) {
    repair_assess(judge, editor, judgement, repair);
    return !repair->was_asked_for || repair->end != REPAIR_POSSIBLE ||
           repair_seek(judge, editor, judgement, repair, failure);
}

static bool judge_and_report(const struct invocation *invocation, const struct judge *judge,
                             struct editor *editor, struct failure *failure) {
    const char *case_file = option_value(invocation, "case");
    struct trial given = {0};
    struct judgement judgement = {0};
    struct repair repair = {.was_asked_for = option_value(invocation, "suggest") != NULL};
    if (repair.was_asked_for && !editor) {
        return fail(failure, STATUS_USAGE, _("--suggest needs a source file"));
    }
    bool ok = (!case_file || case_file_read(judge->task, case_file, &given.test_case, failure)) &&
              judge_output_prepare(invocation, failure) &&
              judgement_reach(judge, case_file ? &given.test_case : NULL, &judgement, failure) &&
              suggest_if_asked(judge, editor, &judgement, &repair, failure) &&
              judge_output_write(invocation, judge->task, &judgement, &repair, failure);
    if (ok && judgement.verdict != VERDICT_AC) {
        *failure = (struct failure){.status = STATUS_FINDING};
        ok = false;
    }
    repair_free(&repair);
    judgement_free(&judgement);
    trial_free(&given);
    return ok;
}

static bool judge_guarded(const struct invocation *invocation, struct judging_settings *settings,
                          const struct overwrite_guard *guard, struct failure *failure) {
    interrupt_catch();
    struct runner *runner = runner_open(failure);
    size_t operands_used = 0;
    struct task *task =
        runner ? judge_target_open(invocation, runner, guard, &operands_used, failure) : NULL;
    settings->judge.task = task;
    struct hearing hearing = {0};
    bool ok = task &&
              open_solution(invocation, operands_used, settings, runner, &hearing, failure) &&
              program_guard(&hearing.program, runner, guard, failure);
    if (ok) {
        struct source_editor editor = source_editor(&hearing.program, runner);
        ok = judge_and_report(invocation, &hearing.judge,
                              hearing.program.toolchain ? &editor.editor : NULL, failure);
        source_editor_close(&editor);
    }
    hearing_close(&hearing);
    if (task) {
        task->operations->close(task);
    }
    runner_close(runner);
    return ok;
}

static bool run_judge(const struct invocation *invocation, struct failure *failure) {
    struct judging_settings settings;
    struct overwrite_guard guard = {0};
    bool ok = judging_settings_read(invocation, &settings, failure) &&
              judge_output_guard(invocation, &guard, failure) &&
              judge_guarded(invocation, &settings, &guard, failure);
    overwrite_guard_free(&guard);
    return ok;
}

const struct command judge_command = {
    .name = "judge",
    .summary = N_("test your program, and find the smallest input that breaks it"),
    .usage = "PROBLEM SOURCE [options]\n"
             "PROBLEM [options] -- COMMAND...\n"
             "--reference RIGHT --sample PATH SOURCE [options]\n"
             "--reference RIGHT --statement FILE SOURCE [options]\n"
             "--reference RIGHT --spec TEXT SOURCE [options]\n"
             "DIR SOURCE [options]\n"
             "--reference SLOW --generator GEN SOURCE [options]",
    .description =
        N_("Builds a program in C, C++, Python, Java, JavaScript or Rust, and runs it on many "
           "cases within the problem's limits. The first input that fails is made as small as "
           "possible, and a common mistake is named. The status is 0 when the program is accepted, "
           "and 1 for any other verdict.\n\n"
           "This limits a program's time and memory. It is not a sandbox: the program runs with "
           "your rights."),
    .examples = "monun judge flood my.py\n"
                "monun judge flood my.py --suggest\n"
                "monun judge kth my.cpp --save failed --report verdict.html\n"
                "monun judge walls --quick -- ruby my.rb\n"
                "monun judge --reference blog.cpp --statement problem.html my.py\n"
                "monun judge --reference slow.py --generator gen.py my.cpp",
    .options = {judging_options, judge_options, judge_output_options, colour_options,
                sample_options, spec_options, verdict_options, program_options},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run_judge,
};

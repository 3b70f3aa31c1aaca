#include "base/i18n.h"
#include "cli/problem_input.h"

static bool run(const struct invocation *invocation, struct failure *failure) {
    const struct problem *problem = problem_find(invocation->operands[0], failure);
    if (!problem) {
        return false;
    }
    struct instance instance;
    if (!read_problem_input(problem, invocation->operands[1],
                            &(struct input_options){.strict = true}, NULL, &instance, failure)) {
        failure->status = failure->about_content ? STATUS_FINDING : failure->status;
        return false;
    }
    instance_free(&instance);
    return true;
}

const struct command validate_command = {
    .name = "validate",
    .summary = N_("check an input against the exact layout and the original limits"),
    .usage = "PROBLEM [FILE]",
    .description = N_("Checks FILE or standard input as the original judge's test data: single "
                      "spaces, LF line ends, a final newline and the original limits. It prints "
                      "nothing for a valid input. Otherwise it names the first breach, with "
                      "status 1."),
    .examples = "monun validate walls 1.in",
    .least_operands = 1,
    .most_operands = 2,
    .run = run,
};

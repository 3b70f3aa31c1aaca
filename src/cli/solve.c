#include "base/i18n.h"
#include "cli/problem_input.h"
#include "host/stream.h"

static bool write_to_stream(void *stream, const char *bytes, size_t length) {
    return stream_write(stream, bytes, length);
}

static bool solve(const struct invocation *invocation, const struct problem *problem,
                  const struct instance *instance, const monun_context *context,
                  struct failure *failure) {
    (void)invocation;
    return engine_ok(problem->solve(instance, context, (struct sink){write_to_stream, stdout}),
                     failure);
}

static bool run(const struct invocation *invocation, struct failure *failure) {
    /* Also on a terminal, so that the answer waits until the progress line is gone. */
    static char buffer[64 << 10];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    return with_problem_input(invocation, NULL, 0, solve, failure);
}

const struct command solve_command = {
    .name = "solve",
    .summary = N_("print the answer, exactly as the judge wants it"),
    .usage = "[OPTION]... PROBLEM [FILE]",
    .description = N_("Reads the judge's input from FILE or standard input, and prints the judge's "
                      "output. It goes far past the original limits. PROBLEM is a name, a Korean "
                      "title or an origin such as boj:1262. The grid problems also read maps: "
                      "Moving AI, ROS, PNG, PGM, PBM and bare text."),
    .examples = "echo 3 7 | monun solve kth\n"
                "monun solve treasure city.map\n"
                "monun solve flood floor.png --from 10,10 --to 200,340 --source 0,0",
    .options = {problem_input_options},
    .least_operands = 1,
    .most_operands = 2,
    .run = run,
};

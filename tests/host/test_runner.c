#include "helpers/check.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "helpers/literal.h"
#include "host/runner.h"
#include "judge/verdict.h"

static struct runner *runner;
static struct run_result result;

static void run_with(const char *script, struct run_request request) {
    struct failure failure = {0};
    request.command = (const char *[]){"/bin/sh", "-c", script, "sh", NULL};
    if (request.limits.seconds == 0) {
        request.limits = (struct run_limits){20, 256 * MEGABYTE};
    }
    assert_true(runner_run(runner, &request, &result, &failure));
}

static void run_script(const char *script) {
    run_with(script, (struct run_request){0});
}

TEST(streams_arguments_and_settings_reach_the_program) {
    run_with("cat; echo \"$1|$GREETING|$LC_ALL\"; echo trouble >&2; exit 3",
             (struct run_request){.input = LITERAL("a\0b\n"),
                                  .arguments = (const char *[]){"two words", NULL},
                                  .environment = (const char *[]){"GREETING=hi", NULL}});
    assert_true(text_equal(&result.output, LITERAL("a\0b\ntwo words|hi|C.UTF-8\n")));
    assert_string_equal(result.errors.bytes, "trouble\n");
    assert_int_equal(result.exit_status, 3);
    assert_int_equal(run_verdict(&result), VERDICT_RE);
}

TEST(a_large_input_can_be_read_twice_or_never) {
    struct text input = {0};
    text_printf(&input, "%*s", 3000000, "");
    run_with("echo done", (struct run_request){.input = &input});
    assert_int_equal(run_verdict(&result), VERDICT_AC);
    run_with("cat; cat /dev/stdin", (struct run_request){.input = &input});
    assert_int_equal(result.output.length, 2 * input.length);
    text_free(&input);
}

TEST(only_the_end_of_standard_error_is_kept) {
    run_script("head -c 1000000 /dev/zero >&2; echo last >&2");
    assert_in_range(result.errors.length, 1000, 100000);
    assert_string_equal(result.errors.bytes + result.errors.length - 5, "last\n");
}

TEST(output_may_reach_the_limit_and_no_further) {
    run_script("head -c 67108864 /dev/zero");
    assert_int_equal(result.end, RUN_EXITED);
    run_script("head -c 67108865 /dev/zero");
    assert_int_equal(result.end, RUN_OVER_OUTPUT);
}

TEST(our_own_size_is_not_the_programs) {
    size_t size = 100 * MEGABYTE;
    char *ballast = malloc(size);
    assert_non_null(ballast);
    explicit_bzero(ballast, size);
    struct failure failure = {0};
    runner_close(runner);
    runner = runner_open(&failure);
    run_script("true");
    assert_in_range(result.memory_bytes, 1, 5 * MEGABYTE);
    free(ballast);
}

TEST(programs_inherit_no_signal_settings_and_no_files) {
    signal(SIGPIPE, SIG_IGN);
    int leaked = dup2(STDERR_FILENO, 40);
    struct failure failure = {0};
    runner_close(runner);
    runner = runner_open(&failure);
    run_script("kill -PIPE $$");
    assert_int_equal(result.signal, SIGPIPE);
    run_script("test ! -e /proc/self/fd/40");
    assert_int_equal(run_verdict(&result), VERDICT_AC);
    close(leaked);
}

TEST(a_run_sees_nothing_that_an_earlier_one_wrote) {
    run_script("mkdir -p a/b && touch a/b/c d \"$TMPDIR/e\" && chmod 0 a/b");
    assert_int_equal(run_verdict(&result), VERDICT_AC);
    run_script("ls -A");
    assert_int_equal(result.output.length, 0);
}

TEST(children_end_with_the_program) {
    run_script("sleep 60 & echo $!; setsid sleep 60 & echo $!");
    assert_int_equal(run_verdict(&result), VERDICT_AC);
    char *at = result.output.bytes;
    for (int i = 0; i < 2; i++) {
        pid_t child = (pid_t)strtol(at, &at, 10);
        assert_true(child > 0 && kill(child, 0) != 0);
    }
}

TEST(a_childs_time_counts) {
    run_with("(while :; do :; done); true", (struct run_request){.limits = {0.1, 64 * MEGABYTE}});
    assert_int_equal(run_verdict(&result), VERDICT_TLE);
    assert_true(result.cpu_seconds > 0.05);
}

static bool always(const void *context) {
    return context == NULL;
}

TEST(a_cancelled_run_does_not_disturb_the_next) {
    for (int i = 0; i < 50; i++) {
        run_with(i % 2 ? "sleep 60" : "true", (struct run_request){.cancelled = always});
        assert_true(result.end == RUN_CANCELLED || i % 2 == 0);
        run_script("echo next");
        assert_int_equal(result.end, RUN_EXITED);
        assert_string_equal(result.output.bytes, "next\n");
    }
}

TEST(a_program_that_cannot_start_is_a_failure_and_no_verdict) {
    struct failure failure = {0};
    struct run_request request = {.command = (const char *[]){"/no/such/program", NULL},
                                  .limits = {1, 64 * MEGABYTE}};
    assert_false(runner_run(runner, &request, &result, &failure));
    assert_int_equal(failure.status, STATUS_USAGE);
    assert_non_null(strstr(failure.message, "/no/such/program"));
}

static int open_runner(void **state) {
    (void)state;
    struct failure failure = {0};
    runner = runner_open(&failure);
    return !runner;
}

/* Fails if a supervisor outlives the runner. */
static int close_runner(void **state) {
    (void)state;
    runner_close(runner);
    run_result_free(&result);
    return waitpid(-1, NULL, WNOHANG) != -1;
}

#define RUNNER_TEST(name) cmocka_unit_test_setup_teardown(name, open_runner, close_runner)

int main(void) {
    const struct CMUnitTest tests[] = {
        RUNNER_TEST(streams_arguments_and_settings_reach_the_program),
        RUNNER_TEST(a_large_input_can_be_read_twice_or_never),
        RUNNER_TEST(only_the_end_of_standard_error_is_kept),
        RUNNER_TEST(output_may_reach_the_limit_and_no_further),
        RUNNER_TEST(our_own_size_is_not_the_programs),
        RUNNER_TEST(programs_inherit_no_signal_settings_and_no_files),
        RUNNER_TEST(a_run_sees_nothing_that_an_earlier_one_wrote),
        RUNNER_TEST(children_end_with_the_program),
        RUNNER_TEST(a_childs_time_counts),
        RUNNER_TEST(a_cancelled_run_does_not_disturb_the_next),
        RUNNER_TEST(a_program_that_cannot_start_is_a_failure_and_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "doubling.h"
#include "judge/budget.h"
#include "spec/make.h"
#include "spec/validate.h"

/* A task of any spec: the answer is the sum of the numbers, and a bug says how far off it is. */
struct input {
    const char *text;
    long values[256];
    size_t count;
    long sum;
};

static struct spec spec;
static long (*bug)(const struct input *input);
static atomic_size_t runs;

static struct input read_input(const struct text *text) {
    struct input input = {.text = text_string(text)};
    struct span rest = span_of(text);
    for (struct span word; (word = take_word(&rest)).length > 0; input.count++) {
        input.values[input.count] = strtol(word.bytes, NULL, 10);
        input.sum += input.values[input.count];
    }
    return input;
}

static bool draw_case(const struct task *asked, enum effort effort, size_t index,
                      struct test_case *test_case, struct failure *failure) {
    (void)asked, (void)effort, (void)failure;
    return spec_generate(&spec, index % 2 ? SCALE_MIDDLING : SCALE_TINY, &(struct random){index},
                         &test_case->input);
}

static bool add_up(const struct task *asked, const struct text *input, struct text *right,
                   struct failure *failure) {
    (void)asked, (void)failure;
    text_printf(right, "%ld\n", read_input(input).sum);
    return true;
}

static const struct spec *own_spec(const struct task *asked, const struct text *input,
                                   struct failure *failure) {
    (void)asked, (void)input, (void)failure;
    return &spec;
}

static bool run_bug(const struct subject *subject, struct subject_run run,
                    struct run_result *result, struct failure *failure) {
    (void)subject;
    if (!spec_validate(&spec, run.input, SPACING_EXACT, "probe", failure)) {
        abort();
    }
    struct input input = read_input(run.input);
    runs++;
    run_result_free(result);
    *result = (struct run_result){.end = RUN_EXITED};
    text_printf(&result->output, "%ld\n", input.sum + bug(&input));
    return true;
}

static struct text said;

static const char *clues_said(void) {
    const struct clues *clues = &judgement.clues;
    text_truncate(&said, 0);
    for (size_t i = 0; i < clues->traits.count; i++) {
        text_printf(&said, "%s\n", clues->traits.items[i]);
    }
    text_printf(&said, "%s\n%s", text_string(&clues->contrast), text_string(&clues->legend));
    return said.bytes;
}

static void judge_bug(const char *spec_text, long (*chosen)(const struct input *)) {
    static const struct subject_operations running = {.run = run_bug};
    static struct subject subject = {&running, {.name = "sum", .weight = 1}};
    assert_true(spec_parse(&spec, spec_text, "spec", &judging_failure));
    bug = chosen;
    operations.make_case = draw_case;
    operations.answer = add_up;
    operations.validate = NULL;
    operations.spec_for = own_spec;
    task.mistake_count = 0;
    task.standing = SPEC_IS_GUESSED;
    judge.subject = &subject;
    judgement_free(&judgement);
    judgement = (struct judgement){0};
    assert_true(judgement_reach(&judge, NULL, &judgement, &judging_failure));
    assert_int_equal(judgement.verdict, VERDICT_WA);
}

static void assert_says(const char *part, bool does) {
    if ((strstr(clues_said(), part) != NULL) != does) {
        fail_msg("'%s' should%s be in:\n%s", part, does ? "" : " not", said.bytes);
    }
}

#define PAIR "R:1..1000 C:1..1000"
#define LIST "N:1..30\nA[N]:-1000..1000"
#define GRID "R:1..8 C:1..8\nR times: row:[.#*]{C}"

/* Looks random, and is the same for the same input. */
static bool tosses(const struct input *input, unsigned percent) {
    struct random random = {(uint64_t)word_value(span_of_string(input->text))};
    return random_chance(&random, percent);
}

static long wide(const struct input *input) {
    return input->values[1] > input->values[0];
}

static long wide_and_odd(const struct input *input) {
    return wide(input) * (input->values[0] % 2);
}

static long is_a_strip(const struct input *input) {
    return input->values[0] == 1 || input->values[1] == 1;
}

static long some_negatives(const struct input *input) {
    return strchr(input->text, '-') && tosses(input, 60) ? -input->values[0] : 0;
}

static long no_star(const struct input *input) {
    return !strchr(input->text, '*');
}

static long several_cases(const struct input *input) {
    return input->values[0] > 1;
}

static long by_chance(const struct input *input) {
    return tosses(input, 25) ? (input->sum % 2 ? 1 : -2) : 0;
}

static long more_often_when_long(const struct input *input) {
    return input->count > 4 && tosses(input, (unsigned)input->count * 2) ? input->sum % 7 - 3 : 0;
}

static long doubles(const struct input *input) {
    return input->sum;
}

TEST(a_threshold_is_given_with_the_input_next_to_it) {
    task.mistake_count = 0;
    assert_shrinks(FAULTS({463, 99999, .says = "7"}), VERDICT_WA, 463);
    assert_says("It fails exactly when N ≥ 463.", true);
    assert_says("it always prints '7'", true);
    assert_says("N = 462 passes, and N = 463 fails.", true);
    assert_string_equal(judgement.clues.nearest.bytes, "462\n");
}

TEST(both_ends_of_a_range_are_found) {
    assert_shrinks(FAULTS({200, 333, .says = "", .exit_status = 1}), VERDICT_RE, 200);
    assert_says("exactly when 200 ≤ N ≤ 333.", true);
}

TEST(the_nearest_input_is_valid_and_passes_in_a_fresh_process) {
    assert_shrinks(FAULTS({14, 99, .says = "1"}), VERDICT_WA, 14);
    assert_int_equal(fake_runs(INVALID, INVALID, 0), 0);
    assert_string_equal(judgement.clues.nearest.bytes, "12\n");
    judge.warm = fake_warm_subject(FAULTS({50, 99, .says = "1"}));
    assert_shrinks(FAULTS({49, 99, .says = "1"}), VERDICT_WA, 50);
    assert_false(judgement.clues.has_nearest);
}

TEST(a_matched_mistake_needs_no_clues_and_a_likely_one_does) {
    assert_shrinks(FAULTS({100, 500, .says = "0"}), VERDICT_WA, 100);
    assert_false(judgement.clues.were_sought);
    assert_shrinks(FAULTS({500, 99999, .says = "", .exit_status = 1}), VERDICT_RE, 500);
    assert_string_equal(diagnosis(), "crashes-late");
    assert_says("exactly when N ≥ 500.", true);
}

TEST(two_values_are_compared_and_guessed_names_are_placed) {
    judge_bug(PAIR, wide);
    assert_says("It fails exactly when C > R.", true);
    assert_says("always 1 too large", true);
    judge_bug(PAIR, is_a_strip);
    assert_says("exactly when R = 1 or C = 1.", true);
    judge_bug("a:1..1000 b:1..1000", wide);
    assert_says("b is value 2 of line 1.", true);
}

static long past_two(const struct input *input) {
    return input->values[0] > 2;
}

TEST(a_short_range_needs_no_fresh_inputs) {
    judge_bug("N:1..40", past_two);
    assert_says("exactly when N ≥ 3. That held on all 40 inputs tried.", true);
}

TEST(a_second_trait_narrows_the_first) {
    judge_bug(PAIR, wide_and_odd);
    assert_says("exactly when", true);
    assert_says("C > R", true);
    assert_says("R is odd", true);
}

TEST(a_trait_that_does_not_settle_the_verdict_is_only_when) {
    judge_bug(LIST, some_negatives);
    assert_says("It fails only when A is negative somewhere in the input.", true);
    assert_says("always too small", true);
}

TEST(symbols_and_test_cases_are_traits) {
    judge_bug(GRID, no_star);
    assert_says("exactly when no row has '*'.", true);
    assert_says("character 1 of line 2 is '*' in place of '.'", true);
    judge_bug("T:1..9\nT times { N:1..5; A[N]:1..9 }", several_cases);
    assert_says("exactly when there is more than one test case.", true);
}

TEST(chance_and_mere_size_are_no_traits) {
    const char *const specs[] = {PAIR, LIST, GRID, "N:1..40\nN times: u:1..N v:1..N w:0..9"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        judge_bug(specs[i], by_chance);
        assert_int_equal(judgement.clues.traits.count, 0);
        if (i > 0) {
            judge_bug(specs[i], more_often_when_long);
            assert_int_equal(judgement.clues.traits.count, 0);
        }
    }
}

TEST(a_program_that_never_passes_is_told_so) {
    judge_bug(PAIR, doubles);
    assert_says("It also fails on every one of", true);
    assert_says("twice the right one", true);
    assert_false(judgement.clues.has_nearest);
}

TEST(clues_keep_to_their_runs_and_are_the_same_on_any_number_of_threads) {
    judge.threads = 1;
    judge_bug(LIST, some_negatives);
    struct text first = {0};
    text_append_string(&first, clues_said());
    judge.threads = 7;
    clues_free(&judgement.clues);
    judgement.clues = (struct clues){0};
    runs = 0;
    assert_true(clues_seek(&judge, &judgement, &judgement.clues, &judging_failure));
    assert_string_equal(clues_said(), first.bytes);
    assert_in_range(runs, 1, budget.clues.most_runs + 1);
    text_free(&first);
}

TEST(inputs_that_hang_soon_end_the_seeking) {
    task.mistake_count = 0;
    judge.threads = 1;
    assert_shrinks(FAULTS({25, 25, .says = "1"}, {26, 99999, .cpu_seconds = INFINITY}), VERDICT_WA,
                   25);
    assert_in_range(fake_runs(26, 99999, 0), 1, budget.clues.most_slow_runs);
    assert_int_equal(judgement.clues.traits.count, 0);
    assert_says("N = 24 passes", true);
}

TEST(without_a_spec_the_later_cases_show_a_pattern) {
    task.mistake_count = 0;
    operations.spec_for = NULL;
    assert_shrinks(FAULTS({100, 999, .says = ""}), VERDICT_WA, 100);
    assert_says("it prints nothing", true);
    assert_false(judgement.clues.has_nearest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_threshold_is_given_with_the_input_next_to_it),
        JUDGE_TEST(both_ends_of_a_range_are_found),
        JUDGE_TEST(the_nearest_input_is_valid_and_passes_in_a_fresh_process),
        JUDGE_TEST(a_matched_mistake_needs_no_clues_and_a_likely_one_does),
        JUDGE_TEST(two_values_are_compared_and_guessed_names_are_placed),
        JUDGE_TEST(a_short_range_needs_no_fresh_inputs),
        JUDGE_TEST(a_second_trait_narrows_the_first),
        JUDGE_TEST(a_trait_that_does_not_settle_the_verdict_is_only_when),
        JUDGE_TEST(symbols_and_test_cases_are_traits),
        JUDGE_TEST(chance_and_mere_size_are_no_traits),
        JUDGE_TEST(a_program_that_never_passes_is_told_so),
        JUDGE_TEST(clues_keep_to_their_runs_and_are_the_same_on_any_number_of_threads),
        JUDGE_TEST(inputs_that_hang_soon_end_the_seeking),
        JUDGE_TEST(without_a_spec_the_later_cases_show_a_pattern),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    text_free(&said);
    return failures;
}

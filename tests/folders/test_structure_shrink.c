#include "helpers/check.h"

#include <stdlib.h>
#include <string.h>

#include "formats.h"

static struct structure structure;

static struct text view(const char *string) {
    return (struct text){.bytes = (char *)string, .length = strlen(string)};
}

/* Takes the first candidate that is smaller, valid and interesting, as the judge does. */
struct greedy {
    struct candidate_sink sink;
    const struct sample_format *format;
    bool (*interesting)(const char *input);
    const struct text *current;
    struct text better;
};

static bool take_if_better(struct candidate_sink *sink, const struct text *candidate) {
    struct greedy *greedy = (struct greedy *)sink;
    bool smaller = candidate->length < greedy->current->length ||
                   strcmp(text_string(candidate), greedy->current->bytes) < 0;
    if (smaller && (!greedy->format || sample_format_accepts(greedy->format, candidate)) &&
        (!greedy->interesting || greedy->interesting(candidate->bytes))) {
        text_assign(&greedy->better, candidate);
    }
    return greedy->better.length == 0;
}

static void shrink_fully(const struct sample_format *format, bool (*interesting)(const char *),
                         struct text *input) {
    enum { MOST_STEPS = 300 };
    bool improved = true;
    for (unsigned steps = 0; improved; steps++) {
        if (steps == MOST_STEPS) {
            fail_msg("still creeping at:\n%s", input->bytes);
        }
        struct greedy greedy = {{take_if_better}, format, interesting, input, {0}};
        assert_true(structure_shrink(&structure, input, false, &greedy.sink));
        improved = greedy.better.length > 0;
        if (improved) {
            text_assign(input, &greedy.better);
        }
        text_free(&greedy.better);
    }
}

TEST(every_format_shrinks_to_about_its_smallest_input) {
    struct text input = {0};
    for (const struct sample_format *format = sample_formats; format->name; format++) {
        sample_format_learn(format, 40, &structure);
        for (uint64_t seed = 1000; seed < 1010; seed++) {
            sample_format_generate(format, seed, &input);
            shrink_fully(format, NULL, &input);
            /* An update is one byte longer than a query, and no step turns one into the other. */
            if (input.length > strlen(format->smallest) + (strchr(input.bytes, 'U') != NULL)) {
                fail_msg("%s stopped at:\n%s", format->name, input.bytes);
            }
        }
    }
    text_free(&input);
}

struct audit {
    struct candidate_sink sink;
    const struct sample_format *format;
    size_t admitted;
};

static bool check_admitted_is_valid(struct candidate_sink *sink, const struct text *candidate) {
    struct audit *audit = (struct audit *)sink;
    bool admitted = false;
    assert_true(structure_admits(&structure, candidate, &admitted));
    if (admitted && !sample_format_accepts(audit->format, candidate)) {
        fail_msg("%s admitted:\n%s", audit->format->name, text_string(candidate));
    }
    audit->admitted += admitted;
    return true;
}

TEST(with_no_validator_only_valid_steps_are_admitted) {
    struct text input = {0};
    for (const struct sample_format *format = sample_formats; format->name; format++) {
        sample_format_learn(format, 100, &structure);
        struct audit audit = {{check_admitted_is_valid}, format, 0};
        for (uint64_t seed = 1; seed <= 10; seed++) {
            sample_format_generate(format, seed, &input);
            assert_true(structure_shrink(&structure, &input, true, &audit.sink));
        }
        assert_true(audit.admitted >= 30);
    }
    text_free(&input);
}

struct lookout {
    struct candidate_sink sink;
    const char *wanted;
    bool seen;
};

static bool look_out(struct candidate_sink *sink, const struct text *candidate) {
    struct lookout *lookout = (struct lookout *)sink;
    lookout->seen |= strcmp(text_string(candidate), lookout->wanted) == 0;
    return true;
}

static void expect_step(const char *from, const char *to) {
    struct text input = view(from);
    struct lookout lookout = {{look_out}, to, false};
    assert_true(structure_shrink(&structure, &input, false, &lookout.sink));
    if (!lookout.seen) {
        fail_msg("no step from\n%sto\n%s", from, to);
    }
}

static void expect_step_in(const char *format, const char *from, const char *to) {
    sample_format_learn(sample_format_named(format), 40, &structure);
    expect_step(from, to);
}

TEST(removing_an_item_renumbers_what_refers_to_it) {
    expect_step_in("permutation", "5\n2 5 1 4 3\n", "4\n4 1 3 2\n");
    expect_step_in("graph", "4 3\n0 1 60\n1 3 70\n2 3 80\n", "3 1\n1 2 80\n");
    expect_step_in("tree", "4\n31 32 33 34\n1 2\n2 3\n2 4\n", "3\n31 33 34\n1 2\n1 3\n");
    expect_step_in("queries", "3\n41 42 43\n2\nQ 1 3\nU 3 55\n", "2\n41 43\n2\nQ 1 2\nU 2 55\n");
}

TEST(a_long_list_can_lose_most_of_its_items_in_one_step) {
    static const char nine[] = "9\n11 12 13 14 15 16 17 18 19\n";
    expect_step_in("list", nine, "1\n11\n");
    expect_step_in("list", nine, "2\n11 12\n");
}

TEST(the_first_case_is_a_case_even_when_every_sample_has_several) {
    struct text inputs[40] = {0};
    const struct text *samples[COUNT_OF(inputs)];
    struct text one = {0};
    for (size_t index = 0; index < COUNT_OF(inputs); index++) {
        for (size_t part = 0; part < 2 + index % 3; part++) {
            sample_format_generate(sample_format_named("list"), index * 4 + part, &one);
            text_append(&inputs[index], one.bytes, one.length);
        }
        samples[index] = &inputs[index];
    }
    assert_true(structure_learn(&structure, samples, COUNT_OF(inputs)));
    expect_step("1\n7\n2\n8 9\n", "2\n8 9\n");
    for (size_t index = 0; index < COUNT_OF(inputs); index++) {
        text_free(&inputs[index]);
    }
    text_free(&one);
}

static void expect_step_alone(const char *from, const char *to) {
    struct text input = view(from);
    assert_true(structure_learn(&structure, (const struct text *[]){&input}, 1));
    expect_step(from, to);
}

TEST(one_input_is_enough_to_see_its_counts) {
    expect_step_alone("4\n70 80 90 60\n", "3\n70 90 60\n");
    expect_step_alone("3 70 80 90\n", "2 70 90\n");
    expect_step_alone("2 3\n#.#\n..#\n", "2 2\n##\n.#\n");
    expect_step_alone("3 3\n7 8 9\n4 5 6\n9 9 7\n", "2 3\n7 8 9\n9 9 7\n");
    expect_step_alone("5\nhello\n", "4\nhllo\n");
    expect_step_alone("5\n1 1 2 4\n", "4\n1 1 2\n");
    expect_step_alone("2\n3\n7 8 9\n4\n5 6 7 8\n", "1\n4\n5 6 7 8\n");
    expect_step_alone("7 8\n5 6\n9 4\n0 0\n", "7 8\n9 4\n0 0\n");
}

TEST(spacing_is_left_as_it_was) {
    expect_step_alone("3\n 70\t80  90 \n\n", "2\n 80  90 \n\n");
    expect_step_alone("3\r\n70 80 90", "2\r\n70 90");
}

static bool has_a_falling_pair_of_hundreds(const char *input) {
    char *at = strchr(input, '\n');
    for (long highest = 0; at[1];) {
        long value = strtol(at, &at, 10);
        if (value >= 100 && value < highest) {
            return true;
        }
        highest = value > highest ? value : highest;
    }
    return false;
}

TEST(numbers_stop_at_the_threshold_of_the_fault) {
    const struct sample_format *format = sample_format_named("list");
    sample_format_learn(format, 40, &structure);
    struct text input = {0};
    text_append_string(&input, "7\n-312 5 877 -9 40 613 999\n");
    shrink_fully(format, has_a_falling_pair_of_hundreds, &input);
    assert_string_equal(input.bytes, "2\n101 100\n");
    text_free(&input);
}

static long long wanted_gap;

static bool is_a_large_pair_with_the_gap(const char *input) {
    char *rest = NULL;
    long long first = strtoll(input, &rest, 10);
    return first >= 2000736 && (wanted_gap < 0 || strtoll(rest, NULL, 10) == first + wanted_gap);
}

static void expect_pair_lowered(const char *from, long long gap, const char *to) {
    struct text input = {0};
    text_append_string(&input, from);
    assert_true(structure_learn(&structure, (const struct text *[]){&input}, 1));
    wanted_gap = gap;
    shrink_fully(NULL, is_a_large_pair_with_the_gap, &input);
    assert_string_equal(input.bytes, to);
    text_free(&input);
}

TEST(large_numbers_reach_a_far_threshold_in_few_steps) {
    expect_pair_lowered("5762309\n", -1, "2000736\n");
    expect_pair_lowered("5762309 5762309\n", 0, "2000736 2000736\n");
    expect_pair_lowered("5762309 5762316\n", 7, "2000736 2000743\n");
}

TEST(words_change_together) {
    expect_step_alone("kitten\nmitten\n", "kit\nmit\n");
    expect_step_alone("kitten\nmitten\n", "itten\nitten\n");
    expect_step_alone("listen\nsilent\n", "liten\nilent\n");
    expect_step_alone("A H\nH B\nB A\n", "A B\nB B\nB A\n");
    expect_step_alone("A H\nH B\nB A\n", "A C\nC B\nB A\n");
}

static bool admits(const char *string) {
    struct text input = view(string);
    bool admitted = false;
    assert_true(structure_admits(&structure, &input, &admitted));
    return admitted;
}

TEST(a_maze_keeps_its_start_and_a_command_its_name) {
    struct text mazes[] = {view("2 3\nS..\n.#.\n"), view("3 2\n##\n.S\n..\n"), view("1 1\nS\n")};
    assert_true(
        structure_learn(&structure, (const struct text *[]){&mazes[0], &mazes[1], &mazes[2]}, 3));
    assert_true(admits("2 2\nS.\n..\n"));
    assert_false(admits("2 2\n..\n..\n"));
    assert_false(admits("2 2\nS.\n.x\n"));

    struct text commands[] = {view("3\npush 5\npop\npush 9\n"), view("2\npush 7\npop\n")};
    assert_true(structure_learn(&structure, (const struct text *[]){commands, commands + 1}, 2));
    assert_true(admits("2\npop\npush 6\n"));
    assert_false(admits("2\npus 6\npop\n"));
    assert_false(admits("2\npush 4\npop\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_shrinks_to_about_its_smallest_input),
        cmocka_unit_test(with_no_validator_only_valid_steps_are_admitted),
        cmocka_unit_test(removing_an_item_renumbers_what_refers_to_it),
        cmocka_unit_test(a_long_list_can_lose_most_of_its_items_in_one_step),
        cmocka_unit_test(the_first_case_is_a_case_even_when_every_sample_has_several),
        cmocka_unit_test(one_input_is_enough_to_see_its_counts),
        cmocka_unit_test(spacing_is_left_as_it_was),
        cmocka_unit_test(numbers_stop_at_the_threshold_of_the_fault),
        cmocka_unit_test(large_numbers_reach_a_far_threshold_in_few_steps),
        cmocka_unit_test(words_change_together),
        cmocka_unit_test(a_maze_keeps_its_start_and_a_command_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "helpers/check.h"

#include <stdlib.h>
#include <string.h>

#include "formats.h"

static struct structure structure;

/* Odd seeds mutate a generated input, and even ones invent. */
static void vary(const struct sample_format *format, uint64_t seed, struct text *out) {
    struct random random = {seed};
    enum reach reach = (enum reach)(seed % 3);
    struct text sample = {0};
    sample_format_generate(format, seed, &sample);
    text_truncate(out, 0);
    assert_true(seed % 2 ? structure_mutate(&structure, &sample, reach, &random, out)
                         : structure_invent(&structure, reach, &random, out));
    text_free(&sample);
}

TEST(many_variations_are_valid_and_a_seed_always_gives_the_same) {
    struct text first = {0};
    struct text second = {0};
    for (const struct sample_format *format = sample_formats; format->name; format++) {
        sample_format_learn(format, 40, &structure);
        unsigned valid[2] = {0};
        for (uint64_t seed = 0; seed < 100; seed++) {
            vary(format, seed, &first);
            vary(format, seed, &second);
            assert_true(text_equal(&first, &second));
            valid[seed % 2] += sample_format_accepts(format, &first);
        }
        if (valid[0] < 10 || valid[1] < 10) {
            fail_msg("%s: %u invented and %u mutated of 50", format->name, valid[0], valid[1]);
        }
    }
    text_free(&first);
    text_free(&second);
}

enum shape { SINGLE, ALL_EQUAL, RISING, FALLING, AT_THE_TOP, AT_THE_BOTTOM, HAS_ZERO, SHAPES };

static unsigned shapes_of(const char *list) {
    char *at = NULL;
    long count = strtol(list, &at, 10);
    long previous = 0;
    long rises = 0;
    long falls = 0;
    unsigned shapes = count == 1 ? 1U << SINGLE : 0;
    for (long index = 0; index < count; index++) {
        long value = strtol(at, &at, 10);
        rises += index > 0 && value > previous;
        falls += index > 0 && value < previous;
        shapes |= value == 1000 ? 1U << AT_THE_TOP : 0;
        shapes |= value == -1000 ? 1U << AT_THE_BOTTOM : 0;
        shapes |= value == 0 ? 1U << HAS_ZERO : 0;
        previous = value;
    }
    shapes |= count >= 8 && rises + falls == 0 ? 1U << ALL_EQUAL : 0;
    shapes |= count >= 8 && rises == count - 1 ? 1U << RISING : 0;
    shapes |= count >= 8 && falls == count - 1 ? 1U << FALLING : 0;
    return shapes;
}

TEST(variations_reach_the_shapes_that_a_random_generator_misses) {
    const struct sample_format *format = sample_format_named("list");
    sample_format_learn(format, 40, &structure);
    structure.limits[1] = (struct interval){-1000, 1000};
    structure.told = field_bit(1);
    struct text input = {0};
    unsigned shapes = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        vary(format, seed, &input);
        shapes |= sample_format_accepts(format, &input) ? shapes_of(input.bytes) : 0;
    }
    assert_int_equal(shapes, (1U << SHAPES) - 1);
    text_free(&input);
}

TEST(an_invented_input_reaches_the_largest_count_that_the_validator_told) {
    sample_format_learn(sample_format_named("permutation"), 40, &structure);
    structure.limits[0] = (struct interval){1, 5000};
    structure.told = field_bit(0);
    struct text input = {0};
    bool reached = false;
    for (uint64_t seed = 0; seed < 20 && !reached; seed++) {
        assert_true(structure_invent(&structure, REACH_LARGE, &(struct random){seed}, &input));
        char *at = NULL;
        long sum = 0;
        for (long left = strtol(input.bytes, &at, 10); left > 0; left--) {
            sum += strtol(at, &at, 10);
        }
        reached = strncmp(input.bytes, "5000\n", 5) == 0 && sum == 5000L * 5001 / 2;
    }
    assert_true(reached);
    text_free(&input);
}

TEST(many_large_inputs_have_the_count_and_a_lone_number_at_their_limits) {
    static char *const lines[] = {"1 7\n40\n", "3 2\n15 90 33\n", "2 9\n61 8\n",
                                  "4 1\n5 77 20 6\n"};
    struct text texts[COUNT_OF(lines)];
    const struct text *samples[COUNT_OF(lines)];
    for (size_t index = 0; index < COUNT_OF(lines); index++) {
        texts[index] = (struct text){.bytes = lines[index], .length = strlen(lines[index])};
        samples[index] = &texts[index];
    }
    assert_true(structure_learn(&structure, samples, COUNT_OF(lines)));
    structure.limits[0] = (struct interval){1, 200};
    structure.limits[1] = (struct interval){1, 99999};
    structure.told = field_bit(0) | field_bit(1);
    struct text input = {0};
    unsigned at_both = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        assert_true(structure_invent(&structure, REACH_LARGE, &(struct random){seed}, &input));
        at_both += strncmp(input.bytes, "200 99999\n", 10) == 0;
    }
    assert_in_range(at_both, 40, 90);
    text_free(&input);
}

TEST(a_told_limit_holds_even_when_the_samples_already_reach_it) {
    const struct sample_format *format = sample_format_named("matrix");
    sample_format_learn(format, 100, &structure);
    structure.told = field_bit(0) | field_bit(1);
    struct text input = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        assert_true(structure_invent(&structure, REACH_LARGE, &(struct random){seed}, &input));
        assert_true(sample_format_accepts(format, &input));
    }
    text_free(&input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_variations_are_valid_and_a_seed_always_gives_the_same),
        cmocka_unit_test(variations_reach_the_shapes_that_a_random_generator_misses),
        cmocka_unit_test(an_invented_input_reaches_the_largest_count_that_the_validator_told),
        cmocka_unit_test(many_large_inputs_have_the_count_and_a_lone_number_at_their_limits),
        cmocka_unit_test(a_told_limit_holds_even_when_the_samples_already_reach_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

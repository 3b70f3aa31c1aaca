/* Sequences, saved in every style, are read back on every kernel, and so are their faults. */
#include <stdlib.h>
#include <string.h>

#include "input/saved_text.h"
#include "input/sequence/number_scan.h"

enum { LONGEST = 40000 };

static uint32_t values[LONGEST];
static struct place places[LONGEST];

static size_t shuffle(struct random *random, unsigned round) {
    size_t count = 2 + random_below(random, round % 40 == 0 ? LONGEST - 2 : 300);
    for (size_t i = 0; i < count; i++) {
        size_t other = random_below(random, i + 1);
        values[i] = values[other];
        values[other] = (uint32_t)i + 1;
    }
    return count;
}

static bool save_and_read(struct random *random, size_t count, const monun_context *context,
                          struct instance *instance, struct failure *failure) {
    struct saved_text saved = saved_text_start(random);
    size_t per_line = random_chance(random, 80) ? 1 : 1 + random_below(random, 50);
    save_number(&saved, count);
    for (size_t i = 0; i < count; i++) {
        if (i % per_line == 0) {
            save_line_end(&saved);
        } else {
            save_blank(&saved);
        }
        places[i] = saved.place;
        save_number(&saved, values[i]);
    }
    if (random_chance(random, 70)) {
        save_line_end(&saved);
    }
    return read_saved(&saved, "lineup", context, instance, failure);
}

static void check_round_trips(const monun_context *context) {
    struct random random = {1};
    for (unsigned round = 0; round < 400; round++) {
        size_t count = shuffle(&random, round);
        struct instance instance;
        struct failure failure = {0};
        bool ok = save_and_read(&random, count, context, &instance, &failure);
        assert_string_equal(failure.message, "");
        assert_true(ok);
        assert_int_equal(instance.length, count);
        assert_memory_equal(instance.sequence, values, count * sizeof *values);
        instance_free(&instance);
    }
}

static void check_faults(const monun_context *context) {
    struct random random = {2};
    for (unsigned round = 0; round < 600; round++) {
        size_t count = shuffle(&random, round);
        size_t fault = 1 + random_below(&random, count - 1);
        size_t first = random_below(&random, fault);
        const uint32_t wrong[] = {values[first], 0, (uint32_t)count + 1};
        values[fault] = wrong[round % 3];
        struct instance instance;
        struct failure failure = {0};
        assert_false(save_and_read(&random, count, context, &instance, &failure));
        assert_names_place(&failure, places[fault]);
        char earlier[64];
        snprintf(earlier, sizeof earlier, "the first is at line %llu, column %llu",
                 (unsigned long long)places[first].line, (unsigned long long)places[first].column);
        assert_non_null(strstr(failure.message, round % 3 ? "an integer from 1 to" : earlier));
    }
}

/* No permutation small enough for a test has numbers this long. */
static void check_long_numbers(const monun_context *context) {
    static const char *const separators[] = {"\n", "\r\n", " "};
    static const char *const stoppers[] = {"1000000001",           "012",  "12x", "",
                                           "99999999999999999999", "1\xB1"};
    struct random random = {3};
    for (unsigned round = 0; round < 900; round++) {
        const char *separator = separators[round % 3];
        size_t count = random_below(&random, 200);
        struct text text = {0};
        for (size_t i = 0; i < count; i++) {
            uint64_t bound = 1;
            for (uint64_t digits = random_below(&random, round % 2 ? 9 : 10); digits > 0;
                 digits--) {
                bound *= 10;
            }
            values[i] = (uint32_t)(bound - random_below(&random, bound));
            text_printf(&text, "%u%s", values[i], separator);
        }
        size_t plain_length = text.length;
        text_printf(&text, "%s%s7%s", stoppers[random_below(&random, COUNT_OF(stoppers))],
                    separator, separator);
        size_t length = text.length;
        text_append(&text, (char[SCAN_SLACK]){0}, SCAN_SLACK);
        uint32_t read[256];
        const uint8_t *bytes = (const uint8_t *)text.bytes;
        struct number_run run = {bytes,      bytes + length,     read, read + COUNT_OF(read),
                                 1000000000, (uint8_t)*separator};
        scan_numbers(monun_context_kernel(context), &run);
        assert_int_equal(run.values - read, count);
        assert_int_equal(run.text - bytes, plain_length);
        assert_memory_equal(read, values, count * sizeof *values);
        text_free(&text);
    }
}

TEST(every_style_gives_the_same_sequence) {
    for_each_kernel(check_round_trips);
}

TEST(a_repeat_or_a_stray_number_is_named_by_line_and_column) {
    for_each_kernel(check_faults);
}

TEST(the_fast_path_takes_any_length_and_stops_where_it_must) {
    for_each_kernel(check_long_numbers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_gives_the_same_sequence),
        cmocka_unit_test(a_repeat_or_a_stray_number_is_named_by_line_and_column),
        cmocka_unit_test(the_fast_path_takes_any_length_and_stops_where_it_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

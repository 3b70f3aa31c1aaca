#include <stdlib.h>
#include <string.h>

#include "helpers/check.h"

static bool digits_fall(uint64_t number, unsigned base) {
    for (; number >= base; number /= base) {
        if (number / base % base <= number % base) {
            return false;
        }
    }
    return true;
}

static void check_entry(unsigned base, uint64_t rank, char digits[MONUN_DECREASING_TEXT_SIZE]) {
    uint64_t found = 0;
    assert_ok(monun_decreasing_at(base, rank, digits));
    assert_ok(monun_decreasing_rank(base, digits, &found));
    assert_int_equal(found, rank);
}

TEST(small_bases_match_a_scan_of_the_integers) {
    for (unsigned base = 2; base <= 7; base++) {
        uint64_t rank = 0;
        for (uint64_t number = 0; number < 823543; number++) { /* 7^7 */
            if (digits_fall(number, base)) {
                char digits[MONUN_DECREASING_TEXT_SIZE];
                check_entry(base, rank++, digits);
                assert_int_equal(strtoull(digits, NULL, (int)base), number);
            }
        }
        uint64_t count = 0;
        assert_ok(monun_decreasing_count(base, &count));
        assert_int_equal(count, rank);
    }
}

TEST(entries_fall_within_and_rise_between) {
    struct random random = {1};
    for (unsigned base = 2; base <= 36; base++) {
        uint64_t last = (UINT64_C(1) << base) - 2;
        for (uint64_t round = 0; round < 1022 && round < last; round++) {
            uint64_t rank = base <= 10 ? round : random_below(&random, last);
            char entry[MONUN_DECREASING_TEXT_SIZE];
            char next[MONUN_DECREASING_TEXT_SIZE];
            check_entry(base, rank, entry);
            check_entry(base, rank + 1, next);
            size_t length = strlen(entry);
            assert_true(length == strlen(next) ? strcmp(entry, next) < 0 : length < strlen(next));
            for (size_t i = 1; i < length; i++) {
                assert_true(entry[i] < entry[i - 1]);
            }
        }
    }
}

TEST(known_entries) {
    char digits[MONUN_DECREASING_TEXT_SIZE];
    check_entry(10, 1, digits);
    assert_string_equal(digits, "1");
    check_entry(10, 1022, digits);
    assert_string_equal(digits, "9876543210");
    check_entry(36, (UINT64_C(1) << 36) - 2, digits);
    assert_string_equal(digits, "zyxwvutsrqponmlkjihgfedcba9876543210");
    uint64_t rank = 0;
    assert_ok(monun_decreasing_rank(16, "Fe", &rank));
    assert_int_equal(rank, 16 + 120 - 1);
}

TEST(bad_arguments_change_nothing) {
    char digits[MONUN_DECREASING_TEXT_SIZE] = "kept";
    uint64_t number = 7;
    for (unsigned base = 1; base <= 37; base += 36) {
        assert_int_equal(monun_decreasing_count(base, &number), MONUN_OUT_OF_RANGE);
        assert_int_equal(monun_decreasing_at(base, 0, digits), MONUN_OUT_OF_RANGE);
        assert_int_equal(monun_decreasing_rank(base, "0", &number), MONUN_OUT_OF_RANGE);
    }
    assert_int_equal(monun_decreasing_at(10, 1023, digits), MONUN_OUT_OF_RANGE);
    assert_int_equal(monun_decreasing_at(36, UINT64_MAX, digits), MONUN_OUT_OF_RANGE);
    const char *unlisted[] = {NULL, "", "11", "12", "010", "a", "-1", "2 1", "\xff"};
    for (size_t i = 0; i < sizeof unlisted / sizeof *unlisted; i++) {
        assert_int_equal(monun_decreasing_rank(10, unlisted[i], &number), MONUN_INVALID_ARGUMENT);
    }
    assert_int_equal(monun_decreasing_count(10, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_decreasing_at(10, 0, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_decreasing_rank(10, "0", NULL), MONUN_INVALID_ARGUMENT);
    assert_string_equal(digits, "kept");
    assert_int_equal(number, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_bases_match_a_scan_of_the_integers),
        cmocka_unit_test(entries_fall_within_and_rise_between),
        cmocka_unit_test(known_entries),
        cmocka_unit_test(bad_arguments_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

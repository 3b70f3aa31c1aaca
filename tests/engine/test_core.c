#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/context.h"
#include "engine/integer.h"
#include "engine/reports.h"
#include "engine/u128.h"
#include "engine/wide.h"
#include "helpers/check.h"
#include "helpers/faults.h"

TEST(version_matches_the_header) {
    char expected[32];
    snprintf(expected, sizeof expected, "%d.%d.%d", MONUN_VERSION_MAJOR, MONUN_VERSION_MINOR,
             MONUN_VERSION_PATCH);
    assert_string_equal(monun_version(), expected);
}

TEST(each_status_has_its_own_message) {
    for (int status = MONUN_OK; status <= MONUN_UNSUPPORTED + 1; status++) {
        for (int other = MONUN_OK; other < status; other++) {
            assert_string_not_equal(monun_status_message((monun_status)status),
                                    monun_status_message((monun_status)other));
        }
    }
}

TEST(kernels_can_be_listed_and_chosen) {
    monun_context *context = NULL;
    assert_ok(monun_context_create(NULL, &context));
    monun_kernel fastest = MONUN_KERNEL_PORTABLE;
    monun_kernel kernel = MONUN_KERNEL_PORTABLE;
    for (; monun_kernel_name(kernel); kernel++) {
        bool supported = monun_kernel_supported(kernel);
        fastest = supported ? kernel : fastest;
        assert_int_equal(monun_context_set_kernel(context, kernel),
                         supported ? MONUN_OK : MONUN_UNSUPPORTED);
        assert_int_equal(monun_context_kernel(context), fastest);
    }
    assert_int_equal(monun_context_set_kernel(context, kernel), MONUN_UNSUPPORTED);
    assert_ok(monun_context_set_kernel(context, MONUN_KERNEL_PORTABLE));
    assert_ok(monun_context_set_kernel(context, MONUN_KERNEL_AUTO));
    assert_int_equal(monun_context_kernel(context), fastest);
    assert_int_equal(monun_context_kernel(NULL), fastest);
    assert_string_equal(monun_kernel_name(MONUN_KERNEL_AUTO), "auto");
    monun_context_destroy(context);
}

TEST(context_functions_refuse_what_is_missing) {
    monun_context *context = NULL;
    monun_allocator incomplete[3];
    for (size_t i = 0; i < 3; i++) {
        incomplete[i] = *monun_context_allocator(NULL);
    }
    incomplete[0].allocate = NULL;
    incomplete[1].reallocate = NULL;
    incomplete[2].release = NULL;
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(monun_context_create(&incomplete[i], &context), MONUN_INVALID_ARGUMENT);
    }
    assert_null(context);
    assert_int_equal(monun_context_create(NULL, NULL), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_context_set_kernel(NULL, MONUN_KERNEL_AUTO), MONUN_INVALID_ARGUMENT);
    assert_int_equal(monun_context_set_progress(NULL, NULL, NULL), MONUN_INVALID_ARGUMENT);
    monun_context_destroy(NULL);
}

static monun_status create_another_context(const monun_context *context, void *user) {
    (void)user;
    monun_context *created = NULL;
    monun_status status = monun_context_create(monun_context_allocator(context), &created);
    assert_int_equal(created != NULL, status == MONUN_OK);
    monun_context_destroy(created);
    return status;
}

TEST(a_context_comes_from_its_allocator) {
    fail_each_allocation(create_another_context, NULL);
}

TEST(oversized_arrays_are_refused) {
    const monun_allocator *allocator = monun_context_allocator(NULL);
    assert_null(monun_allocate(allocator, SIZE_MAX / 8 + 2, 8));
    assert_null(monun_allocate_zeroed(allocator, SIZE_MAX / 8 + 2, 8));
}

TEST(reports_can_be_turned_off) {
    struct reports reports = {.cancel_at = 1};
    monun_context *context = context_reporting_to(&reports);
    assert_int_equal(monun_report(context, (monun_progress){0}), MONUN_CANCELLED);
    assert_ok(monun_context_set_progress(context, NULL, NULL));
    assert_ok(monun_report(context, (monun_progress){0}));
    monun_context_destroy(context);
}

TEST(formatted_values_read_back) {
    struct random random = {1};
    for (int round = 0; round < 5000; round++) {
        wide value = (wide)random_next(&random) << 64;
        value |= random_next(&random);
        value >>= random_below(&random, 128);
        unsigned base = (unsigned)random_between(&random, 2, 36);
        char text[129];
        size_t length = monun_u128_format(halves_of(value), base, text, sizeof text);
        assert_int_equal(length, strlen(text));
        assert_true(text[0] != '0' || length == 1);
        wide read = 0;
        for (size_t i = 0; i < length; i++) {
            read = read * base + strtoul((char[]){text[i], '\0'}, NULL, (int)base);
        }
        assert_true(read == value);
    }
}

TEST(formatting_follows_snprintf) {
    monun_u128 largest = {UINT64_MAX, UINT64_MAX};
    char text[MONUN_U128_TEXT_SIZE];
    assert_int_equal(monun_u128_format(largest, 10, text, sizeof text), 39);
    assert_string_equal(text, "340282366920938463463374607431768211455");
    assert_int_equal(monun_u128_format(largest, 16, text, 4), 32);
    assert_memory_equal(text,
                        "fff\0"
                        "82",
                        6);
    assert_int_equal(monun_u128_format(largest, 2, NULL, 0), 128);
    assert_int_equal(monun_u128_format(largest, 10, text, 0), 39);
    assert_int_equal(monun_u128_format(largest, 1, text, sizeof text), 0);
    assert_int_equal(monun_u128_format(largest, 37, text, sizeof text), 0);
    assert_string_equal(text, "fff");
    assert_int_equal(monun_u128_format((monun_u128){0}, 10, text, sizeof text), 1);
    assert_string_equal(text, "0");
}

TEST(products_and_roots_are_exact) {
    struct random random = {2};
    for (int round = 0; round < 20000; round++) {
        uint64_t left = -random_scale(&random, UINT64_MAX);
        uint64_t right = round % 2 ? random_scale(&random, UINT64_MAX) : UINT64_MAX;
        assert_true(widen(u128_product(left, right)) == (wide)left * right);
        uint64_t root = random_scale(&random, UINT32_MAX);
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root - 1), root - 1);
    }
    assert_int_equal(square_root(UINT64_MAX), UINT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_matches_the_header),
        cmocka_unit_test(each_status_has_its_own_message),
        cmocka_unit_test(kernels_can_be_listed_and_chosen),
        cmocka_unit_test(context_functions_refuse_what_is_missing),
        cmocka_unit_test(a_context_comes_from_its_allocator),
        cmocka_unit_test(oversized_arrays_are_refused),
        cmocka_unit_test(reports_can_be_turned_off),
        cmocka_unit_test(formatted_values_read_back),
        cmocka_unit_test(formatting_follows_snprintf),
        cmocka_unit_test(products_and_roots_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

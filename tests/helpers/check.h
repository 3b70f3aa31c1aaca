/* cmocka, with the headers that it needs first, and what most tests share. */
#ifndef MONUN_TESTS_CHECK_H
#define MONUN_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <monun/monun.h>

#include "base/random.h"

/* The tool has a fail() of its own. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_ok(call) assert_int_equal((call), MONUN_OK)

/* The static analyser does not know that a failed assertion leaves the test. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef assert_ok
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ok(call) assert_true((call) == MONUN_OK)
#endif

/* Calls `check` with a context for each kernel that this machine runs. */
void for_each_kernel(void (*check)(const monun_context *context));

#endif

/* The table of languages. A build takes toolchains_installed.c or toolchains_browser.c. */
#ifndef MONUN_LANGUAGES_TOOLCHAINS_H
#define MONUN_LANGUAGES_TOOLCHAINS_H

#include "languages/toolchain.h"

/* Ended by a row with no id. */
extern const struct toolchain toolchains[];

/* What holds in both, so that a program gets the same cases and allowances. */
#define C_TERMS                                                                                    \
    .id = "c", .name = "C", .syntax = SYNTAX_C, .extensions = {".c"},                              \
    .least_source = "#include <stdio.h>\nint main(void) { return 0; }\n", .is_c_family = true,     \
    .time = {1, 0}, .memory = {1, 0}
#define CPP_TERMS                                                                                  \
    .id = "cpp", .name = "C++", .syntax = SYNTAX_CPP,                                              \
    .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},                                           \
    .least_source = "#include <cstdio>\nint main() {}\n", .is_c_family = true, .time = {1, 0},     \
    .memory = {1, 0}
#define PYTHON_TERMS                                                                               \
    .id = "python", .name = "Python", .syntax = SYNTAX_PYTHON, .extensions = {".py", ".py3"},      \
    .weight = 25, .time = {3, 2}, .memory = {2, 32}
#define JAVASCRIPT_TERMS                                                                           \
    .id = "javascript", .name = "JavaScript", .syntax = SYNTAX_JAVASCRIPT, .least_source = "",     \
    .weight = 40, .out_of_memory = {"heap out of memory", "Array buffer allocation failed"},       \
    .time = {3, 2}, .memory = {2, 0}

#endif

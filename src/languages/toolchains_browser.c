/* The tools that the page provides. web/src/programs/tools.ts reads these commands, and
 * docs/browser.md says how each slowness was measured. */
#include "languages/toolchains.h"

#define CLANG(name)                                                                                \
    .compiler = {.names = {name}},                                                                 \
    .compile = "{tool} {optimisation} {edition} {sanitizers} -o {folder}/program {source}",        \
    .optimisation = {"-O2", "-O0"}, .run = "{folder}/program", .slowness = 3
#define INTERPRETER(name)                                                                          \
    .runtime = {.names = {name}}, .compile = "{tool} --check {source}", .run = "{tool} {source}"

/* Each edition that fails costs seconds, so only those that learners need are tried. */
const struct toolchain toolchains[] = {
    {
        C_TERMS,
        CLANG("clang"),
        .editions = {{"C99", .flags = "-std=gnu99"}, {"C2x", .flags = "-std=gnu2x"}},
    },
    {
        CPP_TERMS,
        CLANG("clang++"),
        .editions = {{"C++17", .flags = "-std=gnu++17"},
                     {"C++20", .flags = "-std=gnu++20"},
                     {"C++14", .flags = "-std=gnu++14"}},
    },
    {
        PYTHON_TERMS,
        INTERPRETER("python"),
        .editions = {{"Python 3", .flags = ""}},
        .least_source = "",
        .out_of_memory = {"\nMemoryError"},
        .slowness = 2,
    },
    {
        JAVASCRIPT_TERMS,
        INTERPRETER("javascript"),
        .extensions = {".js"},
        .editions = {{"JavaScript", .flags = ""}},
        .slowness = 1,
    },
    {0},
};

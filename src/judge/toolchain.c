#include "judge/toolchain.h"

#include <string.h>

/* Nothing is cached, and a warning about style is no compile error. */
#define CHECK_PYTHON "{tool} -W ignore -c {script} {flags} {source}"
#define PYTHON_SYNTAX_SCRIPT                                                                       \
    "import sys; sys.tracebacklimit = 0; "                                                         \
    "compile(open(sys.argv[-1], 'rb').read(), sys.argv[-1], 'exec')"
#define LOCATE_PYTHON                                                                              \
    { "-c", "import sys; print(sys.executable)" }

#define COMPILE_NATIVE                                                                             \
    "{tool} -O2 {dialect} -DONLINE_JUDGE {sanitizers} {includes} {flags} -o {folder}/program "     \
    "{source} -lm -pthread"

/* Without -UsePerfData, a JVM that is killed leaves a file in /tmp. */
#define JAVA_OPTIONS(prefix) prefix "-XX:+UseSerialGC " prefix "-XX:-UsePerfData"

static const struct toolchain toolchains[] = {
    {
        .id = "c",
        .name = "C",
        .extensions = {".c"},
        .compiler = {"CC", {"cc", "gcc", "clang"}, "gcc"},
        .compile = COMPILE_NATIVE,
        .dialects = {"-std=gnu99"},
        .run = "{folder}/program",
        .has_sanitizers = true,
        .time = {1, 0},
        .memory = {1, 0},
    },
    {
        .id = "cpp",
        .name = "C++",
        .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
        .compiler = {"CXX", {"c++", "g++", "clang++"}, "g++"},
        .compile = COMPILE_NATIVE,
        /* Neither takes all: C++20 dropped `cin >> pointer`, which many solutions use. */
        .dialects = {"-std=gnu++17", "-std=gnu++2b"},
        .run = "{folder}/program",
        .out_of_memory = {"std::bad_alloc"},
        .has_sanitizers = true,
        .time = {1, 0},
        .memory = {1, 0},
    },
    {
        .id = "python",
        .name = "Python",
        .extensions = {".py"},
        .runtime = {NULL, {"python3", "python"}, "python3"},
        .locate = LOCATE_PYTHON,
        .compile = CHECK_PYTHON,
        .script = PYTHON_SYNTAX_SCRIPT,
        .run = "{tool} -B -W ignore {absolute-source}",
        .out_of_memory = {"\nMemoryError"},
        .time = {3, 2},
        .memory = {2, 32},
    },
    {
        .id = "pypy",
        .name = "PyPy",
        .runtime = {NULL, {"pypy3", "pypy"}, "pypy3"},
        .locate = LOCATE_PYTHON,
        .compile = CHECK_PYTHON,
        .script = PYTHON_SYNTAX_SCRIPT,
        .run = "{tool} -B -W ignore {absolute-source}",
        .out_of_memory = {"\nMemoryError"},
        .time = {3, 2},
        .memory = {2, 128},
    },
    {
        .id = "java",
        .name = "Java",
        .extensions = {".java"},
        .compiler = {NULL, {"javac"}, "default-jdk-headless"},
        .runtime = {NULL, {"java"}, "default-jdk-headless"},
        .compile =
            "{tool} " JAVA_OPTIONS("-J") " -J-XX:TieredStopAtLevel=1 {dialect} -nowarn "
                                         "-proc:none -cp {folder} {flags} -d {folder} {source}",
        /* Korean editions of Windows save in MS949; the last reads any bytes. */
        .dialects = {"-encoding UTF-8", "-encoding MS949", "-encoding ISO-8859-1"},
        .run = "{tool} " JAVA_OPTIONS(
            "") " -Xms8m -Xmx{megabytes}m -Xss{stack-kilobytes}k "
                "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp {folder} {class}",
        .out_of_memory = {"java.lang.OutOfMemoryError"},
        .names_classes = true,
        .time = {2, 1},
        .memory = {2, 16},
    },
    {
        .id = "javascript",
        .name = "JavaScript",
        .extensions = {".js", ".mjs", ".cjs"},
        .runtime = {NULL, {"node", "nodejs"}, "nodejs"},
        .locate = {"-p", "process.execPath"},
        .compile = "{tool} --check {flags} {source}",
        .run = "{tool} --stack-size={stack-kilobytes} {absolute-source}",
        .out_of_memory = {"heap out of memory", "Array buffer allocation failed"},
        .time = {3, 2},
        .memory = {2, 0},
    },
    {
        .id = "rust",
        .name = "Rust",
        .extensions = {".rs"},
        .compiler = {NULL, {"rustc"}, "rustc"},
        .compile = "{tool} -O {dialect} -A warnings --crate-name program {flags} "
                   "-o {folder}/program {source}",
        .dialects = {"--edition 2021", "--edition 2024"},
        .run = "{folder}/program",
        .out_of_memory = {"memory allocation of "},
        .time = {1, 0},
        .memory = {1, 0},
    },
};

static const struct toolchain *toolchain_named(const char *id) {
    for (size_t i = 0; i < COUNT_OF(toolchains); i++) {
        if (strcmp(toolchains[i].id, id) == 0) {
            return &toolchains[i];
        }
    }
    return NULL;
}

const struct toolchain *toolchain_for_source(const char *path, bool pypy) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(toolchains); i++) {
        const struct toolchain *toolchain = &toolchains[i];
        for (const char *const *known = toolchain->extensions; *known; known++) {
            if (strcmp(*known, extension) == 0) {
                return pypy && toolchain == toolchain_named("python") ? toolchain_named("pypy")
                                                                      : toolchain;
            }
        }
    }
    return NULL;
}

void toolchain_list_extensions(struct text *out) {
    for (size_t i = 0; i < COUNT_OF(toolchains); i++) {
        if (toolchains[i].extensions[0]) {
            text_printf(out, "%s%s", i > 0 ? ", " : "", toolchains[i].extensions[0]);
        }
    }
}

struct run_limits toolchain_limits(const struct toolchain *toolchain, struct task_limits limits) {
    struct run_limits result = {limits.seconds, limits.megabytes * MEGABYTE};
    if (toolchain && limits.extra_time) {
        result.seconds = result.seconds * toolchain->time.times + toolchain->time.plus;
    }
    if (toolchain && limits.extra_memory) {
        result.memory_bytes =
            result.memory_bytes * toolchain->memory.times + toolchain->memory.plus * MEGABYTE;
    }
    return result;
}

bool toolchain_ran_out_of_memory(const struct toolchain *toolchain, const struct text *errors) {
    for (const char *const *sign = toolchain->out_of_memory; *sign; sign++) {
        if (memmem(text_string(errors), errors->length, *sign, strlen(*sign))) {
            return true;
        }
    }
    return false;
}

/* The compilers and runtimes that a machine has installed. */
#include "languages/toolchains.h"

extern const char embedded_warm_py[], embedded_MonunWarm_java[], embedded_warm_cjs[];

/* Python puts the program's folder before its own library, where a neighbour called heapq.py would
 * hide the real one. This runs at start-up, turns that entry off, and lists the folder again after
 * the library. A launcher in its place would change tracebacks and the depth of recursion. */
#define PYTHON_START_UP                                                                            \
    "import os, sys\n"                                                                             \
    "folder = os.path.dirname(os.path.realpath(os.environ['MONUN_PROGRAM']))\n"                    \
    "sys.path_importer_cache[folder] = None\n"                                                     \
    "packages = [at for at, path in enumerate(sys.path) if path.endswith('-packages')]\n"          \
    "sys.path.insert(min(packages, default=len(sys.path)), folder + os.sep)\n"

/* Nothing is cached, and a warning about style is no compile error. */
#define PYTHON_COMMANDS                                                                            \
    .locate = {"-I", "-c", "import sys; print(sys.executable)"},                                   \
    .compile = "{tool} -I -W ignore -c {script} {flags} {source}",                                 \
    .script = "import sys; sys.tracebacklimit = 0; "                                               \
              "compile(open(sys.argv[-1], 'rb').read(), sys.argv[-1], 'exec')",                    \
    .editions = {{"Python 3", .flags = ""}}, .least_source = "",                                   \
    .companion_name = "sitecustomize.py", .companion = PYTHON_START_UP,                            \
    .run = "{tool} -W ignore {absolute-source}", .warm = &warm_python,                             \
    .settings = "PYTHONPATH={folder} PYTHONHOME= MONUN_PROGRAM={absolute-source}",                 \
    .out_of_memory = {"\nMemoryError"}

/* Node would take the kind of a .js file from the nearest package.json. These two settle it. */
#define COMMONJS_LAUNCHER                                                                          \
    "const fs = require('fs');\n"                                                                  \
    "require.extensions['.js'] = (it, file) =>\n"                                                  \
    "    it._compile(fs.readFileSync(file, 'utf8'), file);\n"                                      \
    "process.argv.splice(1, 1);\n"                                                                 \
    "require('module')._load(process.argv[1], null, true);\n"
#define ES_MODULE_LOADER                                                                           \
    "data:text/javascript,export const load = (url, context, next) => "                            \
    "next(url, /[.](js|mjs)$/i.test(url) && { ...context, format: 'module' } || context)"

#define NODE "{tool} --stack-size={stack-kilobytes} "
#define NODE_COMMANDS                                                                              \
    JAVASCRIPT_TERMS, .runtime = {NULL, {"node", "nodejs"}, "nodejs"},                             \
                      .locate = {"-p", "process.execPath"},                                        \
                      .compile = "{tool} --check {flags} {source}",                                \
                      .settings = "NODE_PATH=", .finds_devices = true

#define COMPILE_NATIVE(language)                                                                   \
    "{tool} {optimisation} {edition} -DONLINE_JUDGE -DBOJ {static} {sanitizers} {includes} "       \
    "{flags} "                                                                                     \
    "-o {folder}/program " language " {source} -lm -pthread"

#define LIST_NATIVE_INPUTS(language)                                                               \
    "{tool} -O2 {edition} -DONLINE_JUDGE -DBOJ {includes} {flags} -M -MG -MF {folder}/inputs -MT " \
    "program " language " {source}"

/* What the judge's gcc 10 only warns of, such as an undeclared function, is an error from gcc 14
 * and clang 16 on. The first flag undoes that in gcc, and the second in clang. */
#define ALLOW_OLD_C "-fpermissive -Wno-everything -w"

/* Without -UsePerfData, a JVM that is killed leaves a file in /tmp. */
#define COMPILE_JAVA                                                                               \
    "{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 {edition} "            \
    "-encoding UTF-8 -nowarn -proc:none -cp {folder} {flags} -d {folder} {source}"
#define JAVA                                                                                       \
    "{tool} -XX:+UseSerialGC -XX:-UsePerfData {java-heap} -Xss{stack-kilobytes}k "                 \
    "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 "

static const struct warm_runner warm_python = {
    "warm.py", embedded_warm_py, "{tool} -W ignore {runner}/warm.py {absolute-source}"};
static const struct warm_runner warm_java = {"MonunWarm.java", embedded_MonunWarm_java,
                                             JAVA "-cp {runner} MonunWarm {folder} {class}"};
static const struct warm_runner warm_node = {"warm.cjs", embedded_warm_cjs,
                                             NODE "{runner}/warm.cjs {absolute-source}"};

const struct toolchain toolchains[] = {
    {
        C_TERMS,
        .compiler = {"CC", {"cc", "gcc", "clang"}, "gcc"},
        .compile = COMPILE_NATIVE(ALLOW_OLD_C " -x c"),
        .optimisation = {"-O2", "-O0"},
        .list_inputs = LIST_NATIVE_INPUTS("-x c"),
        .editions = {{"C99", .flags = "-std=gnu99"},
                     {"C11", .flags = "-std=gnu11"},
                     {"C90", .flags = "-std=gnu90"},
                     {"C2x", .flags = "-std=gnu2x"}},
        .run = "{folder}/program",
    },
    {
        CPP_TERMS,
        .compiler = {"CXX", {"c++", "g++", "clang++"}, "g++"},
        .compile = COMPILE_NATIVE("{precompiled} -x c++"),
        .precompile = "{tool} {optimisation} {edition} -DONLINE_JUDGE -DBOJ {static} {sanitizers} "
                      "-pthread -MD -MF "
                      "{folder}/inputs -MT header -o {folder}/heavy.h.gch -x c++-header {source}",
        .optimisation = {"-O2", "-O0"},
        .list_inputs = LIST_NATIVE_INPUTS("-x c++"),
        /* None takes all: C++17 claims the name `data`, and C++20 dropped `cin >> pointer`. */
        .editions = {{"C++17", .flags = "-std=gnu++17"},
                     {"C++20", .flags = "-std=gnu++2a"},
                     {"C++14", .flags = "-std=gnu++14"},
                     {"C++23", .flags = "-std=gnu++2b"},
                     {"C++11", .flags = "-std=gnu++11"},
                     {"C++98", .flags = "-std=gnu++98"},
                     {"C++26", .flags = "-std=gnu++2c"}},
        .libraries = {{"Boost", "boost/version.hpp", "libboost-dev"},
                      {"libstdc++", "bits/stdc++.h", "g++"}},
        .run = "{folder}/program",
        .out_of_memory = {"std::bad_alloc"},
    },
    {
        PYTHON_TERMS,
        .runtime = {NULL, {"python3", "python"}, "python3"},
        PYTHON_COMMANDS,
    },
    {
        .id = "pypy",
        .weight = 40,
        .name = "PyPy",
        .syntax = SYNTAX_PYTHON,
        .runtime = {NULL, {"pypy3", "pypy"}, "pypy3"},
        PYTHON_COMMANDS,
        .time = {3, 2},
        .memory = {2, 128},
    },
    {
        .id = "java",
        .weight = 75,
        .name = "Java",
        .syntax = SYNTAX_JAVA,
        .extensions = {".java"},
        .compiler = {NULL, {"javac"}, "default-jdk-headless"},
        .runtime = {NULL, {"java"}, "default-jdk-headless"},
        .compile = COMPILE_JAVA,
        /* Later editions took the names `_`, `var` and `record`. */
        .editions = {{"Java", .flags = ""},
                     {"Java 11", .flags = "--release 11"},
                     {"Java 8", .flags = "--release 8"}},
        .least_source = "class Main { public static void main(String[] a) {} }\n",
        .run = JAVA "-cp {folder} {class}",
        .warm = &warm_java,
        .out_of_memory = {"java.lang.OutOfMemoryError"},
        .has_sized_heap = true,
        .names_classes = true,
        .time = {2, 1},
        .memory = {2, 16},
    },
    {
        NODE_COMMANDS,
        /* Node knows the last two only in lower case. */
        .extensions = {".js", ".MJS", ".CJS"},
        .editions = {{"CommonJS", .flags = "", .copy = "Main.cjs"},
                     {"ES module", .flags = "", .copy = "Main.mjs",
                      .run =
                          NODE "--no-warnings --experimental-loader {script} {absolute-source}"}},
        .script = ES_MODULE_LOADER,
        .companion_name = "start.cjs",
        .companion = COMMONJS_LAUNCHER,
        .run = NODE "{folder}/start.cjs {absolute-source}",
        .warm = &warm_node,
    },
    {
        NODE_COMMANDS,
        .extensions = {".cjs"},
        .editions = {{"JavaScript", .flags = ""}},
        .run = NODE "{absolute-source}",
        .warm = &warm_node,
    },
    {
        NODE_COMMANDS,
        .extensions = {".mjs"},
        .editions = {{"JavaScript", .flags = ""}},
        .run = NODE "{absolute-source}",
    },
    {
        .id = "rust",
        .name = "Rust",
        .syntax = SYNTAX_RUST,
        .extensions = {".rs"},
        .compiler = {NULL, {"rustc"}, "rustc"},
        .compile = "{tool} {optimisation} {edition} -A warnings --crate-name program {flags} "
                   "-o {folder}/program {source}",
        .optimisation = {"-O", "-C debug-assertions=off"},
        .list_inputs =
            "{tool} {edition} --crate-name program --emit=dep-info -o {folder}/inputs {source}",
        .editions = {{"Rust 2021", .flags = "--edition 2021"},
                     {"Rust 2018", .flags = "--edition 2018"},
                     {"Rust 2024", .flags = "--edition 2024"},
                     {"Rust 2015", .flags = "--edition 2015"}},
        .least_source = "fn main() {}\n",
        .run = "{folder}/program",
        .out_of_memory = {"memory allocation of "},
        .time = {1, 0},
        .memory = {1, 16},
    },
    {0},
};

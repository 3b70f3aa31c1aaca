#include "host/linux/environment.h"

#include <string.h>
#include <unistd.h>

/* How a setting starts. The rest pass, since compilers and version managers depend on them. */
static const char *const dropped[] = {"FORCE_COLOR=",   "NO_COLOR=",       "CLICOLOR",
                                      "COLORTERM=",     "GCC_COLORS=",     "PYTHON",
                                      "PYPY",           "NODE_",           "JAVA_TOOL_OPTIONS=",
                                      "_JAVA_OPTIONS=", "JDK_JAVA",        "RUST_",
                                      "RUSTC_",         "GLIBC_TUNABLES=", "GLIBCXX_",
                                      "MALLOC_",        "LD_DEBUG",        "LD_SHOW_AUXV="};

/* A command may need these to find its libraries. For a source, the toolchain replaces them. */
static const char *const library_paths[] = {"PYTHONPATH=", "PYTHONHOME=", "NODE_PATH="};

static bool starts_with_any(const char *setting, const char *const *starts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strncmp(setting, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

void environment_inherit(struct string_list *settings) {
    for (char **setting = environ; *setting; setting++) {
        if (!starts_with_any(*setting, dropped, COUNT_OF(dropped)) ||
            starts_with_any(*setting, library_paths, COUNT_OF(library_paths))) {
            string_list_add(settings, *setting);
        }
    }
}

/* What a killed compiler leaves in TMPDIR goes with our folder. Java needs a UTF-8 locale for class
 * names in Hangul. A fixed hash seed keeps Python's sets in one order from run to run, and Python
 * must not write beside the modules that it imports. PyPy would size its nursery by the processor's
 * cache, which can exceed a memory limit. */
void environment_add_settings(struct string_list *settings, const char *folder) {
    string_list_printf(settings, "TMPDIR=%s", folder);
    string_list_split(settings, "LC_ALL=C.UTF-8 LANGUAGE= TERM=dumb PYTHONHASHSEED=0 "
                                "PYTHONDONTWRITEBYTECODE=1 PYPY_GC_NURSERY=4M");
}

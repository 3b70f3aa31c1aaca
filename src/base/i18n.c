#include "base/i18n.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool korean;

static bool names_language(const char *name, const char *code) {
    return strncasecmp(name, code, 2) == 0 && strchr("_-.@:", name[2]);
}

static bool environment_asks_for_korean(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = "";
    for (size_t i = 0; i < sizeof variables / sizeof *variables && !*locale; i++) {
        const char *value = getenv(variables[i]);
        locale = value ? value : "";
    }
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) {
        return false;
    }
    const char *preferred = getenv("LANGUAGE");
    /* The first in the list that we speak. */
    for (const char *at = preferred && *preferred ? preferred : locale; at;) {
        if (names_language(at, "ko") || names_language(at, "en")) {
            return names_language(at, "ko");
        }
        at = strchr(at, ':');
        at = at ? at + 1 : NULL;
    }
    return false;
}

/* The catalogue is found from the program's own place, so that any prefix works. */
static void bind_catalogue(void) {
    static const char *const places[] = {"locale", MONUN_BIN_TO_LOCALE};
    char folder[PATH_MAX] = "";
    ssize_t length = readlink("/proc/self/exe", folder, sizeof folder - 1);
    char *last_slash = length > 0 ? strrchr(folder, '/') : NULL;
    if (!last_slash) {
        return;
    }
    *last_slash = '\0';
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char path[2 * PATH_MAX];
        int end = snprintf(path, PATH_MAX + 64, "%s/%s", folder, places[i]);
        if (end < 0 || end >= PATH_MAX) {
            return;
        }
        snprintf(path + end, sizeof path - (size_t)end, "/ko/LC_MESSAGES/monun.mo");
        if (access(path, R_OK) == 0) {
            path[end] = '\0';
            bindtextdomain("monun", path);
            return;
        }
    }
}

/*
 * gettext honours LANGUAGE in any locale but "C", so ko_KR need not be generated. From 2.39 glibc
 * treats the name C.UTF-8 as "C" too; "/C.utf8" reaches the same data under another name.
 */
static void switch_to_korean(void) {
    static const char *const locales[] = {"C.UTF-8", "ko_KR.UTF-8", "en_US.UTF-8", "/C.utf8"};
    if (setenv("LANGUAGE", "ko", 1) != 0) {
        return;
    }
    bind_catalogue();
    bind_textdomain_codeset("monun", "UTF-8");
    bind_textdomain_codeset("libc", "UTF-8");
    textdomain("monun");
    const char *catalogue_header = "";
    for (size_t i = 0; i < sizeof locales / sizeof *locales && !korean; i++) {
        korean = setlocale(LC_MESSAGES, locales[i]) && *gettext(catalogue_header);
    }
}

bool language_select(const char *requested) {
    if (requested ? names_language(requested, "ko") : environment_asks_for_korean()) {
        switch_to_korean();
        return true;
    }
    return !requested || names_language(requested, "en");
}

const char *language_code(void) {
    return korean ? "ko" : "en";
}

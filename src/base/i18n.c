#include "base/i18n.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What msgfmt made of po/ko, in the MO format that gettext's manual describes. */
extern const char embedded_ko_mo[];
enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16 };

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

bool language_select(const char *requested) {
    korean = requested ? names_language(requested, "ko") : environment_asks_for_korean();
    return korean || !requested || names_language(requested, "en");
}

static uint32_t catalogue_number(size_t offset) {
    const uint8_t *bytes = (const uint8_t *)embedded_ko_mo + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Each entry of a table is a string's length and then its offset. */
static const char *catalogue_string(size_t table, size_t index) {
    return embedded_ko_mo + catalogue_number(catalogue_number(table) + 8 * index + 4);
}

/* The originals are sorted, and the empty one stands for the catalogue's header. */
static const char *in_korean(const char *message) {
    size_t low = 0;
    for (size_t high = *message ? catalogue_number(COUNT_AT) : 0; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strcmp(message, catalogue_string(ORIGINALS_AT, middle));
        if (order == 0) {
            return catalogue_string(TRANSLATIONS_AT, middle);
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return NULL;
}

const char *translate(const char *message) {
    const char *found = korean ? in_korean(message) : NULL;
    return found ? found : message;
}

/* Korean has one form. */
const char *translate_plural(const char *one, const char *many, uint64_t count) {
    const char *found = korean ? in_korean(one) : NULL;
    return found ? found : count == 1 ? one : many;
}

const char *language_code(void) {
    return korean ? "ko" : "en";
}

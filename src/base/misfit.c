#include "base/misfit.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"

struct phrase phrase(const char *format, ...) {
    struct phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void report_misfit(struct failure *failure, const char *name, struct place place,
                   const char *expected, const char *found) {
    failure_set(failure, STATUS_USAGE, _("%s:%llu:%llu: expected %s, found %s"), name,
                (unsigned long long)place.line, (unsigned long long)place.column, expected, found);
    failure->about_content = true;
}

const char *spacing_name(int32_t character) {
    switch (character) {
    case '\n':
        return _("the end of the line");
    case ' ':
        return _("a space");
    case '\t':
        return _("a tab");
    case '\r':
        return _("a carriage return (CR)");
    default:
        return NULL;
    }
}

static struct phrase describe(const char *at) {
    enum { LONGEST_QUOTE = 48 };
    const char *name = *at ? spacing_name(*at) : _("the end of the input");
    if (name) {
        return phrase("%s", name);
    }
    size_t length = strcspn(at, " \t\r\n");
    return length > LONGEST_QUOTE ? phrase("'%.*s...'", LONGEST_QUOTE, at)
                                  : phrase("'%.*s'", (int)length, at);
}

void report_misfit_at(struct failure *failure, const char *name, const char *text, const char *at,
                      const char *expected, const char *found) {
    struct place place = {1, 1};
    for (; text < at; text++) {
        bool starts_character = (*text & 0xC0) != 0x80;
        place = *text == '\n' ? (struct place){place.line + 1, 1}
                              : (struct place){place.line, place.column + starts_character};
    }
    report_misfit(failure, name, place, expected, found ? found : describe(at).text);
}

#include "base/wrap.h"

#include <string.h>

#include "base/unicode.h"

void wrap_text(struct text *out, const char *paragraphs, size_t indent, size_t columns) {
    size_t column = indent;
    bool line_is_bare = false;
    for (const char *at = paragraphs; *at;) {
        if (*at == '\n') {
            text_append_char(out, *at++);
            column = indent;
            line_is_bare = true;
            continue;
        }
        size_t spaces = strspn(at, " ");
        size_t length = strcspn(at + spaces, " \n");
        size_t width = display_width(at + spaces, length);
        at += spaces;
        if (column > indent && column + spaces + width > columns) {
            text_append_char(out, '\n');
            column = indent;
            spaces = 0;
            line_is_bare = true;
        }
        text_printf(out, "%*s", (int)(spaces + (line_is_bare ? indent : 0)), "");
        text_append(out, at, length);
        line_is_bare = false;
        column += spaces + width;
        at += length;
    }
}

/* Users' bytes, made safe for the place where they are shown. */
#ifndef MONUN_BASE_ESCAPE_H
#define MONUN_BASE_ESCAPE_H

#include "base/text.h"

/* Keeps '\n'. Other controls, direction overrides and broken UTF-8 become \xNN or \uNNNN. */
void escape_for_terminal(struct text *out, const char *bytes, size_t length);

/* The same, and & < > " ' become entities, for HTML and SVG text or attribute values. */
void escape_for_markup(struct text *out, const char *bytes, size_t length);

/* Broken UTF-8 becomes U+FFFD and all else stays, as a JSON string needs. */
void escape_invalid_utf8(struct text *out, const char *bytes, size_t length);

/* One quoted cell of a CSV file, on one line, that no spreadsheet takes for a formula. */
void escape_for_spreadsheet(struct text *out, const char *bytes, size_t length);

/* One word for a command line that the user can paste, quoted only when it must be. */
void escape_for_shell(struct text *out, const char *word);

#endif

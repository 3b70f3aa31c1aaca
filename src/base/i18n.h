/* Messages in the user's language, through gettext. */
#ifndef MONUN_BASE_I18N_H
#define MONUN_BASE_I18N_H

#include <libintl.h>
#include <stdbool.h>

#define _(message) gettext(message)

/* Marks a string in a table, to be translated with _() where it is shown. */
#define N_(message) message

/*
 * Chooses the language, once and before any thread starts. `requested` is a name such as "ko" or
 * "en_US.UTF-8", or NULL to go by the environment. False when monun does not speak `requested`.
 */
bool language_select(const char *requested);

/* "en" or "ko". */
const char *language_code(void);

#endif

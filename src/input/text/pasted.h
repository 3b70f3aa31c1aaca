/* What comes along when an input is copied from a statement or a blog: a title, a code fence. */
#ifndef MONUN_INPUT_TEXT_PASTED_H
#define MONUN_INPUT_TEXT_PASTED_H

#include "input/text/scanner.h"

/* These pass such lines and the spacing after them. They do nothing on a strict scanner. */
void skip_title_and_fence(struct scanner *scanner);
void skip_closing_fence(struct scanner *scanner);

/* Replaces `bare` with the lines that `pasted` wraps. The format is not known here, and may start
 * with a word, so a title needs two. */
void unwrap_pasted(const struct text *pasted, struct text *bare);

#endif

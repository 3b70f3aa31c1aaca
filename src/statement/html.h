/* Turns markup into the plain form of a statement: "# " headings, fenced samples and TeX. */
#ifndef MONUN_STATEMENT_HTML_H
#define MONUN_STATEMENT_HTML_H

#include "base/lines.h"

enum { HTML_MOST_TAGS = 50000, HTML_MOST_DEPTH = 256 };

/* Gets Gumbo's tree, which lasts only for the call. False where it is nested too deeply. */
struct GumboInternalNode;
typedef bool (*html_tree_fn)(void *context, const struct GumboInternalNode *root);

bool html_read(const struct text *page, const char *name, html_tree_fn read, void *context,
               struct failure *failure);

/* Appends a saved page as text. Markdown may have tags too, and keeps its lines. */
bool html_flatten(const struct text *marked, const char *name, struct text *plain,
                  struct failure *failure);

static inline bool line_is_fence(struct span line) {
    struct span word = take_word(&line);
    return word.length >= 3 && span_find((struct span){word.bytes, 3}, "```");
}

#endif

#include "statement/html.h"

#include <ctype.h>
#include <gumbo.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"

/* Gumbo cannot hear of a failed allocation, so one jumps out of it. WebAssembly has only traps. */
#ifdef __wasm__
typedef int escape_route;
#define escape_prepare(route) ((void)(route), 0)
#define escape_take(route) __builtin_trap()
#else
#include <setjmp.h>
typedef jmp_buf escape_route;
#define escape_prepare(route) setjmp(route)
#define escape_take(route) longjmp(route, 1)
#endif

enum { BLOCK_BYTES = 1 << 20, MOST_TREE_BYTES = 100 << 20 };

/* It is freed at once, so a deep tree needs no recursion to take it down. */
struct arena {
    struct block {
        struct block *previous;
        max_align_t bytes[];
    } * block;
    size_t used;
    size_t room;
    size_t total;
    escape_route route;
};

static void *arena_take(void *context, size_t size) {
    struct arena *arena = context;
    size_t units = size / sizeof(max_align_t) + 1;
    if (units > arena->room - arena->used) {
        size_t bytes = size < BLOCK_BYTES ? BLOCK_BYTES : size + sizeof(max_align_t);
        arena->total += bytes;
        struct block *block =
            arena->total <= MOST_TREE_BYTES ? malloc(sizeof *block + bytes) : NULL;
        if (!block) {
            escape_take(arena->route);
        }
        block->previous = arena->block;
        arena->block = block;
        arena->used = 0;
        arena->room = bytes / sizeof(max_align_t);
    }
    arena->used += units;
    return arena->block->bytes + arena->used - units;
}

static void arena_leave(void *context, void *bytes) {
    (void)context, (void)bytes;
}

static const GumboOutput *parse(struct arena *arena, const struct text *page) {
    if (escape_prepare(arena->route)) {
        return NULL;
    }
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = arena_take;
    options.deallocator = arena_leave;
    options.userdata = arena;
    options.max_errors = 0;
    return gumbo_parse_with_options(&options, text_string(page), page->length);
}

struct flattening {
    struct text *out;
    bool keeps_lines;
    bool is_too_deep;
};

static void end_line(struct text *out) {
    text_append(out, "\n", out->length > 0 && out->bytes[out->length - 1] != '\n');
}

static bool has_attribute(const GumboElement *element, const char *name, const char *part) {
    const GumboAttribute *attribute = gumbo_get_attribute(&element->attributes, name);
    return attribute && strstr(attribute->value, part);
}

static bool has_tag(const GumboElement *element, const char *name) {
    GumboStringPiece tag = element->original_tag;
    if (tag.length >= 2 && element->tag == GUMBO_TAG_UNKNOWN) {
        gumbo_tag_from_original_text(&tag);
    }
    return spans_equal((struct span){tag.data, tag.length}, span_of_string(name));
}

/* MathJax and KaTeX draw a formula beside its source, which is all that is read. */
static bool is_hidden(const GumboElement *element) {
    switch (element->tag) {
    case GUMBO_TAG_SCRIPT:
        return !has_attribute(element, "type", "math/tex");
    case GUMBO_TAG_HEAD:
    case GUMBO_TAG_STYLE:
    case GUMBO_TAG_BUTTON:
    case GUMBO_TAG_NAV:
    case GUMBO_TAG_SVG:
    case GUMBO_TAG_SELECT:
    case GUMBO_TAG_TEXTAREA:
        return true;
    default:
        return has_attribute(element, "class", "katex-html") ||
               has_attribute(element, "class", "copier") ||
               has_attribute(element, "class", "btn-copy") ||
               (element->tag == GUMBO_TAG_SPAN && has_attribute(element, "class", "MathJax")) ||
               has_tag(element, "mjx-math") || has_tag(element, "annotation");
    }
}

static bool has_text_copy(const GumboElement *formula) {
    for (unsigned index = 0; index < formula->children.length; index++) {
        const GumboNode *child = formula->children.data[index];
        if (child->type == GUMBO_NODE_ELEMENT &&
            has_attribute(&child->v.element, "class", "mjx-copytext")) {
            return true;
        }
    }
    return false;
}

struct wrapping {
    bool is_block;
    const char *before;
    const char *between; /* the first child and the second */
    const char *after;
};

static struct wrapping wrapping_of(const GumboElement *element) {
    static const char blocks[] = " p div section article li ul ol dl dt dd tr table blockquote "
                                 "header footer main hr caption ";
    if (element->tag >= GUMBO_TAG_H1 && element->tag <= GUMBO_TAG_H6) {
        return (struct wrapping){true, "# ", "", ""};
    }
    switch (element->tag) {
    case GUMBO_TAG_PRE:
        return (struct wrapping){true, "```\n", "", ""};
    case GUMBO_TAG_BR:
        return (struct wrapping){false, "\n", "", ""};
    case GUMBO_TAG_SUP:
        return (struct wrapping){false, "^{", "", "}"};
    case GUMBO_TAG_SUB:
        return (struct wrapping){false, "_{", "", "}"};
    case GUMBO_TAG_TD:
    case GUMBO_TAG_TH:
        return (struct wrapping){false, "", "", "\t"};
    default:
        break;
    }
    if (has_tag(element, "msup") || has_tag(element, "msub")) {
        return (struct wrapping){false, "", has_tag(element, "msup") ? "^{" : "_{", "}"};
    }
    char spaced[32];
    snprintf(spaced, sizeof spaced, " %s ", gumbo_normalized_tagname(element->tag));
    return (struct wrapping){strstr(blocks, spaced) != NULL, "", "", ""};
}

static void append_text(struct text *out, const char *text, bool keeps_spacing) {
    for (; *text; text++) {
        bool is_hard_space = text[0] == '\xC2' && text[1] == '\xA0';
        text += is_hard_space;
        if (!is_hard_space && (keeps_spacing || !is_spacing(*text))) {
            text_append_char(out, *text);
        } else if (keeps_spacing || (out->length > 0 && !is_spacing(out->bytes[out->length - 1]))) {
            text_append_char(out, ' ');
        }
    }
}

static void flatten(struct flattening *flattening, const GumboNode *node, bool is_in_pre,
                    unsigned depth) {
    struct text *out = flattening->out;
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
        append_text(out, node->v.text.text, is_in_pre || flattening->keeps_lines);
    }
    const GumboElement *element = &node->v.element;
    flattening->is_too_deep |= depth > HTML_MOST_DEPTH;
    if (node->type != GUMBO_NODE_ELEMENT || flattening->is_too_deep || is_hidden(element) ||
        (has_tag(element, "mjx-assistive-mml") && has_text_copy(&node->parent->v.element))) {
        return;
    }
    struct wrapping wrapping = wrapping_of(element);
    if (wrapping.is_block) {
        end_line(out);
    }
    text_append_string(out, wrapping.before);
    for (unsigned index = 0; index < element->children.length; index++) {
        text_append_string(out, index == 1 ? wrapping.between : "");
        flatten(flattening, element->children.data[index],
                is_in_pre || element->tag == GUMBO_TAG_PRE, depth + 1);
    }
    text_append_string(out, wrapping.after);
    if (wrapping.is_block) {
        end_line(out);
    }
    text_append_string(out, element->tag == GUMBO_TAG_PRE ? "```\n" : "");
}

static bool opens_page(const char *at) {
    static const char *const openings[] = {"<!doctype", "<html", "<body"};
    bool opens = false;
    for (size_t index = 0; *at == '<' && index < COUNT_OF(openings); index++) {
        opens |= strncasecmp(at, openings[index], strlen(openings[index])) == 0;
    }
    return opens;
}

/* A page opens before any fence of Markdown; after one, such a tag is part of a sample. */
static bool is_whole_page(const struct text *text) {
    struct span rest = span_of(text);
    for (struct span line; next_line(&rest, &line) && !line_is_fence(line);) {
        for (size_t at = 0; at < line.length; at++) {
            if (opens_page(line.bytes + at)) {
                return true;
            }
        }
    }
    return false;
}

/* In "1<a<b and c>0" nothing is a tag. */
static bool starts_tag(const char *at, const char *end) {
    at += at + 1 < end && at[1] == '/' ? 2 : 1;
    size_t length = 0;
    while (at + length < end && isalnum((unsigned char)at[length])) {
        length++;
    }
    size_t rest = strcspn(at + length, "<>\n");
    bool is_plain = rest <= 2 || memchr(at + length, '=', rest);
    return at[length + rest] == '>' && is_plain &&
           gumbo_tagn_enum(at, (unsigned)length) != GUMBO_TAG_UNKNOWN;
}

static void escape_markdown(const struct text *markdown, struct text *page) {
    text_append_string(page, "<body>");
    bool is_fenced = false;
    struct span rest = span_of(markdown);
    for (struct span line; next_line(&rest, &line);) {
        is_fenced ^= line_is_fence(line);
        for (const char *at = line.bytes, *end = at + line.length; at < end; at++) {
            if (*at == '<' && (is_fenced || !starts_tag(at, end))) {
                text_append_string(page, "&lt;");
            } else {
                text_append(page, *at == '&' && is_fenced ? "&amp;" : at,
                            *at == '&' && is_fenced ? 5 : 1);
            }
        }
        text_append_char(page, '\n');
    }
}

static size_t count_tags(const struct text *page) {
    size_t count = 0;
    for (size_t at = 0; at + 1 < page->length; at++) {
        count += page->bytes[at] == '<' && isalpha((unsigned char)page->bytes[at + 1]);
    }
    return count;
}

static bool flatten_tree(void *context, const GumboNode *root) {
    struct flattening *flattening = context;
    flatten(flattening, root, false, 0);
    return !flattening->is_too_deep;
}

bool html_read(const struct text *page, const char *name, html_tree_fn read, void *context,
               struct failure *failure) {
    /* The parser's time grows with the square of their nesting. */
    if (count_tags(page) > HTML_MOST_TAGS) {
        return fail(failure, STATUS_USAGE, _("%s has more than %d tags"), name, HTML_MOST_TAGS);
    }
    struct arena arena = {0};
    const GumboOutput *tree = parse(&arena, page);
    bool is_too_deep = tree && !read(context, tree->root);
    while (arena.block) {
        struct block *previous = arena.block->previous;
        free(arena.block);
        arena.block = previous;
    }
    if (is_too_deep || arena.total > MOST_TREE_BYTES) {
        return fail(failure, STATUS_USAGE,
                    _("%s is too complex: its tags may nest %d deep, and take %d MB to read"), name,
                    HTML_MOST_DEPTH, MOST_TREE_BYTES >> 20);
    }
    return tree || fail_no_memory(failure);
}

bool html_flatten(const struct text *marked, const char *name, struct text *plain,
                  struct failure *failure) {
    struct flattening flattening = {plain, .keeps_lines = !is_whole_page(marked)};
    struct text page = {0};
    if (flattening.keeps_lines) {
        escape_markdown(marked, &page);
    }
    bool ok = text_ok(&page, failure) &&
              html_read(flattening.keeps_lines ? &page : marked, name, flatten_tree, &flattening,
                        failure) &&
              text_ok(plain, failure);
    text_free(&page);
    return ok;
}

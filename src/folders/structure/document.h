/* One input, read by a layout: the field of every token, and the things that repeat. */
#ifndef MONUN_FOLDERS_STRUCTURE_DOCUMENT_H
#define MONUN_FOLDERS_STRUCTURE_DOCUMENT_H

#include "folders/structure/layout.h"

enum series_unit { SERIES_OF_VALUES, SERIES_OF_LINES, SERIES_OF_CASES };

/* The items of one extent: a line's tail, a block of lines, or the cases. */
struct series {
    enum series_unit unit;
    struct extent extent;
    uint32_t count; /* the token that counts it, or NO_TOKEN */
    uint32_t first; /* a token or a line */
    uint32_t length;
    unsigned section; /* MOST_SECTIONS for the cases */
    field_set fields; /* those that have one token in an item */
};

struct document {
    const struct layout *layout;
    struct tokens tokens;
    bool fits;       /* otherwise only `tokens` is set */
    uint8_t *fields; /* for each token; NO_FIELD on a terminator */
    uint32_t *links; /* for each token, the one that its field is linked to, or NO_TOKEN */
    struct series *series;
    size_t series_count;
    size_t series_capacity;
    uint32_t *case_lines; /* where each case starts, and where the last one ends */
    bool out_of_memory;
};

/* False when memory runs out. `layout` and `text` must outlive it. Free it in any case. */
bool document_read(struct document *document, const struct layout *layout, const struct text *text);
void document_free(struct document *document);

/* From `first` up to, and not including, `end`. */
struct slice {
    uint32_t first;
    uint32_t end;
};

static inline uint32_t slice_length(struct slice slice) {
    return slice.end - slice.first;
}

/* The lines of some items of a series of lines or cases. */
struct slice series_lines(const struct document *document, const struct series *series,
                          struct slice items);
struct slice series_tokens(const struct document *document, const struct series *series,
                           struct slice items);

bool series_is_edges(const struct document *document, const struct series *series);

/* The token's field when it holds a number that can change with no effect on the layout. */
field_set document_plain_number(const struct document *document, uint32_t token);

/* Follows a layout through the lines. Inference uses it without a document. */
struct line_reader {
    const struct tokens *tokens;
    struct document *document; /* optional */
    uint32_t line;
    uint32_t end;   /* of the content */
    uint32_t limit; /* blank lines before this one may be read too */
    uint32_t latest[MOST_FIELDS];
    uint64_t surprise; /* how much of what was read the layout leaves unexplained */
    uint64_t *work;    /* optional: counts the lines read */
};

/* False when the layout's terminator is missing. */
bool line_reader_start(struct line_reader *reader, const struct layout *layout,
                       const struct tokens *tokens);
bool line_reader_section(struct line_reader *reader, const struct layout *layout, unsigned index);

/* Whether all the lines fit the whole layout. */
bool line_reader_finish(struct line_reader *reader, const struct layout *layout);

#endif

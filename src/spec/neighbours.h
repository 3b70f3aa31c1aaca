/* Inputs that are one step from another, and what tells two such inputs apart. */
#ifndef MONUN_SPEC_NEIGHBOURS_H
#define MONUN_SPEC_NEIGHBOURS_H

#include "spec/document.h"
#include "spec/make.h"

/* Visits inputs with a number moved by one, a symbol or word changed, or an item removed. The kinds
 * take turns, so any beginning has some of each. They may break the spec. False when memory runs
 * out. */
bool neighbours_visit(const struct document *document, input_visitor visit, void *context);

struct contrast {
    enum { CONTRAST_NONE, CONTRAST_VALUE, CONTRAST_SYMBOL, CONTRAST_SIZE } kind;
    uint32_t token;  /* the first that differs */
    uint32_t letter; /* within it */
    number distance; /* between two numbers; otherwise 1 */
};

/* For two that fit one spec. Where their sizes differ, it does not look at the rest. */
struct contrast contrast_find(const struct document *one, const struct document *other);

/* Both count from 1. */
struct place {
    unsigned line;
    unsigned value;
};

struct place place_of(const struct tokens *tokens, uint32_t token);

#endif

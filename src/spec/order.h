/* The order in which one counterexample is smaller than another. */
#ifndef MONUN_SPEC_ORDER_H
#define MONUN_SPEC_ORDER_H

#include "spec/document.h"

/*
 * As strcmp, for two documents that fit one spec: fewer bytes, then a lower sum of the scalars,
 * then a lower sum of the rest, then whichever has the lower value first. A number counts by its
 * magnitude, and a letter by its place in its field's alphabet.
 */
int document_compare(const struct document *left, const struct document *right);

#endif

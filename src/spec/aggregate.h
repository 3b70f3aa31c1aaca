/* The functions of a rule that look at all the values of a field, such as sum and tree. */
#ifndef MONUN_SPEC_AGGREGATE_H
#define MONUN_SPEC_AGGREGATE_H

#include "spec/document.h"

/* Over the tokens of `scope`. `vertices` is for connected(). False when memory runs out. */
bool aggregate_value(const struct document *document, const struct formula *call,
                     struct slice scope, number vertices, number *result);

/* One number for the latest values of the call's fields. simple() does not mind their order. */
uint64_t aggregate_key(const struct formula *call, const struct values *values);

/* The earliest of the call's fields; `call->field` is the latest. */
unsigned first_argument(const struct formula *call);

/* Whether simple() meets an edge from a vertex to itself. */
bool aggregate_is_loop(const struct formula *call, const struct values *values);

/* The root of `member` in a forest of parent links, as in union-find. */
uint32_t forest_root(uint32_t *parents, uint32_t member);

/* Every member its own root. NULL when memory runs out. */
uint32_t *forest_new(uint32_t size);

#endif

/* Each maker gives NULL without memory, and json_pack then fails as a whole. */
#ifndef MONUN_REPORT_JSON_PARTS_H
#define MONUN_REPORT_JSON_PARTS_H

#include <jansson.h>

#include "base/lines.h"

json_t *string_of(struct span span);
json_t *string_or_null(const char *string);
json_t *text_or_null(const struct text *text);
json_t *array_of_lines(const struct text *lines);

/* These three take over what they are given. */
json_t *with_members(json_t *object, json_t *members);
json_t *with_item(json_t *array, json_t *item);
bool append_json(struct text *out, json_t *object, struct failure *failure);

#endif

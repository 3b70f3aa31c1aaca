#include "report/json_parts.h"

#include "base/escape.h"

json_t *string_of(struct span span) {
    struct text valid = {0};
    escape_invalid_utf8(&valid, span.bytes, span.length);
    json_t *string = valid.out_of_memory ? NULL : json_stringn(text_string(&valid), valid.length);
    text_free(&valid);
    return string;
}

json_t *string_or_null(const char *string) {
    return string ? string_of(span_of_string(string)) : json_null();
}

json_t *text_or_null(const struct text *text) {
    return text->length > 0 ? string_of(span_of(text)) : json_null();
}

json_t *with_members(json_t *object, json_t *members) {
    if (json_object_update_new(object, members) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *array_of_lines(const struct text *lines) {
    json_t *array = lines->out_of_memory ? NULL : json_array();
    struct span rest = span_of(lines);
    for (struct span line; array && next_line(&rest, &line);) {
        array = with_item(array, string_of(line));
    }
    return array;
}

static int append_piece(const char *bytes, size_t length, void *out) {
    text_append(out, bytes, length);
    return 0;
}

bool append_json(struct text *out, json_t *object, struct failure *failure) {
    /* In ASCII, nothing that the program printed can act on a terminal. */
    size_t flags = JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6);
    bool ok = object && json_dump_callback(object, append_piece, out, flags) == 0;
    json_decref(object);
    text_append_char(out, '\n');
    return ok ? text_ok(out, failure) : fail_no_memory(failure);
}

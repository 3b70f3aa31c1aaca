#include "spec/aggregate.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash_set.h"
#include "base/random.h"

uint32_t *forest_new(uint32_t size) {
    uint32_t *parents = calloc((size_t)size + 1, sizeof *parents);
    for (uint32_t member = 0; parents && member < size; member++) {
        parents[member] = member;
    }
    return parents;
}

uint32_t forest_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

static uint64_t stir(uint64_t key, number value) {
    struct random low = {key + (uint64_t)value};
    struct random high = {random_next(&low) + (uint64_t)(value >> 64)};
    return random_next(&high);
}

uint64_t aggregate_key(const struct formula *call, const struct values *values) {
    uint64_t key = 0;
    for (field_set fields = call->arguments; fields;) {
        number value = values->of[field_take(&fields)];
        key = call->operation == OP_SIMPLE ? key + stir(0, value) : stir(key, value);
    }
    return key ? key : 1;
}

unsigned first_argument(const struct formula *call) {
    return field_take(&(field_set){call->arguments});
}

bool aggregate_is_loop(const struct formula *call, const struct values *values) {
    return call->operation == OP_SIMPLE &&
           values->of[first_argument(call)] == values->of[call->field];
}

static bool has_no_repeat(const struct document *document, const struct formula *call,
                          struct slice scope, number *result) {
    struct hash_set seen = {0};
    struct values values = {0};
    struct failure no_memory;
    bool ok = true;
    *result = true;
    for (uint32_t token = scope.first; ok && *result && token < scope.end; token++) {
        unsigned field = document->fields[token];
        if (call->arguments & field_bit(field)) {
            values.of[field] = document_value(document, token);
        }
        if (field == call->field) {
            uint64_t key = aggregate_key(call, &values);
            *result = !aggregate_is_loop(call, &values) && !hash_set_holds(&seen, key);
            ok = hash_set_add(&seen, key, &no_memory);
        }
    }
    hash_set_free(&seen);
    return ok;
}

/* Among equal values, bsearch always finds the same one. */
static uint32_t vertex_of(const number *sorted, size_t count, number label) {
    return (uint32_t)((number *)bsearch(&label, sorted, count, sizeof label, number_compare) -
                      sorted);
}

static bool joins_all(const struct document *document, const struct formula *call,
                      struct slice scope, number vertices, number *result) {
    size_t room = 2 * (size_t)slice_length(scope) + 1;
    number *ends = malloc(2 * room * sizeof *ends);
    uint32_t *parents = forest_new((uint32_t)room);
    bool ok = ends && parents;
    size_t count = 0;
    number from = 0;
    for (uint32_t token = scope.first; ok && token < scope.end; token++) {
        number value = document->tokens.items[token].value;
        from = document->fields[token] == first_argument(call) ? value : from;
        if (document->fields[token] == call->field) {
            ends[count++] = from;
            ends[count++] = value;
        }
    }
    number joins = 0;
    number labels = count == 0;
    if (ok) {
        number *sorted = memcpy(ends + room, ends, count * sizeof *ends);
        qsort(sorted, count, sizeof *sorted, number_compare);
        for (size_t at = 0; at < count; at++) {
            uint32_t root = forest_root(parents, vertex_of(sorted, count, ends[at]));
            uint32_t other = forest_root(parents, vertex_of(sorted, count, ends[at ^ 1]));
            labels += at == 0 || sorted[at] != sorted[at - 1];
            joins += root != other;
            parents[root] = other;
        }
    }
    vertices = call->operation == OP_TREE ? (number)count / 2 + 1 : vertices;
    *result = labels == vertices && joins == vertices - 1;
    free(ends);
    free(parents);
    return ok;
}

/* Letters within a word of symbols, and otherwise whole values. */
static number occurrences(const struct field *field, struct span token, struct span word) {
    if (!word.bytes || !field->length.low) {
        return !word.bytes || spans_equal(token, word);
    }
    number count = 0;
    for (size_t at = 0; at + word.length <= token.length; at++) {
        count += memcmp(token.bytes + at, word.bytes, word.length) == 0;
    }
    return count;
}

static bool has_at_end(const struct field *field, struct span token, const struct formula *call) {
    if (field->length.low && token.length > call->word.length) {
        token.bytes += call->operation == OP_ENDS ? token.length - call->word.length : 0;
        token.length = call->word.length;
    }
    return spans_equal(token, call->word);
}

/* The result so far, with one more token. */
static number fold(const struct document *document, const struct formula *call, uint32_t token,
                   uint32_t previous, number result) {
    const struct field *field = document_field(document, token);
    struct span spelling = token_span(&document->tokens, token);
    number value = document->tokens.items[token].value;
    bool is_first = previous == NO_TOKEN;
    switch (call->operation) {
    case OP_SUM:
        return result + value;
    case OP_LEAST:
        return is_first ? value : least(result, value);
    case OP_GREATEST:
        return is_first ? value : greatest(result, value);
    case OP_COUNT:
        return result + occurrences(field, spelling, call->word);
    case OP_SORTED:
        return result && (is_first || document->tokens.items[previous].value <= value);
    default:
        return is_first || call->operation == OP_ENDS ? has_at_end(field, spelling, call) : result;
    }
}

bool aggregate_value(const struct document *document, const struct formula *call,
                     struct slice scope, number vertices, number *result) {
    if (call->operation == OP_DISTINCT || call->operation == OP_SIMPLE) {
        return has_no_repeat(document, call, scope, result);
    }
    if (call->operation == OP_TREE || call->operation == OP_CONNECTED) {
        return joins_all(document, call, scope, vertices, result);
    }
    *result = call->operation == OP_SORTED;
    for (uint32_t token = scope.first, previous = NO_TOKEN; token < scope.end; token++) {
        if (document->fields[token] == call->field) {
            *result = fold(document, call, token, previous, *result);
            previous = token;
        }
    }
    return true;
}

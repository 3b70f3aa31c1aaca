#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash_set.h"
#include "code/edits/proposing.h"

/* More than a minute's worth in any language. */
enum { MOST_EDITS = 12000 };

static bool opens_type_arguments(const struct code *code, size_t place) {
    struct span name = code_at(code, place - 1)->text;
    if (!code_is(code, place, "<")) {
        return false;
    }
    if (code->syntax == SYNTAX_CPP) {
        return code_is(code, place - 1,
                       "vector pair queue deque stack set map multiset multimap priority_queue "
                       "unordered_map unordered_set tuple greater less array bitset template "
                       "numeric_limits static_cast function");
    }
    return (code->syntax & (SYNTAX_JAVA | SYNTAX_RUST)) &&
           (code_is(code, place - 1, "::") || (name.length > 2 && isupper((uint8_t)name.bytes[0]) &&
                                               islower((uint8_t)name.bytes[1])));
}

/* An edited program must not reach a file or a command that the program does not. */
static bool names_a_file(const struct code *code, size_t place) {
    for (size_t open = code->tokens[place].enclosing; code_is(code, open, "( [");
         open = code->tokens[open].enclosing) {
        if (code_is(code, open - 1,
                    "open fopen freopen ofstream system popen exec execSync unlink rmtree rename "
                    "File FileWriter FileOutputStream writeFileSync appendFileSync create")) {
            return true;
        }
    }
    return false;
}

/* An edit to an import or to the brackets of a type could only fail to compile. */
static void find_fixed_tokens(const struct code *code, bool *is_fixed) {
    bool is_import = false;
    size_t depth = 0; /* of type arguments */
    for (size_t at = 0; at < code->count; at++) {
        if (code->tokens[at].starts_line || code_is(code, at - 1, ";")) {
            is_import = code_is(code, at, "import from using use package") ||
                        (code->tokens[at].in_directive && !code_is(code, at + 1, "define"));
            depth = 0;
        }
        bool opens = opens_type_arguments(code, at);
        bool closes = depth > 0 && code_is(code, at, "> >> >>>");
        size_t length = code->tokens[at].text.length;
        depth = closes ? depth - (length < depth ? length : depth) : depth + opens;
        is_fixed[at] = is_import || opens || closes || names_a_file(code, at);
    }
}

static int compare_edits(const void *left, const void *right) {
    const struct edit *one = left;
    const struct edit *other = right;
    if (one->cost != other->cost) {
        return one->cost < other->cost ? -1 : 1;
    }
    return one->first_splice < other->first_splice ? -1 : 1;
}

static bool keep_distinct(struct edits *edits, struct failure *failure) {
    struct hash_set seen = {0};
    struct text source = {0};
    text_append(&source, edits->code->source.bytes, edits->code->source.length);
    bool ok = hash_set_add(&seen, text_hash(&source), failure);
    size_t kept = 0;
    for (size_t i = 0; ok && i < edits->count && kept < MOST_EDITS; i++) {
        edit_apply(edits, i, &source);
        uint64_t hash = text_hash(&source);
        if (!hash_set_holds(&seen, hash)) {
            edits->items[kept++] = edits->items[i];
            ok = hash_set_add(&seen, hash, failure);
        }
    }
    edits->count = kept;
    ok = ok && text_ok(&source, failure);
    text_free(&source);
    hash_set_free(&seen);
    return ok;
}

bool edits_find(struct edits *edits, const struct code *code, struct evidence evidence,
                struct failure *failure) {
    *edits = (struct edits){.code = code,
                            .evidence = evidence,
                            .blamed_line = source_line(code->source, evidence.line),
                            .guarding_line =
                                source_line(code->source, evidence.line - (evidence.line > 0)),
                            .is_fixed = calloc(code->count + 1, sizeof(bool))};
    if (!edits->is_fixed) {
        return fail_no_memory(failure);
    }
    find_fixed_tokens(code, edits->is_fixed);
    if (evidence.does_not_compile) {
        propose_for_building(edits);
    } else {
        propose_strings(edits);
        propose_phrases(edits);
        propose_numbers(edits);
        propose_types(edits);
        propose_statements(edits);
        propose_additions(edits);
        propose_names(edits);
    }
    if (edits->count > 0) {
        qsort(edits->items, edits->count, sizeof *edits->items, compare_edits);
    }
    return text_ok(&edits->words, failure) && keep_distinct(edits, failure);
}

void edits_free(struct edits *edits) {
    free(edits->items);
    free(edits->splices);
    free(edits->is_fixed);
    text_free(&edits->words);
}

/* `part` of the source holds all of the edit. Of two splices that overlap, the first counts. */
static void append_edited(const struct edits *edits, struct edit edit, struct span part,
                          struct text *out) {
    const char *at = part.bytes;
    for (size_t i = 0; i < edit.splice_count; i++) {
        const struct splice *each = &edits->splices[edit.first_splice + i];
        if (each->old.bytes >= at) {
            text_append(out, at, (size_t)(each->old.bytes - at));
            text_append(out, text_string(&edits->words) + each->start, each->length);
            at = end_of(each->old).bytes;
        }
    }
    text_append(out, at, (size_t)(end_of(part).bytes - at));
}

void edit_apply(const struct edits *edits, size_t index, struct text *source) {
    text_truncate(source, 0);
    append_edited(edits, edits->items[index], edits->code->source, source);
}

static void append_in_lf(struct text *out, struct span lines) {
    for (size_t at = 0; at < lines.length; at++) {
        if (lines.bytes[at] != '\r') {
            text_append_char(out, lines.bytes[at]);
        }
    }
}

size_t edit_lines(const struct edits *edits, size_t index, struct text *before,
                  struct text *after) {
    struct edit edit = edits->items[index];
    struct span source = edits->code->source;
    const char *start = edits->splices[edit.first_splice].old.bytes;
    const char *end = start;
    for (size_t i = 0; i < edit.splice_count; i++) {
        const char *reach = end_of(edits->splices[edit.first_splice + i].old).bytes;
        end = reach > end ? reach : end;
    }
    while (start > source.bytes && start[-1] != '\n') {
        start--;
    }
    while (end < end_of(source).bytes && *end != '\n') {
        end++;
    }
    struct span lines = {start, (size_t)(end - start)};
    struct text edited = {0};
    append_edited(edits, edit, lines, &edited);
    append_in_lf(before, lines);
    append_in_lf(after, span_of(&edited));
    after->out_of_memory |= edited.out_of_memory;
    text_free(&edited);
    return 1 + count_lines((struct span){source.bytes, (size_t)(start - source.bytes)});
}

#include "folders/structure/document.h"

#include <stdlib.h>
#include <string.h>

enum { RAGGED_LINE_SURPRISE = 2, FREE_TAIL_SURPRISE = 4, FREE_LINES_SURPRISE = 8 };

static void record(struct line_reader *reader, struct series series) {
    struct document *document = reader->document;
    if (!document) {
        return;
    }
    struct series *list = array_reserve(document->series, document->series_count,
                                        &document->series_capacity, sizeof *list);
    if (!list) {
        document->out_of_memory = true;
        return;
    }
    list[document->series_count++] = series;
    document->series = list;
}

/* Sets the count and length of a series for which at most `room` items are left. */
static bool measure(const struct line_reader *reader, struct series *series, uint32_t room) {
    series->count = NO_TOKEN;
    series->length = series->extent.kind == EXTENT_FREE ? room : 1;
    if (series->extent.kind == EXTENT_COUNTED) {
        series->count = reader->latest[series->extent.field];
        const struct token *count = &reader->tokens->items[series->count];
        if (!count->is_number || count->value < 0 || count->value > (int64_t)room + 1) {
            return false;
        }
        /* A length of -1 wraps around, and so is more than the room. */
        series->length = (uint32_t)(count->value * series->extent.factor + series->extent.offset);
    }
    return series->length <= room;
}

static void assign_fields(struct line_reader *reader, const struct section *section,
                          const struct token_line *line) {
    struct document *document = reader->document;
    unsigned tag = 0;
    if (section->tags.count > 0 && line->width > 0) {
        tag = vocabulary_find(&section->tags, token_bytes(reader->tokens, line->first),
                              reader->tokens->items[line->first].length) %
              section->tags.count;
    }
    for (uint32_t column = 0; column < line->width; column++) {
        unsigned index = section_field(section, tag, column);
        const struct field *field = &document->layout->fields[index];
        document->fields[line->first + column] = (uint8_t)index;
        if (field->link != LINK_NONE) {
            document->links[line->first + column] = reader->latest[field->linked];
        }
    }
}

static bool read_line(struct line_reader *reader, const struct section *section, unsigned index) {
    const struct token_line *line = &reader->tokens->lines[reader->line++];
    if (reader->work) {
        ++*reader->work;
    }
    if (line->width < (section->ragged ? 1 : section->columns) ||
        (line->width > section->columns && section->tail.kind == EXTENT_NONE)) {
        return false;
    }
    for (unsigned column = 0; column < section->columns && column < line->width; column++) {
        reader->latest[section->first_field + column] = line->first + column;
    }
    reader->surprise += section->ragged ? RAGGED_LINE_SURPRISE : 0;
    if (section->tail.kind != EXTENT_NONE) {
        struct series tail = {.unit = SERIES_OF_VALUES,
                              .extent = section->tail,
                              .first = line->first + section->columns,
                              .section = index,
                              .fields = field_bit(section->first_field + section->columns)};
        uint32_t room = line->width - section->columns;
        if (!measure(reader, &tail, room) || tail.length != room) {
            return false;
        }
        reader->surprise += section->tail.kind == EXTENT_FREE ? FREE_TAIL_SURPRISE : 0;
        record(reader, tail);
    }
    if (reader->document) {
        assign_fields(reader, section, line);
    }
    return true;
}

static uint32_t lines_left(const struct line_reader *reader, enum extent_kind kind) {
    uint32_t end = kind == EXTENT_FREE ? reader->end : reader->limit;
    return end > reader->line ? end - reader->line : 0;
}

bool line_reader_section(struct line_reader *reader, const struct layout *layout, unsigned index) {
    const struct section *section = &layout->sections[index];
    struct series rows = {
        .unit = SERIES_OF_LINES, .extent = section->rows, .first = reader->line, .section = index};
    if (!measure(reader, &rows, lines_left(reader, section->rows.kind))) {
        return false;
    }
    if (reader->document && section->rows.kind != EXTENT_NONE) {
        for (unsigned tag = 0; tag == 0 || tag < section->tags.count; tag++) {
            for (unsigned column = 0; column < section->columns; column++) {
                rows.fields |= field_bit(section_field(section, tag, column));
            }
        }
        record(reader, rows);
    }
    /* By all the lines, or else spelling out the first few as sections would seem to explain them.
     */
    reader->surprise += section->rows.kind == EXTENT_FREE ? FREE_LINES_SURPRISE + reader->end : 0;
    for (uint32_t row = 0; row < rows.length; row++) {
        if (!read_line(reader, section, index)) {
            return false;
        }
    }
    return true;
}

static bool read_sections(struct line_reader *reader, const struct layout *layout, unsigned first,
                          unsigned end) {
    for (unsigned index = first; index < end; index++) {
        if (!line_reader_section(reader, layout, index)) {
            return false;
        }
    }
    return true;
}

static bool read_cases(struct line_reader *reader, const struct layout *layout) {
    struct series cases = {
        .unit = SERIES_OF_CASES, .extent = layout->cases, .section = MOST_SECTIONS};
    if (!measure(reader, &cases, lines_left(reader, layout->cases.kind))) {
        return false;
    }
    bool counted = layout->cases.kind == EXTENT_COUNTED;
    for (uint32_t done = 0;; done++) {
        uint32_t start = reader->line;
        if (reader->document) {
            reader->document->case_lines[done] = start;
        }
        if (counted ? done == cases.length : start >= reader->end) {
            cases.length = done;
            break;
        }
        if (!read_sections(reader, layout, layout->first_case_section, layout->section_count) ||
            reader->line == start) {
            return false;
        }
    }
    reader->surprise += counted ? 0 : FREE_LINES_SURPRISE;
    record(reader, cases);
    return true;
}

bool line_reader_start(struct line_reader *reader, const struct layout *layout,
                       const struct tokens *tokens) {
    *reader = (struct line_reader){
        .tokens = tokens, .end = tokens_content_end(tokens), .limit = tokens->line_count};
    size_t length = strlen(layout->terminator.bytes);
    if (length == 0) {
        return true;
    }
    if (reader->end == 0) {
        return false;
    }
    reader->limit = --reader->end;
    const struct token_line *last = &tokens->lines[reader->end];
    return last->end - last->start == length &&
           memcmp(tokens->text->bytes + last->start, layout->terminator.bytes, length) == 0;
}

bool line_reader_finish(struct line_reader *reader, const struct layout *layout) {
    bool has_cases = layout->cases.kind != EXTENT_NONE;
    unsigned once = has_cases ? layout->first_case_section : layout->section_count;
    return read_sections(reader, layout, 0, once) && (!has_cases || read_cases(reader, layout)) &&
           reader->line >= reader->end;
}

bool document_read(struct document *document, const struct layout *layout,
                   const struct text *text) {
    *document = (struct document){.layout = layout};
    if (text->length > TOKENS_MOST_BYTES) {
        return true;
    }
    if (!tokens_split(&document->tokens, text)) {
        return false;
    }
    size_t count = (size_t)document->tokens.count + 1;
    document->fields = malloc(count);
    document->links = malloc(count * sizeof(uint32_t));
    document->case_lines = malloc(((size_t)document->tokens.line_count + 1) * sizeof(uint32_t));
    if (!document->fields || !document->links || !document->case_lines) {
        return false;
    }
    memset(document->fields, NO_FIELD, count);
    memset(document->links, 0xFF, count * sizeof(uint32_t));
    struct line_reader reader;
    if (line_reader_start(&reader, layout, &document->tokens)) {
        reader.document = document;
        document->fits = line_reader_finish(&reader, layout);
    }
    return !document->out_of_memory;
}

void document_free(struct document *document) {
    tokens_free(&document->tokens);
    free(document->fields);
    free(document->links);
    free(document->series);
    free(document->case_lines);
    *document = (struct document){0};
}

struct slice series_lines(const struct document *document, const struct series *series,
                          struct slice items) {
    if (series->unit == SERIES_OF_CASES) {
        return (struct slice){document->case_lines[items.first], document->case_lines[items.end]};
    }
    return (struct slice){series->first + items.first, series->first + items.end};
}

static uint32_t first_token(const struct tokens *tokens, uint32_t line) {
    return line < tokens->line_count ? tokens->lines[line].first : tokens->count;
}

struct slice series_tokens(const struct document *document, const struct series *series,
                           struct slice items) {
    struct slice slice = series_lines(document, series, items);
    if (series->unit == SERIES_OF_VALUES) {
        return slice;
    }
    return (struct slice){first_token(&document->tokens, slice.first),
                          first_token(&document->tokens, slice.end)};
}

bool series_is_edges(const struct document *document, const struct series *series) {
    return series->unit == SERIES_OF_LINES && section_is_edges(document->layout, series->section);
}

field_set document_plain_number(const struct document *document, uint32_t token) {
    unsigned index = document->fields[token];
    if (index == NO_FIELD || !document->tokens.items[token].is_number) {
        return 0;
    }
    const struct field *field = &document->layout->fields[index];
    return field->is_count || field->is_text ? 0 : field_bit(index);
}

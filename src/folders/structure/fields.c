/* Completes a layout whose sections are known. */
#include "folders/structure/document.h"

enum { MOST_TAGS = 6, LEAST_ROWS_PER_TAG = 4 };

/* Collects the first tokens of a section's rows, and returns how many rows there are. */
static size_t collect_tags(const struct layout *layout, const struct tokens *samples,
                           size_t sample_count, unsigned index, struct vocabulary *tags) {
    size_t rows = 0;
    for (size_t sample = 0; sample < sample_count; sample++) {
        struct document document;
        bool fits = document_read(&document, layout, samples[sample].text);
        for (uint32_t token = 0; fits && document.fits && token < document.tokens.count; token++) {
            if (document.fields[token] == layout->sections[index].first_field) {
                vocabulary_add(tags, token_bytes(&document.tokens, token),
                               document.tokens.items[token].length);
                rows++;
            }
        }
        document_free(&document);
    }
    return rows;
}

static void find_tags(struct layout *layout, const struct tokens *samples, size_t sample_count,
                      unsigned index) {
    struct section *section = &layout->sections[index];
    if (section->rows.kind == EXTENT_NONE || section->tail.kind != EXTENT_NONE ||
        section->columns < 2) {
        return;
    }
    struct vocabulary tags = {0};
    size_t rows = collect_tags(layout, samples, sample_count, index, &tags);
    bool tagged = section->ragged || (rows >= (size_t)tags.count * LEAST_ROWS_PER_TAG &&
                                      tags.count <= 3 && section->rows.offset == 0);
    if (!tagged || tags.open || tags.count < 2 || tags.count > MOST_TAGS) {
        return;
    }
    unsigned extra = (tags.count - 1) * (section->columns - 1);
    if (layout->field_count + extra <= MOST_FIELDS) {
        section->tags = tags;
        section->first_tag_field = layout->field_count;
        layout->field_count += extra;
    }
}

static void describe_fields(struct layout *layout) {
    field_set scalars = 0;
    field_set counts = counted_by(layout->cases);
    for (unsigned index = 0; index < layout->section_count; index++) {
        const struct section *section = &layout->sections[index];
        unsigned places = section->columns + (section->tail.kind != EXTENT_NONE);
        for (unsigned tag = 0; tag == 0 || tag < section->tags.count; tag++) {
            field_set earlier = scalars;
            for (unsigned column = 0; column < places; column++) {
                unsigned field = section_field(section, tag, column);
                layout->fields[field].earlier = earlier;
                earlier |= field_bit(field);
            }
        }
        scalars |= section->rows.kind == EXTENT_NONE ? column_fields(section) : 0;
        counts |= counted_by(section->rows) | counted_by(section->tail);
    }
    while (counts) {
        layout->fields[field_take(&counts)].is_count = true;
    }
}

void layout_find_fields(struct layout *layout, const struct tokens *samples, size_t sample_count) {
    for (unsigned index = 0; index < layout->section_count; index++) {
        find_tags(layout, samples, sample_count, index);
    }
    describe_fields(layout);
}

/*
 * An input format, as inferred from examples of it.
 *
 * An input is a list of sections, of which the last few may repeat as cases. A section is one line
 * or a block of lines, and a line is some columns and perhaps a tail of values. All the tokens at
 * one place of the format, such as the second column of the edges, are one field.
 */
#ifndef MONUN_FOLDERS_STRUCTURE_LAYOUT_H
#define MONUN_FOLDERS_STRUCTURE_LAYOUT_H

#include "folders/structure/tokens.h"

enum { MOST_SECTIONS = 10, MOST_COLUMNS = 8, MOST_FIELDS = 64, NO_FIELD = 255 };

typedef uint64_t field_set;

static inline field_set field_bit(unsigned field) {
    return field < MOST_FIELDS ? (field_set)1 << field : 0;
}

/* Takes the lowest field out of a set that is not empty. */
static inline unsigned field_take(field_set *set) {
    unsigned field = (unsigned)__builtin_ctzll(*set);
    *set &= *set - 1;
    return field;
}

enum extent_kind { EXTENT_NONE, EXTENT_COUNTED, EXTENT_FREE };

/* How often something repeats. When counted, `factor` times the value of `field`, plus `offset`. */
struct extent {
    enum extent_kind kind;
    unsigned field;
    int factor;
    int offset;
};

struct section {
    struct extent rows; /* none for a single line */
    struct extent tail;
    unsigned columns;
    bool ragged;          /* a line may have fewer columns */
    unsigned first_field; /* the columns' fields follow, and then the tail's */

    /* Rows such as "1 index value" and "2 left right" have other fields after each first token. */
    struct vocabulary tags;
    unsigned first_tag_field;
};

enum link_kind { LINK_NONE, LINK_INDEX, LINK_LENGTH };

struct field {
    field_set earlier; /* the fields that a value here may depend on */
    bool is_count;     /* of an extent or of letters */
    bool is_text;
    enum link_kind link; /* it numbers, or is as long as, what `linked` counts */
    unsigned linked;
    int first_index; /* 0 or 1 */
};

struct layout {
    struct section sections[MOST_SECTIONS];
    unsigned section_count;
    unsigned first_case_section;
    struct extent cases;
    struct keyword terminator; /* a last line such as "0 0", or empty */
    struct field fields[MOST_FIELDS];
    unsigned field_count;
};

static inline field_set counted_by(struct extent extent) {
    return extent.kind == EXTENT_COUNTED ? field_bit(extent.field) : 0;
}

static inline field_set column_fields(const struct section *section) {
    return (((field_set)1 << section->columns) - 1) << section->first_field;
}

/* The columns of single lines. */
static inline field_set layout_scalars(const struct layout *layout) {
    field_set scalars = 0;
    for (unsigned index = 0; index < layout->section_count; index++) {
        const struct section *section = &layout->sections[index];
        scalars |= section->rows.kind == EXTENT_NONE ? column_fields(section) : 0;
    }
    return scalars;
}

/* The field of a column, or of the tail for `columns` and beyond. */
static inline unsigned section_field(const struct section *section, unsigned tag, unsigned column) {
    if (tag == 0 || column == 0) {
        return section->first_field + (column < section->columns ? column : section->columns);
    }
    return section->first_tag_field + (tag - 1) * (section->columns - 1) + column - 1;
}

/* Whether its first two columns number the same things, as the ends of an edge do. */
static inline bool section_is_edges(const struct layout *layout, unsigned index) {
    const struct section *section = &layout->sections[index];
    const struct field *ends = &layout->fields[section->first_field];
    return section->columns >= 2 && !section->ragged && section->tags.count == 0 &&
           ends[0].link == LINK_INDEX && ends[1].link == LINK_INDEX &&
           ends[0].linked == ends[1].linked;
}

enum { MOST_SAMPLES = 48 };

/* Finds the simplest layout that all the samples fit. At worst that is free lines of free values.
 * Links and text fields are left to the profile. */
void layout_infer(struct layout *layout, const struct tokens *samples, size_t sample_count);

/* Its last step: tags, counts, and what each field may depend on. */
void layout_find_fields(struct layout *layout, const struct tokens *samples, size_t sample_count);

#endif

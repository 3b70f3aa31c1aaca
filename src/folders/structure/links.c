/* Finds the fields that are text, and those that index or spell out what a count governs. */
#include "folders/structure/profile.h"

/* A lone digit is as long as a count that is always 1, and that says nothing. */
static void link_length(const struct profile *profile, struct layout *layout, unsigned index) {
    const struct field_profile *seen = &profile->fields[index];
    struct field *field = &layout->fields[index];
    field_set counts = field->earlier & ~seen->other_length;
    if (seen->lengths.high < (seen->has_words ? 2 : 3) || field->is_count) {
        return;
    }
    while (counts) {
        unsigned count = field_take(&counts);
        if (!layout->fields[count].is_text &&
            (field->link == LINK_NONE || !layout->fields[count].is_count)) {
            field->link = LINK_LENGTH;
            field->linked = count;
        }
    }
    if (field->link == LINK_LENGTH) {
        field->is_text = true;
        layout->fields[field->linked].is_count = true;
    }
}

/* Links a field to the tightest earlier number that it never exceeds and comes near to. */
static void link_index(const struct profile *profile, struct layout *layout, unsigned index) {
    const struct field_profile *seen = &profile->fields[index];
    struct field *field = &layout->fields[index];
    if (field->is_text || field->is_count || seen->values.low < -1) {
        return;
    }
    int64_t tightest = INT64_MAX;
    for (field_set bounds = field->earlier & layout_scalars(layout) & ~seen->above; bounds;) {
        unsigned bound = field_take(&bounds);
        int64_t high = profile->fields[bound].values.high;
        if (layout->fields[bound].is_text || layout->fields[bound].link == LINK_INDEX ||
            high >= tightest || seen->values.high < high / 2) {
            continue;
        }
        tightest = high;
        field->link = LINK_INDEX;
        field->linked = bound;
        field->first_index = seen->values.low > 0 || (seen->equal & field_bit(bound));
    }
}

void profile_annotate(const struct profile *profile, struct layout *layout) {
    for (unsigned index = 0; index < layout->section_count; index++) {
        const struct section *section = &layout->sections[index];
        layout->fields[section->first_field].is_text |= section->tags.count > 0;
    }
    for (unsigned index = 0; index < layout->field_count; index++) {
        layout->fields[index].is_text |= profile->fields[index].has_words;
        link_length(profile, layout, index);
    }
    for (unsigned index = 0; index < layout->field_count; index++) {
        if (profile->fields[index].seen) {
            link_index(profile, layout, index);
        }
    }
    /* Edges written smaller end first show a 0 in one column only, and the count in the other. */
    for (unsigned index = 0; index < layout->section_count; index++) {
        struct field *ends = &layout->fields[layout->sections[index].first_field];
        if (section_is_edges(layout, index)) {
            ends[0].first_index = ends[1].first_index = ends[0].first_index && ends[1].first_index;
        }
    }
}

#include "input/sequence/places.h"

#include "base/text.h"

struct place place_after(struct place place, uint32_t value, bool along_line) {
    if (!along_line) {
        return (struct place){place.line + 1, place.column};
    }
    for (place.column++; value > 0; value /= 10) {
        place.column++;
    }
    return place;
}

bool places_note(struct sequence_places *places, const uint32_t *values, size_t index,
                 struct place place, struct place previous) {
    if (places->count > 0) {
        struct stretch *last = &places->stretches[places->count - 1];
        if (last->index + 1 == index) {
            last->along_line = place.line == previous.line;
        }
        struct place regular = place_after(previous, values[index - 1], last->along_line);
        if (regular.line == place.line && regular.column == place.column) {
            return true;
        }
    }
    struct stretch *stretches =
        array_reserve(places->stretches, places->count, &places->capacity, sizeof *stretches);
    if (stretches) {
        places->stretches = stretches;
        stretches[places->count++] = (struct stretch){index, place, false};
    }
    return stretches != NULL;
}

struct place places_find(const struct sequence_places *places, const uint32_t *values,
                         size_t index) {
    const struct stretch *stretch = &places->stretches[places->count - 1];
    while (stretch->index > index) {
        stretch--;
    }
    struct place place = stretch->place;
    for (size_t at = stretch->index; at < index; at++) {
        place = place_after(place, values[at], stretch->along_line);
    }
    return place;
}

#include "input/sequence/sequence.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "host/large_memory.h"
#include "input/sequence/number_scan.h"
#include "input/sequence/places.h"
#include "input/text/token.h"

enum { FIRST_CAPACITY = 1024, GROWTH = 4 };

struct sequence_reader {
    struct scanner *scanner;
    struct instance *instance;
    monun_kernel kernel;
    size_t stated;
    size_t capacity;
    struct place last; /* of the number read last */
};

static bool make_room(struct sequence_reader *reader) {
    struct instance *instance = reader->instance;
    if (instance->length < reader->capacity) {
        return true;
    }
    size_t capacity = reader->capacity ? reader->capacity * GROWTH : FIRST_CAPACITY;
    capacity = capacity < reader->stated ? capacity : reader->stated;
    uint32_t *values = large_reallocate(instance->sequence, capacity * sizeof *values);
    if (!values) {
        return fail_no_memory(reader->scanner->failure);
    }
    instance->sequence = values;
    reader->capacity = capacity;
    return true;
}

static bool take_number(struct sequence_reader *reader) {
    struct scanner *scanner = reader->scanner;
    struct instance *instance = reader->instance;
    if (scanner_peek(scanner) == SCAN_END) {
        return reject(
            scanner, scanner->place,
            phrase(translate_plural("%zu number", "%zu numbers", reader->stated), reader->stated)
                .text,
            phrase(translate_plural("the end of the input after %zu number",
                                    "the end of the input after %zu numbers", instance->length),
                   instance->length)
                .text);
    }
    struct scanned_token token;
    if (!read_integer(scanner, _("a child"), (struct range){1, (number)reader->stated}, NULL,
                      &token)) {
        return false;
    }
    if (!places_note(instance->places, instance->sequence, instance->length, token.place,
                     reader->last)) {
        return fail_no_memory(scanner->failure);
    }
    instance->sequence[instance->length++] = (uint32_t)token.value;
    reader->last = token.place;
    return true;
}

/*
 * Carries the last stretch on for as long as the text stays that regular. The final number is left
 * to take_number, so that read_end starts right after it.
 */
static void take_plain_run(struct sequence_reader *reader, uint8_t separator) {
    struct scanner *scanner = reader->scanner;
    struct instance *instance = reader->instance;
    const struct stretch *stretch = &instance->places->stretches[instance->places->count - 1];
    bool along_line = separator == ' ';
    struct place regular =
        place_after(reader->last, instance->sequence[instance->length - 1], along_line);
    if (stretch->along_line != along_line || regular.line != scanner->place.line ||
        regular.column != scanner->place.column || (!along_line && regular.column != 1)) {
        return;
    }
    const uint8_t *text = NULL;
    size_t available = scanner_window(scanner, &text);
    uint32_t *first = instance->sequence + instance->length;
    struct number_run run = {
        .text = text,
        .text_end = text + available,
        .values = first,
        .values_end = instance->sequence + reader->capacity - 1,
        .highest = (uint32_t)reader->stated,
        .separator = separator,
    };
    scan_numbers(reader->kernel, &run);
    size_t count = (size_t)(run.values - first);
    if (count == 0) {
        return;
    }
    instance->length += count;
    scanner_pass(scanner, (size_t)(run.text - text), along_line ? 0 : count);
    struct place step = place_after((struct place){0}, run.values[-1], along_line);
    reader->last =
        (struct place){scanner->place.line - step.line, scanner->place.column - step.column};
    skip_blanks_and_lines(scanner);
}

static bool read_numbers(struct sequence_reader *reader) {
    struct scanner *scanner = reader->scanner;
    while (reader->instance->length < reader->stated) {
        const uint8_t *text = NULL;
        uint8_t separator =
            scanner_peek(scanner) != SCAN_END && scanner_window(scanner, &text) ? *text : 0;
        if (!make_room(reader) || (separator && !read_separator(scanner, '\n'))) {
            return false;
        }
        if (reader->instance->places->count > 0 && !scanner->strict &&
            (separator == ' ' || separator == '\n' || separator == '\r')) {
            take_plain_run(reader, separator);
        }
        if (!take_number(reader)) {
            return false;
        }
    }
    return true;
}

bool read_sequence(struct scanner *scanner, const monun_context *context,
                   struct instance *instance) {
    instance->places = calloc(1, sizeof *instance->places);
    if (!instance->places) {
        return fail_no_memory(scanner->failure);
    }
    instance->places->name = scanner->source->name;
    struct sequence_reader reader = {
        .scanner = scanner,
        .instance = instance,
        .kernel = monun_context_kernel(context),
        .stated = (size_t)instance->values[0],
    };
    if (read_numbers(&reader) && read_end(scanner)) {
        return instance->options.leave_repeats || check_no_repeat(instance, scanner->failure);
    }
    /* A repeat before the fault is the first breach. Only a small N is worth a search for one. */
    if (scanner->strict && scanner->failure->about_content) {
        check_no_repeat(instance, scanner->failure);
    }
    return false;
}

bool check_no_repeat(const struct instance *instance, struct failure *failure) {
    uint8_t *seen = calloc((size_t)instance->values[0] / 8 + 1, 1);
    if (!seen) {
        return fail_no_memory(failure);
    }
    const uint32_t *values = instance->sequence;
    size_t second = 0;
    for (; second < instance->length && !(seen[values[second] / 8] >> values[second] % 8 & 1);
         second++) {
        seen[values[second] / 8] |= (uint8_t)(1U << values[second] % 8);
    }
    free(seen);
    if (second == instance->length) {
        return true;
    }
    size_t first = 0;
    while (values[first] != values[second]) {
        first++;
    }
    struct place earlier = places_find(instance->places, values, first);
    report_misfit(failure, instance->places->name, places_find(instance->places, values, second),
                  _("each child once"),
                  phrase(_("child %u repeated; the first is at line %llu, column %llu"),
                         values[first], (unsigned long long)earlier.line,
                         (unsigned long long)earlier.column)
                      .text);
    return false;
}

void sequence_free(struct instance *instance) {
    if (instance->places) {
        free(instance->places->stretches);
    }
    free(instance->places);
    free(instance->sequence);
}

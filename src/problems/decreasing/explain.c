#include <string.h>

#include "base/misfit.h"
#include "problems/decreasing/decreasing.h"
#include "problems/explain/explainer.h"

enum { HIDDEN, SKIPPED, CHOSEN, LATER, IMPOSSIBLE };

static const struct style styles[] = {
    [HIDDEN] = HIDDEN_STYLE,
    [SKIPPED] = {N_("skipped"), TONE_SKY, "-", "()", .shows = SHOWS(0)},
    [CHOSEN] = {N_("the answer is among them"), TONE_BLUE, "#", "[]", .shows = SHOWS(0)},
    [LATER] = {N_("later in the list"), TONE_GREY, "+", .shows = SHOWS(0)},
    [IMPOSSIBLE] = {N_("cannot stand here"), TONE_MUTED, .glyphs = "."},
};

struct decreasing_state {
    unsigned base;
    uint64_t rank;
    uint64_t list_length;
    char digits[MONUN_DECREASING_TEXT_SIZE];
    unsigned length; /* 0 past the end of the list */
};

static uint64_t choose(unsigned from, unsigned count) {
    uint64_t ways = count <= from;
    for (unsigned i = 0; i < count && ways > 0; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

static unsigned digit_at(const struct decreasing_state *entry, size_t place) {
    char digit = entry->digits[place];
    return (unsigned)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

/* The numbers that agree up to this place, and have a smaller digit in it. */
static uint64_t skipped_at(const struct decreasing_state *entry, unsigned place) {
    return choose(digit_at(entry, place), entry->length - place);
}

static uint64_t shorter_numbers(const struct decreasing_state *entry) {
    uint64_t count = 0;
    for (unsigned length = 1; length < entry->length; length++) {
        count += choose(entry->base, length);
    }
    return count;
}

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    (void)context;
    struct decreasing_state *entry = state;
    entry->base = decreasing_base(instance);
    entry->rank = (uint64_t)instance->values[0];
    monun_status status = monun_decreasing_count(entry->base, &entry->list_length);
    if (status == MONUN_OK && entry->rank < entry->list_length) {
        status = monun_decreasing_at(entry->base, entry->rank, entry->digits);
    }
    entry->length = (unsigned)strlen(entry->digits);
    answer_words(answer, entry->length > 0 ? entry->digits : "-1");
    return status;
}

static void describe_choice(const struct scene *scene, uint64_t place, uint64_t digit,
                            struct cell *cell) {
    const struct decreasing_state *entry = scene->subject;
    uint64_t numbers = choose((unsigned)digit, entry->length - 1 - (unsigned)place);
    unsigned chosen = digit_at(entry, (size_t)place);
    if (numbers == 0 || (place > 0 && digit >= digit_at(entry, (size_t)place - 1))) {
        cell_change(cell, scene, place + 1, IMPOSSIBLE);
        return;
    }
    cell->values[0] = numbers;
    cell_change(cell, scene, place + 1,
                digit < chosen    ? SKIPPED
                : digit == chosen ? CHOSEN
                                  : LATER);
}

/* Korean has a word of its own for each of the first places. */
static struct phrase place_name(unsigned place) {
    static const char *const names[] = {N_("Place 1"), N_("Place 2"), N_("Place 3"), N_("Place 4"),
                                        N_("Place 5"), N_("Place 6"), N_("Place 7"), N_("Place 8"),
                                        N_("Place 9"), N_("Place 10")};
    return place < COUNT_OF(names) ? phrase("%s", _(names[place]))
                                   : phrase(_("Place %u"), place + 1);
}

static void prove_choices(const struct decreasing_state *entry, struct scene *scene) {
    uint64_t left = entry->rank - shorter_numbers(entry);
    scene->adds_nothing = entry->length == 1 || left == 0;
    if (entry->length == 1) {
        say(scene, _("The list starts with the single digits, and is counted from 0."));
        return;
    }
    if (left > 0) {
        say(scene,
            _("Any set of digits can be written in falling order in just one way, so C(d, m) "
              "numbers of length m use only digits below d."));
    }
    say(scene,
        _("The answer's length is %u: shorter numbers take the first %s entries, which leaves "
          "%s - %s = %s to skip."),
        entry->length, GROUPED(shorter_numbers(entry)), GROUPED(entry->rank),
        GROUPED(shorter_numbers(entry)), GROUPED(left));
    unsigned place = 0;
    for (; left > 0; place++) {
        left -= skipped_at(entry, place);
        say(scene, _("%s takes '%c': the smaller digits skip C(%u, %u) = %s, leaving %s."),
            place_name(place).text, entry->digits[place], digit_at(entry, place),
            entry->length - place, GROUPED(skipped_at(entry, place)), GROUPED(left));
    }
    if (place < entry->length) {
        say(scene, _("With nothing to skip, the smallest digits follow: %s."),
            entry->digits + place);
    }
}

static void stage_choices(const struct decreasing_state *entry, struct scene *scene) {
    scene->rows = (struct axis){N_("place"), 1, .length = entry->length};
    scene->describe = describe_choice;
    scene_set_timeline(scene, _("Places up to %s"), (struct range){1, entry->length});
    text_append_string(&scene->caption,
                       _("Rows are places, from the left, and columns are digits."));
    if (entry->base > 10) {
        text_printf(&scene->caption, " %s", _("The digit 10 is written a, 11 is b, and so on."));
    }
    scene->label_note = _("Each cell counts the numbers that go on with that digit.");
    prove_choices(entry, scene);
}

static void describe_length(const struct scene *scene, uint64_t row, uint64_t first_digit,
                            struct cell *cell) {
    if (first_digit >= row) {
        cell->values[0] = choose((unsigned)first_digit, (unsigned)row);
    }
    cell_change(cell, scene, row + 1, first_digit >= row ? SKIPPED : IMPOSSIBLE);
}

static void stage_ended_list(const struct decreasing_state *entry, struct scene *scene) {
    scene->rows = (struct axis){N_("length"), 1, .length = entry->base};
    scene->describe = describe_length;
    scene_set_timeline(scene, _("Length %s"), (struct range){1, entry->base});
    text_append_string(
        &scene->caption,
        _("Rows are lengths and columns are first digits. The cells add up to the whole list."));
    scene->adds_nothing = true;
    say(scene, _("Each set of one or more digits makes one entry."));
    say_more(
        scene,
        _("The list has 2^%u - 1 = %s entries, counted from 0 to %s, and N = %s is past them."),
        entry->base, GROUPED(entry->list_length), GROUPED(entry->list_length - 1),
        GROUPED(entry->rank));
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    const struct decreasing_state *entry = state;
    scene->columns = (struct axis){N_("digit"), 0, .length = entry->base};
    stage_styles(scene, styles);
    scene->quantities[0].name = N_("numbers");
    (entry->length > 0 ? stage_choices : stage_ended_list)(entry, scene);
    return MONUN_OK;
}

/* Every count here is below 2^36, and so exact as a JSON number. */
static void testify(const void *state, struct witness *witness) {
    const struct decreasing_state *entry = state;
    witness_pack(witness, "{si sI}", "base", (int)entry->base, "list_length",
                 (json_int_t)entry->list_length);
    if (entry->length == 0) {
        witness_pack(witness, "{sn sn}", "shorter", "digits");
        return;
    }
    json_t *digits = json_array();
    for (unsigned place = 0; place < entry->length; place++) {
        json_t *choice = json_pack("{si sI}", "digit", (int)digit_at(entry, place), "skipped",
                                   (json_int_t)skipped_at(entry, place));
        witness->out_of_memory |= json_array_append_new(digits, choice) != 0;
    }
    witness_pack(witness, "{sI so}", "shorter", (json_int_t)shorter_numbers(entry), "digits",
                 digits);
}

const struct explainer decreasing_explainer = {sizeof(struct decreasing_state), solve, stage,
                                               testify, NULL};

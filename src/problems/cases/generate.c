#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/cases/mistakes.h"
#include "problems/cases/paint.h"

int64_t draw_scaled(struct random *random, int64_t low, int64_t high) {
    int bits = 0;
    while (high - low >= INT64_C(1) << bits) {
        bits++;
    }
    int64_t scale = INT64_C(1) << draw(random, 0, bits);
    return low + draw(random, scale / 2, lesser(scale - 1, high - low));
}

void draw_shuffle(struct random *random, int *elements, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = draw(random, 0, last);
        int moved = elements[last];
        elements[last] = elements[other];
        elements[other] = moved;
    }
}

struct bounds case_sizes(const struct problem *problem) {
    struct bounds bounds = specimen_bounds(&(struct specimen){.problem = problem}, 0);
    /* One cell has no room for a start and a goal, or for a pair. */
    bounds.low = greater(bounds.low, problem->format.shape == SHAPE_GRID ? 2 : 1);
    return bounds;
}

static void make_blank(struct specimen *specimen, int64_t size) {
    specimen->values[0] = size;
    if (specimen->problem->format.shape == SHAPE_GRID) {
        specimen_resize(specimen, (int)size, (int)size);
    }
    for (int i = 0; specimen->problem->format.shape == SHAPE_SEQUENCE && i < size; i++) {
        specimen->sequence[i] = i + 1;
    }
}

static int64_t draw_size(const struct problem *problem, struct bounds wanted,
                         struct random *random) {
    struct bounds sizes = case_sizes(problem);
    sizes.low = greater(sizes.low, wanted.low);
    sizes.high = wanted.high ? wanted.high : sizes.high;
    int64_t usual = problem->cases->usual_size;
    if (usual > sizes.low && random_chance(random, 80)) {
        return draw(random, sizes.low, lesser(usual, sizes.high));
    }
    return random_chance(random, 70) ? draw_scaled(random, sizes.low, sizes.high)
                                     : draw(random, sizes.low, sizes.high);
}

static void draw_blank(struct specimen *specimen, struct bounds wanted, struct random *random) {
    int64_t size = draw_size(specimen->problem, wanted, random);
    make_blank(specimen, size);
    if (specimen->problem->format.shape == SHAPE_GRID) {
        int64_t least = greater(case_sizes(specimen->problem).low, wanted.low);
        specimen_resize(specimen, draw(random, greater(least, size / 3), size), (int)size);
        if (random_chance(random, 50)) {
            board_transpose(specimen);
        }
    }
}

static void mend_grid(struct specimen *board, struct random *random) {
    if (board_area(board) == 1 && !specimen_is_valid(board)) {
        specimen_resize(board, 1, 2);
    }
    bool has_ends = board->problem->format.grid.ends == ENDS_MARKED;
    while (!specimen_is_valid(board)) {
        if (has_ends) {
            paint_one(board, random, board_count(board, CELL_START) ? CELL_GOAL : CELL_START);
        } else {
            uint8_t *cell = &board->cells[draw(random, 0, board_area(board) - 1)];
            *cell = *cell == CELL_OPEN ? CELL_CLOSED : CELL_OPEN;
            specimen_fit(board);
        }
    }
}

void case_make(const struct problem *problem, struct case_recipe recipe,
               struct specimen *specimen) {
    *specimen = (struct specimen){.problem = problem};
    if (recipe.shape->pick) {
        recipe.shape->pick(specimen, recipe.seed - 1);
        return;
    }
    /* The name is stirred in, so that shapes with one seed do not all draw one size. */
    struct random random = {recipe.seed};
    for (const char *letter = recipe.shape->name; *letter; letter++) {
        random.state = random_next(&random) + (unsigned char)*letter;
    }
    if (recipe.size) {
        make_blank(specimen, recipe.size);
    } else {
        draw_blank(specimen, recipe.shape->sizes, &random);
    }
    recipe.shape->make(specimen, &random);
    specimen_fit(specimen);
    if (problem->format.shape == SHAPE_GRID) {
        mend_grid(specimen, &random);
    }
}

/* The shapes that every problem has. */

struct picking {
    uint64_t to_skip;
    struct specimen *picked;
};

static bool skip_or_take(const struct specimen *specimen, void *user) {
    struct picking *picking = user;
    if (picking->to_skip-- > 0) {
        return true;
    }
    *picking->picked = *specimen;
    return false;
}

static void pick_small(struct specimen *specimen, uint64_t index) {
    /* Every problem has this many inputs, and walking through them takes no time. */
    enum { LISTED = 2000 };
    struct picking picking = {index % LISTED, specimen};
    int64_t weight = 0;
    while (specimen_enumerate(specimen->problem, weight, SIZE_MAX, skip_or_take, &picking)) {
        weight++;
    }
}

static void pick_limits(struct specimen *specimen, uint64_t index) {
    /* A bit for each field chooses its end, and from the second round on it may step inside. */
    const struct input_format *format = &specimen->problem->format;
    size_t count = format_field_count(format);
    struct random random = {index};
    for (size_t i = 0; i < count; i++) {
        struct bounds bounds = specimen_bounds(specimen, i);
        int inside = index >> count ? draw(&random, 0, 1) : 0;
        specimen->values[i] = index >> i & 1 ? bounds.high - inside : bounds.low + inside;
        specimen->values[i] = bounds_clamp(bounds, specimen->values[i]);
    }
    if (format->shape == SHAPE_SEQUENCE) {
        make_blank(specimen, specimen->values[0]);
        draw_shuffle(&random, specimen->sequence, (int)specimen->values[0]);
    } else if (format->shape == SHAPE_GRID) {
        specimen_resize(specimen, (int)specimen->values[0], (int)specimen->values[1]);
        paint_noise(specimen, &random, CELL_CLOSED, 0, 60);
        specimen_fit(specimen);
        mend_grid(specimen, &random);
    }
}

static void pick_known(struct specimen *specimen, uint64_t index) {
    const struct mistake_set *set = specimen->problem->mistakes;
    size_t at = (size_t)(index % set->count);
    while (!set->mistakes[at].example) {
        at = (at + 1) % set->count;
    }
    specimen_parse(specimen->problem, set->mistakes[at].example, specimen);
}

const struct case_shape small_shape = {
    "small", N_("the smallest inputs, one after another as the seed rises"), .pick = pick_small};
const struct case_shape limits_shape = {
    "limits", N_("every number at one of its limits, or next to it"), .pick = pick_limits};
const struct case_shape known_shape = {"known", N_("a small input for each of the known mistakes"),
                                       .pick = pick_known};

const struct case_shape *case_shape_at(const struct problem *problem, size_t index) {
    static const struct case_shape *const shared[] = {&small_shape, &limits_shape, &known_shape,
                                                      NULL};
    const struct case_shape *own = problem->cases->shapes;
    for (; own->name; own++) {
        if (index-- == 0) {
            return own;
        }
    }
    const struct case_shape *const *found = shared;
    for (; *found && index > 0; index--) {
        found++;
    }
    return *found;
}

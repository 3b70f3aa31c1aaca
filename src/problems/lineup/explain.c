#include <stdlib.h>
#include <string.h>

#include "problems/explain/explainer.h"

enum { HIDDEN, STAYS, MOVES_NOW, HAS_MOVED, WAITS };

static const struct style line_styles[] = {
    [HIDDEN] = HIDDEN_STYLE,
    [STAYS] = {N_("stays"), TONE_BLUE, "#", "[]", .shows = SHOWS(0)},
    [MOVES_NOW] = {N_("has just moved"), TONE_YELLOW, "*", "()", .shows = SHOWS(0)},
    [HAS_MOVED] = {N_("moved earlier"), TONE_SKY, "=", .shows = SHOWS(0)},
    [WAITS] = {N_("still to move"), TONE_GREY, ".", .shows = SHOWS(0)},
};

enum { NOBODY, ONLY_MOVERS, SOME_STAY };
enum { CHILDREN, STAYERS };

static const struct style chart_styles[] = {
    [NOBODY] = {N_("nobody"), TONE_MUTED, .glyphs = " "},
    [ONLY_MOVERS] = {N_("all of them move"), TONE_SKY, .glyphs = "."},
    [SOME_STAY] = {N_("some of them stay"), TONE_BLUE, .glyphs = "#"},
};

/* A longer line is drawn as a chart of number against place. */
enum { LONGEST_REPLAYED = 1000, CHART_SIDE = 32, MOST_LISTED = 12, FIRST_FEW = 3 };

struct lineup_state {
    const uint32_t *line;
    size_t length;
    monun_lineup_plan *plan;
    const uint32_t *stayers;
    size_t stayer_count;
    const monun_move *moves;
    size_t move_count;

    uint32_t *lines;                        /* after each number of moves */
    uint32_t move_of[LONGEST_REPLAYED + 1]; /* for each child, from 1; 0 for one who stays */
    uint32_t chart[CHART_SIDE][CHART_SIDE][2];
};

static monun_status solve(void *state, const struct instance *instance,
                          const monun_context *context, struct short_answer *answer) {
    struct lineup_state *lineup = state;
    lineup->line = instance->sequence;
    lineup->length = instance->length;
    monun_status status =
        monun_lineup(context, lineup->line, lineup->length, &lineup->move_count, &lineup->plan);
    if (status == MONUN_OK) {
        lineup->stayers = monun_lineup_plan_stayers(lineup->plan, &lineup->stayer_count);
        lineup->moves = monun_lineup_plan_moves(lineup->plan, &lineup->move_count);
        answer_number(answer, lineup->move_count);
    }
    return status;
}

static void make_move(const uint32_t *before, size_t length, monun_move move, uint32_t *after) {
    if (move.after == 0) {
        *after++ = move.child;
    }
    for (size_t i = 0; i < length; i++) {
        if (before[i] != move.child) {
            *after++ = before[i];
        }
        if (before[i] == move.after) {
            *after++ = move.child;
        }
    }
}

static void describe_line(const struct scene *scene, uint64_t moves, uint64_t place,
                          struct cell *cell) {
    const struct lineup_state *lineup = scene->subject;
    uint32_t child = lineup->lines[moves * lineup->length + place];
    uint32_t move = lineup->move_of[child];
    cell->values[0] = child;
    cell_change(cell, scene, moves,
                move == 0       ? STAYS
                : move == moves ? MOVES_NOW
                : move < moves  ? HAS_MOVED
                                : WAITS);
}

static bool stays_at(const struct scene *scene, uint64_t moves, uint64_t place) {
    const struct lineup_state *lineup = scene->subject;
    return lineup->move_of[lineup->lines[moves * lineup->length + place]] == 0;
}

static monun_status stage_lines(struct lineup_state *lineup, struct scene *scene) {
    size_t length = lineup->length;
    uint32_t *line = lineup->lines = calloc(lineup->move_count + 1, length * sizeof *line);
    if (!line) {
        return MONUN_NO_MEMORY;
    }
    memcpy(line, lineup->line, length * sizeof *line);
    for (uint32_t i = 0; i < lineup->move_count; i++, line += length) {
        make_move(line, length, lineup->moves[i], line + length);
        lineup->move_of[lineup->moves[i].child] = i + 1;
    }
    scene->rows = (struct axis){N_("move"), 0, .length = lineup->move_count + 1};
    scene->columns = (struct axis){N_("position"), 1, .length = length};
    stage_styles(scene, line_styles);
    scene->describe = describe_line;
    scene->is_solid = stays_at;
    scene->quantities[0].name = N_("child");
    scene_set_timeline(scene, _("Move %s"), (struct range){0, lineup->move_count});
    text_append_string(&scene->caption, _("Each row is the line after that many moves."));
    return MONUN_OK;
}

static void describe_chart(const struct scene *scene, uint64_t row, uint64_t column,
                           struct cell *cell) {
    const struct lineup_state *lineup = scene->subject;
    const uint32_t *counts = lineup->chart[row][column];
    cell->values[CHILDREN] = counts[CHILDREN];
    cell->values[STAYERS] = counts[STAYERS];
    cell->style = counts[STAYERS] > 0 ? SOME_STAY : counts[CHILDREN] > 0 ? ONLY_MOVERS : NOBODY;
}

static void stage_chart(struct lineup_state *lineup, struct scene *scene) {
    uint64_t unit = (lineup->length - 1) / CHART_SIDE + 1;
    uint64_t side = (lineup->length - 1) / unit + 1;
    for (uint64_t place = 0, stayer = 0; place < lineup->length; place++) {
        uint64_t child = lineup->line[place];
        bool stays = stayer < lineup->stayer_count && lineup->stayers[stayer] == child;
        uint32_t *counts = lineup->chart[side - 1 - (child - 1) / unit][place / unit];
        counts[CHILDREN]++;
        counts[STAYERS] += stays;
        stayer += stays;
    }
    scene->rows = (struct axis){N_("child"), 1, side, unit, .falls = true};
    scene->columns = (struct axis){N_("position"), 1, side, unit, .falls = false};
    stage_styles(scene, chart_styles);
    scene->describe = describe_chart;
    scene->quantities[CHILDREN].name = N_("children");
    scene->quantities[STAYERS].name = N_("children who stay");
    text_printf(
        &scene->caption,
        _("The line is too long to draw move by move. Positions run to the right and the "
          "children's numbers upwards, %s to a square, so those who stay climb to the right."),
        GROUPED(unit));
}

static void list_moves(const struct lineup_state *lineup, struct scene *scene) {
    size_t listed = lineup->move_count <= MOST_LISTED ? lineup->move_count : FIRST_FEW;
    for (size_t i = 0; i < listed; i++) {
        monun_move move = lineup->moves[i];
        if (move.after == 0) {
            say(scene, _("Move %zu: child %u goes to the front."), i + 1, move.child);
        } else {
            say(scene, _("Move %zu: child %u goes behind child %u."), i + 1, move.child,
                move.after);
        }
    }
    if (listed < lineup->move_count) {
        say(scene, _("'monun explain --json' lists all %s moves."), GROUPED(lineup->move_count));
    }
}

static void prove(const struct lineup_state *lineup, struct scene *scene) {
    size_t count = lineup->stayer_count;
    if (lineup->move_count == 0) {
        say(scene, _("The line is in order already."));
        scene->adds_nothing = true;
        return;
    }
    say(scene,
        _("Children who never move keep their order, so their numbers must already rise from left "
          "to right. The largest such group has size %zu:"),
        count);
    for (size_t i = 0; i < count && i + 1 < MOST_LISTED; i++) {
        say_more(scene, "%u%c", lineup->stayers[i], i + 1 < count ? ',' : '.');
    }
    if (count >= MOST_LISTED) {
        say_more(scene, "%s%u.", count > MOST_LISTED ? "..., " : "", lineup->stayers[count - 1]);
    }
    say_more(scene, _("Everyone else must move, and once each is enough: %s - %s = %s."),
             GROUPED(lineup->length), GROUPED(count), GROUPED(lineup->move_count));
    list_moves(lineup, scene);
}

static monun_status stage(void *state, const monun_context *context, struct scene *scene) {
    (void)context;
    struct lineup_state *lineup = state;
    prove(lineup, scene);
    if (lineup->length <= LONGEST_REPLAYED) {
        return stage_lines(lineup, scene);
    }
    stage_chart(lineup, scene);
    return MONUN_OK;
}

static void testify(const void *state, struct witness *witness) {
    const struct lineup_state *lineup = state;
    witness_moves(witness, "moves", lineup->moves, lineup->move_count);
    witness_counts(witness, "stayers", lineup->stayers, lineup->stayer_count);
}

static void release(void *state) {
    struct lineup_state *lineup = state;
    free(lineup->lines);
    monun_lineup_plan_destroy(lineup->plan);
}

const struct explainer lineup_explainer = {sizeof(struct lineup_state), solve, stage, testify,
                                           release};

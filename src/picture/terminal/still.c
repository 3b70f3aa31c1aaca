/* A scene as text that stays on the screen. */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "host/terminal.h"
#include "picture/prose.h"
#include "picture/terminal/board.h"

enum {
    MOST_PANELS = 24,
    LEAST_PANELS = 4,
    PANEL_GAP = 3,
    SCROLLED_LINES = 104, /* the tallest inputs within the original limits, with their rulers */
    LEAST_SCALED_LINES = 32,
    REPORTED_LINES = 34,
    WIDEST_PROSE = 100
};

struct screen screen_of(FILE *stream, bool colour) {
    struct terminal_size size = terminal_size(stream);
    const char *kind = getenv("COLORTERM");
    bool any_colour = kind && (strcmp(kind, "truecolor") == 0 || strcmp(kind, "24bit") == 0);
    return (struct screen){
        .size = {size.columns, size.rows},
        .scrolls = true,
        .colours = !colour      ? COLOURS_NONE
                   : any_colour ? COLOURS_TRUE
                                : COLOURS_256,
    };
}

static void write_prose(const struct text *prose, struct screen screen, struct text *out) {
    if (prose->length > 0) {
        wrap_prose(out, prose->bytes, prose->length,
                   screen.size.width < WIDEST_PROSE ? screen.size.width : WIDEST_PROSE);
        text_append_char(out, '\n');
    }
    out->out_of_memory |= prose->out_of_memory;
}

static void write_title(const struct scene *scene, struct screen screen, struct text *out) {
    if (scene->title.length > 0) {
        bool bold = screen.colours != COLOURS_NONE;
        text_append_string(out, bold ? "\033[1m" : "");
        write_prose(&scene->title, screen, out);
        text_append_string(out, bold ? "\033[0m\n" : "\n");
    }
}

static void end_line(struct text *out) {
    while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
        text_truncate(out, out->length - 1);
    }
    text_append_char(out, '\n');
}

/* A panel is as wide as its board or its caption. The last caption is the longest. */
static size_t panel_width(const struct board *board) {
    const struct scene *scene = board->view.scene;
    struct text caption = {0};
    scene_caption_step(scene, scene->timeline.last_step, &caption);
    size_t width = display_width(text_string(&caption), caption.length);
    text_free(&caption);
    return width > board->width ? width : board->width;
}

/* Panels first..end-1 of `count`, side by side. */
static void write_panel_row(const struct board *board, size_t first, size_t end, size_t count,
                            struct text *out) {
    const struct scene *scene = board->view.scene;
    size_t pitch = panel_width(board) + PANEL_GAP;
    struct text panels[MOST_PANELS] = {0};
    const char *lines[MOST_PANELS];
    for (size_t i = first; i < end; i++) {
        uint32_t step = scene_panel_step(scene, i, count);
        if (scene->timeline.storyboard) {
            size_t start = out->length;
            scene_caption_step(scene, step, out);
            size_t width = display_width(text_string(out) + start, out->length - start);
            text_printf(out, "%*s", (int)(pitch - width), "");
        }
        board_write(board, step, &panels[i]);
        lines[i] = text_string(&panels[i]);
    }
    if (scene->timeline.storyboard) {
        end_line(out);
    }
    for (size_t line = 0; line < board->height; line++) {
        for (size_t i = first; i < end; i++) {
            size_t length = strcspn(lines[i], "\n");
            text_append(out, lines[i], length);
            text_printf(out, "%*s", (int)(pitch - board->width), "");
            lines[i] += length + (lines[i][length] == '\n');
        }
        end_line(out);
    }
    text_append_char(out, '\n');
    for (size_t i = first; i < end; i++) {
        out->out_of_memory |= panels[i].out_of_memory;
        text_free(&panels[i]);
    }
}

/* Returns how many panels there were. */
static size_t write_panels(const struct board *board, struct picture_size room, struct text *out) {
    const struct timeline *timeline = &board->view.scene->timeline;
    size_t across = (room.width + PANEL_GAP) / (panel_width(board) + PANEL_GAP);
    across = across > 0 ? across : 1;
    size_t count = 1;
    if (timeline->storyboard) {
        count = across * (room.height / (board->height + 2));
        count = count < LEAST_PANELS ? LEAST_PANELS : count > MOST_PANELS ? MOST_PANELS : count;
        count = count > timeline->last_step ? (size_t)timeline->last_step + 1 : count;
    }
    for (size_t first = 0; first < count; first += across) {
        write_panel_row(board, first, first + across < count ? first + across : count, count, out);
    }
    return count;
}

static bool write_picture(const struct scene *scene, struct screen screen, struct text *out,
                          struct failure *failure) {
    struct picture_size whole = screen.size;
    struct picture_size scaled = screen.size;
    if (scene->in_report) {
        whole.height = scaled.height = REPORTED_LINES;
    } else if (screen.scrolls) {
        whole.height = whole.height > SCROLLED_LINES ? whole.height : SCROLLED_LINES;
        scaled.height = scaled.height > LEAST_SCALED_LINES ? scaled.height : LEAST_SCALED_LINES;
    }
    struct picture_size panel = scaled;
    if (scene->timeline.storyboard && scene->timeline.last_step > 0) {
        panel.width = panel.width > PANEL_GAP ? (panel.width - PANEL_GAP) / 2 : 1;
    }
    struct board board;
    bool ok = board_fit(&board, scene, screen.colours, whole, panel, failure);
    /* A report is read against its input, and merged characters cannot be matched with that. */
    bool is_left_out = scene_is_unreadable(scene, board.labels) ||
                       (scene->in_report && view_is_scaled(&board.view));
    if (ok && !is_left_out) {
        size_t panels = write_panels(&board, view_is_scaled(&board.view) ? scaled : whole, out);
        struct legend legend = view_legend(&board.view, !scene->timeline.storyboard);
        board_write_legend(&board, &legend, screen.size.width, out);
        struct text notes = {0};
        view_still_notes(&board.view, panels, board.labels, &notes);
        write_prose(&notes, screen, out);
        text_free(&notes);
        text_append_char(out, '\n');
    }
    view_free(&board.view);
    return ok;
}

/* The proof comes last, where it stays in sight when a tall picture scrolls. */
bool terminal_write(const struct scene *scene, struct screen screen, struct text *out,
                    struct failure *failure) {
    write_title(scene, screen, out);
    if (scene->rows.length > 0 && !write_picture(scene, screen, out, failure)) {
        return false;
    }
    write_prose(&scene->proof, screen, out);
    return text_ok(out, failure);
}

bool terminal_write_words(const struct scene *scene, struct screen screen, struct text *out,
                          struct failure *failure) {
    write_title(scene, screen, out);
    write_prose(&scene->proof, screen, out);
    return text_ok(out, failure);
}

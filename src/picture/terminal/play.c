/* A scene's steps, one after another. */

#include "host/clock.h"
#include "host/interrupt.h"
#include "host/terminal.h"
#include "picture/prose.h"
#include "picture/terminal/board.h"

enum {
    MOST_FRAMES = 200,
    SHOW_MILLISECONDS = 8000,
    LONGEST_FRAME_MILLISECONDS = 500,
    LINES_BESIDE_BOARD = 7 /* the caption, the legend and the notes */
};

/* The other screen, with no cursor and no wrapping. */
#define ENTER_STAGE "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_STAGE "\033[0m\033[?7h\033[?25h\033[?1049l"

struct show {
    struct board board;
    struct text footer;
    size_t frames;
    FILE *stream;
    bool on_stage;
    unsigned stage_lines;
};

/* Drawing over the last frame does not flicker, as clearing it first would. */
static void write_on_stage(const struct show *show, const struct text *frame) {
    fputs("\033[H\033[K", show->stream);
    unsigned line = 1;
    for (size_t i = 0; i < frame->length; i++) {
        if (frame->bytes[i] != '\n') {
            fputc(frame->bytes[i], show->stream);
        } else if (line++ < show->stage_lines) {
            fputs("\n\033[K", show->stream);
        } else {
            break;
        }
    }
    fflush(show->stream);
}

static bool wants_to_stop(void) {
    return interrupt_pending() || suspension_pending();
}

static void hold_frame(size_t frames, bool is_last) {
    unsigned milliseconds = SHOW_MILLISECONDS / (unsigned)frames;
    if (is_last || milliseconds > LONGEST_FRAME_MILLISECONDS) {
        milliseconds = LONGEST_FRAME_MILLISECONDS;
    }
    if (!wants_to_stop()) {
        clock_sleep(milliseconds);
    }
}

static bool run_frames(const struct show *show, struct failure *failure) {
    const struct scene *scene = show->board.view.scene;
    struct text frame = {0};
    for (size_t i = 0; i < show->frames && !wants_to_stop() && !ferror(show->stream); i++) {
        uint32_t step = spread_step(scene->timeline.last_step, i, show->frames);
        text_truncate(&frame, 0);
        scene_caption_step(scene, step, &frame);
        text_append_char(&frame, '\n');
        board_write(&show->board, step, &frame);
        text_append_char(&frame, '\n');
        if (show->on_stage) {
            text_append_string(&frame, text_string(&show->footer));
            write_on_stage(show, &frame);
            hold_frame(show->frames, i + 1 == show->frames);
        } else {
            fputs(text_string(&frame), show->stream);
        }
    }
    bool ok = text_ok(&frame, failure);
    text_free(&frame);
    return ok;
}

/* Ctrl-Z and Ctrl-\ end the show too, and take effect once the terminal is restored. */
static bool run_on_stage(const struct show *show, struct failure *failure) {
    suspension_hold();
    interrupt_catch();
    progress_line_clear();
    fputs(ENTER_STAGE, show->stream);
    bool ok = run_frames(show, failure);
    fputs(LEAVE_STAGE, show->stream);
    fflush(show->stream);
    suspension_release();
    interrupt_release();
    return ok;
}

static void write_footer(struct show *show, unsigned width) {
    struct legend legend = view_legend(&show->board.view, false);
    board_write_legend(&show->board, &legend, width, &show->footer);
    struct text notes = {0};
    view_notes(&show->board.view, show->board.labels, &notes);
    wrap_prose(&show->footer, notes.bytes, notes.length, width);
    show->footer.out_of_memory |= notes.out_of_memory;
    text_free(&notes);
}

bool terminal_play(const struct scene *scene, struct screen screen, FILE *stream,
                   struct failure *failure) {
    uint32_t last_step = scene->timeline.last_step;
    if (scene->rows.length == 0 || last_step == 0) {
        return true;
    }
    struct show show = {
        .frames = last_step < MOST_FRAMES ? last_step + 1 : MOST_FRAMES,
        .stream = stream,
        .on_stage = terminal_is_interactive(stream),
        .stage_lines = terminal_size(stream).rows,
    };
    struct picture_size room = screen.size;
    if (screen.scrolls) {
        room.height = room.height > LINES_BESIDE_BOARD ? room.height - LINES_BESIDE_BOARD : 1;
    }
    bool ok = board_fit(&show.board, scene, screen.colours, room, room, failure);
    if (ok) {
        write_footer(&show, screen.size.width);
        ok = text_ok(&show.footer, failure) &&
             (show.on_stage ? run_on_stage : run_frames)(&show, failure);
    }
    text_free(&show.footer);
    view_free(&show.board.view);
    return ok;
}

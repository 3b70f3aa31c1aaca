/* The legend under a board. */
#include <string.h>

#include "base/unicode.h"
#include "base/wrap.h"
#include "picture/terminal/face.h"
#include "picture/terminal/pen.h"

enum { RAMP_SAMPLES = 6, ENTRY_GAP = 3 };

struct swatch {
    struct pen pen;
    size_t width;
};

static void add_text(struct swatch *swatch, rgb paper, const char *text) {
    pen_write(&swatch->pen, colour_on(paper), paper, text);
    swatch->width += strlen(text);
}

/* Without colour, the blanks round a face would only push it away from its name. */
static void add_face(struct swatch *swatch, struct face face) {
    char *text = face.text;
    if (swatch->pen.colours == COLOURS_NONE) {
        text += strspn(text, " ");
        text[strcspn(text, " ")] = '\0';
    }
    add_text(swatch, face.paper, text);
}

static void add_style(struct swatch *swatch, const struct board *board, const struct style *style) {
    bool plain = board->colours == COLOURS_NONE;
    bool shows_label = style->shows && board->labels != LABELS_NONE;
    struct range scale = board->view.scene->scale;
    if (tone_is_ramp(style->tone) && !plain) {
        for (unsigned i = 0; i < RAMP_SAMPLES; i++) {
            unsigned shade =
                scale.low < scale.high ? i * (SHADE_COUNT - 1) / (RAMP_SAMPLES - 1) : 0;
            add_text(swatch, tone_colour(style->tone, shade), " ");
        }
    } else if (shows_label) {
        add_face(swatch, style_face(board, style, 0, style->symbol ? style->symbol : "n"));
    } else if (plain) {
        add_text(swatch, COLOUR_PAPER, *style->glyphs == ' ' ? "' '" : style->glyphs);
    } else {
        add_face(swatch, style_face(board, style, 0, ""));
    }
}

static void add_swatch(struct swatch *swatch, const struct board *board,
                       const struct legend_entry *entry) {
    switch (entry->kind) {
    case LEGEND_STYLE:
        add_style(swatch, board, entry->style);
        break;
    case LEGEND_ROUTE:
        add_text(swatch, COLOUR_ROUTE,
                 board->half_blocks             ? "  "
                 : view_is_scaled(&board->view) ? (char[]){POINTER_GLYPH, '\0'}
                                                : &ARROW_GLYPHS[1]);
        break;
    case LEGEND_MARK:
        add_face(swatch, mark_face(board, entry->mark, board->labels == LABELS_NONE ? "" : "n"));
        break;
    case LEGEND_BORDER:
    case LEGEND_ARROW: {
        const char *glyphs = entry->kind == LEGEND_BORDER ? "-+|" : &ARROW_GLYPHS[1];
        pen_write_plain(&swatch->pen, glyphs);
        swatch->width += strlen(glyphs);
    }
    }
}

/* Without colour, cells that show a bare label have no look of their own to explain. */
static bool is_seen(const struct board *board, const struct legend_entry *entry) {
    const struct style *style = entry->style;
    if (style && style->shows && board->labels != LABELS_NONE && board->colours == COLOURS_NONE) {
        return style->brackets || style->symbol ||
               (board->view.scene->is_map && board->labels == LABELS_FULL);
    }
    if (style && board->view.scene->arrow_name) {
        return board->colours != COLOURS_NONE;
    }
    return entry->kind != LEGEND_BORDER || board->borders;
}

static bool shows_shades(const struct board *board, const struct style *style) {
    if (!style || board->colours != COLOURS_NONE) {
        return style != NULL;
    }
    return strlen(style->glyphs) > 1 && (!style->symbol || board->labels == LABELS_NONE);
}

/* Appends an entry, and returns its width as if it had not been wrapped. */
static size_t write_entry(const struct board *board, const struct legend_entry *entry, size_t width,
                          struct text *out) {
    struct board sample = *board;
    sample.cell_width = board->labels == LABELS_FULL &&
                                (board->cell_width > 2 || !entry->style || !entry->style->pinned)
                            ? 3
                            : 2;
    struct swatch swatch = {.pen = {out, .colours = board->colours}};
    add_swatch(&swatch, &sample, entry);
    pen_write_plain(&swatch.pen, " ");
    struct text words = {0};
    if (shows_shades(board, entry->style)) {
        legend_words(board->view.scene, entry, &words);
    } else {
        text_append_string(&words, entry->name);
    }
    wrap_text(out, text_string(&words), swatch.width + 1, width);
    size_t size = swatch.width + 1 + display_width(text_string(&words), words.length);
    out->out_of_memory |= words.out_of_memory;
    text_free(&words);
    return size;
}

void board_write_legend(const struct board *board, const struct legend *legend, size_t width,
                        struct text *out) {
    struct text item = {0};
    size_t used = 0;
    for (size_t i = 0; i < legend->count; i++) {
        if (!is_seen(board, &legend->entries[i])) {
            continue;
        }
        text_truncate(&item, 0);
        size_t size = write_entry(board, &legend->entries[i], width, &item);
        if (used > 0 && used + ENTRY_GAP + size > width) {
            text_append_char(out, '\n');
            used = 0;
        }
        int gap = used > 0 ? ENTRY_GAP : 0;
        text_printf(out, "%*s%s", gap, "", text_string(&item));
        used += (size_t)gap + size;
    }
    text_append_string(out, used > 0 ? "\n" : "");
    out->out_of_memory |= item.out_of_memory;
    text_free(&item);
}

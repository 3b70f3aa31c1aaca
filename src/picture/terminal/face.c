#include "picture/terminal/face.h"

#include <string.h>

/* The last column is for an arrow or a bracket, unless it is the only one. */
static struct face labelled(const struct board *board, const char *label, const char *brackets,
                            rgb paper) {
    struct face face = {.paper = paper};
    size_t width = board->cell_width;
    size_t end = width > 1 ? width - 1 : 1;
    size_t length = strnlen(label, end);
    memset(face.text, ' ', width);
    memcpy(face.text + end - length, label, length);
    if (brackets && length < end) {
        face.text[end - length - 1] = brackets[0];
        face.text[end] = brackets[1];
    }
    return face;
}

struct face style_face(const struct board *board, const struct style *style, unsigned shade,
                       const char *label) {
    rgb paper = tone_colour(style->tone, shade);
    /* What is pinned must stand out: by its brackets, or else by its glyph. */
    if (*label && (!style->pinned || board->cell_width >= strlen(label) + 2)) {
        return labelled(board, label, style->brackets, paper);
    }
    char glyph[2] = {style->glyphs[shade * strlen(style->glyphs) / SHADE_COUNT]};
    if (board->colours != COLOURS_NONE && !style->pinned) {
        glyph[0] = ' ';
    }
    struct face face = labelled(board, glyph, NULL, paper);
    if (style->backdrop && !board->spaced && !board->view.scene->timeline.storyboard) {
        memset(face.text, glyph[0], board->cell_width);
    }
    return face;
}

struct face mark_face(const struct board *board, const struct mark *mark, const char *label) {
    rgb paper = tone_colour(TONE_PLUM, 0);
    struct face face;
    if (mark->letter) {
        face = labelled(board, (char[]){mark->letter, '\0'}, NULL, paper);
    } else if (*label && (board->labels == LABELS_FULL || board->colours != COLOURS_NONE)) {
        face = labelled(board, label, "[]", paper);
    } else {
        face = labelled(board, (char[]){POINTER_GLYPH, '\0'}, NULL, paper);
    }
    face.is_mark = true;
    return face;
}

/* An arrow follows what the cell must show, and takes the place of a mere glyph. */
static void add_arrow(const struct board *board, struct face *face, char arrow, bool keep_text) {
    if (!keep_text) {
        *face = labelled(board, (char[]){arrow, '\0'}, NULL, face->paper);
    } else if (board->cell_width > 1 && face->text[board->cell_width - 1] == ' ') {
        face->text[board->cell_width - 1] = arrow;
    }
}

/* Characters cannot be mixed, so an even pattern gives the solid cell its share of them. */
static bool shows_solid(const struct board *board, size_t spot) {
    static const uint8_t turns[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const struct view *view = &board->view;
    return board->colours == COLOURS_NONE &&
           view->spots[spot].cover > turns[spot / view->columns % 4][spot % view->columns % 4];
}

struct face spot_face(const struct board *board, size_t spot, uint32_t step) {
    const struct view *view = &board->view;
    struct cell cell = view_cell(view, spot);
    bool is_pin = cell_style(view->scene, &cell, step)->pinned && !view->hides_pins;
    cell = !is_pin && shows_solid(board, spot) ? view_solid_cell(view, spot) : cell;
    const struct style *style = cell_style(view->scene, &cell, step);
    struct label label = cell_label(view->scene, &cell, style, board->labels);
    struct face face = style_face(board, style, cell_shade(view->scene, &cell), label.text);
    face.paper = is_pin ? face.paper : view_colour(view, spot, step);

    const struct mark *marks[SCENE_MOST_MARKS + 1];
    for (size_t i = 0, count = view_marks(view, marks); i < count; i++) {
        if (view_mark_spot(view, marks[i], step) == spot) {
            face = mark_face(board, marks[i], label.text);
        }
    }
    bool stands_out = face.is_mark || is_pin;
    bool keep_text = *label.text || stands_out;
    if (view->spots[spot].route_step <= step) {
        char arrow = ARROW_GLYPHS[view->spots[spot].heading];
        face.paper = stands_out ? face.paper : COLOUR_ROUTE;
        if (!board->spaced) {
            add_arrow(board, &face, (char)(view_is_scaled(view) ? POINTER_GLYPH : arrow),
                      board->cell_width > 1 ? keep_text : stands_out);
        }
    } else if (cell.arrow != HEADING_NONE) {
        add_arrow(board, &face, ARROW_GLYPHS[cell.arrow], keep_text);
    }
    return face;
}

/* One HTML page that needs nothing else. Its script draws what changes, under an SVG of the rest.
 */
#include <string.h>

#include "base/escape.h"
#include "base/i18n.h"
#include "picture/image/symbols.h"
#include "picture/page/data.h"

extern const char embedded_player_css[], embedded_player_js[], embedded_unpack_js[];

enum { LARGEST_CELL = 56 };

static void write_element(struct text *out, const char *open, const char *words,
                          const char *close) {
    text_append_string(out, open);
    escape_for_markup(out, words, strlen(words));
    text_append_string(out, close);
}

static void write_head(const struct scene *scene, struct text *out) {
    text_printf(out,
                "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<link rel=\"icon\" href=\"data:,\">\n<style>\n%s</style>\n",
                language_code(), embedded_player_css);
    write_element(out, "<title>", text_string(&scene->title),
                  "</title>\n</head>\n<body>\n<main>\n");
    write_element(out, "<h1>", text_string(&scene->title), "</h1>\n");
}

static void write_controls(const struct scene *scene, struct text *out) {
    text_printf(out, "<div id=\"controls\"%s>\n", scene->timeline.last_step > 0 ? "" : " hidden");
    write_element(out, "<button id=\"play\" data-pause=\"", _("Pause"), "\">");
    write_element(out, "", _("Play"), "</button>\n");
    write_element(out, "<button id=\"back\">", _("Back"), "</button>\n");
    write_element(out, "<button id=\"next\">", _("Next"), "</button>\n");
    write_element(out, "<input id=\"slider\" type=\"range\" min=\"0\" aria-label=\"", _("Step"),
                  "\">\n<output id=\"caption\"></output>\n</div>\n");
}

static void write_stage(const struct panel *panel, struct text *out) {
    const struct scene *scene = panel->view.scene;
    text_printf(out, "<div id=\"stage\" class=\"%s\" style=\"--width:%g;--height:%g\">\n",
                panel->labels == LABELS_NONE ? "shrinks" : "labelled", panel->size.x,
                panel->size.y);
    write_element(out, "<canvas id=\"cells\" role=\"img\" aria-label=\"",
                  text_string(&scene->title), "\"></canvas>\n");
    struct svg_canvas svg;
    svg_open(&svg, out, panel->size, NULL);
    panel_draw_fixtures(panel, &svg.canvas, (struct point){0, 0});
    svg_close(&svg);
    if (scene->walker.name && scene->route_length > 0) {
        text_append_string(out, "<div id=\"walker\">");
        svg_open(&svg, out, panel->size, NULL);
        draw_mark(&svg.canvas, (struct point){0, 0},
                  (struct point){panel->mark_size, panel->mark_size}, scene->walker.letter);
        svg_close(&svg);
        text_append_string(out, "</div>\n");
    }
    text_append_string(out, "<div id=\"cursor\" hidden></div>\n"
                            "<div id=\"readout\" role=\"status\" hidden></div>\n</div>\n");
}

static void write_legend(const struct panel *panel, struct text *out) {
    const struct view *view = &panel->view;
    struct legend legend = view_legend(view, false);
    struct text words = {0};
    text_append_string(out, "<ul id=\"legend\">\n");
    for (const struct legend_entry *entry = legend.entries; entry < legend.entries + legend.count;
         entry++) {
        text_append_string(out, "<li>");
        struct svg_canvas svg;
        svg_open(&svg, out, (struct point){swatch_width(entry), SWATCH_HEIGHT}, NULL);
        swatch_draw(view->scene, entry, &svg.canvas, (struct point){0, 0});
        svg_close(&svg);
        text_truncate(&words, 0);
        legend_words(view->scene, entry, &words);
        write_element(out, "", text_string(&words), "</li>\n");
    }
    text_truncate(&words, 0);
    view_notes(view, panel->labels, &words);
    write_element(out, "</ul>\n<p class=\"note\">", text_string(&words), "</p>\n");
    out->out_of_memory |= words.out_of_memory;
    text_free(&words);
}

static void write_proof(const struct scene *scene, struct text *out) {
    for (const char *rest = text_string(&scene->proof); *rest;) {
        size_t length = strcspn(rest, "\n");
        text_append_string(out, "<p>");
        escape_for_markup(out, rest, length);
        text_append_string(out, "</p>\n");
        rest += length + (rest[length] == '\n');
    }
}

static bool write_player(const struct panel *panel, struct text *out, struct failure *failure) {
    const struct scene *scene = panel->view.scene;
    write_controls(scene, out);
    write_element(out, "<noscript><p>", _("The picture needs JavaScript."), "</p></noscript>\n");
    write_stage(panel, out);
    write_legend(panel, out);
    write_proof(scene, out);
    write_element(
        out, "<p class=\"note\">",
        _("Keys: Space plays and pauses, Left and Right step, Home and End jump. Point at "
          "a cell to read it, or use Shift and the arrow keys."),
        "</p>\n<script id=\"data\" type=\"text/plain\">");
    bool ok = page_data_write(panel, out, failure);
    text_printf(out, "</script>\n<script type=\"module\">\n%s%s</script>\n", embedded_unpack_js,
                embedded_player_js);
    return ok;
}

bool html_write(const struct scene *scene, struct picture_size size, struct text *out,
                struct failure *failure) {
    write_head(scene, out);
    bool ok = true;
    if (scene->rows.length > 0) {
        struct panel panel;
        ok = panel_fit(&panel, scene, (struct point){size.width, size.height}, LARGEST_CELL,
                       failure) &&
             write_player(&panel, out, failure);
        view_free(&panel.view);
    } else {
        write_proof(scene, out);
    }
    text_append_string(out, "</main>\n</body>\n</html>\n");
    return ok && text_ok(out, failure);
}

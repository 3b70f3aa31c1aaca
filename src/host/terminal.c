#include "host/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "base/unicode.h"

static unsigned size_from_environment(const char *variable, unsigned fallback) {
    const char *value = getenv(variable);
    long size = value ? strtol(value, NULL, 10) : 0;
    return size > 0 && size <= 10000 ? (unsigned)size : fallback;
}

struct terminal_size terminal_size(FILE *stream) {
    struct winsize window;
    if (ioctl(fileno(stream), TIOCGWINSZ, &window) == 0 && window.ws_col && window.ws_row) {
        return (struct terminal_size){window.ws_col, window.ws_row};
    }
    return (struct terminal_size){size_from_environment("COLUMNS", 80),
                                  size_from_environment("LINES", 24)};
}

bool terminal_is_interactive(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

void wrap_text(struct text *out, const char *paragraphs, size_t indent, size_t columns) {
    size_t column = indent;
    bool line_is_bare = false;
    for (const char *at = paragraphs; *at;) {
        if (*at == '\n') {
            text_append_char(out, *at++);
            column = indent;
            line_is_bare = true;
            continue;
        }
        size_t spaces = strspn(at, " ");
        size_t length = strcspn(at + spaces, " \n");
        size_t width = display_width(at + spaces, length);
        at += spaces;
        if (column > indent && column + spaces + width > columns) {
            text_append_char(out, '\n');
            column = indent;
            spaces = 0;
            line_is_bare = true;
        }
        text_printf(out, "%*s", (int)(spaces + (line_is_bare ? indent : 0)), "");
        text_append(out, at, length);
        line_is_bare = false;
        column += spaces + width;
        at += length;
    }
}

double clock_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double progress_drawn_at;

void progress_line_show(const char *label, uint64_t done, uint64_t total) {
    static const char filled[] = "####################";
    double now = clock_seconds();
    if (now - progress_drawn_at < 0.1 || !terminal_is_interactive(stderr)) {
        return;
    }
    progress_drawn_at = now;
    char bar[64] = "";
    if (total > 0) {
        double part = done < total ? (double)done / (double)total : 1;
        int width = (int)sizeof filled - 1;
        snprintf(bar, sizeof bar, "[%-*.*s] %3d%% ", width, (int)(part * width), filled,
                 (int)(part * 100));
    }
    /* Wrapping is off for this line, or a narrow terminal would scroll at every redraw. */
    fprintf(stderr, "\r\033[?7l%s%s\033[K\033[?7h", bar, label);
}

void progress_line_clear(void) {
    if (progress_drawn_at > 0) {
        progress_drawn_at = 0;
        fputs("\r\033[K", stderr);
    }
}

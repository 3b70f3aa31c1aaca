#include "picture/image/font.h"

#include <math.h>
#include <string.h>

#include "base/unicode.h"

/* Capitals run from y = 0 down to 12 (c), small letters from 4, and tails reach 16 (g). */
#define UNIT 0.06
#define LETTER_GAP 3.1
#define SPACE_WIDTH 5
#define HANGUL_WIDTH 16.5
enum { CURVE_PIECES = 5 };

#define BOWL "34~6468~6c3c~0c08~0434"
#define RING "40~9096~9c4c~0c06~0040"
#define UPPER_BOWL "0c0040~8083~874707"

static const char *const ascii[] = {
    ['!'] = "0008 0c0c",
    ['"'] = "0003 3033",
    ['#'] = "301c 705c 0484 0888",
    ['$'] = "63~5232~0204~0636~6668~6a3a~1a09 303c",
    ['%'] = "801c 10~3032~3414~0402~0010 78~989a~9c7c~6c6a~6878",
    ['&'] = "8c24~0030~6044 26~070a~0c3c~6c87",
    ['\''] = "0003",
    ['('] = "30~0307~0b3e",
    [')'] = "00~3337~3b0e",
    ['*'] = "3137 0266 0662",
    ['+'] = "0767 343a",
    [','] = "1b0e",
    ['-'] = "0747",
    ['.'] = "0b0c",
    ['/'] = "500d",
    ['0'] = "30~6066~6c3c~0c06~0030",
    ['1'] = "12404c",
    ['2'] = "02~1030~6063~65470c6c",
    ['3'] = "01~1030~6063~6626~6669~6c3c~1c0b",
    ['4'] = "5c500969",
    ['5'] = "601005~2434~6468~6c3c~1c0b",
    ['6'] = "50~0008~0c3c~6c68~6535~0508",
    ['7'] = "00602c",
    ['8'] = "30~6063~6536~0503~0030 36~6669~6c3c~0c09~0636",
    ['9'] = "1c~6c64~6030~0004~0737~6764",
    [':'] = "0405 0b0c",
    [';'] = "1415 1b0e",
    ['<'] = "64076a",
    ['='] = "0565 0969",
    ['>'] = "04670a",
    ['?'] = "02~1030~6063~6545~3638 3c3c",
    ['@'] = "7478~a8a5~a050~0006~0c5c 74~3336~3978",
    ['A'] = "0c408c 1878",
    ['B'] = "0c0040~7073~764606 46~8689~8c4c0c",
    ['C'] = "82~7040~0006~0c4c~7c8a",
    ['D'] = "000c3c~8c86~803000",
    ['E'] = "70000c7c 0666",
    ['F'] = "70000c 0666",
    ['G'] = "82~7040~0006~0c4c~8c8757",
    ['H'] = "000c 808c 0686",
    ['I'] = "0040 202c 0c4c",
    ['J'] = "5059~5c2c~0c0a",
    ['K'] = "000c 7007 258c",
    ['L'] = "000c7c",
    ['M'] = "0c005aa0ac",
    ['N'] = "0c008c80",
    ['O'] = RING,
    ['P'] = UPPER_BOWL,
    ['Q'] = RING " 599d",
    ['R'] = UPPER_BOWL " 478c",
    ['S'] = "72~6040~0003~0546~7679~7c4c~1c0a",
    ['T'] = "0080 404c",
    ['U'] = "0008~0c4c~8c8880",
    ['V'] = "004c80",
    ['W'] = "003c619cc0",
    ['X'] = "008c 800c",
    ['Y'] = "004780 474c",
    ['Z'] = "00800c8c",
    ['['] = "30000e3e",
    ['\\'] = "005d",
    [']'] = "00303e0e",
    ['^'] = "043064",
    ['_'] = "0e7e",
    ['`'] = "0022",
    ['a'] = BOWL " 646c",
    ['b'] = BOWL " 000c",
    ['c'] = "55~4434~0408~0c3c~4c5b",
    ['d'] = BOWL " 606c",
    ['e'] = "0868~6434~0408~0c3c~5c6b",
    ['f'] = "40~10131c 0444",
    ['g'] = BOWL " 646d~6g3g~1g0f",
    ['h'] = "000c 07~1434~64676c",
    ['i'] = "040c 0001",
    ['j'] = "242d~2g0g 2021",
    ['k'] = "000c 5409 275c",
    ['l'] = "000a~0c1c",
    ['m'] = "040c 07~1434~54575c 57~6484~a4a7ac",
    ['n'] = "040c 07~1434~64676c",
    ['o'] = BOWL,
    ['p'] = BOWL " 040g",
    ['q'] = BOWL " 646g",
    ['r'] = "040c 08~1444",
    ['s'] = "55~4424~0406~0738~585a~5c2c~1c0b",
    ['t'] = "111a~1c4c 0444",
    ['u'] = "0409~0c3c~5c69 646c",
    ['v'] = "043c64",
    ['w'] = "042c558ca4",
    ['x'] = "046c 640c",
    ['y'] = "043c 642e~1g0g",
    ['z'] = "04540c5c",
    ['{'] = "30~1012~1707~171c~1e3e",
    ['|'] = "000e",
    ['}'] = "00~2022~2737~272c~2e0e",
    ['~'] = "08~1537~5966",
};

static const char *shape_of(uint32_t code_point) {
    switch (code_point) {
    case 0xB2: /* ² */
        return "01~1020~4042~430646";
    case 0xD7: /* × */
        return "046a 640a";
    default:
        return code_point < COUNT_OF(ascii) ? ascii[code_point] : NULL;
    }
}

bool font_has(uint32_t code_point) {
    return code_point == ' ' || shape_of(code_point) || is_hangul_syllable(code_point);
}

static struct point read_point(const char **shape, struct box frame) {
    double place[2];
    for (size_t i = 0; i < 2; i++) {
        char digit = *(*shape)++;
        place[i] = digit <= '9' ? digit - '0' : digit - 'a' + 10;
    }
    return (struct point){frame.x + place[0] * frame.width, frame.y + place[1] * frame.height};
}

static struct point between(struct point from, struct point to, double part) {
    return (struct point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

static void trace_curve(struct point from, struct point bend, struct point to,
                        const struct tracer *tracer) {
    struct point last = from;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        double part = (double)piece / (double)CURVE_PIECES;
        struct point next = between(between(from, bend, part), between(bend, to, part), part);
        tracer->line(tracer->user, last, next);
        last = next;
    }
}

void trace_shape(const char *shape, struct box frame, const struct tracer *tracer) {
    struct point pen = read_point(&shape, frame);
    while (*shape) {
        struct point from = pen;
        if (*shape == ' ') {
            shape++;
            pen = read_point(&shape, frame);
        } else if (*shape == '~') {
            shape++;
            struct point bend = read_point(&shape, frame);
            pen = read_point(&shape, frame);
            trace_curve(from, bend, pen, tracer);
        } else {
            pen = read_point(&shape, frame);
            tracer->line(tracer->user, from, pen);
        }
    }
}

static void note_right_edge(void *edge, struct point from, struct point to) {
    *(double *)edge = fmax(*(double *)edge, fmax(from.x, to.x));
}

/* Traces a character if there is a tracer, and returns its width in units. */
static double trace_character(uint32_t code_point, struct point at, double unit,
                              const struct tracer *tracer) {
    if (code_point == ' ') {
        return SPACE_WIDTH;
    }
    if (is_hangul_syllable(code_point)) {
        if (tracer) {
            struct box box = {at.x + 1.4 * unit, at.y - 7.5 * unit, 13.7 * unit, 15 * unit};
            trace_hangul_syllable(code_point, box, tracer);
        }
        return HANGUL_WIDTH;
    }
    const char *shape = font_has(code_point) ? shape_of(code_point) : "00606c0c00";
    if (tracer) {
        trace_shape(shape, (struct box){at.x + LETTER_GAP / 2 * unit, at.y - 6 * unit, unit, unit},
                    tracer);
    }
    /* Digits are all one width, so that numbers line up. */
    double edge = code_point >= '0' && code_point <= '9' ? 6.6 : 0;
    trace_shape(shape, (struct box){0, 0, 1, 1}, &(struct tracer){note_right_edge, &edge});
    return edge + LETTER_GAP;
}

static double trace_string(const char *string, struct point at, double size,
                           const struct tracer *tracer) {
    for (size_t left = strlen(string); left > 0;) {
        uint32_t code_point = REPLACEMENT_CHARACTER;
        size_t length = utf8_decode(string, left, &code_point);
        at.x += trace_character(code_point, at, size * UNIT, tracer) * size * UNIT;
        string += length ? length : 1;
        left -= length ? length : 1;
    }
    return at.x;
}

double font_width(const char *string, double size) {
    return trace_string(string, (struct point){0, 0}, size, NULL);
}

void font_trace(const char *string, struct point at, double size, const struct tracer *tracer) {
    trace_string(string, at, size, tracer);
}

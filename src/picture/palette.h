/* The colours of every picture. They differ in lightness or along blue and yellow, so that readers
 * with any common form of colour blindness can tell them apart. */
#ifndef MONUN_PICTURE_PALETTE_H
#define MONUN_PICTURE_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB */
typedef uint32_t rgb;

enum {
    COLOUR_PAPER = 0xFFFFFF,
    COLOUR_INK = 0x1B2230,
    COLOUR_NOTE = 0x566072,
    COLOUR_ROUTE = 0xCC3D0A
};

enum tone {
    TONE_PAPER,
    TONE_MUTED,
    TONE_GREY,
    TONE_SOLID,
    TONE_SKY,
    TONE_BLUE,
    TONE_YELLOW,
    TONE_ORANGE,
    TONE_PLUM,
    TONE_HEAT, /* from here on, ramps */
    TONE_WATER
};

/* Few enough that a large heat map compresses well. */
enum { SHADE_COUNT = 48 };

static inline bool tone_is_ramp(enum tone tone) {
    return tone >= TONE_HEAT;
}

/* Only a ramp uses `shade`, which is below SHADE_COUNT. */
rgb tone_colour(enum tone tone, unsigned shade);

/* Channel 0 is red, 1 green and 2 blue. */
static inline unsigned colour_channel(rgb colour, unsigned channel) {
    return colour >> (16 - 8 * channel) & 0xFF;
}

/* `part` of the way from one colour to the other. */
rgb colour_mix(rgb from, rgb to, double part);

/* Ink or paper, whichever reads better on `background`. */
rgb colour_on(rgb background);

#endif

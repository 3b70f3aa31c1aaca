#include "picture/palette.h"

enum { RAMP_STOPS = 4 };

static const rgb tones[][RAMP_STOPS] = {
    [TONE_PAPER] = {COLOUR_PAPER},
    [TONE_MUTED] = {0xEDF1F6},
    [TONE_GREY] = {0x9A938F},
    [TONE_SOLID] = {0x232B3B},
    [TONE_SKY] = {0xB9DEF6},
    [TONE_BLUE] = {0x1468A8},
    [TONE_YELLOW] = {0xF9DC62},
    [TONE_ORANGE] = {0xE57A0E},
    [TONE_PLUM] = {0x7B2D8E},
    [TONE_HEAT] = {0xFBE67F, 0x97D3A0, 0x3FAAC0, 0x3566C4},
    [TONE_WATER] = {0x1B5FAE, 0x3583CB, 0x5BA7E0, 0x8FCBF0},
};

rgb colour_mix(rgb from, rgb to, double part) {
    rgb mixed = 0;
    for (unsigned channel = 0; channel < 3; channel++) {
        double level =
            colour_channel(from, channel) * (1 - part) + colour_channel(to, channel) * part + 0.5;
        mixed = mixed << 8 | (rgb)level;
    }
    return mixed;
}

rgb tone_colour(enum tone tone, unsigned shade) {
    if (!tone_is_ramp(tone)) {
        return tones[tone][0];
    }
    double place = (double)shade * (RAMP_STOPS - 1) / (SHADE_COUNT - 1);
    unsigned stop = shade < SHADE_COUNT - 1 ? (unsigned)place : RAMP_STOPS - 2;
    return colour_mix(tones[tone][stop], tones[tone][stop + 1], place - stop);
}

rgb colour_on(rgb background) {
    unsigned lightness = 299 * colour_channel(background, 0) + 587 * colour_channel(background, 1) +
                         114 * colour_channel(background, 2);
    return lightness > 117000 ? COLOUR_INK : COLOUR_PAPER;
}

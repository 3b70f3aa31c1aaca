/*
 * The fast path of a sequence: a run of plain numbers, each with no sign or leading zero, from 1 to
 * `highest`, and followed by the same separator. Anything else ends the run, and is left to the
 * reader, which knows places and messages.
 */
#ifndef MONUN_INPUT_SEQUENCE_NUMBER_SCAN_H
#define MONUN_INPUT_SEQUENCE_NUMBER_SCAN_H

#include "engine/kernel.h"

struct number_run {
    const uint8_t *text;     /* moves past each number and its separator */
    const uint8_t *text_end; /* 64 zero bytes follow */
    uint32_t *values;        /* moves too */
    const uint32_t *values_end;
    uint32_t highest;
    uint8_t separator; /* ' ', '\n', or '\r' for CRLF */
};

void scan_numbers(monun_kernel kernel, struct number_run *run);

/* These stop early, at a number of more than eight digits or near either end. They may read the
 * eight bytes before the text, which must end in a separator. */
void scan_numbers_avx2(struct number_run *run);
void scan_numbers_avx512(struct number_run *run);

#endif

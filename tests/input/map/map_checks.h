/* What the tests of the picture maps share. */
#ifndef MONUN_TESTS_MAP_CHECKS_H
#define MONUN_TESTS_MAP_CHECKS_H

#include "helpers/check.h"

#include "base/text.h"
#include "input/map/image_map.h"

/* A string literal and its length, since pictures hold zero bytes. */
#define BYTES(literal) (literal), sizeof(literal) - 1

/* `expected` has '.' for an open cell, '#' for a closed one and '/' between rows. */
void assert_source_reads(struct source *source, struct map_options options, const char *expected);
void assert_map_reads(const void *bytes, size_t length, struct map_options options,
                      const char *expected);

/* Refused with status 2, and `cause` in the message. */
void assert_source_refused(struct source *source, const char *cause);
void assert_map_refused(const void *bytes, size_t length, const char *cause);

/* Fails each allocation for the grid in turn. */
void assert_map_survives_no_memory(const void *bytes, size_t length);

#endif

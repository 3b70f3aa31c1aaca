/* The numbers of SHAPE_SEQUENCE. */
#ifndef MONUN_INPUT_SEQUENCE_SEQUENCE_H
#define MONUN_INPUT_SEQUENCE_SEQUENCE_H

#include "input/instance.h"
#include "input/text/scanner.h"

/* Reads them after N, and up to the end of the input. The caller frees the instance. */
bool read_sequence(struct scanner *scanner, const monun_context *context,
                   struct instance *instance);

/* False for the first number that is there twice. */
bool check_no_repeat(const struct instance *instance, struct failure *failure);

void sequence_free(struct instance *instance);

#endif

/* A string literal as a text that is only read. */
#ifndef MONUN_TESTS_HELPERS_LITERAL_H
#define MONUN_TESTS_HELPERS_LITERAL_H

#include "base/text.h"

#define LITERAL(string) (&(const struct text){.bytes = (string), .length = sizeof(string) - 1})

#endif

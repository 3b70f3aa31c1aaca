/* The promises that every reader keeps, whatever it is given. */
#ifndef MONUN_TESTS_FUZZ_READERS_H
#define MONUN_TESTS_FUZZ_READERS_H

#include "fuzz.h"
#include "input/map/sniff.h"
#include "problems/problem.h"

/* Targets pass over the kinds that are not theirs. A ROS map would open any file that it names. */
enum map_kind kind_of(const uint8_t *data, size_t size);

const struct problem *problem_named(const char *name);

/*
 * Reads with every kernel, and again with the bytes arriving in two pieces. All must agree, and a
 * refusal must be status 2 with a message. True when `instance` is set and must be freed.
 */
bool read_every_way(const struct problem *problem, const void *data, size_t size,
                    struct input_options options, struct instance *instance);

bool same_instance(const struct instance *left, const struct instance *right);

/* Reads a map with and without --invert, which must swap every cell. The caller frees `map`. */
bool read_map_both_ways(const void *data, size_t size, struct map_options options,
                        struct instance *map);

#endif

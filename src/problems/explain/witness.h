/* The members of the JSON witness. They go straight to the stream, so a long list takes no memory.
 */
#ifndef MONUN_PROBLEMS_EXPLAIN_WITNESS_H
#define MONUN_PROBLEMS_EXPLAIN_WITNESS_H

#include <jansson.h>
#include <monun/monun.h>

/* Start it as {stream}. */
struct witness {
    FILE *stream;
    bool has_members;
    bool out_of_memory;
};

/* Adds the members of the object that json_pack makes of the arguments. */
void witness_pack(struct witness *witness, const char *format, ...);

/* Each adds a list. */
void witness_cells(struct witness *witness, const char *name, const monun_cell *cells,
                   size_t count);
void witness_counts(struct witness *witness, const char *name, const uint32_t *counts,
                    size_t count);
void witness_moves(struct witness *witness, const char *name, const monun_move *moves,
                   size_t count);

/* Adds "path". `route` is optional. */
void witness_path(struct witness *witness, const monun_route *route);

#endif

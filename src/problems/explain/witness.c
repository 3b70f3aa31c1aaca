#include "problems/explain/witness.h"

#include <inttypes.h>

static void start_member(struct witness *witness) {
    fputs(witness->has_members ? ", " : "", witness->stream);
    witness->has_members = true;
}

void witness_pack(struct witness *witness, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *members = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    start_member(witness);
    if (!members || json_dumpf(members, witness->stream, JSON_EMBED) != 0) {
        witness->out_of_memory |= !ferror(witness->stream);
    }
    json_decref(members);
}

static void write_list(struct witness *witness, const char *name, const void *items, size_t count,
                       void (*write_item)(FILE *stream, const void *items, size_t index)) {
    FILE *stream = witness->stream;
    start_member(witness);
    fprintf(stream, "\"%s\": [", name);
    for (size_t i = 0; i < count && !ferror(stream); i++) {
        fputs(i > 0 ? ", " : "", stream);
        write_item(stream, items, i);
    }
    fputc(']', stream);
}

static void write_cell(FILE *stream, const void *items, size_t index) {
    monun_cell cell = ((const monun_cell *)items)[index];
    fprintf(stream, "[%" PRIu32 ", %" PRIu32 "]", cell.row, cell.column);
}

static void write_count(FILE *stream, const void *items, size_t index) {
    fprintf(stream, "%" PRIu32, ((const uint32_t *)items)[index]);
}

static void write_move(FILE *stream, const void *items, size_t index) {
    monun_move move = ((const monun_move *)items)[index];
    fprintf(stream, "{\"child\": %" PRIu32 ", \"after\": %" PRIu32 "}", move.child, move.after);
}

void witness_cells(struct witness *witness, const char *name, const monun_cell *cells,
                   size_t count) {
    write_list(witness, name, cells, count, write_cell);
}

void witness_counts(struct witness *witness, const char *name, const uint32_t *counts,
                    size_t count) {
    write_list(witness, name, counts, count, write_count);
}

void witness_moves(struct witness *witness, const char *name, const monun_move *moves,
                   size_t count) {
    write_list(witness, name, moves, count, write_move);
}

void witness_path(struct witness *witness, const monun_route *route) {
    size_t count = 0;
    const monun_cell *cells = monun_route_cells(route, &count);
    if (count > 0) {
        witness_cells(witness, "path", cells, count);
    } else {
        witness_pack(witness, "{sn}", "path");
    }
}

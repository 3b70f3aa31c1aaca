/* The arrays that a source declares or allocates. */
#ifndef MONUN_CODE_ALLOCATIONS_H
#define MONUN_CODE_ALLOCATIONS_H

#include "base/number.h"
#include "code/code.h"

enum storage {
    STORAGE_FILLED, /* it takes all its memory as it is made */
    STORAGE_HEAP,   /* this and the rest take memory only where they are used */
    STORAGE_STATIC,
    STORAGE_STACK
};

struct allocation {
    number bytes; /* at least; 0 for none */
    size_t place;
    enum storage storage;
};

/* The largest whose size can be told, on that input. With a `line`, only those on it count. */
struct allocation largest_allocation(const struct code *code, const char *input, size_t line);

#endif

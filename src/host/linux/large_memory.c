#include "host/large_memory.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

/*
 * The advice covers malloc's whole mapping: a part of it would split the mapping, and realloc
 * would then copy instead of remapping. It is only advice, so a refusal does not matter.
 */
static void *advised(void *block, size_t size) {
    if (block && size >= HUGE_PAGE_BYTES) {
        size_t into_page = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
        madvise((char *)block - into_page, into_page + malloc_usable_size(block), MADV_HUGEPAGE);
    }
    return block;
}

void *large_reallocate(void *block, size_t size) {
    return advised(realloc(block, size), size);
}

static void *allocate(void *user, size_t size) {
    (void)user;
    return advised(malloc(size), size);
}

static void *allocate_zeroed(void *user, size_t size) {
    (void)user;
    return advised(calloc(1, size), size);
}

static void *reallocate(void *user, void *block, size_t size) {
    (void)user;
    return large_reallocate(block, size);
}

static void release(void *user, void *block) {
    (void)user;
    free(block);
}

const monun_allocator large_allocator = {
    .allocate = allocate,
    .allocate_zeroed = allocate_zeroed,
    .reallocate = reallocate,
    .release = release,
};

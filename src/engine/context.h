/* The context as the engines see it. Names with linkage start with monun_ even when they are
 * hidden, so that the static library cannot clash with a user's program. */
#ifndef MONUN_ENGINE_CONTEXT_H
#define MONUN_ENGINE_CONTEXT_H

#include <monun/core.h>

struct monun_context {
    monun_allocator allocator;
    monun_kernel kernel;
    monun_progress_fn progress;
    void *progress_user;
};

/* The allocator of `context`, or malloc's for NULL. Objects keep a copy to free themselves. */
const monun_allocator *monun_context_allocator(const monun_context *context);

/* Room for `count` items of `size` bytes; NULL when memory runs out or the product overflows. */
void *monun_allocate(const monun_allocator *allocator, size_t count, size_t size);
void *monun_allocate_zeroed(const monun_allocator *allocator, size_t count, size_t size);

/* As realloc: `block` may be NULL, and stays valid on failure. */
void *monun_reallocate(const monun_allocator *allocator, void *block, size_t count, size_t size);
void monun_release(const monun_allocator *allocator, void *block);

/* MONUN_CANCELLED when the callback asks to stop. Call it every millisecond or so of work. */
monun_status monun_report(const monun_context *context, monun_progress progress);

#endif

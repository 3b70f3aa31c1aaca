#include "engine/context.h"

#include <stdlib.h>
#include <string.h>

static void *libc_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void *libc_allocate_zeroed(void *user, size_t size) {
    (void)user;
    return calloc(1, size);
}

static void *libc_reallocate(void *user, void *block, size_t size) {
    (void)user;
    return realloc(block, size);
}

static void libc_release(void *user, void *block) {
    (void)user;
    free(block);
}

static const monun_allocator libc_allocator = {
    .allocate = libc_allocate,
    .allocate_zeroed = libc_allocate_zeroed,
    .reallocate = libc_reallocate,
    .release = libc_release,
};

const monun_allocator *monun_context_allocator(const monun_context *context) {
    return context ? &context->allocator : &libc_allocator;
}

/* 0 on overflow. An empty array takes one byte, so that NULL always means failure. */
static size_t array_bytes(size_t count, size_t size) {
    if (count == 0 || size == 0) {
        return 1;
    }
    return count > (size_t)PTRDIFF_MAX / size ? 0 : count * size;
}

void *monun_allocate(const monun_allocator *allocator, size_t count, size_t size) {
    return monun_reallocate(allocator, NULL, count, size);
}

void *monun_allocate_zeroed(const monun_allocator *allocator, size_t count, size_t size) {
    size_t bytes = array_bytes(count, size);
    if (bytes == 0) {
        return NULL;
    }
    if (allocator->allocate_zeroed) {
        return allocator->allocate_zeroed(allocator->user, bytes);
    }
    void *block = allocator->allocate(allocator->user, bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

void *monun_reallocate(const monun_allocator *allocator, void *block, size_t count, size_t size) {
    size_t bytes = array_bytes(count, size);
    if (bytes == 0) {
        return NULL;
    }
    return block ? allocator->reallocate(allocator->user, block, bytes)
                 : allocator->allocate(allocator->user, bytes);
}

void monun_release(const monun_allocator *allocator, void *block) {
    if (block) {
        allocator->release(allocator->user, block);
    }
}

monun_status monun_report(const monun_context *context, monun_progress progress) {
    if (context && context->progress && !context->progress(context->progress_user, &progress)) {
        return MONUN_CANCELLED;
    }
    return MONUN_OK;
}

monun_status monun_context_create(const monun_allocator *allocator, monun_context **context) {
    if (!allocator) {
        allocator = &libc_allocator;
    }
    if (!context || !allocator->allocate || !allocator->reallocate || !allocator->release) {
        return MONUN_INVALID_ARGUMENT;
    }
    monun_context *created = monun_allocate(allocator, 1, sizeof *created);
    if (!created) {
        return MONUN_NO_MEMORY;
    }
    *created = (monun_context){.allocator = *allocator, .kernel = MONUN_KERNEL_AUTO};
    *context = created;
    return MONUN_OK;
}

void monun_context_destroy(monun_context *context) {
    if (context) {
        monun_allocator allocator = context->allocator;
        monun_release(&allocator, context);
    }
}

monun_status monun_context_set_kernel(monun_context *context, monun_kernel kernel) {
    if (!context) {
        return MONUN_INVALID_ARGUMENT;
    }
    if (!monun_kernel_supported(kernel)) {
        return MONUN_UNSUPPORTED;
    }
    context->kernel = kernel;
    return MONUN_OK;
}

monun_kernel monun_context_kernel(const monun_context *context) {
    if (context && context->kernel != MONUN_KERNEL_AUTO) {
        return context->kernel;
    }
    if (monun_kernel_supported(MONUN_KERNEL_AVX512)) {
        return MONUN_KERNEL_AVX512;
    }
    return monun_kernel_supported(MONUN_KERNEL_AVX2) ? MONUN_KERNEL_AVX2 : MONUN_KERNEL_PORTABLE;
}

monun_status monun_context_set_progress(monun_context *context, monun_progress_fn callback,
                                        void *user) {
    if (!context) {
        return MONUN_INVALID_ARGUMENT;
    }
    context->progress = callback;
    context->progress_user = user;
    return MONUN_OK;
}

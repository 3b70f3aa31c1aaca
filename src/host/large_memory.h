/* malloc that asks for huge pages on large blocks, where page faults would rival the work itself.
 */
#ifndef MONUN_HOST_LARGE_MEMORY_H
#define MONUN_HOST_LARGE_MEMORY_H

#include <monun/core.h>

/* As realloc; release the block with free. */
void *large_reallocate(void *block, size_t size);

extern const monun_allocator large_allocator;

#endif

#ifndef MONUN_ENGINE_PREFETCH_H
#define MONUN_ENGINE_PREFETCH_H

#include "engine/kernel.h"

MONUN_INLINE void prefetch(const void *address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

#endif

/* Tuned code is compiled for its instruction set function by function, and chosen by
 * monun_context_kernel. target_clones is no option: it crashes under ThreadSanitizer. */
#ifndef MONUN_ENGINE_KERNEL_H
#define MONUN_ENGINE_KERNEL_H

#include <monun/core.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define MONUN_X86_KERNELS 1
#define MONUN_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define MONUN_TARGET_AVX512                                                                        \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,"    \
                          "avx512vbmi2,avx512vpopcntdq")))
#else
#define MONUN_X86_KERNELS 0
#endif

#if defined(__GNUC__)
#define SELDOM(condition) __builtin_expect(condition, 0)
#else
#define SELDOM(condition) (condition)
#endif

/* For a loop that is written once and compiled into each kernel. */
#if defined(__GNUC__)
#define MONUN_INLINE static inline __attribute__((always_inline))
#else
#define MONUN_INLINE static inline
#endif

#endif

#include "engine/kernel.h"

bool monun_kernel_supported(monun_kernel kernel) {
    switch (kernel) {
    case MONUN_KERNEL_AUTO:
    case MONUN_KERNEL_PORTABLE:
        return true;
#if MONUN_X86_KERNELS
    case MONUN_KERNEL_AVX512:
        if (!(__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
              __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
              __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
              __builtin_cpu_supports("avx512vpopcntdq"))) {
            return false;
        }
        __attribute__((fallthrough));
    case MONUN_KERNEL_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
    default:
        return false;
    }
}

const char *monun_kernel_name(monun_kernel kernel) {
    static const char *const names[] = {
        [MONUN_KERNEL_AUTO] = "auto",
        [MONUN_KERNEL_PORTABLE] = "portable",
        [MONUN_KERNEL_AVX2] = "avx2",
        [MONUN_KERNEL_AVX512] = "avx512",
    };
    return (size_t)kernel < sizeof names / sizeof *names ? names[kernel] : NULL;
}

/* What all engines share: the status, the context and 128-bit values. Rules: <monun/monun.h>. */
#ifndef MONUN_CORE_H
#define MONUN_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define MONUN_API __attribute__((visibility("default")))
#else
#define MONUN_API
#endif

#define MONUN_VERSION_MAJOR 1
#define MONUN_VERSION_MINOR 1
#define MONUN_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library that is running, as "MAJOR.MINOR.PATCH". */
MONUN_API const char *monun_version(void);

/* Treat a value that is not listed here as a failure: later releases may add some. */
typedef enum monun_status {
    MONUN_OK = 0,
    MONUN_INVALID_ARGUMENT = 1, /* a missing pointer, or data that breaks the function's rules */
    MONUN_OUT_OF_RANGE = 2,     /* a number, size or cell lies outside the stated limits */
    MONUN_NO_MEMORY = 3,
    MONUN_CANCELLED = 4,   /* the progress callback returned false */
    MONUN_SINK_FAILED = 5, /* the sink returned false */
    MONUN_UNSUPPORTED = 6  /* this processor or build lacks the kernel */
} monun_status;

/* A short English phrase for any value. The string is static. */
MONUN_API const char *monun_status_message(monun_status status);

/* The value high * 2^64 + low. */
typedef struct monun_u128 {
    uint64_t high;
    uint64_t low;
} monun_u128;

/* Room for any 128-bit value in decimal, with its NUL. */
#define MONUN_U128_TEXT_SIZE 40

/*
 * Writes `value` in `base`, with lower-case digits and a closing NUL, as snprintf does: at most
 * `size` bytes are written, and the result is the full number of digits. Returns 0 when `base` is
 * not in 2..36. O(digits).
 */
MONUN_API size_t monun_u128_format(monun_u128 value, unsigned base, char *text, size_t size);

/* The instruction set for the inner loops. Every kernel gives the same answers. */
typedef enum monun_kernel {
    MONUN_KERNEL_AUTO = 0, /* the fastest that this processor runs */
    MONUN_KERNEL_PORTABLE = 1,
    MONUN_KERNEL_AVX2 = 2,  /* with BMI1, BMI2 and POPCNT */
    MONUN_KERNEL_AVX512 = 3 /* as AVX2, with F, BW, DQ, VL, VBMI, VBMI2 and VPOPCNTDQ */
} monun_kernel;

/* Whether this processor and this build can run `kernel`. */
MONUN_API bool monun_kernel_supported(monun_kernel kernel);

/* "auto", "portable", "avx2" or "avx512"; NULL past the last kernel, so a loop can list them. */
MONUN_API const char *monun_kernel_name(monun_kernel kernel);

/*
 * Where memory comes from. The functions behave as malloc, calloc, realloc and free do, and are
 * never given a size of 0 or a NULL block. `allocate_zeroed` is optional; the others are not.
 */
typedef struct monun_allocator {
    void *(*allocate)(void *user, size_t size);
    void *(*allocate_zeroed)(void *user, size_t size);
    void *(*reallocate)(void *user, void *block, size_t size);
    void (*release)(void *user, void *block);
    void *user;
} monun_allocator;

/* How far a call has come. The library owns it, and later releases may add fields at the end. */
typedef struct monun_progress {
    uint64_t done;  /* work so far, in the engine's own unit */
    uint64_t total; /* the most that `done` can reach, or 0 when that is unknown */
    uint64_t lower; /* the answer is at least this */
    uint64_t upper; /* and at most this; UINT64_MAX when there is no bound yet */
} monun_progress;

/*
 * Called on the calling thread, many times a second during long work and perhaps never during
 * short work. Return false to end the call with MONUN_CANCELLED.
 */
typedef bool (*monun_progress_fn)(void *user, const monun_progress *progress);

/*
 * Settings for calls that allocate or run long. NULL stands for malloc, the fastest kernel and no
 * progress. Objects copy what they need from it, so they may outlive their context.
 */
typedef struct monun_context monun_context;

/* `allocator` is optional and is copied. The context itself comes from it. */
MONUN_API monun_status monun_context_create(const monun_allocator *allocator,
                                            monun_context **context);
MONUN_API void monun_context_destroy(monun_context *context);

/* MONUN_UNSUPPORTED unless monun_kernel_supported(kernel). */
MONUN_API monun_status monun_context_set_kernel(monun_context *context, monun_kernel kernel);

/* The kernel that calls with this context use; never MONUN_KERNEL_AUTO. */
MONUN_API monun_kernel monun_context_kernel(const monun_context *context);

/* `callback` and `user` are optional; no callback turns reports off. */
MONUN_API monun_status monun_context_set_progress(monun_context *context,
                                                  monun_progress_fn callback, void *user);

#ifdef __cplusplus
}
#endif

#endif

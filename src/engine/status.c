#include <monun/core.h>

#define SPELL(number) #number
#define SPELL_VERSION(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)

const char *monun_version(void) {
    return SPELL_VERSION(MONUN_VERSION_MAJOR, MONUN_VERSION_MINOR, MONUN_VERSION_PATCH);
}

const char *monun_status_message(monun_status status) {
    switch (status) {
    case MONUN_OK:
        return "success";
    case MONUN_INVALID_ARGUMENT:
        return "invalid argument";
    case MONUN_OUT_OF_RANGE:
        return "value out of range";
    case MONUN_NO_MEMORY:
        return "out of memory";
    case MONUN_CANCELLED:
        return "cancelled";
    case MONUN_SINK_FAILED:
        return "the sink failed";
    case MONUN_UNSUPPORTED:
        return "kernel not supported here";
    }
    return "unknown status";
}

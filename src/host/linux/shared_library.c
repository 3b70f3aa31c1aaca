#include "host/shared_library.h"

#include <dlfcn.h>
#include <stddef.h>

void *shared_library_function(const char *library, const char *name) {
    void *loaded = dlopen(library, RTLD_LAZY);
    return loaded ? dlsym(loaded, name) : NULL;
}

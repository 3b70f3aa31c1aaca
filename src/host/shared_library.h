/* Libraries that few runs need, and that would slow the start of all. */
#ifndef MONUN_HOST_SHARED_LIBRARY_H
#define MONUN_HOST_SHARED_LIBRARY_H

/* Loads the library, for good. NULL where it or the function is missing. */
void *shared_library_function(const char *library, const char *name);

#endif

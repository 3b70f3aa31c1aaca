/* Makes each allocation of a library call fail in turn. */
#ifndef MONUN_TESTS_FAULTS_H
#define MONUN_TESTS_FAULTS_H

#include <monun/monun.h>

/*
 * Calls `attempt` with allocation 1, 2, ... failing, until it runs with none failing. Each failure
 * must come back as MONUN_NO_MEMORY, and no run may keep memory. `attempt` frees what it gets, and
 * asserts that a failed call left its arguments alone. It must allocate at least once.
 */
void fail_each_allocation(monun_status (*attempt)(const monun_context *context, void *user),
                          void *user);

#endif

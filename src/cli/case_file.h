/* An input that the user wrote, read as people save it. */
#ifndef MONUN_CLI_CASE_FILE_H
#define MONUN_CLI_CASE_FILE_H

#include "judge/task.h"

/* Reads `path`, or standard input for "-". The case is valid for the task, has no byte order mark,
 * and ends each line in LF. Free its texts after a failure too. */
bool case_file_read(const struct task *task, const char *path, struct test_case *test_case,
                    struct failure *failure);

#endif

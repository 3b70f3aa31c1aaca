# Debian keeps man pages compressed. CPack runs this on the staged files.
execute_process(COMMAND gzip -9n ${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/man1/monun.1
                COMMAND_ERROR_IS_FATAL ANY)

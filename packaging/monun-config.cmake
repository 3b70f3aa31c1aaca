# Gives monun::monun, the shared library, and monun::static. Neither needs anything but libc.
include("${CMAKE_CURRENT_LIST_DIR}/monun-targets.cmake")

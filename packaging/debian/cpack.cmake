# The .deb. scripts/package.sh configures the build that it needs.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The monun project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solve, explain and judge online-judge problems")
set(CPACK_PACKAGE_DESCRIPTION
    "monun solves and explains ten Korean online-judge problems, and finds the
smallest input that breaks a learner's program. This package holds the
command, the C library libmonun and its headers.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress-manual.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# Only `monun judge` runs these, and only for a program in that language.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++, python3, pypy3, default-jdk-headless, nodejs, rustc")
include(CPack)

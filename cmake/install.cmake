# Nothing that is installed records the prefix, so `cmake --install --prefix` may choose any, and
# the installed tree may be moved.
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(generated ${PROJECT_BINARY_DIR}/packaging)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/monun)

install(TARGETS monun_shared monun_static EXPORT monun)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/monun TYPE INCLUDE)
install(EXPORT monun NAMESPACE monun:: FILE monun-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${generated}/monun-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${packaging}/monun-config.cmake ${generated}/monun-config-version.cmake
        DESTINATION ${package_folder})

# monun.pc finds the prefix from its own place. An absolute folder replaces "${prefix}" in APPEND.
if(IS_ABSOLUTE ${CMAKE_INSTALL_LIBDIR})
  set(pc_prefix ${CMAKE_INSTALL_PREFIX})
else()
  set(pc_prefix /)
  cmake_path(RELATIVE_PATH pc_prefix BASE_DIRECTORY /${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${pc_prefix}")
endif()
cmake_path(APPEND pc_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND pc_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(${packaging}/monun.pc.in ${generated}/monun.pc @ONLY)
install(FILES ${generated}/monun.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(NOT TARGET monun)
  return()
endif()

set(MONUN_INSTALL_ZSHDIR ${CMAKE_INSTALL_DATADIR}/zsh/site-functions CACHE STRING
    "Where the zsh completion goes")
install(TARGETS monun)
install(FILES ${packaging}/monun.bash RENAME monun
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${packaging}/monun.zsh RENAME _monun DESTINATION ${MONUN_INSTALL_ZSHDIR})
file(GLOB readmes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README*.md)
install(FILES ${readmes} TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

find_program(SCDOC scdoc)
if(SCDOC)
  # Through a second name, so that a failed run leaves no page that looks finished.
  add_custom_command(OUTPUT ${generated}/monun.1 DEPENDS ${packaging}/monun.1.scd VERBATIM
    COMMAND ${SCDOC} < ${packaging}/monun.1.scd > ${generated}/monun.1.part
    COMMAND ${CMAKE_COMMAND} -E rename ${generated}/monun.1.part ${generated}/monun.1)
  add_custom_target(manual ALL DEPENDS ${generated}/monun.1)
  install(FILES ${generated}/monun.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
else()
  set(no_manual "scdoc was not found, so there is no man page. Install it and run make again.")
  message(NOTICE "${no_manual}")
  install(CODE "message(NOTICE \"${no_manual}\")")
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(${packaging}/debian/cpack.cmake)
endif()

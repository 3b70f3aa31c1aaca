# No distribution has the tool's libraries as WebAssembly, so they are compiled from the sources that
# scripts/web-libraries.sh puts in MONUN_LIBRARY_SOURCES. libpng needs setjmp, and is left out.
# So is libzip, since the page names files one by one.
set(sources ${MONUN_LIBRARY_SOURCES})
file(GLOB library_sources ${sources}/jansson/src/*.c ${sources}/libyaml/src/*.c ${sources}/gumbo/src/*.c)
foreach(part adler32 compress crc32 deflate trees zutil)
  list(APPEND library_sources ${sources}/zlib/${part}.c)
endforeach()

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${sources}/jansson/src/jansson_config.h.in libraries/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT libraries/jansson_private_config.h CONTENT "")

add_library(monun_dependencies STATIC ${library_sources})
target_include_directories(monun_dependencies SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/libraries
  ${sources}/jansson/src ${sources}/libyaml/include ${sources}/gumbo/src ${sources}/zlib)
target_compile_definitions(monun_dependencies INTERFACE MONUN_WITHOUT_PNG MONUN_WITHOUT_ZIP
  PRIVATE _XOPEN_SOURCE=700 HAVE_STDINT_H YAML_VERSION_STRING="0" YAML_VERSION_MAJOR=0
          YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)
target_compile_options(monun_dependencies PRIVATE -w)

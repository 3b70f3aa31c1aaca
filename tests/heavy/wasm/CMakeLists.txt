# The oracle tests of what has a vector kernel, as WebAssembly. They link MONUN_LIBRARY, which is the
# very library that the site's core was made from.
cmake_minimum_required(VERSION 3.21)
project(wasm_tests C)
enable_testing()

set(root ${PROJECT_SOURCE_DIR}/../../..)
include_directories(include ${root}/include ${root}/src ${root}/tests)

file(GLOB shared CONFIGURE_DEPENDS ${root}/tests/engine/grid/*.c ${root}/tests/engine/order/*.c)
list(FILTER shared EXCLUDE REGEX "/test_[^/]*$")
add_library(shared STATIC ${shared} ${root}/tests/engine/reports.c ${root}/tests/helpers/check.c
            ${root}/tests/helpers/faults.c ${root}/src/base/random.c
            ${root}/src/input/grid/cell_scan.c)

foreach(path engine/grid/test_cheese engine/grid/test_flood engine/grid/test_grid
             engine/grid/test_search engine/grid/test_step engine/grid/test_walls
             engine/order/test_lineup engine/order/test_rising input/test_cell_scan)
  get_filename_component(name ${path} NAME)
  add_executable(${name} ${root}/tests/${path}.c)
  target_link_libraries(${name} shared ${MONUN_LIBRARY})
  add_test(NAME ${name} COMMAND node --experimental-wasi-unstable-preview1 --no-warnings
                                ${PROJECT_SOURCE_DIR}/run.mjs $<TARGET_FILE:${name}>)
endforeach()

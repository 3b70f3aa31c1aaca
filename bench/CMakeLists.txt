# The baselines are built as the original judge builds C, whatever the build type.
function(add_baseline source)
  get_filename_component(name ${source} NAME_WE)
  add_executable(baseline_${name} ${source})
  target_compile_options(baseline_${name} PRIVATE -O2)
  set_target_properties(baseline_${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS ON
                        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY programs)
  add_dependencies(monun-bench baseline_${name})
endfunction()

file(GLOB harness_sources CONFIGURE_DEPENDS *.c)
add_executable(monun-bench ${harness_sources} ${PROJECT_SOURCE_DIR}/src/base/random.c)
target_include_directories(monun-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(monun-bench PRIVATE monun_static m)
target_compile_definitions(monun-bench PRIVATE _GNU_SOURCE
  BENCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}" BENCH_MONUN="${PROJECT_BINARY_DIR}/monun"
  BENCH_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/programs"
  BENCH_COMPILER="${CMAKE_C_COMPILER_ID} C ${CMAKE_C_COMPILER_VERSION}")
if(TARGET monun)
  add_dependencies(monun-bench monun)
endif()

enable_language(CXX)
file(GLOB baselines CONFIGURE_DEPENDS programs/*.c programs/*_calls.cpp
     ${PROJECT_SOURCE_DIR}/examples/solutions/*.c)
foreach(source ${baselines})
  add_baseline(${source})
endforeach()
target_compile_definitions(baseline_triangle PRIVATE LARGEST_SIZE=100000)
target_link_libraries(baseline_grid_calls PRIVATE monun_static)
target_link_libraries(baseline_rising_calls PRIVATE monun_static)
# In place of the project's warnings, some of which are for C only.
set_target_properties(baseline_rising_calls PROPERTIES COMPILE_OPTIONS "-O2;-Wall;-Wextra")

set(peers programs/lemon programs/networkit)
add_custom_command(OUTPUT ${peers}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/peers/build.sh ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS peers/build.sh peers/lemon.cpp peers/networkit.cpp programs/land.h USES_TERMINAL VERBATIM)
add_custom_target(bench_peer_programs DEPENDS ${peers})

function(add_bench_run name)
  add_custom_target(${name} COMMAND monun-bench ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                    USES_TERMINAL VERBATIM)
endfunction()

add_bench_run(bench)
add_bench_run(bench-peers --peers)
add_bench_run(bench-docs --peers --docs docs)
add_dependencies(bench-peers bench_peer_programs)
add_dependencies(bench-docs bench_peer_programs)

# Every fuzz_NAME.c is a libFuzzer target, with its first inputs in seeds/NAME/. The other C files
# here are linked into each. scripts/fuzz.sh builds and runs them.
if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang" OR NOT TARGET monun_tool)
  message(FATAL_ERROR "The fuzzers need clang (-DCMAKE_C_COMPILER=clang) and MONUN_BUILD_TOOL.")
endif()

# Without coverage feedback from the code under test, a fuzzer only guesses.
foreach(library monun_objects monun_tool_objects)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
target_link_options(monun PRIVATE -fsanitize=fuzzer-no-link)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
file(GLOB shared CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM shared ${targets})
add_custom_target(fuzzers)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} ${shared})
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE monun_tool)
  add_dependencies(fuzzers ${name})
endforeach()

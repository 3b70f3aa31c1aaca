# Every test_*.c is a cmocka program, and every *.bats a command-line suite. The other C files in a
# folder, such as its oracles, are linked into that folder's tests.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB helper_sources CONFIGURE_DEPENDS helpers/*.c)
add_library(test_helpers STATIC ${helper_sources} ${PROJECT_SOURCE_DIR}/src/base/random.c)
target_include_directories(test_helpers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}
                                               ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_helpers PUBLIC _GNU_SOURCE)
target_link_libraries(test_helpers PUBLIC monun_static PkgConfig::cmocka Threads::Threads)

function(add_unit_tests folder)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB_RECURSE shared CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER shared EXCLUDE REGEX "/test_[^/]*$")
  set(libraries ${ARGN} test_helpers)
  if(shared)
    add_library(test_${folder}_shared STATIC ${shared})
    target_link_libraries(test_${folder}_shared PUBLIC ${libraries})
    set(libraries test_${folder}_shared)
  endif()
  foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "${folder}_" name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${libraries})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS "unit;${folder}" TIMEOUT 600
                         ENVIRONMENT "MONUN_SOURCE=${PROJECT_SOURCE_DIR}")
  endforeach()
endfunction()

function(add_bats_tests folder)
  file(GLOB suites CONFIGURE_DEPENDS ${folder}/*.bats)
  foreach(suite ${suites})
    get_filename_component(name ${suite} NAME_WE)
    add_test(NAME ${folder}_${name} COMMAND ${BATS} --print-output-on-failure ${suite})
    set_tests_properties(${folder}_${name} PROPERTIES LABELS ${folder} TIMEOUT 1800 ENVIRONMENT
      "MONUN=$<TARGET_FILE:monun>;MONUN_BUILD=${PROJECT_BINARY_DIR};MONUN_SANITIZE=${MONUN_SANITIZE}")
  endforeach()
endfunction()

add_unit_tests(engine)
if(TARGET monun)
  foreach(folder base host statement spec input picture code judge languages folders problems)
    add_unit_tests(${folder} monun_tool)
  endforeach()
  find_program(BATS bats REQUIRED)
  add_bats_tests(cli)
  add_bats_tests(heavy)
  # The longest start first, so that no core waits for them at the end.
  set_tests_properties(problems_shrinking spec_passes heavy_mistakes heavy_fuzz heavy_coverage
                       heavy_judge_languages heavy_site PROPERTIES COST 100)
  set_tests_properties(heavy_site PROPERTIES TIMEOUT 3000)
endif()

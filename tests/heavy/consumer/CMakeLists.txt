# A project that uses libmonun: an installed copy, or with MONUN_URL one that it fetches.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(MONUN_URL)
  include(FetchContent)
  FetchContent_Declare(monun GIT_REPOSITORY ${MONUN_URL} GIT_TAG ${MONUN_TAG})
  FetchContent_MakeAvailable(monun)
else()
  find_package(monun 1 REQUIRED)
endif()

set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON) # or warnings in the headers would be hidden
add_compile_options(-Wall -Wextra -Wpedantic -Werror)

foreach(language c cpp)
  configure_file(consumer.c consumer.${language} COPYONLY)
  foreach(library monun static)
    add_executable(${language}_${library} ${PROJECT_BINARY_DIR}/consumer.${language})
    target_link_libraries(${language}_${library} PRIVATE monun::${library})
  endforeach()
endforeach()

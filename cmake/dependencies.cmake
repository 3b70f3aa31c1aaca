# The tool's libraries. Loading them at run time would double the cost of a small run, so they are
# linked statically where archives exist. Distribution packages turn that off.
option(MONUN_STATIC_DEPENDENCIES "Link Gumbo, jansson, libpng and libyaml statically if possible" ON)

find_package(Threads REQUIRED)
add_library(monun_dependencies INTERFACE)

# Adds the header's folder, and sets `found` to the first of the further arguments that is a library.
function(monun_find library header package)
  find_path(MONUN_${library}_INCLUDE ${header})
  find_library(found NAMES ${ARGN} NO_CACHE)
  if(NOT found OR NOT MONUN_${library}_INCLUDE)
    message(FATAL_ERROR "The monun command needs lib${library} (Debian: ${package}). "
                        "'make demo' installs what is missing.")
  endif()
  target_include_directories(monun_dependencies SYSTEM INTERFACE ${MONUN_${library}_INCLUDE})
  set(found ${found} PARENT_SCOPE)
endfunction()

function(monun_depend_on library header package)
  set(names ${library})
  if(MONUN_STATIC_DEPENDENCIES)
    list(PREPEND names lib${library}.a)
  endif()
  monun_find(${library} ${header} ${package} ${names})
  target_link_libraries(monun_dependencies INTERFACE ${found})
endfunction()

monun_depend_on(jansson jansson.h libjansson-dev)
monun_depend_on(yaml yaml.h libyaml-dev)
monun_depend_on(gumbo gumbo.h libgumbo-dev)
monun_depend_on(png png.h libpng-dev)
monun_depend_on(z zlib.h zlib1g-dev)
target_link_libraries(monun_dependencies INTERFACE m ${CMAKE_DL_LIBS} Threads::Threads)

# Debian has no static libzip, and the shared one brings OpenSSL. It is loaded for the first zip.
monun_find(zip zip.h libzip-dev libzip.so)
file(REAL_PATH ${found} libzip_file)
string(REGEX MATCH "libzip\\.so(\\.[0-9]+)?" libzip_soname ${libzip_file})
set_source_files_properties(folders/unzip.c PROPERTIES
                            COMPILE_DEFINITIONS MONUN_LIBZIP="${libzip_soname}")

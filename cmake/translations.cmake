# The files in po/ko become one catalogue, which the tool finds beside itself in the build tree.
find_program(MSGCAT msgcat REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

file(GLOB korean_parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/ko/*.po)
set(korean_folder ${PROJECT_BINARY_DIR}/locale/ko/LC_MESSAGES)
add_custom_command(OUTPUT ${korean_folder}/monun.mo DEPENDS ${korean_parts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${korean_folder}
  COMMAND ${MSGCAT} --use-first --force-po -o ko.po ${korean_parts}
  COMMAND ${MSGFMT} -o ${korean_folder}/monun.mo ko.po)
add_custom_target(translations DEPENDS ${korean_folder}/monun.mo)

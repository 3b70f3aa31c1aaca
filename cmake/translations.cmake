# The files in po/ko become one catalogue, which is compiled into the tool.
find_program(MSGCAT msgcat REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

file(GLOB korean_parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/ko/*.po)
set(korean_catalogue ${CMAKE_CURRENT_BINARY_DIR}/ko.mo)
add_custom_command(OUTPUT ${korean_catalogue} DEPENDS ${korean_parts} VERBATIM
  COMMAND ${MSGCAT} --use-first --force-po -o ko.po ${korean_parts}
  COMMAND ${MSGFMT} --endianness=little --no-hash -o ${korean_catalogue} ko.po)

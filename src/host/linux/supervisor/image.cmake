# A script that writes the executable `input` to `output` as a C array with its size.
file(READ ${input} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${output} "const unsigned char supervisor_image[] = {${bytes}};\n"
                     "const unsigned long supervisor_image_size = sizeof supervisor_image;\n")

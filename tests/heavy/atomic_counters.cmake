# The judge's threads would race on plain coverage counters, and gcovr refuses the negative counts
# that result. The engines keep plain ones, which are several times as fast.
cmake_language(DEFER CALL target_compile_options monun_tool_objects PRIVATE -fprofile-update=atomic)

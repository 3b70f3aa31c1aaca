# Builds the command as WebAssembly, with Debian's clang, lld and wasi-libc. scripts/web.sh uses it.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT
    "-nostdlibinc -isystem /usr/include/wasm32-wasi -mbulk-memory -msimd128 -ftls-model=local-exec")
# A spec and a guess are large, and live on the stack.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-Qunused-arguments -Wl,--stack-first,-z,stack-size=8388608,--strip-debug")

# Builds of the project with other compilers or flags, kept beside the main one between runs.

# configure_variant NAME CMAKE_OPTION...: sets VARIANT to the build folder.
configure_variant() {
    VARIANT=${MONUN_BUILD:-$ROOT/build}/variants/$1
    cmake -S "$ROOT" -B "$VARIANT" -DMONUN_BUILD_TESTS=ON -DMONUN_INSTALL=OFF "${@:2}"
}

# build_variant [--target NAME]
build_variant() {
    cmake --build "$VARIANT" --parallel "$(nproc)" "$@"
}

# test_variant CTEST_OPTION...
test_variant() {
    ctest --test-dir "$VARIANT" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

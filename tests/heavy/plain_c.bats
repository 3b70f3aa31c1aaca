#!/usr/bin/env bats
load ../cli/common
load variant

# Without __GNUC__, clang takes the paths that other compilers do.
@test "the library is right with no vectors and no built-ins" {
    local tests=(engine_{flood,grid,rising,walls})
    configure_variant plain-c -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_FLAGS="-O1 -fgnuc-version=0" -DMONUN_BUILD_TOOL=OFF
    build_variant --target "${tests[@]}"
    run nm "$VARIANT/libmonun.a"
    contains "$output" monun_erode_plain
    [[ $output != *monun_erode_portable* && $output != *monun_erode_avx2* ]]
    test_variant -R "^($(IFS='|' && echo "${tests[*]}"))\$"
}

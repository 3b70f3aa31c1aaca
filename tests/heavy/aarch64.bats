#!/usr/bin/env bats
load ../cli/common
load variant

CROSS=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
    "-DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64;-L;/usr/aarch64-linux-gnu")

# Unpacks the distribution's source of cmocka into ./cmocka. Its arm64 binary would need a second
# architecture in dpkg, and Ubuntu keeps it in another archive. apt works on lists of its own here,
# so the system's are left alone and no root is needed.
fetch_cmocka() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep -E " $release (main|universe)$" | sort -u >sources.list
    mkdir -p lists/partial cache cmocka
    cat >apt.conf <<CONF
Dir::Etc::SourceList "$PWD/sources.list";
Dir::Etc::SourceParts "-";
Dir::State::Lists "$PWD/lists";
Dir::Cache "$PWD/cache";
Acquire::Retries "3";
#clear APT::Update;
CONF
    apt-get -c apt.conf update
    apt-get -c apt.conf source --download-only cmocka
    tar -xf cmocka_*.orig.tar.?z -C cmocka --strip-components=1
}

# install_cmocka PREFIX
install_cmocka() {
    fetch_cmocka
    cmake -S cmocka -B cmocka-build "${CROSS[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$1" -DCMAKE_INSTALL_LIBDIR=lib -DWITH_EXAMPLES=OFF
    cmake --build cmocka-build --target install
}

@test "the library's tests pass on aarch64" {
    local prefix=${MONUN_BUILD:-$ROOT/build}/variants/aarch64-cmocka
    [ -f "$prefix/lib/libcmocka.so" ] || install_cmocka "$prefix"
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH='' \
        configure_variant aarch64 "${CROSS[@]}" -DMONUN_BUILD_TOOL=OFF -DMONUN_WERROR=ON
    build_variant
    contains "$(aarch64-linux-gnu-objdump -f "$VARIANT/libmonun.so")" aarch64
    test_variant -L engine

    # The tool is not built here, but its scanner of grid text needs nothing else.
    aarch64-linux-gnu-gcc -O2 -I "$ROOT/include" -I "$ROOT/src" -I "$ROOT/tests" -I "$prefix/include" \
        "$ROOT/tests/input/test_cell_scan.c" "$ROOT/src/input/grid/cell_scan.c" \
        "$VARIANT/tests/libtest_helpers.a" "$VARIANT/libmonun.a" \
        -L "$prefix/lib" -Wl,-rpath,"$prefix/lib" -lcmocka -o cell_scan
    qemu-aarch64 -L /usr/aarch64-linux-gnu cell_scan
}

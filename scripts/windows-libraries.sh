# Sourced by scripts/windows: builds each library for Windows from Debian's source of it, once.

target=x86_64-w64-mingw32
toolchain=$root/scripts/mingw.cmake

build_gmp() {
    # Debian leaves the manual out, but configure expects its folder.
    mkdir -p doc && echo 'all install:' >doc/Makefile.in
    # A fat build picks its processor's code when it runs.
    ./configure --host=$target --prefix="$FARO_WINDOWS_LIBRARIES" --enable-cxx --enable-fat \
        --enable-shared --disable-static CC=$target-gcc-posix CXX=$target-g++-posix CC_FOR_BUILD=gcc
    make -j"$(nproc)" install
    keep_licences gmp COPYING.LESSERv3 COPYINGv3
}

build_giflib() {
    $target-gcc-posix -O2 -c {d,e}gif_lib.c gif{alloc,_err,_hash}.c openbsd-reallocarray.c
    $target-ar rcs "$FARO_WINDOWS_LIBRARIES/lib/libgif.a" ./*.o
    cp gif_lib.h "$FARO_WINDOWS_LIBRARIES/include"
    keep_licences giflib COPYING
}

# It is a DLL because its licence asks that users can replace it.
build_libcsv() {
    $target-gcc-posix -O2 -shared libcsv.c -o "$FARO_WINDOWS_LIBRARIES/bin/libcsv.dll" \
        -Wl,--out-implib,"$FARO_WINDOWS_LIBRARIES/lib/libcsv.dll.a"
    cp csv.h "$FARO_WINDOWS_LIBRARIES/include"
    keep_licences libcsv COPYING.LESSER
}

build_rapidcheck() {
    build_with_cmake
}

build_qt6-base() {
    # Debian strips Wintab, which tablet events need.
    build_with_qt -DINPUT_opengl=no \
        -DFEATURE_{concurrent,dbus,network,pkg_config,sql,tabletevent,vulkan,xml}=OFF
    keep_licences qt LICENSES/*
    keep_third_party_licences
}

build_qt6-svg() {
    build_with_qt
    keep_third_party_licences
}

build_with_qt() {
    build_with_cmake -DQT_HOST_PATH=/usr -DQT_UNITY_BUILD=ON \
        -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" "$@"
}

build_with_cmake() {
    cmake -B build -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$FARO_WINDOWS_LIBRARIES" "$@"
    cmake --build build --parallel "$(nproc)" --target install
}

keep_licences() {
    install -D -m 644 -t "$FARO_WINDOWS_LIBRARIES/licences/$1" "${@:2}"
}

# Qt carries other libraries inside itself, each with its own notice.
keep_third_party_licences() {
    find src -type f \( -iname 'licen[cs]e*' -o -name 'COPYING*' -o -name qt_attribution.json \) \
        -exec install -D -m 644 {} "$FARO_WINDOWS_LIBRARIES/licences/qt/{}" \;
}

# Unpacks the makers' own archive of a Debian source package, and goes into it.
unpack_source() {
    local sources=$PWD/apt
    mkdir -p "$sources/lists/partial"
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
        sort -u >"$sources/sources.list"
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$sources/lists" -o Dir::Cache="$sources")
    "${apt[@]}" update
    "${apt[@]}" source --only-source --download-only --tar-only "$1"
    mkdir source
    tar -xf ./*.orig.tar.?z -C source
    local unpacked=(source/*)
    cd "$( ((${#unpacked[@]} == 1)) && echo "${unpacked[0]}" || echo source)"
}

# Builds those of the named source packages that are not yet in $FARO_WINDOWS_LIBRARIES.
need_windows_libraries() {
    local name work
    mkdir -p "$FARO_WINDOWS_LIBRARIES"/{bin,built,include,lib}
    for name in "$@"; do
        [[ -f $FARO_WINDOWS_LIBRARIES/built/$name ]] && continue
        work=$FARO_WINDOWS_LIBRARIES/work/$name
        echo "Building $name for Windows. The log is $work.log" >&2
        rm -rf "$work" && mkdir -p "$work"
        (cd "$work" && unpack_source "$name"; "build_$name") &>"$work.log"
        # The record of what was built names the source, as the libraries' licences ask.
        basename "$work"/*.orig.tar.?z >"$FARO_WINDOWS_LIBRARIES/built/$name"
        rm -rf "$work" "$work.log"
    done
}

# The compiler's own libraries, without their debugging symbols.
copy_mingw_runtime() {
    local library
    for library in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
        $target-strip -o "$FARO_WINDOWS_LIBRARIES/bin/$library" \
            "$($target-g++-posix -print-file-name=$library)"
    done
    keep_licences gcc /usr/share/doc/gcc-mingw-w64-base/copyright /usr/share/common-licenses/GPL-3
    keep_licences mingw-w64 /usr/share/doc/mingw-w64-common/copyright
}

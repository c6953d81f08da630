# shellcheck shell=bash
# The libraries that go into a portable package, built from Debian's source packages and kept in build/libraries.

# off PREFIX NAME...: the CMake options that turn those off.
off() { printf " -D$1%s=OFF" "${@:2}"; }

# A row for each, after those that it needs: the source package, and its options. One with SOURCES is built by plain/.
libraries=(
    "zlib -DNAME=z -DSOURCES=[acditu]*.c;zutil.c -DHEADERS=zlib.h;zconf.h"
    "libzstd -DNAME=zstd -DSOURCES=lib/common/*.c;lib/decompress/*.c -DHEADERS=lib/zstd.h;lib/zstd_errors.h
        -DCMAKE_C_FLAGS=-DZSTD_DISABLE_ASM"
    "libsdl2 $(off SDL_ SHARED TEST HAPTIC POWER SENSOR LOCALE VULKAN OPENGLES KMSDRM RPI VIVANTE OSS JACK ESD \
        PIPEWIRE ARTS NAS SNDIO FUSIONSOUND LIBSAMPLERATE VIRTUAL_JOYSTICK WAYLAND_QT_TOUCH)"
    "libsdl2-image $(off SDL2IMAGE_ SAMPLES VENDORED LBM PCX PNM QOI SVG XCF XPM XV JPG_SAVE)"
    "libsdl2-mixer $(off SDL2MIXER_ SAMPLES VENDORED CMD FLAC MOD MP3 MIDI OPUS) -DSDL2MIXER_VORBIS=STB"
    "freetype $(printf ' -DFT_DISABLE_%s=ON' BZIP2 PNG HARFBUZZ BROTLI)"
    "harfbuzz -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF -DCMAKE_CXX_FLAGS=-DHB_TINY"
    "libsdl2-ttf $(off SDL2TTF_ SAMPLES VENDORED) -DSDL2TTF_HARFBUZZ=ON"
    "libzip $(off ENABLE_ COMMONCRYPTO GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 LZMA ZSTD)
        $(off BUILD_ TOOLS REGRESS EXAMPLES DOC) -DHAVE_ARC4RANDOM=OFF" # which would need glibc 2.36
    "pugixml -DCMAKE_CXX_FLAGS=-DPUGIXML_NO_XPATH"
    "fmtlib $(off FMT_ TEST DOC)"
)
# These are only headers, the same for every system, so the installed packages serve.
header_libraries=(libcli11-dev nlohmann-json3-dev robin-map-dev libutfcpp-dev)

sources=$PWD/build/libraries/sources

# Asks this system's own mirrors for sources, with lists of our own so that the system's are left alone.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$sources/apt" -o Dir::Cache="$sources/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_source() {
    local package=$1 download=$sources/download
    [ ! -d "$sources/$package" ] || return 0
    if [ -z "${sources_are_listed:-}" ]; then
        mkdir -p "$sources/apt/partial"
        # shellcheck disable=SC2016,SC1091  # apt fills these in; the file is the system's
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
            "Codename: $(source /etc/os-release && echo "$VERSION_CODENAME")" | sort -u >"$sources/sources.list"
        [ -s "$sources/sources.list" ] || { echo "apt knows no mirror yet. As root, run: apt-get update" >&2 && return 1; }
        source_apt update
        sources_are_listed=yes
    fi
    rm -rf "$download" && mkdir "$download"
    (cd "$download" && source_apt source --only-source "$package" >/dev/null)
    mv "$download"/*/ "$sources/$package"
}

# MinGW's own linker takes minutes over C++ that lld links in a second, and its g++ will call no other.
windows_linker() {
    echo clang++ --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -Qunused-arguments \
        "-L$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")"
}

# use_system linux|windows: sets `prefix`, where its libraries go, and `cmake_options`, which find them there.
use_system() {
    prefix=$PWD/build/libraries/$1
    cmake_options=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
        -DCMAKE_LIBRARY_ARCHITECTURE="$(gcc -print-multiarch)")
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    # The second keeps the builder's folders out of the program.
    export CFLAGS="-ffunction-sections -ffile-prefix-map=$PWD/=" CXXFLAGS="-ffunction-sections -ffile-prefix-map=$PWD/="
    if [ "$1" = windows ]; then
        cmake_options+=(--toolchain "$PWD/scripts/lib/portable/windows.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
        export PKG_CONFIG_LIBDIR=$PKG_CONFIG_PATH
    fi
}

# copy_installed PACKAGE...: their headers, CMake files and licences. The rest of /usr/include is of no use for Windows.
copy_installed() {
    local package file
    mkdir -p "$prefix/licences"
    for package in "$@"; do
        dpkg-query -L "$package" | grep -E '^/usr/(include|.*/cmake)/' | while read -r file; do
            [ ! -f "$file" ] || install -D -p -m 644 "$file" "$prefix/${file#/usr/}"
        done
        cp "/usr/share/doc/$package/copyright" "$prefix/licences/${package%-dev}.txt"
    done
}

# describe NAME LIBRARY [NEEDS]: writes the file for pkg-config, for a library whose static build leaves it out.
# Only the compiler can then tell that one is too old.
describe() {
    mkdir -p "$prefix/lib/pkgconfig"
    printf '%s\n' "Name: $1" "Description: $1" "Version: 9999" "Requires: ${3:-}" "Cflags: -I'$prefix/include'" \
        "Libs: -L'$prefix/lib' -l$2" >"$prefix/lib/pkgconfig/$1.pc"
}

# FreeType's licence asks for a sentence of credit. The others ask only that their notices go with the program.
write_credits() {
    local year
    year=$(grep -m 1 -oP 'Copyright \(C\) 1996-\K[0-9]{4}' "$sources/freetype/include/freetype/freetype.h")
    sed "s/YEAR/$year/" scripts/lib/portable/credits.txt >"$prefix/licences/CREDITS.txt"
}

# Builds each whose row is new or has changed, and puts its licence in $prefix/licences.
build_libraries() {
    local row words package from work=$prefix/work
    mkdir -p "$prefix/built"
    copy_installed "${header_libraries[@]}"
    describe zlib z
    describe libzstd zstd
    describe SDL2_image SDL2_image sdl2
    describe SDL2_mixer SDL2_mixer sdl2
    describe SDL2_ttf SDL2_ttf "sdl2 harfbuzz freetype2"
    for row in "${libraries[@]}"; do
        read -rd '' -a words <<<"$row" || true
        package=${words[0]}
        from=$sources/$package
        [ "$(cat "$prefix/built/$package" 2>/dev/null)" != "${words[*]}" ] || continue
        echo "Building $package" >&2
        fetch_source "$package"
        [[ $row != *-DSOURCES=* ]] || from=scripts/lib/portable/plain
        rm -rf "$work"
        if ! {
            cmake -S "$from" -B "$work" "${cmake_options[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF \
                -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" -DFROM="$sources/$package" "${words[@]:1}" &&
                cmake --build "$work" --target install
        } >"$prefix/$package.log" 2>&1; then
            tail -n 30 "$prefix/$package.log" >&2
            return 1
        fi
        cp "$sources/$package/debian/copyright" "$prefix/licences/$package.txt"
        echo "${words[*]}" >"$prefix/built/$package"
    done
    rm -rf "$work"
    write_credits
}

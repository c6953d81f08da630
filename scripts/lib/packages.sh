# shellcheck shell=bash
# The Debian packages that the project needs, in groups, and how to get the missing ones.

packages_in() {
    case "$1" in
        build) echo g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev \
            nlohmann-json3-dev libcli11-dev libfmt-dev zlib1g-dev libzstd-dev libpugixml-dev libutfcpp-dev \
            robin-map-dev libzip-dev ;;
        test) echo libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool python3 python3-pytest \
            python3-jsonschema python3-pil python3-numpy fonts-unifont vorbis-tools ;;
        lint) echo git clang-16 clang-format-16 clang-tidy-22 libclang-rt-16-dev llvm-16 flake8 mypy shellcheck ;;
        bench) echo libbenchmark-dev libbox2d-dev libchipmunk-dev python3 xvfb xdotool ;;
        package) echo dpkg-dev file ;;
        # SDL needs only the headers of these, and loads them at run time if the player has them.
        linux) echo dpkg-dev libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev libxss-dev \
            libwayland-dev libxkbcommon-dev libdecor-0-dev libegl-dev libgl-dev libasound2-dev libpulse-dev \
            libudev-dev libdbus-1-dev libibus-1.0-dev ;;
        windows) echo dpkg-dev g++-mingw-w64-x86-64-posix clang-16 lld-16 icoutils ;;
        wine) echo g++-mingw-w64-x86-64-posix clang-16 lld-16 wine wine64 python3 python3-pytest python3-pil ;;
        *) echo "unknown package group: $1" >&2 && return 1 ;;
    esac
}

# need_packages GROUP...: installs what is missing on Debian and its relatives; elsewhere, lists what is needed.
need_packages() {
    local group package wanted=() missing=() as_root=()
    for group in "$@"; do
        read -ra wanted <<<"${wanted[*]:-} $(packages_in "$group")"
    done
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's equivalents of: ${wanted[*]}" >&2
        return
    fi

    for package in "${wanted[@]}"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

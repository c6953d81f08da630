# shellcheck shell=bash
# The Debian packages that the project needs, in groups, and how to get the missing ones.

packages_in() {
    case "$1" in
        build) echo g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev \
            nlohmann-json3-dev libcli11-dev libfmt-dev zlib1g-dev libzstd-dev libpugixml-dev libutfcpp-dev \
            robin-map-dev libzip-dev ;;
        test) echo libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool python3 python3-pytest \
            python3-jsonschema python3-pil python3-numpy fonts-unifont vorbis-tools ;;
        # Debian 12 and 13 both have this version, so they judge the code alike. CMakePresets.json names it too.
        clang) echo clang-22 libclang-rt-22-dev llvm-22 ;;
        lint) echo git clang-format-22 clang-tidy-22 flake8 mypy shellcheck ;;
        bench) echo libbenchmark-dev libbox2d-dev libchipmunk-dev python3 xvfb xdotool ;;
        package) echo dpkg-dev file ;;
        # SDL needs only the headers of these, and loads them at run time if the player has them.
        linux) echo dpkg-dev libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev libxss-dev \
            libwayland-dev libxkbcommon-dev libdecor-0-dev libegl-dev libgl-dev libasound2-dev libpulse-dev \
            libudev-dev libdbus-1-dev libibus-1.0-dev ;;
        windows) echo dpkg-dev g++-mingw-w64-x86-64-posix clang lld icoutils ;;
        wine) echo g++-mingw-w64-x86-64-posix clang lld wine wine64 xvfb xauth python3 python3-pytest python3-pil ;;
        portability) echo debootstrap git ;;
        *) echo "unknown package group: $1" >&2 && return 1 ;;
    esac
}

# install_packages PACKAGE...: installs those that are missing, or none of them if apt does not know one.
install_packages() {
    local package missing=() unknown=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One broken source makes this fail, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || echo "apt could not update its lists. Trying with those that it has." >&2
    for package in "${missing[@]}"; do
        [[ $(LC_ALL=C apt-cache policy "$package") == *'Candidate: '[0-9]* ]] || unknown+=("$package")
    done
    if [ ${#unknown[@]} -gt 0 ]; then
        echo "Cannot go on, because apt does not know these packages: ${unknown[*]}" >&2
        echo "Debian 12 and 13 have them. This system may be too old, or apt may lack a source, such as Ubuntu's universe." >&2
        return 1
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# An older CMake cannot read the presets, so it would stop before it could say what it needs.
check_cmake() {
    local least found
    least=$(sed -nE 's/^cmake_minimum_required\(VERSION ([0-9.]+).*/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../../CMakeLists.txt")
    found=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
    [ "$(printf '%s\n' "$least" "$found" | sort -V | sed -n 1p)" != "$least" ] || return 0
    echo "Foothold cannot be built. cmake: needs $least or later, and found ${found:-none}. See docs/building.md." >&2
    return 1
}

# need_packages GROUP...: installs what is missing on Debian and its relatives; elsewhere, lists what is needed.
need_packages() {
    local group wanted=()
    for group in "$@"; do
        read -ra wanted <<<"${wanted[*]:-} $(packages_in "$group")"
    done
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_packages "${wanted[@]}"
    else
        echo "This is not Debian. If the build fails, install your system's equivalents of: ${wanted[*]}" >&2
    fi
    [[ " $* " != *" build "* ]] || check_cmake
}

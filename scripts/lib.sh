# shellcheck shell=bash
# What the scripts and .ci/run share: finding what is missing, and building.

# shellcheck disable=SC2034 # For the scripts that source this one.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)


has_command() { command -v "$1" >/dev/null; }

# Asking the compiler also finds what was installed without a package manager.
has_header() {
    local -r header=$1
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$header" |
        "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1
}

# Needs are named as Debian's packages.
has() {
    local -r package=$1
    case $package in
        g++) has_command "${CXX:-c++}" ;;
        libncurses-dev) has_header curses.h ;;
        libcli11-dev) has_header CLI/CLI.hpp ;;
        catch2) has_header catch2/catch.hpp || has_header catch2/catch_test_macros.hpp ;;
        libvterm-dev) has_header vterm.h ;;
        *) has_command "$package" ;;
    esac
}

require() {
    local -a missing=() as_root=()
    local package
    for package in "$@"; do has "$package" || missing+=("$package"); done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then as_root=(sudo); fi
    if ! has_command apt-get || { ((EUID != 0)) && ! has_command sudo; }; then
        echo "Please install these (as Debian names them) and run this again: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# shellcheck disable=SC2034
readonly for_playing=(g++ make cmake libncurses-dev libcli11-dev)
# shellcheck disable=SC2034
readonly for_testing=("${for_playing[@]}" catch2 libvterm-dev)

cores() { getconf _NPROCESSORS_ONLN; }

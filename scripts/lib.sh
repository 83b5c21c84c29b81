# shellcheck shell=bash
# The scripts and .ci/run share these functions, which install dependencies and run CMake.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

has_command() { command -v "$1" >/dev/null; }

cores() { getconf _NPROCESSORS_ONLN; }

package_for() {
    local -r manager=$1 need=$2
    case $manager:$need in
        apt-get:c++ | apk:c++) echo g++ ;;
        apt-get:clang++-19) echo clang-19 ;;
        dnf:c++) echo gcc-c++ ;;
        pacman:c++ | brew:c++) echo gcc ;;
        apt-get:ncurses | apt-get:cli11 | apt-get:utfcpp) echo "lib$need-dev" ;;
        apt-get:libvterm | apk:ncurses | apk:cli11 | apk:libvterm) echo "$need-dev" ;;
        dnf:ncurses | dnf:cli11 | dnf:libvterm) echo "$need-devel" ;;
        apt-get:sqlite) echo libsqlite3-dev ;;
        apk:sqlite) echo sqlite-dev ;;
        dnf:sqlite) echo sqlite-devel ;;
        dnf:utfcpp) echo utf8cpp-devel ;;
        pacman:utfcpp | brew:utfcpp) echo utf8cpp ;;
        dnf:catch2) echo catch-devel ;;
        pacman:python3) echo python ;;
        apk:catch2) echo catch2-3 ;;
        *) echo "$need" ;;
    esac
}

install_packages() {
    local manager need
    local -a packages=() command=()
    for manager in apt-get dnf pacman apk brew ''; do has_command "$manager" && break; done
    for need in "$@"; do packages+=("$(package_for "$manager" "$need")"); done
    case $manager in
        apt-get) command=(apt-get install -y -qq --no-install-recommends) ;;
        dnf) command=(dnf install -y) ;;
        pacman) command=(pacman -S --needed --noconfirm) ;;
        apk) command=(apk add) ;;
        brew) command=(brew install) ;;
        *) echo "Please install these, and run this again: $*" >&2 && exit 1 ;;
    esac
    command+=("${packages[@]}")

    local -a runner=(env DEBIAN_FRONTEND=noninteractive)
    if [[ $manager != brew && $(id -u) != 0 ]]; then
        has_command sudo || { echo "Please run this as root: ${command[*]}" >&2 && exit 1; }
        runner=(sudo "${runner[@]}")
    fi
    echo "Installing what is missing: ${command[*]}" >&2
    # The update fails if any one source is broken, but the other sources may still have the
    # packages.
    [[ $manager != apt-get ]] || "${runner[@]}" apt-get update -qq >&2 </dev/null || true
    "${runner[@]}" "${command[@]}" >&2 </dev/null ||
        { echo "That failed. Please install these, and run this again: ${packages[*]}" >&2 && exit 1; }
}

require() {
    local -a missing=()
    local program
    for program in "$@"; do has_command "$program" || missing+=("$program"); done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# Prints the path of the named build folder. If another user, such as root, has built there, it
# prints the path of a separate folder for the current user.
build_folder() {
    local -r folder=$root/$1
    if [[ -e $folder && -n $(find "$folder" -maxdepth 2 ! -user "$(id -u)" -print -quit) ]]; then
        echo "$folder-$(id -u)"
    else
        echo "$folder"
    fi
}

forget_configuration() {
    local -r folder=$1
    find "$folder" \( -name CMakeCache.txt -o -name CMakeFiles \) -prune -exec rm -rf {} +
}

# `configure FOLDER TESTING [OPTION...]` runs CMake, and installs any libraries that CMake reports
# as missing. A new folder gets BUILD_TESTING=TESTING and a unity build, which makes the first build
# faster. The options override both, and an existing folder keeps its settings.
configure() {
    local -r folder=$1 testing=$2 log=$1/configure.log
    shift 2
    if [[ -n ${CXX:-} ]]; then require make cmake; else require c++ make cmake; fi
    mkdir -p "$folder"
    if [[ -e $folder/CMakeCache.txt ]] && cmake -S "$root" -B "$folder" "$@" >"$log" 2>&1; then
        return
    fi
    # Large batches take the least work, so they are only as small as will keep every core busy.
    local -ra defaults=("-DBUILD_TESTING=$testing" -DCMAKE_UNITY_BUILD=ON
        "-DCMAKE_UNITY_BUILD_BATCH_SIZE=$((112 / $(cores) + 2))")
    local attempt
    local -a missing
    for attempt in first last; do
        forget_configuration "$folder"
        cmake -S "$root" -B "$folder" "${defaults[@]}" "$@" >"$log" 2>&1 && return
        read -ra missing <<<"$(sed -n 's/^ *Missing://p' "$log")"
        [[ $attempt == first && ${#missing[@]} != 0 ]] || break
        install_packages "${missing[@]}"
    done
    cat "$log" >&2
    exit 1
}

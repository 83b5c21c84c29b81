#!/usr/bin/env bash
# Runs scripts/play on a toy project, with fake package managers on PATH.
set -euo pipefail
readonly source=$1 cmake=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() { echo "FAILED: $*" >&2 && cat "$work/log" >&2 && exit 1; }
fake_command() { printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1" && chmod +x "$work/bin/$1"; }
play() { PATH=$work/bin CXX=unused "$@" 2>"$work/log"; }

# Creates the toy project, whose program prints a greeting. CMake reports its libraries as missing
# until the file "installed" exists.
create_project() {
    rm -rf "${work:?}"/{bin,project,moved,installed}
    mkdir -p "$work"/{bin,project/{cmake,include,src}}
    cp -r "$source/scripts" "$work/project"
    for tool in bash cat chmod cp dirname env find getconf make mkdir mv readlink rm sed sleep \
        touch uname; do
        ln -s "$(type -P "$tool")" "$work/bin"
    done
    ln -s "$cmake" "$work/bin/cmake"
    fake_command id "echo $(id -u)"
    fake_command sudo 'exec "$@"'
    printf '#!/bin/sh\necho hello\n' >"$work/project/src/greeting"
    cat >"$work/project/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(toy NONE)
if(NOT EXISTS $work/installed)
  message(FATAL_ERROR "Missing: ncurses cli11 utfcpp sqlite catch2 libvterm")
elseif(BUILD_TESTING)
  message(FATAL_ERROR "Missing: catch2")
endif()
add_custom_target(tictactoe COMMAND cp \${PROJECT_SOURCE_DIR}/src/greeting tictactoe
  COMMAND chmod +x tictactoe COMMAND bash -c "[ ! -e $work/edit ] || . $work/edit" VERBATIM)
END
}

while read -r manager wanted; do
    create_project
    fake_command "$manager" "[ \$1 != update ] && echo \"\$*\" >$work/installed"
    [[ $(play "$work/project/scripts/play") == hello ]] || fail "$manager did not lead to a game"
    [[ $(<"$work/installed") == *" $wanted" ]] || fail "$manager was given $(<"$work/installed")"
done <<END
apt-get libncurses-dev libcli11-dev libutfcpp-dev libsqlite3-dev catch2 libvterm-dev
dnf ncurses-devel cli11-devel utf8cpp-devel sqlite-devel catch-devel libvterm-devel
pacman ncurses cli11 utf8cpp sqlite catch2 libvterm
apk ncurses-dev cli11-dev utfcpp sqlite-dev catch2-3 libvterm-dev
brew ncurses cli11 utf8cpp sqlite catch2 libvterm
END

create_project
if play "$work/project/scripts/play"; then fail "it played without its libraries"; fi
grep -q 'install these.*ncurses cli11' "$work/log" || fail "what is missing was not named"

touch "$work/installed"
if "$cmake" -S "$work/project" -B "$work/project/build" -DBUILD_TESTING=ON >"$work/log" 2>&1; then
    fail "the toy's tests should be missing"
fi
[[ $(play "$work/project/scripts/play") == hello ]] || fail "a failed configuration was not replaced"

mv "$work/project" "$work/moved"
edit() { sleep 0.05 && printf '#!/bin/sh\necho %s\n' "$1" >"$work/moved/src/greeting"; }
edit moved
[[ $(play "$work/moved/scripts/play") == moved ]] || fail "a moved checkout was not rebuilt"

edit before
echo "sleep 0.05; echo 'echo during' >>$work/moved/src/greeting; rm $work/edit" >"$work/edit"
[[ $(play "$work/moved/scripts/play") == before ]] || fail "the edit came too early"
[[ $(play "$work/moved/scripts/play") == *during ]] || fail "an edit during the build was lost"
edit during

ln -s "$work/moved/scripts/play" "$work/bin/link"
[[ $(play link) == during ]] || fail "a link to the script failed"
[[ $(cd "$work/moved" && CDPATH=. play scripts/play) == during ]] || fail "CDPATH got in the way"

fake_command id "echo $(($(id -u) + 1))"
[[ $(play link) == during && -d $work/moved/build-$(($(id -u) + 1)) ]] ||
    fail "another user's build folder was used"

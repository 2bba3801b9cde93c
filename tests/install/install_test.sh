#!/usr/bin/env bash
# Usage: install_test.sh installed|fetched SOURCE_FOLDER BUILD_FOLDER [CMAKE_OPTION...]
set -euo pipefail
source_folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
consumer=$scratch/consumer
options=("${@:4}")

# Each C++ example of the manual is a whole program. Those that read files need more than the core.
mkdir "$scratch"/{core,files,refused}
awk -v folder="$scratch/core" '/^```/ { file = /cpp$/ ? folder "/example" ++count ".cpp" : ""; next }
    file { print > file }' "$source_folder/docs/library.md"
grep -lZE '<hexscope/(io|diagnose)/' "$scratch"/core/*.cpp | xargs -0 mv -t "$scratch/files"

# Usage: configure EXAMPLES [CMAKE_OPTION...]
configure() {
    rm -rf "$consumer"
    cmake -S "$source_folder/tests/install/consumer" -B "$consumer" -G Ninja -DCMAKE_UNITY_BUILD=ON \
        --no-warn-unused-cli "-DEXAMPLES=$scratch/$1" "${options[@]}" "${@:2}"
}

# As `configure`, and then each example must print what its comments say.
run_examples() {
    local example program
    configure "$@"
    for example in "$scratch/$1"/*.cpp; do
        program=$(basename "$example" .cpp)
        cmake --build "$consumer" --target "$program"
        "$consumer/$program" >"$scratch/printed"
        diff "$scratch/printed" <(sed -n 's|.*; *// ||p' "$example")
    done
}

# Usage: fails_saying WORDS COMMAND...
fails_saying() {
    local said
    if said=$("${@:2}" 2>&1) || ! tr -s ' \n' ' ' <<<"$said" | grep -F "$1" >/dev/null; then
        echo "expected a failure that says: $1"$'\n'"$said" >&2
        return 1
    fi
}

# With `false` read as a cost of 0, walls would be free.
refuses_bool_costs() {
    cat >"$scratch/refused/bool_costs.cpp" <<'END'
#include <hexscope/search.hpp>
using namespace hexscope;
int main() { return a_star(Plane{}, {0, 0}, {2, 0}, [](Hex cell) { return cell != Hex{1, 0}; }, 1) ? 0 : 1; }
END
    configure refused
    fails_saying "std::nullopt for a wall" cmake --build "$consumer"
}

if [[ $1 == installed ]]; then
    prefix="$scratch/préfix with spaces"
    rm -f "$3/hexscope.1" # Installing must need no more than the program.
    cmake --install "$3" --prefix "$prefix" >/dev/null
    cd "$scratch"
    "$prefix/bin/hexscope" figure cubes -o cubes.svg
    grep -q '^\.SS check$' "$prefix/share/man/man1/hexscope.1"
    # shellcheck source=app/packaging/completion.bash
    source "$prefix/share/bash-completion/completions/hexscope"
    COMP_WORDS=(hexscope path --cos) COMP_CWORD=2
    _hexscope "$prefix/bin/hexscope"
    [[ ${COMPREPLY[*]} == --cost ]]

    options+=("-DCMAKE_PREFIX_PATH=$prefix")
    no_packages=(-DCMAKE_DISABLE_FIND_PACKAGE_{fmt,ICU,pugixml,ZLIB,PNG,PkgConfig}"=ON")
    run_examples core "${no_packages[@]}"
    configure core -DOWN_FMT=ON
    run_examples files
    configure files "-DCOMPONENTS=io;diagnose"
    fails_saying "need fmt::fmt, ICU::i18n" configure files -DCOMPONENTS=io "${no_packages[@]}"
    fails_saying "no component named window" configure core -DCOMPONENTS=window
    refuses_bool_costs
else
    # A repository of the library's files as they are now, committed or not.
    git init -q -b snapshot "$scratch/repository"
    cp -R "$source_folder"/{CMakeLists.txt,LICENSE,cmake,core} "$scratch/repository"
    git -C "$scratch/repository" add .
    git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
    run_examples core "-DHEXSCOPE_GIT=file://$scratch/repository"
fi

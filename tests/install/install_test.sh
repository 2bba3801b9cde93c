#!/usr/bin/env bash
# Usage: install_test.sh installed|fetched SOURCE_FOLDER BUILD_FOLDER [CMAKE_OPTION...]
set -euo pipefail
source_folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Builds the manual's example, which must print what its comments say.
use_library() {
    # shellcheck disable=SC2016 # Those are Markdown's backticks.
    sed -n '/^```cpp$/,/^```$/{/^```/!p}' "$source_folder/docs/library.md" >"$scratch/example.cpp"
    cmake -S "$source_folder/tests/install/consumer" -B "$scratch/consumer" -G Ninja -DCMAKE_UNITY_BUILD=ON \
        "-DEXAMPLE=$scratch/example.cpp" "$@"
    cmake --build "$scratch/consumer" --target consumer
    diff <("$scratch/consumer/consumer") <(sed -n 's|.*; *// ||p' "$scratch/example.cpp")
}

# With `false` read as a cost of 0, walls would be free.
refuses_bool_costs() {
    local said
    cat >"$scratch/example.cpp" <<'END'
#include <hexscope/search.hpp>
using namespace hexscope;
int main() { return a_star(Plane{}, {0, 0}, {2, 0}, [](Hex cell) { return cell != Hex{1, 0}; }, 1) ? 0 : 1; }
END
    ! said=$(cmake --build "$scratch/consumer" --target consumer 2>&1) && grep -q "std::nullopt for a wall" <<<"$said"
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
    use_library "-DCMAKE_PREFIX_PATH=$prefix" "${@:4}"
    refuses_bool_costs
else
    # A repository of the library's files as they are now, committed or not.
    git init -q -b snapshot "$scratch/repository"
    cp -R "$source_folder"/{CMakeLists.txt,LICENSE,cmake,core} "$scratch/repository"
    git -C "$scratch/repository" add .
    git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
    use_library "-DHEXSCOPE_GIT=file://$scratch/repository"
fi

#!/usr/bin/env bash
# Usage: install_test.sh installed|fetched SOURCE_FOLDER BUILD_FOLDER
set -euo pipefail
source_folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

use_library() {
    cmake -S "$source_folder/tests/install/consumer" -B "$scratch/consumer" -G Ninja -DCMAKE_UNITY_BUILD=ON "$@"
    cmake --build "$scratch/consumer" --target consumer
    [[ $("$scratch/consumer/consumer") == "3 5" ]]
}

if [[ $1 == installed ]]; then
    prefix="$scratch/préfix with spaces"
    cmake --install "$3" --prefix "$prefix" >/dev/null
    cd "$scratch"
    "$prefix/bin/hexscope" figure cubes -o cubes.svg
    grep -q '^\.SS check$' "$prefix/share/man/man1/hexscope.1"
    # shellcheck source=app/packaging/completion.bash
    source "$prefix/share/bash-completion/completions/hexscope"
    COMP_WORDS=(hexscope path --cos) COMP_CWORD=2
    _hexscope "$prefix/bin/hexscope"
    [[ ${COMPREPLY[*]} == --cost ]]
    use_library "-DCMAKE_PREFIX_PATH=$prefix"
else
    # A repository of the library's files as they are now, committed or not.
    git init -q -b snapshot "$scratch/repository"
    cp -R "$source_folder"/{CMakeLists.txt,LICENSE,cmake,core} "$scratch/repository"
    git -C "$scratch/repository" add .
    git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
    use_library "-DHEXSCOPE_GIT=file://$scratch/repository"
fi

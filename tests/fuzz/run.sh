#!/usr/bin/env bash
# Usage: run.sh HEXSCOPE FUZZER WORK_FOLDER SECONDS JOBS [READER...]
# Each reader keeps its corpus, its log and any finding in a folder of its own.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
program=$1 fuzzer=$2 work=$3 seconds=$4 jobs=$5
shift 5
(($#)) || set -- tmx tmj hexmap wesnoth tileset godot unity hexjson textmapper join table trace growing log pairs text lesson link remembered

# The files that the Tiled seeds name.
lay_out_tiles() {
    "$program" export "$root/docs/examples/costs.csv" --width 40 -o sheet.png
    cp "$root/tests/fuzz/seeds/tileset/sheet.tsx" set.tsx
    cp "$root/tests/fuzz/seeds/tmx/infinite.tmx" outside-tileset.tmx
}

export_tiled_seeds() {
    local map
    for map in "$root"/tests/fuzz/seeds/tmx/*; do
        cp "$map" seed.tmx
        "$program" export seed.tmx -o "seed.$1"
        mv "seed.$1" "seeds/${map##*/}.$1"
    done
}

seed() {
    local examples=$root/docs/examples own=$root/tests/fuzz/seeds
    [[ -d $own/$1 ]] && cp "$own/$1"/* seeds
    lay_out_tiles
    # Links, names and symbols.
    case $1 in
    tmx | tmj) "$program" export "$root/tests/core/io/hexmap/version-2.hexmap" -o "linked.$1" && cp "linked.$1" seeds ;;
    godot) "$program" export "$root/tests/core/io/hexmap/version-2.hexmap" -o linked.tscn && cp linked.tscn seeds ;;
    table) "$program" export "$root/tests/core/io/hexmap/version-2.hexmap" -o seeds/linked.json ;;
    esac
    case $1 in

    tmj) export_tiled_seeds tmj ;;
    hexmap)
        export_tiled_seeds hexmap && cp "$root"/tests/core/io/hexmap/*.hexmap seeds
        local level
        for level in "$own"/{godot,unity,hexjson}/*; do
            "$program" export "$level" -o "seeds/${level##*/}.hexmap"
        done
        ;;
    godot) touch project.godot && "$program" export "$own/hexjson/wards.hexjson" -o own.tscn && cp own.tscn seeds ;;
    unity) mkdir -p Assets && cp "$own/unity/instance.unity" Assets/map.prefab && printf 'guid: c' >Assets/map.prefab.meta ;;
    join) cp "$own/hexjson/wards.hexjson" . ;;
    table | growing) cp "$own"/{table,trace}/* "$examples"/{costs.csv,patrol.log} seeds && head -5 "$examples/flood.jsonl" >seeds/flood ;;
    log)
        "$program" vectors --coords odd-r | split -l 1 - seeds/flat-
        "$program" vectors --coords site | sed 's/^{/{"coords":"site",/' | split -l 1 - seeds/solid-
        grep '^{"op"' "$root/docs/debugging.md" >seeds/manual
        head -4 "$examples/truncated-rows.jsonl" >seeds/wrong
        # Each record once more, under a line that has every rule.
        local rules=(--board 8x6 --wrap '8,0' --step 5 --sight line --width 48 --height 54 --side 26 --camera '5,5' --zoom 2)
        "$program" vectors --coords odd-r "${rules[@]}" | sed '1{h;d};x;p;x' | split -l 6 - seeds/rules-
        ;;
    pairs) cp "$examples/cell-pixels.csv" seeds ;;
    text) printf '%s\n' 'Vector2i(3, -1)' '{q: 3, r: -1}' '1 2 3 -6' '5 1 d +2 -3' ABCB '#10203040' | split -l 1 - seeds/ ;;
    # A file for each step, with the lines above the first.
    lesson | link) awk 'FNR == 1 { top = ""; out = "" } /^\[step\]/ { out = "seeds/" NR; printf "%s", top >out }
        out == "" { top = top $0 "\n" } out != "" { print >out }' "$root"/app/features/lessons/built_in/* ;;
    esac
}

# The words that the readers know, and numbers at the edges of their types.
dictionary() {
    grep -rohE '"[A-Za-z_][A-Za-z0-9_-]{1,24}"' "$root"/core/src/{io,diagnose,notation} "$root"/app/features/{lessons,*/feature.cpp} | sort -u
    printf '"%s"\n' 65536 1000000000 2147483647 4294967295 9223372036854775807 -9223372036854775808 1e308 1e-320 nan inf
}

fuzz() {
    mkdir -p "$work/$1"/{seeds,corpus}
    cd "$work/$1"
    seed "$1" >seeds.log 2>&1
    dictionary >words
    # With this much instrumented code, the entropic schedule takes most of the time for itself.
    if HEXSCOPE_READER=$1 "$fuzzer" corpus seeds -dict=words "-max_total_time=$seconds" -timeout=25 -max_len=4096 \
        -entropic=0 -rss_limit_mb=4096 >fuzz.log 2>&1; then
        echo "$1: $(grep '^Done' fuzz.log)"
    else
        echo "$1: FAILED; see $work/$1/fuzz.log"
        return 1
    fi
}

export -f lay_out_tiles export_tiled_seeds seed dictionary fuzz
export root program fuzzer work seconds
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" bash -c 'fuzz "$0"'

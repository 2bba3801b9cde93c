#!/usr/bin/env bash
# Usage: run.sh HEXSCOPE FUZZER WORK_FOLDER SECONDS JOBS [READER...]
# Each reader keeps its corpus, its log and any finding in a folder of its own.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
program=$1 fuzzer=$2 work=$3 seconds=$4 jobs=$5
shift 5
(($#)) || set -- tmx tmj hexmap wesnoth table log pairs text lesson

seed() {
    local examples=$root/docs/examples
    case $1 in
    tmx | tmj | hexmap) "$program" export "$examples/costs.csv" -o "seeds/costs.$1" ;;
    wesnoth) printf 'border_size=1\nusage=map\n\nGg, Ww^Bw/, Gg\nGg, 1 Kh, Gg\nGg, Gg, Gg\n' >seeds/small.map ;;
    table) cp "$examples"/{costs.csv,patrol.log,flood.jsonl} seeds ;;
    log) "$program" vectors --coords odd-r | split -l 3 - seeds/ ;;
    pairs) cp "$examples/cell-pixels.csv" seeds ;;
    text) printf '%s\n' 'Vector2i(3, -1)' '{q: 3, r: -1}' '5 1 d +2 -3' ABCB | split -l 1 - seeds/ ;;
    lesson) cp "$root"/app/lessons/* seeds ;;
    esac
}

fuzz() {
    mkdir -p "$work/$1"/{seeds,corpus}
    cd "$work/$1"
    seed "$1" 2>seeds.log
    if HEXSCOPE_READER=$1 "$fuzzer" corpus seeds "-max_total_time=$seconds" -timeout=25 -max_len=4096 \
        -rss_limit_mb=4096 2>fuzz.log; then
        echo "$1: $(grep '^Done' fuzz.log)"
    else
        echo "$1: FAILED; see $work/$1/fuzz.log"
        return 1
    fi
}

export -f seed fuzz
export root program fuzzer work seconds
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" bash -c 'fuzz "$0"'

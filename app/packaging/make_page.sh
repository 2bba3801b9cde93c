#!/usr/bin/env bash
# make_page.sh program IN.wasm OUT.wasm     lets the program's jobs be suspended, and optimises it
# make_page.sh page IN.wasm IN.js OUT.html  puts that, Emscripten's script and ours into one file
set -euo pipefail

here=$(dirname "${BASH_SOURCE[0]}")
largest_page=8000000

make_program() {
    # These never call back into a job, and are smaller and faster as they are.
    local plain='Im*,_cairo*,cairo_*,pixman_*,_pixman*,FT_*,ft_*,tt_*,cff_*,af_*,icu_72::*,ucnv_*,ZSTD_*,png_*'
    "$(em-config BINARYEN_ROOT)/bin/wasm-opt" "$1" --output "$2" --asyncify --pass-arg=asyncify-ignore-imports \
        "--pass-arg=asyncify-removelist@$plain" -Os --strip-debug --strip-producers
}

# Inside a script element, HTML gives only these a meaning.
as_script() { sed 's#</script#<\\/script#gI; s#<!--#<\\x21--#g'; }

# The file's length, and then Z85, which is a sixteenth shorter than base64. `~` stands for its `<`.
as_text() {
    local bytes
    bytes=$(wc -c <"$1")
    printf '%s ' "$bytes"
    cat "$1" <(head -c $((-bytes & 3)) /dev/zero) | basenc --z85 --wrap 0 | tr '<' '~'
}

make_page() {
    local line bytes
    while IFS= read -r line; do
        case $line in
        @icon@) echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(base64 -w 0 "$here/hexscope.svg")\">" ;;
        @program@) gzip --best --no-name <"$1" >"$1.gz" && as_text "$1.gz" ;;
        @runtime@) esbuild --minify <"$2" | as_script ;;
        @script@) esbuild --bundle --minify --target=es2020 "$here/../platform/web/page/main.ts" | as_script ;;
        *) echo "$line" ;;
        esac
    done <"$here/../platform/web/page/page.html" >"$3.part"
    bytes=$(wc -c <"$3.part")
    if ((bytes > largest_page)); then
        echo "the page has $bytes bytes, and may have $largest_page" >&2
        exit 1
    fi
    mv "$3.part" "$3"
}

"make_$1" "${@:2}"

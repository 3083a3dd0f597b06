#!/bin/sh
# Plays every game here again and saves what it prints, after a deliberate change of wording.
# Read the diff afterwards. Usage: sh tests/game/played/rewrite.sh build
set -eu
PATH=$(cd "$1" && pwd):$PATH
cd "$(dirname "$0")"
for game in *.txt; do
    line=$(sed -n '1s/^\$ //p' "$game")
    output=$(sed -n 's/^> //p' "$game" | sh -c "$line" 2>&1)
    printf '$ %s\n%s\n' "$line" "$output" >"$game"
done

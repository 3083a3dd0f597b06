#!/bin/sh
# Generates, checks, draws and plays a cave in BUILD/demo. With no terminal it plays the key.
set -eu
PATH=$(cd "$1" && pwd):$PATH
mkdir -p "$1/demo"
draws=$(test -x "$1/cavedot" && echo yes || echo no)
cd "$1/demo"

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

show cavegen -s demo -d medium --steps 8-10 -o caves.dat
show cavecheck --grade
if [ "$draws" = yes ]; then
    show cavedot -o key.pdf
    echo "The answer key is $1/demo/key.pdf"
fi
if [ -t 0 ] && [ -t 1 ]; then
    show wumpus -s demo
else
    cavecheck --key | sed -n 's/^  .*\. //p' | show wumpus -s demo
fi

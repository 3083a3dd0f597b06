#!/bin/sh
# Builds for other platforms on Debian, with warnings as errors. `make platforms` runs it.
#   musl, 32 bits   all is built, and the seed catalogue is run
#   macOS           all is built and installed, the tests too, and nothing is run
# Debian has the other libraries only for itself. So their headers are borrowed, and stand-ins with
# the same symbols are linked, which the catalogue never calls. Its utf8proc and libcsv are real.
set -eu
build=$1
top=$(mkdir -p "$build/platforms" && cd "$build/platforms" && pwd)
LIBRARIES='jansson libarchive libseccomp ncursesw libgvc libcgraph pangocairo cmocka vterm'
HEADERS='jansson.h jansson_config.h curses.h ncurses_dll.h unctrl.h term.h cmocka.h vterm.h
         vterm_keycodes.h utf8proc.h csv.h graphviz seccomp.h seccomp-syscalls.h archive.h
         archive_entry.h'
# Pango's headers need those of several others, each in a folder of its own.
PANGO_FLAGS=$(pkg-config --cflags-only-I pangocairo)

stand_ins() {
    folder=$(pkg-config --variable=libdir jansson)
    for flag in $(pkg-config --libs-only-l "$@") -lcsv; do
        nm -D --defined-only "$(ls "$folder/lib${flag#-l}".so.* | head -n 1)"
    done | sed 's/@.*//' | sort -u -k 3 | awk '
        $2 == "T"     { print "__attribute__((weak)) void " $3 "(void) { __builtin_trap(); }" }
        $2 ~ /[BDR]/  { print "__attribute__((weak)) long " $3 "[1];" }'
}

# borrow PLATFORM COMPILER [FOLDER OF REAL LIBRARIES]: what pkg-config will offer when building for it
borrow() {
    borrowed=$top/$1/borrowed
    mkdir -p "$borrowed"
    for header in $HEADERS; do ln -sfn "/usr/include/$header" "$borrowed/$header"; done
    # shellcheck disable=SC2086 # lists of words
    stand_ins $LIBRARIES libutf8proc | $2 -w -fno-builtin -fPIC -c -xc - -o "$borrowed/stand-ins.o"
    for library in $LIBRARIES libutf8proc; do
        printf '%s\n' "Name: $library" 'Description: borrowed' \
            "Version: $(pkg-config --modversion "$library")" \
            "Cflags: -I$borrowed -I$borrowed/graphviz $PANGO_FLAGS" \
            'Libs:' >"$borrowed/$library.pc"
    done
    linked="${3:+$3/libutf8proc.a $3/libcsv.a} $borrowed/stand-ins.o"
}

# make_for PLATFORM ARGUMENT...
make_for() {
    platform=$1
    shift
    PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$top/$platform/borrowed \
        ${MAKE:-make} BUILD="$build/platforms/$platform" CFLAGS='-O2 -Werror' \
        CSV_FLAGS="-isystem $borrowed" CSV_LIBS= SETUP=: PROGRAM_LIBS="$linked -lm" "$@"
}

# run_catalogue PLATFORM COMPILER FOLDER
run_catalogue() {
    borrow "$@"
    for headers in linux asm-generic "$(gcc -print-multiarch)/asm"; do # the kernel's, for seccomp.h
        ln -sfn "/usr/include/$headers" "$borrowed/${headers##*/}"
    done
    make_for "$1" CC="$2" all
    PROGRAM_FOLDER=$top/$1 "$build/tests/cli/test_seeds"
    echo "$1: built with no warning, and every seed gives the same bytes."
}

# zig has a current clang and the headers of macOS. It cannot merge objects as Apple's linker does.
build_for_macos() {
    tools=$top/mac-tools apple=$top/mac-tools/bin/arm64-apple-darwin20.0.0
    [ -x "$apple-nm" ] ||
        micromamba create -q -y -p "$tools" -c conda-forge zig=0.15 ld64_osx-arm64 cctools_osx-arm64
    export ZIG_GLOBAL_CACHE_DIR="$top/zig-cache" ZIG_LOCAL_CACHE_DIR="$top/zig-cache"
    compiler="$tools/bin/zig cc -target aarch64-macos"
    borrow macos "$compiler"
    echo 'void iconv(void) {} void iconv_open(void) {} void iconv_close(void) {}' |
        $compiler -dynamiclib -xc - -o "$borrowed/libiconv.dylib"
    make_for macos SYSTEM=Darwin CC="$compiler" LDFLAGS="-L$borrowed" LD="$apple-ld" \
        AR="$apple-ar" DESTDIR="$top/macos/stage" PREFIX=/opt/cave test-programs install
    library=$top/macos/stage/opt/cave/lib/libcave
    "$apple-otool" -D "$library.dylib" | grep -qx /opt/cave/lib/libcave.1.dylib
    "$apple-nm" -gUj "$library.a" "$library.dylib" | grep '^_[^_]' >"$top/macos/exported"
    grep -q '^_cave_read$' "$top/macos/exported"
    if grep -v '^_cave_' "$top/macos/exported"; then exit 1; fi
    echo 'macOS: compiled with no warning, linked and installed. Nothing was run.'
}

run_catalogue musl musl-gcc "$(pkg-config --variable=libdir libutf8proc)"
if [ "$(uname -m)" = x86_64 ]; then
    run_catalogue 32-bit 'gcc -m32' /usr/lib/i386-linux-gnu
else
    echo 'SKIPPED: 32 bits, since this machine is not x86-64.'
fi
if command -v micromamba >/dev/null; then
    build_for_macos
else
    echo 'SKIPPED: the build for macOS, since there is no micromamba to install zig with.'
fi

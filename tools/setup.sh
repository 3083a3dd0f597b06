#!/bin/sh
# Installs what is missing from each GROUP, or with --require only says what is needed.
#   setup.sh GROUP...            groups: build graphviz test web browser lint fuzz bench platforms
#   setup.sh --require LIBRARY
#   setup.sh --require web
set -eu

# group, Debian package, Homebrew formula, and how to tell that it is there. A dash is for what a
# Mac has already, or cannot use.
NEEDS='
build     pkg-config           pkgconf      program  pkg-config
build     libutf8proc-dev      utf8proc     library  libutf8proc
build     libjansson-dev       jansson      library  jansson
build     libcsv-dev           libcsv       header   csv.h
build     libarchive-dev       libarchive   library  libarchive
build     libseccomp-dev       -            library  libseccomp
build     libncurses-dev       ncurses      library  ncursesw
graphviz  libgraphviz-dev      graphviz     library  libgvc
graphviz  libgraphviz-dev      graphviz     library  libcgraph
graphviz  libpango1.0-dev      pango        library  pangocairo
graphviz  graphviz             graphviz     program  dot
graphviz  fontconfig           fontconfig   program  fc-list
graphviz  fonts-liberation     -            font     Liberation.Sans
graphviz  poppler-utils        poppler      program  pdftotext
graphviz  libxml2-utils        -            program  xmllint
graphviz  fonts-dejavu-core    -            font     DejaVu.Sans
graphviz  fonts-wqy-microhei   -            font     WenQuanYi.Micro
test      libcmocka-dev        cmocka       library  cmocka
test      libvterm-dev         libvterm     library  vterm
test      ncurses-base         -            terminal xterm-256color
test      libarchive-tools     -            program  bsdtar
test      procps               -            program  ps
web       clang                -            program  clang
web       lld                  -            program  wasm-ld
web       wasi-libc            -            file     /usr/lib/wasm32-wasi/libc.a
web       libclang-rt-dev-wasm32 -          wasm     builtins
web       nodejs               node         program  node
web       npm                  node         program  npm
browser   poppler-utils        poppler      program  pdftotext
browser   chromium             -            program  chromium
lint      gcc                  -            program  gcc
lint      clang                -            program  clang
lint      clang-format         clang-format program  clang-format
lint      clang-tidy           -            program  clang-tidy
lint      mandoc               mandoc       program  mandoc
lint      libigraph-dev        igraph       library  igraph
fuzz      clang                -            program  clang
fuzz      libclang-rt-dev      -            runtime  fuzzer
bench     libarchive-tools     -            program  bsdtar
bench     python3              python       program  python3
bench     nauty                -            program  nauty-genrang
bench     libigraph-dev        igraph       library  igraph
platforms musl-tools           -            program  musl-gcc
platforms gcc-multilib         -            x86-file /usr/include/asm
platforms libutf8proc-dev:i386 -            x86-file /usr/lib/i386-linux-gnu/libutf8proc.a
platforms libcsv-dev:i386      -            x86-file /usr/lib/i386-linux-gnu/libcsv.a
'

is_mac() {
    [ "$(uname -s)" = Darwin ]
}

has() {
    case $1 in
    program) command -v "$2" ;;
    library) "${PKG_CONFIG:-pkg-config}" --exists "$2" ;;
    header) echo "#include <$2>" | ${CPP:-cc -E} -x c - ;;
    font) fc-list | grep "$2" ;;
    terminal) tput -T "$2" cols ;;
    runtime) ls "$(clang -print-runtime-dir)"/libclang_rt."$2"* ;;
    wasm) [ -e "$(clang --target=wasm32-wasi -print-libgcc-file-name)" ] ;;
    file) [ -e "$2" ] ;;
    x86-file) [ "$(uname -m)" != x86_64 ] || [ -e "$2" ] ;;
    esac >/dev/null 2>&1
}

# The table, with only this system's packages.
needs() {
    echo "$NEEDS" | awk -v column="$(is_mac && echo 3 || echo 2)" \
        'NF && $column != "-" { print $1, $column, $4, $5 }'
}

package_with() {
    needs | awk -v name="$1" '$4 == name { print $2; exit }'
}

missing_packages() {
    groups=" $* "
    needs | while read -r group package kind name; do
        [ "$groups" = "${groups#* "$group" }" ] || has "$kind" "$name" || echo "$package"
    done | sort -u | xargs
}

require_library() {
    has "$(needs | awk -v name="$1" '$4 == name { print $3; exit }')" "$1" && return
    package=$(package_with "$1")
    has program "${PKG_CONFIG:-pkg-config}" || package="$(package_with pkg-config) and $package"
    echo "The library $1 was not found. Run 'make setup', or install $package." >&2
    [ "$(needs | awk -v name="$1" '$4 == name { print $1; exit }')" != graphviz ] ||
        echo "'make WITH_GRAPHVIZ=no' builds everything but cavedot without it, and reads no DOT." >&2
    exit 1
}

# The stamp is a copy of the lock file, since a checkout does not keep the times of files.
WEB=$(dirname "$0")/../game/web
has_node_modules() {
    cmp -s "$WEB/package-lock.json" "$WEB/node_modules/installed.json"
}

install_node_modules() {
    echo "Installing the page's packages with npm"
    (cd "$WEB" && npm ci --ignore-scripts --loglevel=error && cp package-lock.json node_modules/installed.json)
}

require_web() {
    packages=$(missing_packages web)
    [ -z "$packages" ] && has_node_modules && return
    echo "The web page needs ${packages:-its packages from npm}. Run 'make setup web'." >&2
    exit 1
}

install_packages() {
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    # shellcheck disable=SC2086 # one word for each package
    if is_mac && has program brew; then
        echo "Installing $packages"
        brew install $packages
    elif is_mac; then
        echo "Install Homebrew and run 'make setup' again, or install these another way: $packages" >&2
        exit 1
    elif has program apt-get && has program "${sudo:-id}"; then
        echo "Installing $packages"
        [ "$packages" = "${packages%:i386*}" ] || $sudo dpkg --add-architecture i386
        $sudo apt-get update -qq
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
    else
        echo "Install these packages, or your system's equivalents, and run make again: $packages" >&2
        exit 1
    fi
}

if [ "${1:-}" = --require ]; then
    if [ "$2" = web ]; then require_web; else require_library "$2"; fi
    exit
fi

packages=$(missing_packages "$@")
[ -z "$packages" ] || install_packages
case " $* " in *" web "*) has_node_modules || install_node_modules ;; esac

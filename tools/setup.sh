#!/bin/sh
# Installs what is missing from each GROUP, or with --require only says what a library comes in.
#   setup.sh GROUP...            groups: build graphviz test lint fuzz bench
#   setup.sh --require LIBRARY
set -eu

# group, Debian package, and how to tell that it is there
NEEDS='
build    pkg-config       program pkg-config
build    libjansson-dev   library jansson
build    libncurses-dev   library ncursesw
graphviz libgraphviz-dev  library libgvc
graphviz libgraphviz-dev  library libcgraph
graphviz graphviz         program dot
graphviz fontconfig       program fc-list
graphviz fonts-liberation font    Liberation.Sans
graphviz poppler-utils    program pdfunite
graphviz libxml2-utils    program xmllint
graphviz fonts-dejavu-core font   DejaVu.Sans
graphviz fonts-wqy-microhei font  WenQuanYi.Micro
test     libcmocka-dev    library cmocka
test     libvterm-dev     library vterm
test     ncurses-base     terminal xterm-256color
test     bsdutils         program script
lint     gcc              program gcc
lint     clang            program clang
lint     clang-format     program clang-format
lint     clang-tidy       program clang-tidy
lint     mandoc           program mandoc
lint     libigraph-dev    library igraph
fuzz     clang            program clang
fuzz     libclang-rt-dev  runtime fuzzer
bench    nauty            program nauty-genrang
bench    libigraph-dev    library igraph
'

has() {
    case $1 in
    program) command -v "$2" ;;
    library) "${PKG_CONFIG:-pkg-config}" --exists "$2" ;;
    font) fc-list | grep "$2" ;;
    terminal) tput -T "$2" cols ;;
    runtime) ls "$(clang -print-runtime-dir)"/libclang_rt."$2"* ;;
    esac >/dev/null 2>&1
}

missing_packages() {
    echo "$NEEDS" | while read -r group package kind name; do
        case " $* " in
        *" ${group:-none} "*) has "$kind" "$name" || echo "$package" ;;
        esac
    done | sort -u | xargs
}

require_library() {
    has library "$1" && return
    package=$(echo "$NEEDS" | awk -v name="$1" '$4 == name { print $2; exit }')
    has program "${PKG_CONFIG:-pkg-config}" || package="pkg-config and $package"
    echo "The library $1 was not found. Run 'make setup', or install $package." >&2
    [ "$package" = "${package%libgraphviz-dev}" ] ||
        echo "'make WITH_GRAPHVIZ=no' builds everything but cavedot without it." >&2
    exit 1
}

if [ "${1:-}" = --require ]; then
    require_library "$2"
    exit
fi

packages=$(missing_packages "$@")
[ -n "$packages" ] || exit 0
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if ! has program apt-get || ! has program "${sudo:-id}"; then
    echo "Install these packages, or your system's equivalents, and run make again: $packages" >&2
    exit 1
fi
echo "Installing $packages"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages

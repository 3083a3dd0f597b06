#!/bin/sh
# Sums gcov's line counts for the library's C files in a coverage build, and names those under 95%.
set -eu
find "$1/obj/lib" -name '*.o' -exec gcov -n {} + 2>/dev/null | awk -F"[':% ]+" '
    /^File/ { file = $2 }
    /^Lines/ && file ~ /\.c$/ {
        all += $5; run += $3 * $5 / 100
        if ($3 < 95) printf "%6.1f%%  %s\n", $3, file
        file = ""
    }
    END { printf "%6.1f%%  of the %d lines in lib\n", 100 * run / all, all }'

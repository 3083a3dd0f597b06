# Reads the paths of source files under `top`. Prints "FILE INCLUDED" for each quoted #include and
# each relative import among them, as whole paths without their endings.
function stem(path) { sub(/\.(c|h|ts|tsx)$/, "", path); return path }

function tidy(path) {
    while (sub(/\/\.\//, "/", path) || sub(/[^.\/]+\/\.\.\//, "", path))
        continue
    return path
}

function print_include(file, name,    folder, roots, count, i, path) {
    folder = file
    sub(/\/[^\/]*$/, "", folder)
    count = split(folder " lib tools game", roots, " ")
    for (i = 1; i <= count; i++)
        if ((path = tidy(roots[i] "/" stem(name))) in known) {
            print stem(file), path
            return
        }
}

{ files[NR] = $0; known[stem($0)] }

END {
    for (n = 1; n <= NR; n++) {
        while ((getline line <(top "/" files[n])) > 0)
            if (line ~ /^#include "|from "\./ && split(line, parts, "\""))
                print_include(files[n], parts[2])
        close(top "/" files[n])
    }
}

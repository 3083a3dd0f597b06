#!/bin/sh
# Writes a small made-up course into FOLDER, in Canvas's forms, for following docs/teaching.md.
set -eu
programs=$(cd "$(dirname "$0")/../tests/marking/programs" && pwd)
game=$programs/student.c
mkdir -p "$1/download/project"
cd "$1"

cat >grades.csv <<'END'
Student,ID,SIS User ID,SIS Login ID,Section,Wumpus (7712)
    Points Possible,,,,,100.00
"Reed, Pat",31,S31,preed,Monday,
"Müller, Zoë",32,S32,zmuller,Friday,
"Oak, Ada",35,S35,aoak,Friday,
"Li, Wen",33,S33,wli,Monday,
END
(grep -v wli grades.csv && echo '"Adeyemi, Sam",34,S34,sadeyemi,Monday,') >grades-week5.csv

# One is right, one has a pit that does not kill, and one does not build.
cp "$game" late.c
cd download
cp "$game" reedpat_31_901_wumpus-1.c
cp "$game" project/main.c
echo shallow-pit >project/quirks
bsdtar -a -cf mullerzoe_LATE_32_902_project.zip project
echo 'int main(void) { return }' >oakada_35_903_game.c
bsdtar -a -cf ../submissions.zip ./*_*
cp "$programs/archer.c" reedpat_31_904_arrow.c
bsdtar -a -cf ../arrows.zip ./*_arrow.c
cd ..
printf '%s\n' 6 '0 2 1 3' '1 0 4 4' '2 5 0 5' '3 4 5 0' '4 1 3 1' '5 3 2 2' >ring.txt
rm -r download

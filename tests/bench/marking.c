/* How fast cavemark is. It runs in an empty folder under the programs, and $SOURCE is the top of
 * the source tree. */
#include <stdio.h>

#include "bench/meter.h"

enum { RUNS = 20 };

static double seconds_on_the_clock(int status, const char *line)
{
    return exiting_with(status, cost_of_shell(line)).wall;
}

/* Canvas's download of `count` students, who have the programs of class/ in turn. */
static void make_download(int count)
{
    char line[1024];
    snprintf(
        line, sizeof line,
        "rm -rf marks all && mkdir all && n=0 && "
        "printf 'Student,ID,SIS Login ID,Section,Wumpus (1)\\nPoints Possible,,,,100\\n' "
        ">grades.csv && "
        "while [ $n -lt %d ]; do for s in class/*; do n=$((n + 1)) && "
        "echo \"Ann Lee,$n,s$n,A,\" >>grades.csv && cp $s/quirks all/leeann_${n}_1${n}_quirks && "
        "cp $s/student.c all/leeann_${n}_2${n}_student-1.c || exit; done; done && "
        "bsdtar -a -cf download.zip -C all .",
        count);
    exiting_with(0, cost_of_shell(line));
}

/* The greatest peak is that of any one process, so it would be a compiler's if the marker's were
 * less. */
static void mark_downloads(void)
{
    static const char line[] =
        "../cavemark download.zip --roster grades.csv --column Wumpus --results marks";
    make_download(150);
    const double seconds = seconds_on_the_clock(1, line);
    at_most("  a download of those 150, from zip to results", seconds, 35, "s");
    note("  the same download again", seconds_on_the_clock(0, line), "s");
    make_download(1500);
    const struct cost large = exiting_with(1, cost_of_shell(line));
    at_most("  a download of 1,500, against the 150", large.wall / seconds, 11, "");
    at_most("  the memory of its largest process", large.megabytes, 200, "MB");
}

static void mark_arrow_games(void)
{
    exiting_with(
        0, cost_of_shell(
               "mkdir archer python && cp \"$SOURCE/tests/marking/programs/archer.c\" archer && "
               "cp \"$SOURCE/tests/marking/programs/archer.py\" python"));
    at_most("  an arrow game in C, with its build",
            seconds_on_the_clock(0, "../cavemark -r arrow archer"), 3, "s");
    at_most("  one that picks every sentence at random",
            seconds_on_the_clock(0, "echo varied >archer/quirks && ../cavemark -r arrow archer"), 3,
            "s");
    at_most("  an arrow game in Python", seconds_on_the_clock(0, "../cavemark -r arrow python"), 30,
            "s");
}

int main(void)
{
    exiting_with(
        0, cost_of_shell(
               "mkdir one && cc -o one/a.out \"$SOURCE/tests/marking/programs/student.c\" && "
               "for i in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; do "
               "for q in timed from-one colour by-letter plays-again "
               "first-word never-wakes stacks silent-ride one-each; do "
               "mkdir -p class/$q-$i && echo timed $q >class/$q-$i/quirks && "
               "cp \"$SOURCE/tests/marking/programs/student.c\" class/$q-$i || exit; done; done"));
    double total = 0;
    for (int run = 0; run < RUNS; run++)
        total += seconds_on_the_clock(0, "../cavemark --run ./a.out one");
    puts("Time on the clock");
    at_most("  a correct C submission", total / (double)RUNS, 0.3, "s");
    at_most("  150 with their builds, half of them with a bug",
            seconds_on_the_clock(1, "../cavemark --build 'cc *.c' --run ./a.out class/*/"), 30,
            "s");
    mark_arrow_games();
    mark_downloads();
    exiting_with(0, cost_of_shell("cp -R one naps && echo naps >naps/quirks"));
    double napping = 0;
    for (int run = 0; run < RUNS; run++)
        napping += seconds_on_the_clock(0, "../cavemark --run ./a.out naps");
    at_most("  one that pauses, against one that does not", napping / total, 2, "");
    exiting_with(0, cost_of_shell("mkdir game && cp -R one timed && echo timed >timed/quirks"));
    int short_runs = 0;
    for (int run = 0; run < RUNS; run++)
        short_runs += (cost_of_shell("../cavemark --run ./a.out timed").status != 0) +
                      (cost_of_shell("../cavemark --run \"$PWD/../wumpus\" game").status != 0);
    at_most("Runs in which a correct program lost a point, of 40", short_runs, 0, "");
    return misses();
}

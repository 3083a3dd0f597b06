/* Timing commands, and holding figures to their targets. */
#ifndef BENCH_METER_H
#define BENCH_METER_H

#include <stdbool.h>

struct cost {
    double seconds;   /* of CPU, the user's and the system's */
    double megabytes; /* at the peak */
    int status;
    double wall; /* seconds on the clock, of a single run */
};

/* Runs a program with no shell and no output. Its words are split at spaces, and the word @ stands
 * for the number of the run. Gives the mean time, the greatest peak and the worst status. */
struct cost cost_of_program(int runs, const char *words);

struct cost cost_of_shell(const char *line);

/* Each prints one row. */
void note(const char *what, double figure, const char *unit);
void at_most(const char *what, double figure, double target, const char *unit);
void at_least(const char *what, double figure, double target, const char *unit);

/* Ends the benchmark unless a command exited as it should, since its cost would mean nothing. */
struct cost exiting_with(int status, struct cost cost);

/* For main() to return: 1 if a target was missed. */
int misses(void);

#endif

#include "bench/meter.h"

#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "support/platform.h"

#include "base/array.h"

extern char **environ;

static bool has_missed;

static struct cost cost_of(char *const argv[])
{
    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        posix_spawn_file_actions_addopen(&silence, descriptor, "/dev/null", O_RDWR, 0);
    pid_t child;
    int status;
    struct rusage usage;
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (!argv[0] || posix_spawnp(&child, argv[0], &silence, NULL, argv, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child) {
        fprintf(stderr, "cannot run %s: try 'make setup bench'\n", argv[0] ? argv[0] : "nothing");
        exit(2);
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    posix_spawn_file_actions_destroy(&silence);
    return (struct cost){
        (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
            (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
        (double)usage.ru_maxrss * MAXRSS_BYTES / 1e6, WIFEXITED(status) ? WEXITSTATUS(status) : 128,
        (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9};
}

struct cost cost_of_program(int runs, const char *words)
{
    char copy[256], number[16], *argv[32] = {NULL}, *rest;
    snprintf(copy, sizeof copy, "%s", words);
    for (int i = 0; (argv[i] = strtok_r(i ? NULL : copy, " ", &rest)) != NULL; i++)
        argv[i] = strcmp(argv[i], "@") == 0 ? number : argv[i];
    struct cost all = {0};
    for (int run = 1; run <= runs; run++) {
        snprintf(number, sizeof number, "%d", run);
        const struct cost one = cost_of(argv);
        all = (struct cost){all.seconds + one.seconds / runs, fmax(all.megabytes, one.megabytes),
                            max_int(all.status, one.status), one.wall};
    }
    return all;
}

struct cost cost_of_shell(const char *line)
{
    return cost_of((char *const[]){"sh", "-c", (char *)line, NULL});
}

struct cost exiting_with(int status, struct cost cost)
{
    if (cost.status != status) {
        fprintf(stderr, "the next command exited with %d, not %d\n", cost.status, status);
        exit(2);
    }
    return cost;
}

static void print_row(const char *what, double figure, const char *unit, const char *target)
{
    printf("%-62s %9.4g %-3s%s\n", what, figure, unit, target);
    fflush(stdout);
}

void note(const char *what, double figure, const char *unit)
{
    print_row(what, figure, unit, "");
}

static void judge(const char *what, double figure, const char *bound, double target,
                  const char *unit, bool is_met)
{
    char text[64];
    snprintf(text, sizeof text, " (%s %g)%s", bound, target, is_met ? "" : " MISSED");
    print_row(what, figure, unit, text);
    has_missed |= !is_met;
}

void at_most(const char *what, double figure, double target, const char *unit)
{
    judge(what, figure, "at most", target, unit, figure <= target);
}

void at_least(const char *what, double figure, double target, const char *unit)
{
    judge(what, figure, "at least", target, unit, figure >= target);
}

int misses(void)
{
    return has_missed;
}

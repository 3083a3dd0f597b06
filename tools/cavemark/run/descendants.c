#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): memmem */
#include "cavemark/run/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "common/cli/buffer.h"

enum { MAX_FOUND = 1024, PATH_ROOM = 320 };

struct found {
    long numbers[MAX_FOUND];
    int count;
    bool all_wait; /* if it starts as true: no thread that has been looked at is busy */
};

void descendants_adopt(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void add_numbers(struct found *found, const char *path)
{
    FILE *in = fopen(path, "r");
    for (char word[24]; in && found->count < MAX_FOUND && fscanf(in, "%23s", word) == 1;)
        found->numbers[found->count++] = strtol(word, NULL, 10);
    if (in)
        fclose(in);
}

static bool is_waiting(const char *stat_path)
{
    char line[PATH_ROOM] = "";
    FILE *in = fopen(stat_path, "r");
    const char *name_end = in && fgets(line, sizeof line, in) ? strrchr(line, ')') : NULL;
    if (in)
        fclose(in);
    return name_end && (name_end[2] == 'S' || name_end[2] == 'Z');
}

/* Each thread has children of its own. */
static void add_children(struct found *found, long pid)
{
    char path[PATH_ROOM];
    snprintf(path, sizeof path, "/proc/%ld/task", pid);
    DIR *threads = opendir(path);
    for (const struct dirent *thread; threads && (thread = readdir(threads)) != NULL;) {
        if (thread->d_name[0] == '.')
            continue;
        snprintf(path, sizeof path, "/proc/%ld/task/%s/children", pid, thread->d_name);
        add_numbers(found, path);
        snprintf(path, sizeof path, "/proc/%ld/task/%s/stat", pid, thread->d_name);
        found->all_wait = found->all_wait && is_waiting(path);
    }
    if (threads)
        closedir(threads);
}

bool descendants_are_waiting(void)
{
    struct found found = {.count = 0};
    add_children(&found, getpid());
    found.all_wait = found.count > 0;
    for (int i = 0; i < found.count && found.all_wait; i++)
        add_children(&found, found.numbers[i]);
    return found.all_wait;
}

static long resident_kilobytes(long pid)
{
    char path[PATH_ROOM];
    struct found pages = {.count = 0};
    snprintf(path, sizeof path, "/proc/%ld/statm", pid);
    add_numbers(&pages, path);
    return pages.count > 1 ? pages.numbers[1] * (sysconf(_SC_PAGESIZE) / 1024) : 0;
}

struct usage descendants_measure(int most)
{
    struct found found = {.count = 0};
    long kilobytes = 0;
    add_children(&found, getpid());
    for (int i = 0; i < found.count && found.count <= most; i++) {
        kilobytes += resident_kilobytes(found.numbers[i]);
        add_children(&found, found.numbers[i]);
    }
    return (struct usage){found.count, kilobytes};
}

struct search descendants_search(const char *file, const char *text)
{
    enum { MOST_BYTES = 8 << 20 };
    struct found found = {.count = 0};
    struct search search = {0};
    add_children(&found, getpid());
    for (int i = 0; i < found.count; i++) {
        char path[PATH_ROOM];
        snprintf(path, sizeof path, "/proc/%ld/%s", found.numbers[i], file);
        FILE *in = fopen(path, "r");
        struct buffer bytes = {0};
        if (in && buffer_read(&bytes, in, MOST_BYTES) && bytes.length > 0)
            ++*(memmem(bytes.text, bytes.length, text, strlen(text)) ? &search.with
                                                                     : &search.without);
        if (in)
            fclose(in);
        free(bytes.text);
        add_children(&found, found.numbers[i]);
    }
    return search;
}

/* A whole group dies at one stroke, which no chain of forks can outrun. */
static bool kill_children(void)
{
    struct found found = {.count = 0};
    add_children(&found, getpid());
    for (int i = 0; i < found.count; i++) {
        const pid_t child = (pid_t)found.numbers[i], group = getpgid(child);
        kill(group > 1 && group != getpgrp() ? -group : child, SIGKILL);
    }
    return found.count > 0;
}

/* As each child dies, its own children come to this process. */
void descendants_kill(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0)
            continue;
        if (!kill_children())
            return;
        waitpid(-1, NULL, 0);
    }
}

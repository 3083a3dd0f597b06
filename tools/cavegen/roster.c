#include "roster.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/unicode.h"
#include "format/lines.h"

#define NO_BREAK_SPACE "\xc2\xa0"

/* Only letters, digits and dashes are left, so the folder cannot lead out of the set. C1 controls
 * and no-break spaces are not ASCII, but are no more fit for a path than their ASCII kin. */
static size_t folder_for(const char *student, char folder[MAX_LINE + 1])
{
    size_t length = 0;
    bool after_gap = false;
    for (const char *next = student; *next; next++) {
        const char c = ascii_lower(*next);
        const bool is_long_gap =
            text_control_at(next) == 2 || strncmp(next, NO_BREAK_SPACE, 2) == 0;
        next += is_long_gap;
        if (is_long_gap || !(is_digit(c) || (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80)) {
            after_gap = length > 0;
            continue;
        }
        if (after_gap)
            folder[length++] = '-';
        folder[length++] = c;
        after_gap = false;
    }
    folder[length] = '\0';
    return length;
}

/* `owners` lists the student who came first to each folder. */
static bool assign_folder(struct roster *roster, int *owners, int student, const char *path)
{
    const char *name = roster->students.items[student];
    const int line = roster->students.lines[student], known = roster->folders.count;
    char folder[MAX_LINE + 1];
    const size_t length = folder_for(name, folder);
    if (length == 0 || length > NAME_MAX) {
        cli_remark("%s:%d: '%s' %s", path, line, name,
                   length ? "is too long to name a folder"
                          : "has no letter or digit to name a folder with");
        return false;
    }
    char *on_disk = caseless(folder);
    const int number = table_add(&roster->on_disk, on_disk, strlen(on_disk));
    free(on_disk);
    cli_need_memory(number >= 0 &&
                    (number < known || table_add(&roster->folders, folder, length) >= 0));
    if (number == known)
        owners[number] = student;
    else
        cli_remark(
            "%s: line %d, '%s', and line %d, '%s', would share the folder %s; tell them apart",
            path, roster->students.lines[owners[number]], roster->students.items[owners[number]],
            line, name, folder);
    return number == known;
}

static enum exit_status list_students(struct list *students, const struct options *options)
{
    if (options->roster)
        return list_read(students, options->roster, MAX_SET);
    if (options->count > MAX_SET) {
        cli_remark("the limit is %d caves in a set", MAX_SET);
        return EXIT_FAULT;
    }
    for (int number = 1; number <= options->count; number++)
        list_add(students, text_format("%d", number), number);
    return EXIT_DONE;
}

enum exit_status roster_make(struct roster *roster, const struct options *options)
{
    enum exit_status status = list_students(&roster->students, options);
    if (status != EXIT_DONE)
        return status;
    if (roster->students.count == 0) {
        cli_remark("%s: the roster has no students", options->roster);
        return EXIT_FAULT;
    }
    int *owners = cli_need(array_new(roster->students.count, sizeof *owners));
    for (int student = 0; student < roster->students.count; student++) {
        for (char *tab = roster->students.items[student]; (tab = strchr(tab, '\t')) != NULL;)
            *tab = ' ';
        if (!assign_folder(roster, owners, student, options->roster))
            status = EXIT_FAULT;
    }
    free(owners);
    return status;
}

void roster_free(struct roster *roster)
{
    list_free(&roster->students);
    table_free(&roster->folders);
    table_free(&roster->on_disk);
}

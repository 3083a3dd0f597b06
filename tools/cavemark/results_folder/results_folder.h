/* The folder of --results, which remembers all that has been marked for one assignment.
 *
 * results.json keeps the options, the last roster, the students, and what has been told to whom.
 * Each piece of work has a folder, with its source and a work.json that is saved as soon as it is
 * marked. Every other file is written from those, and only marks.csv is read back. */
#ifndef CAVEMARK_RESULTS_FOLDER_RESULTS_FOLDER_H
#define CAVEMARK_RESULTS_FOLDER_RESULTS_FOLDER_H

#include "cavemark/results_folder/entry.h"
#include "cavemark/results_folder/json_file.h"
#include "class/roster/request.h"
#include "class/systems/directory.h"
#include "class/systems/upload.h"

#define UNMATCHED_FOLDER "_unmatched"
#define INCOMING_FOLDER ".incoming" /* which a run works in, and removes */

struct results_folder {
    const char *path;
    int lock;    /* a descriptor of the folder, or -1 */
    bool is_new; /* it has no results.json yet */
    json_t *state;

    struct scheme scheme; /* whose chosen tests are this run's */
    struct roster roster; /* whose students are followed by those who have left */
    int listed;           /* how many of them are on it, which is 0 if there is none */
    struct directory directory;
    struct mark_column column;

    struct entry *entries; /* the first are the students', in their order */
    int count, capacity;
    struct lookup
        folders; /* the entry that had each folder when the run began, or has had it since */
};

/* Goes through the entries, but for any whose work has been given to another. */
#define FOR_EACH_ENTRY(one, folder)                                     \
    for (struct entry * (one) = (folder)->entries;                      \
         (one) && (one) < (folder)->entries + (folder)->count; (one)++) \
        if ((one)->heir == NOBODY)

/* Locks the folder and reads results.json, if they exist. Like the functions below, it remarks on
 * a failure. results_close() must follow. */
enum exit_status results_open(struct results_folder *folder, const char *path);
void results_close(struct results_folder *folder);

/* Returns what the folder remembers under that name, or NULL. It is good until that is changed. */
const char *recalled(const struct results_folder *folder, const char *name);
void remember(struct results_folder *folder, const char *name, const char *text);

/* Reads the roster that `request` names, or else the last one, and then all the entries. The scheme
 * must be set. */
enum exit_status results_load(struct results_folder *folder, struct roster_request request);

/* Makes the folder, for its owner alone, unless it is a folder of results already. */
enum exit_status results_create(struct results_folder *folder);

enum exit_status results_save(struct results_folder *folder);
enum exit_status save_work(const struct results_folder *folder, const struct entry *entry);

/* Adds an entry that is nobody's, with a new folder that is named after `label`. Returns its
 * number. Any pointer to an entry is then stale. */
int add_unowned(struct results_folder *folder, const char *label);

/* Returns such a name for a folder. The caller frees it. */
char *unowned_folder_for(const struct results_folder *folder, const char *label);

/* Returns the tests that anyone has been marked on, or this run's if nobody has. */
test_set tests_of_class(const struct results_folder *folder);

void settle_entries(struct results_folder *folder);

/* Returns the path of a file in an entry's folder, or at the top if `entry` is NULL. The caller
 * frees it. */
char *result_path(const struct results_folder *folder, const struct entry *entry, const char *name);

#endif

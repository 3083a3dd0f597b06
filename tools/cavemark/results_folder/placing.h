/* Deciding which entry each piece of work goes to, and whether it needs marking.
 *
 * Work goes to whom --student names, or else where work with its key went before, or else to whom
 * the roster shows. If two pieces of work fit one student, neither is theirs. Work that is nobody's
 * has an entry of its own, and is tried again at the start of each run. */
#ifndef CAVEMARK_RESULTS_FOLDER_PLACING_H
#define CAVEMARK_RESULTS_FOLDER_PLACING_H

#include "cavemark/results_folder/results_folder.h"

struct task {
    int entry;
    const struct work *work; /* or NULL for the source that the entry has */
    char digest[sizeof "0123456789abcdef"];
    bool may_be_older; /* than the work that it replaces, which was given by hand */
};

/* All zeros but for the first three members is a start. */
struct work_placing {
    struct results_folder *folder;
    const struct list *students; /* the arguments of --student */
    bool again;

    struct task *tasks;
    int count, capacity;
    int unchanged; /* works that have been marked before */
    bool has_trouble;
};

/* Whether each of --student's IDs is one student's. If not, it remarks. */
bool are_students_known(const struct work_placing *placing);

/* Gives the roster's students whatever is now seen to be theirs. */
void place_unowned(struct work_placing *placing);

/* Returns the entry whose folder or source a path is, or NOBODY. */
int entry_at(const struct results_folder *folder, const char *path);

/* Each adds a task for what must be marked. */
void place_entry(struct work_placing *placing, int entry);
void place_works(struct work_placing *placing, const struct works *works);

/* Notes in a task's entry which work it now has. Work that could not be stored is not taken as
 * seen, so the next run that is given it tries again. */
void note_arrival(const struct work_placing *placing, const struct task *task, bool is_stored);

/* Notes there that the run did not get as far as a task. */
void note_interruption(struct work_placing *placing, const struct task *task);

#endif

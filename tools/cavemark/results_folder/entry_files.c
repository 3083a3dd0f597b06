#include "cavemark/results_folder/entry_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/intake/handed_in.h"
#include "cavemark/results_folder/work_record.h"
#include "cavemark/run/scratch.h"
#include "common/files/output.h"
#include "common/files/path.h"

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Each does nothing if there is nothing at `from`. */
static bool move_path(const char *from, char *to)
{
    return !exists(from) ||
           (make_folders(to) == EXIT_DONE &&
            (rename(from, to) == 0 || cli_failure(to, CAVE_IO_ERROR) == EXIT_DONE));
}

static bool copy_path(const char *from, char *to)
{
    return !exists(from) ||
           (make_folders(to) == EXIT_DONE &&
            (scratch_copy(from, to, NULL) || cli_failure(to, CAVE_IO_ERROR) == EXIT_DONE));
}

/* Moves or copies what is called `name` from one folder to another. */
static bool carry(bool (*how)(const char *from, char *to), const char *from, const char *to,
                  const char *name)
{
    char *old = path_join(from, name), *new = path_join(to, name);
    const bool is_carried = how(old, new);
    free(old);
    free(new);
    return is_carried;
}

static void discard(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    scratch_remove(path);
    free(path);
}

/* Returns the first path in `own` under EARLIER_FOLDER that is free. The caller frees it. */
static char *next_earlier(const char *own)
{
    for (int number = 1;; number++) {
        char *path = cli_need(text_format("%s" EARLIER_FOLDER "/%d", own, number));
        if (!exists(path))
            return path;
        free(path);
    }
}

static bool retire_source(const char *own)
{
    char *earlier = next_earlier(own), *source = path_join(own, SOURCE_FOLDER);
    const bool is_retired = !exists(source) || (carry(copy_path, own, earlier, WORK_FILE) &&
                                                carry(move_path, own, earlier, SOURCE_FOLDER));
    if (is_retired && exists(earlier))
        cli_remark("the work that was there before is now in %s", earlier);
    free(earlier);
    free(source);
    return is_retired;
}

static void replace_text(char **text, const char *with)
{
    free(*text);
    *text = with ? cli_need(strdup(with)) : NULL;
}

/* The verdicts of tests that this run left out stand only if they are about the same source. */
static bool take_verdicts(const struct results_folder *folder, struct entry *entry,
                          const struct submission *submission, bool is_same_source)
{
    const struct assignment *assignment = folder->scheme.assignment;
    struct submission *work = &entry->submission;
    char *failures = result_path(folder, entry, FAILURES_FOLDER);
    const bool keeps_others = is_same_source && work->marks && !work->cause;
    bool is_taken = true;
    work->marks =
        work->marks ? work->marks : cli_need(array_new(assignment->count, sizeof *work->marks));
    for (int test = 0; test < assignment->count; test++) {
        const bool is_chosen = folder->scheme.chosen & only(test);
        if (!is_chosen && keeps_others)
            continue;
        work->marks[test].verdict = is_chosen ? submission->marks[test].verdict : VERDICT_NONE;
        replace_text(&work->marks[test].detail, is_chosen ? submission->marks[test].detail : "");
        replace_text(&work->marks[test].aside, is_chosen ? submission->marks[test].aside : "");
        discard(failures, assignment->tests[test].name);
        is_taken &= carry(move_path, submission->keep, failures, assignment->tests[test].name);
    }
    replace_text(&work->review, submission->review);
    replace_text(&work->build, submission->build);
    replace_text(&work->run, submission->run);
    work->is_unpinned = submission->is_unpinned;
    free(failures);
    return is_taken;
}

bool take_marks(const struct results_folder *folder, struct entry *entry,
                const struct submission *submission)
{
    char *own = result_path(folder, entry, ""), *source = path_join(own, SOURCE_FOLDER);
    const bool is_same =
        exists(source) && digest_of_files(source, "") == digest_of_files(submission->source, "");
    bool is_taken = is_same || !exists(submission->source) ||
                    (retire_source(own) && move_path(submission->source, source));
    if (is_taken && submission->state == MARKED)
        is_taken = take_verdicts(folder, entry, submission, is_same);
    replace_text(&entry->submission.cause,
                 is_taken ? submission->cause : "its files could not be saved");
    entry->submission.state = has_score(entry) ? MARKED : NOT_MARKED;
    entry->has_work = true;
    entry->is_marked_now = submission->state == MARKED;
    free(own);
    free(source);
    return save_work(folder, entry) == EXIT_DONE && is_taken;
}

/* What `to` has seen stays seen, so that the next download does not bring its old work back. Its
 * old keys go, since that work may have been a namesake's. But work that was given by hand has the
 * origin and keys of its student's last download, which must not go with it. */
static void copy_record(const struct results_folder *folder, const struct entry *from,
                        struct entry *to)
{
    struct entry old = {.origin = to->has_work ? origin_copy(&to->origin) : plain_origin("", ""),
                        .seen = to->seen,
                        .keys = to->keys};
    to->seen = to->keys = (struct list){0};
    json_t *record = work_to_json(from, folder->scheme.assignment);
    work_from_json(to, record, folder->scheme.assignment);
    for (int i = 0; i < old.seen.count; i++)
        list_add_new(&to->seen, old.seen.items[i]);
    if (from->student && from->is_by_hand) {
        const struct entry copied = *to;
        to->origin = old.origin;
        to->keys = old.keys;
        old.origin = copied.origin;
        old.keys = copied.keys;
    }
    to->has_inherited = !to->override && !from->student && from->override;
    if (to->has_inherited)
        replace_text(&to->override, from->override);
    json_decref(record);
    entry_free(&old, folder->scheme.assignment);
}

bool copy_entry_work(const struct results_folder *folder, const struct entry *from,
                     struct entry *to)
{
    char *old = result_path(folder, from, ""), *own = result_path(folder, to, "");
    bool is_copied = retire_source(own);
    if (is_copied)
        discard(own, FAILURES_FOLDER);
    is_copied = is_copied && carry(copy_path, old, own, SOURCE_FOLDER) &&
                carry(copy_path, old, own, FAILURES_FOLDER);
    if (is_copied)
        copy_record(folder, from, to);
    free(old);
    free(own);
    return is_copied;
}

/* Whatever else is in its folder becomes one of the heir's earlier versions. */
bool dissolve_entry(const struct results_folder *folder, struct entry *entry, struct entry *heir)
{
    static const char *const copied[] = {WORK_FILE, SOURCE_FOLDER, FAILURES_FOLDER, FEEDBACK_FILE};
    char *old = result_path(folder, entry, ""), *own = result_path(folder, heir, ""),
         *earlier = next_earlier(own), *unmatched = result_path(folder, NULL, UNMATCHED_FOLDER);
    for (int i = 0; i < COUNT_OF(copied); i++)
        discard(old, copied[i]);
    const bool is_gone = rmdir(old) == 0 || move_path(old, earlier);
    rmdir(unmatched);
    if (!heir->feedback_digest)
        replace_text(&heir->feedback_digest, entry->feedback_digest);
    entry->heir = (int)(heir - folder->entries);
    free(old);
    free(own);
    free(earlier);
    free(unmatched);
    return is_gone;
}

bool take_work_away(const struct results_folder *folder, struct entry *entry)
{
    char *own = result_path(folder, entry, "");
    const bool is_retired = retire_source(own);
    if (is_retired) {
        discard(own, WORK_FILE);
        discard(own, FAILURES_FOLDER);
        discard(own, FEEDBACK_FILE);
        work_from_json(entry, NULL, folder->scheme.assignment);
        entry->has_work = false;
    }
    if (is_retired && entry->override)
        cli_remark("warning: %s now has no work, but still has the override %s", entry->folder,
                   entry->override);
    free(own);
    return is_retired;
}

bool set_entry_apart(struct results_folder *folder, struct entry *entry)
{
    char *name = unowned_folder_for(folder, entry->folder),
         *old = result_path(folder, NULL, entry->folder), *new = result_path(folder, NULL, name);
    const bool is_moved = move_path(old, new);
    if (is_moved) {
        replace_text(&entry->folder, name);
        lookup_add(&folder->folders, name, (int)(entry - folder->entries));
    }
    free(name);
    free(old);
    free(new);
    return is_moved;
}

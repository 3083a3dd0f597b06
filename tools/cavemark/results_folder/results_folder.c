#include "cavemark/results_folder/results_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/intake/handed_in.h"
#include "cavemark/results_folder/students_record.h"
#include "cavemark/results_folder/work_record.h"
#include "class/folder_name.h"
#include "class/roster/roster.h"
#include "common/files/output.h"
#include "common/files/path.h"

#define STATE_FILE "results.json"

char *result_path(const struct results_folder *folder, const struct entry *entry, const char *name)
{
    char *own = path_join(folder->path, entry ? entry->folder : ""), *path = path_join(own, name);
    free(own);
    return path;
}

/* The lock ends with the process, however that ends. A file system without locks goes without. */
static enum exit_status lock_folder(struct results_folder *folder)
{
    folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0)
        return errno == ENOENT ? EXIT_DONE : cli_failure(folder->path, CAVE_IO_ERROR);
    if (flock(folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return EXIT_DONE;
    cli_remark("another run is marking into %s; try again when it has ended", folder->path);
    return EXIT_TROUBLE;
}

static enum exit_status refuse_if_in_use(const struct results_folder *folder)
{
    struct list names = list_folder(folder->path);
    const bool is_empty = names.count == list_has(&names, INCOMING_FOLDER);
    list_free(&names);
    if (!is_empty)
        cli_remark("%s has other files in it, and no " STATE_FILE
                   "; name a new folder for the results",
                   folder->path);
    return is_empty ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_status results_open(struct results_folder *folder, const char *path)
{
    *folder = (struct results_folder){path, .column.column = NO_COLUMN};
    if (lock_folder(folder) != EXIT_DONE)
        return EXIT_TROUBLE;
    char *state = result_path(folder, NULL, STATE_FILE);
    folder->is_new = access(state, F_OK) != 0;
    folder->state = folder->is_new ? json_file_new() : json_file_read(state);
    free(state);
    return !folder->state ? EXIT_TROUBLE : folder->is_new ? refuse_if_in_use(folder) : EXIT_DONE;
}

void results_close(struct results_folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        entry_free(&folder->entries[i], folder->scheme.assignment);
    free(folder->entries);
    lookup_free(&folder->folders);
    directory_close(&folder->directory);
    roster_free(&folder->roster);
    json_decref(folder->state);
    if (folder->lock >= 0)
        close(folder->lock);
}

enum exit_status results_create(struct results_folder *folder)
{
    if (folder->lock < 0 &&
        (make_private_folder(folder->path) != EXIT_DONE || lock_folder(folder) != EXIT_DONE ||
         refuse_if_in_use(folder) != EXIT_DONE))
        return EXIT_TROUBLE;
    if (folder->is_new)
        fchmod(folder->lock, 0700); /* FAT has no modes to set */
    return EXIT_DONE;
}

const char *recalled(const struct results_folder *folder, const char *name)
{
    return json_string_value(json_object_get(folder->state, name));
}

void remember(struct results_folder *folder, const char *name, const char *text)
{
    put_member(folder->state, name, text_to_json(text));
}

/* Takes over `name`. */
static struct entry *add_entry(struct results_folder *folder, char *name)
{
    folder->entries = cli_need(
        array_grow(folder->entries, &folder->capacity, folder->count + 1, sizeof *folder->entries));
    folder->entries[folder->count] = (struct entry){cli_need(name), .row = NOBODY, .heir = NOBODY};
    return &folder->entries[folder->count++];
}

char *unowned_folder_for(const struct results_folder *folder, const char *label)
{
    enum { LONGEST = 100 };
    char *slug = folder_for(label), *name = NULL, *path = NULL;
    if (strlen(slug) > LONGEST)
        slug[text_whole_characters(slug, LONGEST)] = '\0';
    for (int number = 1;
         !name || lookup_find(&folder->folders, name) >= 0 || access(path, F_OK) == 0; number++) {
        free(name);
        free(path);
        name = cli_need(text_format("%s%s%s%.0d", folder->listed ? UNMATCHED_FOLDER "/" : "",
                                    *slug ? slug : "work", number > 1 ? "-" : "",
                                    number > 1 ? number : 0));
        path = result_path(folder, NULL, name);
    }
    free(slug);
    free(path);
    return name;
}

int add_unowned(struct results_folder *folder, const char *label)
{
    const struct entry *entry = add_entry(folder, unowned_folder_for(folder, label));
    lookup_add(&folder->folders, entry->folder, folder->count - 1);
    return folder->count - 1;
}

/* Work that was marked before there was a roster may be in a folder with a student's name, and not
 * yet be theirs. */
static bool load_work(struct results_folder *folder, const char *name)
{
    char *inner = path_join(name, WORK_FILE), *path = result_path(folder, NULL, inner);
    const bool is_absent = access(path, F_OK) != 0;
    json_t *record = is_absent ? NULL : json_file_read(path);
    if (record) {
        const int student =
            is_record_owned(record) ? lookup_find(&folder->roster.students.folders, name) : NOBODY;
        struct entry *entry =
            student != NOBODY ? &folder->entries[student] : add_entry(folder, strdup(name));
        lookup_add(&folder->folders, name, (int)(entry - folder->entries));
        work_from_json(entry, record, folder->scheme.assignment);
    }
    const bool is_sound = is_absent || record;
    json_decref(record);
    free(inner);
    free(path);
    return is_sound;
}

static bool load_works(struct results_folder *folder, const char *within)
{
    char *path = result_path(folder, NULL, within);
    struct list names = list_folder(path);
    bool are_sound = true;
    for (int i = 0; are_sound && i < names.count; i++) {
        char *name = path_join(within, names.items[i]);
        are_sound = load_work(folder, name);
        free(name);
    }
    list_free(&names);
    free(path);
    return are_sound;
}

static void load_rows(struct results_folder *folder)
{
    const json_t *rows = json_object_get(folder->state, "rows");
    FOR_EACH_ENTRY (entry, folder) {
        const int number = (int)(entry - folder->entries),
                  earlier = lookup_add(&folder->folders, entry->folder, number);
        const json_t *row =
            earlier < 0 || earlier == number ? json_object_get(rows, entry->folder) : NULL;
        entry->override = text_member(row, "override");
        entry->scores = list_member(row, "scores");
        entry->uploads = list_member(row, "uploads");
        entry->last_score = text_member(row, "last_score");
        entry->feedback_digest = text_member(row, "feedback");
    }
}

enum exit_status results_load(struct results_folder *folder, struct roster_request request)
{
    if (load_students(folder->state, request, &folder->roster) != EXIT_DONE)
        return EXIT_TROUBLE;
    FOR_EACH_STUDENT (student, &folder->roster.students) {
        struct entry *entry = add_entry(folder, strdup(student->folder));
        entry->student = student;
        entry->row = has_left(entry) ? NOBODY : folder->listed++;
    }
    directory_open(&folder->directory, &folder->roster.students, &folder->roster.book);
    if (!load_works(folder, "") || !load_works(folder, UNMATCHED_FOLDER))
        return EXIT_TROUBLE;
    load_rows(folder);
    return EXIT_DONE;
}

enum exit_status results_save(struct results_folder *folder)
{
    json_t *rows = json_object();
    FOR_EACH_ENTRY (entry, folder)
        put_member(rows, entry->folder,
                   json_pack("{so so so so so}", "override", text_to_json(entry->override),
                             "scores", list_to_json(&entry->scores), "uploads",
                             list_to_json(&entry->uploads), "last_score",
                             text_to_json(entry->last_score), "feedback",
                             text_to_json(entry->feedback_digest)));
    put_member(folder->state, "rows", rows);
    char *path = result_path(folder, NULL, STATE_FILE);
    const enum exit_status status = json_file_write(path, folder->state);
    free(path);
    return status;
}

enum exit_status save_work(const struct results_folder *folder, const struct entry *entry)
{
    char *path = result_path(folder, entry, WORK_FILE);
    json_t *record = work_to_json(entry, folder->scheme.assignment);
    const enum exit_status status =
        make_folders(path) == EXIT_DONE ? json_file_write(path, record) : EXIT_TROUBLE;
    json_decref(record);
    free(path);
    return status;
}

test_set tests_of_class(const struct results_folder *folder)
{
    test_set tests = 0;
    FOR_EACH_ENTRY (entry, folder)
        tests |= tests_marked(entry, folder->scheme.assignment);
    return tests ? tests : folder->scheme.chosen;
}

void settle_entries(struct results_folder *folder)
{
    struct scheme scheme = folder->scheme;
    scheme.chosen = tests_of_class(folder);
    FOR_EACH_ENTRY (entry, folder)
        settle_entry(entry, &scheme);
}

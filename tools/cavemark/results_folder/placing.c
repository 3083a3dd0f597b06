#include "cavemark/results_folder/placing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/results_folder/entry_files.h"
#include "common/cli/short_list.h"
#include "common/files/path.h"

#define HAS_RIVAL "it fits a student whom other work fits too"

static void add_task(struct work_placing *placing, struct task task)
{
    placing->tasks =
        cli_need(array_grow(placing->tasks, &placing->capacity, placing->count + 1, sizeof task));
    placing->tasks[placing->count++] = task;
}

static int named_student(const struct work_placing *placing, int index)
{
    return directory_find(&placing->folder->directory, placing->students->items[index]);
}

bool are_students_known(const struct work_placing *placing)
{
    for (int i = 0; placing->folder->listed && i < placing->students->count; i++)
        if (named_student(placing, i) < 0) {
            cli_remark("--student '%s' fits %s on the roster", placing->students->items[i],
                       named_student(placing, i) == SEVERAL ? "more than one student" : "nobody");
            return false;
        }
    if (!placing->folder->listed && placing->students->count > 1)
        cli_remark("--student can be given more than once only with a --roster");
    return placing->folder->listed || placing->students->count <= 1;
}

#define FOR_EACH_OWNER(one, ownership, folder)            \
    for (int(one) = (ownership).student; (one) != NOBODY; \
         (one) = (ownership).is_groups ? (folder)->directory.next_in_group[one] : NOBODY)

/* A file's path may be used again for another student's work, so such a key has the digest too. The
 * caller frees it. */
static char *key_for_student(const struct origin *origin, const char *digest)
{
    const bool is_exact = origin->system == NO_SYSTEM;
    char *plain = origin_key(origin),
         *key = cli_need(text_format("%s%s%s", plain, is_exact ? " " : "", is_exact ? digest : ""));
    free(plain);
    return key;
}

static void give(struct work_placing *placing, const struct entry *from, int student)
{
    struct entry *to = &placing->folder->entries[student];
    char *key = key_for_student(&from->origin, from->digest), *title = title_of(to);
    const bool is_copied = copy_entry_work(placing->folder, from, to);
    if (is_copied) {
        if (!from->student)
            list_add_new(&to->keys, key);
        to->is_by_hand |= placing->students->count > 0 && from->origin.system == NO_SYSTEM;
    }
    if (is_copied && save_work(placing->folder, to) == EXIT_DONE)
        cli_remark("%s is now the work of %s", from->folder, title);
    else
        placing->has_trouble = true;
    free(key);
    free(title);
}

static void dissolve(struct work_placing *placing, struct entry *entry, int heir)
{
    placing->has_trouble = placing->has_trouble ||
                           !dissolve_entry(placing->folder, entry, &placing->folder->entries[heir]);
}

/* `claims` has the number of works that fit each student. */
static void adopt(struct work_placing *placing, struct entry *entry, const int claims[])
{
    const struct results_folder *folder = placing->folder;
    const struct ownership ownership = whose_work(&folder->directory, &entry->origin);
    entry->doubt = ownership.doubt;
    FOR_EACH_OWNER (student, ownership, folder)
        if (claims[student] > 1 || folder->entries[student].has_work)
            entry->doubt = HAS_RIVAL;
    if (entry->doubt)
        return;
    FOR_EACH_OWNER (student, ownership, folder)
        give(placing, entry, student);
    dissolve(placing, entry, ownership.student);
}

void place_unowned(struct work_placing *placing)
{
    struct results_folder *folder = placing->folder;
    if (!folder->listed)
        return;
    int *claims = cli_need(array_new(folder->count, sizeof *claims));
    FOR_EACH_ENTRY (entry, folder) {
        if (entry->student)
            continue;
        const struct ownership ownership = whose_work(&folder->directory, &entry->origin);
        FOR_EACH_OWNER (student, ownership, folder)
            claims[student]++;
        placing->has_trouble |= !strchr(entry->folder, '/') && !set_entry_apart(folder, entry);
    }
    FOR_EACH_ENTRY (entry, folder)
        if (!entry->student && !placing->has_trouble)
            adopt(placing, entry, claims);
    free(claims);
}

int entry_at(const struct results_folder *folder, const char *path)
{
    char *top = path_target(folder->path), *real = path_target(path);
    char *inner = path_is_within(real, top) && real[strlen(top)] ? real + strlen(top) + 1 : NULL;
    int entry = inner ? lookup_find(&folder->folders, inner) : NOBODY;
    if (inner && entry == NOBODY && has_ending(inner, "/" SOURCE_FOLDER)) {
        *strrchr(inner, '/') = '\0';
        entry = lookup_find(&folder->folders, inner);
    }
    free(top);
    free(real);
    return entry;
}

/* The work is then theirs alone, which takes back a slip. */
static void give_to_those_named(struct work_placing *placing, int number)
{
    struct entry *entry = &placing->folder->entries[number];
    bool stays = false;
    for (int i = 0; i < placing->students->count; i++)
        if (named_student(placing, i) == number)
            stays = true;
        else
            give(placing, entry, named_student(placing, i));
    if (!entry->student)
        dissolve(placing, entry, named_student(placing, 0));
    else if (!stays && !placing->has_trouble)
        placing->has_trouble = !take_work_away(placing->folder, entry);
}

static bool are_students_named(const struct work_placing *placing)
{
    return placing->students->count > 0 && placing->folder->listed;
}

void place_entry(struct work_placing *placing, int entry)
{
    if (placing->folder->entries[entry].heir != NOBODY)
        entry = placing->folder->entries[entry].heir;
    if (!placing->folder->entries[entry].has_work)
        return;
    if (!are_students_named(placing)) {
        add_task(placing, (struct task){.entry = entry});
        return;
    }
    give_to_those_named(placing, entry);
    for (int i = 0; i < placing->students->count && !placing->has_trouble; i++)
        add_task(placing, (struct task){.entry = named_student(placing, i)});
}

/* The caller frees it. */
static char *version_of(const struct task *task)
{
    return cli_need(text_format("%s %" PRId64, task->digest, task->work->origin.attempt));
}

/* An entry keeps the origin that a system gave it, since its feedback goes there. */
void note_arrival(const struct work_placing *placing, const struct task *task, bool is_stored)
{
    struct entry *entry = &placing->folder->entries[task->entry];
    if (!task->work)
        return;
    const struct origin *origin = &task->work->origin;
    char *version = version_of(task),
         *key = entry->student ? key_for_student(origin, task->digest) : origin_key(origin);
    if (is_stored)
        list_add_new(&entry->seen, version);
    list_add_new(&entry->keys, key);
    entry->is_by_hand = placing->students->count > 0 && origin->system == NO_SYSTEM;
    free(entry->digest);
    entry->digest = cli_need(strdup(is_stored ? task->digest : ""));
    if (origin->system != NO_SYSTEM || entry->origin.system == NO_SYSTEM) {
        origin_free(&entry->origin);
        entry->origin = origin_copy(origin);
    }
    free(version);
    free(key);
}

void note_interruption(struct work_placing *placing, const struct task *task)
{
    struct entry *entry = &placing->folder->entries[task->entry];
    if (!task->work || (entry->has_work && strcmp(entry->digest, task->digest) == 0))
        return;
    note_arrival(placing, task, false);
    entry->has_work = true;
    free(entry->submission.cause);
    entry->submission.cause =
        cli_need(strdup("the run ended before it got to this work; give it again"));
    placing->has_trouble |= save_work(placing->folder, entry) != EXIT_DONE;
}

static bool is_superseded(const struct entry *entry, const struct task *task)
{
    const struct origin *old = &entry->origin, *new = &task->work->origin;
    char *version = version_of(task);
    const bool is_seen = list_has(&entry->seen, version);
    free(version);
    return entry->has_work &&
           (is_seen || (old->system == new->system &&new->attempt > 0 &&
                        new->attempt < old->attempt &&new->is_late <= old->is_late));
}

/* The works of one run, while they are placed */
struct arrivals {
    struct work_placing *placing;
    struct table keys;   /* those that the entries have */
    struct list *owners; /* for each key, a list whose `lines` are those entries */
    int *claims;         /* for each student, how many of the works fit them */
    struct short_list superseded;
};

static void offer(struct arrivals *arrivals, struct task task, int number)
{
    struct work_placing *placing = arrivals->placing;
    struct entry *entry = &placing->folder->entries[task.entry = number];
    const struct scheme *scheme = &placing->folder->scheme;
    const bool is_current = entry->has_work && strcmp(entry->digest, task.digest) == 0;
    const bool is_asked_for =
        placing->students->count > 0 || (placing->again && !entry->is_by_hand);
    if (!is_current && !is_asked_for && is_superseded(entry, &task)) {
        FILE *out = short_list_next(&arrivals->superseded);
        if (out)
            fputs(entry->folder, out);
        task.work = NULL;
    }
    task.may_be_older =
        task.work && !is_current && entry->is_by_hand && placing->students->count == 0;
    const bool is_unfinished = entry->submission.cause
                                   ? !entry->override
                                   : scheme->chosen & ~tests_marked(entry, scheme->assignment);
    if ((task.work && !is_current) || placing->again || is_unfinished) {
        add_task(placing, task);
        return;
    }
    placing->unchanged++;
    if (task.work && (task.work->origin.attempt > entry->origin.attempt ||
                      task.work->origin.system != entry->origin.system)) {
        note_arrival(placing, &task, true);
        placing->has_trouble |= save_work(placing->folder, entry) != EXIT_DONE;
    }
}

static void index_keys(struct arrivals *arrivals)
{
    const struct results_folder *folder = arrivals->placing->folder;
    int most = 0;
    FOR_EACH_ENTRY (entry, folder)
        most += entry->keys.count;
    arrivals->owners = cli_need(array_new(most, sizeof *arrivals->owners));
    FOR_EACH_ENTRY (entry, folder)
        for (int i = 0; i < entry->keys.count; i++) {
            const int key =
                table_add(&arrivals->keys, entry->keys.items[i], strlen(entry->keys.items[i]));
            cli_need_memory(key >= 0);
            list_add(&arrivals->owners[key], strdup(entry->folder), (int)(entry - folder->entries));
        }
}

/* Returns the entries that have had work with the task's key, or NULL. A plain key of a student's
 * is from before the work was theirs, and does not count. */
static const struct list *earlier_owners(const struct arrivals *arrivals, const struct task *task)
{
    char *exact = key_for_student(&task->work->origin, task->digest),
         *plain = origin_key(&task->work->origin);
    const int by_exact = table_find(&arrivals->keys, exact, strlen(exact)),
              by_plain = table_find(&arrivals->keys, plain, strlen(plain));
    free(exact);
    free(plain);
    return by_exact >= 0 ? &arrivals->owners[by_exact]
           : by_plain >= 0 &&
                   !arrivals->placing->folder->entries[arrivals->owners[by_plain].lines[0]].student
               ? &arrivals->owners[by_plain]
               : NULL;
}

static struct ownership ownership_of(const struct results_folder *folder, const struct work *work)
{
    return folder->listed ? whose_work(&folder->directory, &work->origin)
                          : (struct ownership){.student = NOBODY};
}

/* Another key from the same system is a namesake's, a group's or another assignment's. */
static bool is_contested(const struct arrivals *arrivals, const struct origin *origin, int student)
{
    const struct origin *own = &arrivals->placing->folder->entries[student].origin;
    return arrivals->claims[student] > 1 ||
           (origin->system != NO_SYSTEM && own->system == origin->system &&
            strcmp(own->key, origin->key) != 0);
}

static void place_by_roster(struct arrivals *arrivals, struct task task)
{
    struct results_folder *folder = arrivals->placing->folder;
    const struct origin *origin = &task.work->origin;
    struct ownership ownership = ownership_of(folder, task.work);
    const struct list *earlier = earlier_owners(arrivals, &task);
    FOR_EACH_OWNER (student, ownership, folder)
        if (is_contested(arrivals, origin, student))
            ownership = (struct ownership){NOBODY, .doubt = HAS_RIVAL};
    if (earlier && !(ownership.is_groups && folder->entries[earlier->lines[0]].student)) {
        for (int i = 0; i < earlier->count; i++)
            offer(arrivals, task, earlier->lines[i]);
    } else if (ownership.student != NOBODY) {
        FOR_EACH_OWNER (student, ownership, folder)
            offer(arrivals, task, student);
    } else if (task.work->fault && origin->system == NO_SYSTEM) {
        cli_remark("%s is not marked: %s", task.work->label, task.work->fault);
        arrivals->placing->has_trouble = true;
    } else {
        const int entry = add_unowned(folder, *origin->login ? origin->login : origin->label);
        folder->entries[entry].doubt = ownership.doubt;
        folder->entries[entry].origin = origin_copy(origin);
        offer(arrivals, task, entry);
    }
}

/* The work may be one that an earlier run could give to nobody. */
static void place_as_named(struct arrivals *arrivals, struct task task)
{
    struct work_placing *placing = arrivals->placing;
    const struct list *earlier = earlier_owners(arrivals, &task);
    if (earlier && !placing->folder->entries[earlier->lines[0]].student &&
        strcmp(placing->folder->entries[earlier->lines[0]].digest, task.digest) == 0)
        give_to_those_named(placing, earlier->lines[0]);
    for (int i = 0; i < placing->students->count; i++)
        offer(arrivals, task, named_student(placing, i));
}

static struct task task_for(const struct work *work)
{
    struct task task = {NOBODY, .work = work};
    snprintf(task.digest, sizeof task.digest, "%016" PRIx64, digest_of_work(work));
    return task;
}

/* Work that has an owner already counts against that student too. */
static void count_claims(struct arrivals *arrivals, const struct task *task)
{
    const struct results_folder *folder = arrivals->placing->folder;
    const struct list *earlier = earlier_owners(arrivals, task);
    const struct ownership ownership = ownership_of(folder, task->work);
    if (earlier && !ownership.is_groups && folder->entries[earlier->lines[0]].student)
        for (int i = 0; i < earlier->count; i++)
            arrivals->claims[earlier->lines[i]]++;
    else
        FOR_EACH_OWNER (student, ownership, folder)
            arrivals->claims[student]++;
}

void place_works(struct work_placing *placing, const struct works *works)
{
    struct arrivals arrivals = {placing,
                                .claims = cli_need(array_new(placing->folder->count, sizeof(int)))};
    struct task *tasks = cli_need(array_new(works->count, sizeof *tasks));
    index_keys(&arrivals);
    for (int i = 0; i < works->count; i++) {
        tasks[i] = task_for(&works->items[i]);
        count_claims(&arrivals, &tasks[i]);
    }
    for (int i = 0; i < works->count; i++)
        (are_students_named(placing) ? place_as_named : place_by_roster)(&arrivals, tasks[i]);
    char *names = short_list_close(&arrivals.superseded);
    if (names)
        cli_remark("passed over work that is older than what was marked for %s", names);
    for (int i = 0; i < arrivals.keys.count; i++)
        list_free(&arrivals.owners[i]);
    table_free(&arrivals.keys);
    free(arrivals.owners);
    free(arrivals.claims);
    free(names);
    free(tasks);
}

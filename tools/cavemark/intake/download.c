#include "cavemark/intake/download.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "cavemark/intake/handed_in.h"
#include "cavemark/intake/unpack.h"
#include "class/systems/bundle.h"
#include "common/cli/short_list.h"
#include "common/files/guard.h"
#include "common/files/path.h"

#define RECEIPT "blackboard-receipt.txt"

struct splitting {
    struct works *works;
    struct lookup keys;   /* the work with each origin_key() */
    int first;            /* of the works that the present download has added */
    const char *download; /* as it was typed, or NULL while the items are the arguments */
    struct refusals refusals;
    bool overlaps;
};

/* Returns the student's own name for an item, or NULL if it is none of that system's. The caller
 * frees it, and *origin. */
static char *read_item(enum system system, const char *path, struct origin *origin)
{
    char *absolute = path_absolute(path);
    const char *name = is_flat(system) && is_folder(path)
                           ? NULL
                           : read_item_name(system, path_name(absolute), origin);
    char *copy = name ? cli_need(strdup(name)) : NULL;
    free(absolute);
    return copy;
}

static bool may_be_work(const char *path)
{
    return language_of(path) != NO_LANGUAGE || archive_ending(path) || is_folder(path);
}

struct system_vote {
    int items, students;
    int lead; /* among the items that may be work: those that fit, less those that do not */
    bool has_rival;
};

static struct system_vote vote_for(enum system system, const struct list *paths)
{
    struct system_vote vote = {0};
    struct lookup keys = {0};
    for (int i = 0; i < paths->count; i++) {
        struct origin origin = {0};
        char *name = read_item(system, paths->items[i], &origin);
        vote.items += name != NULL;
        vote.students += name && lookup_add(&keys, origin.key, 0) < 0;
        vote.lead += !may_be_work(paths->items[i]) ? 0 : name ? 1 : -1;
        vote.has_rival |= !name && may_be_work(paths->items[i]);
        origin_free(&origin);
        free(name);
    }
    lookup_free(&keys);
    return vote;
}

/* Anyone's test_1_2_input.txt fits Canvas's pattern, so that needs more in its favour: at least
 * `fewest` students, and most of the sources. */
static enum system system_of(const struct list *paths, int fewest)
{
    enum system best = NO_SYSTEM;
    int most = 0;
    for (enum system system = MOODLE; system < SYSTEM_COUNT; system++) {
        const struct system_vote vote = vote_for(system, paths);
        if (vote.items > most &&
            (system != CANVAS || (vote.students >= fewest && (vote.lead > 0 || !vote.has_rival)))) {
            best = system;
            most = vote.items;
        }
    }
    return best;
}

/* Returns the paths at the top of a folder, or within the folders that only wrap them. */
static struct list list_top(const char *folder)
{
    struct list names = list_folder(folder), paths = {0};
    for (int i = 0; i < names.count; i++)
        list_add(&paths, path_join(folder, names.items[i]), 0);
    list_free(&names);
    if (paths.count != 1 || !is_folder(paths.items[0]) || system_of(&paths, 1) != NO_SYSTEM)
        return paths;
    struct list inner = list_top(paths.items[0]);
    list_free(&paths);
    return inner;
}

/* A folder's name is likely to be its student's. A file's may be anyone's, so it is known by its
 * path. `tail` is the end of that path which tells it from the other arguments. */
static struct work *add_plain(struct works *works, const char *path, const char *tail)
{
    char *real = path_target(path), *name = cli_need(strndup(tail, strcspn(tail, "/")));
    const bool is_one_file = !is_folder(path);
    if (is_one_file && !strchr(tail, '/') && strrchr(name, '.'))
        name[archive_ending(name) ? strlen(name) - strlen(archive_ending(name))
                                  : (size_t)(strrchr(name, '.') - name)] = '\0';
    struct work *work =
        works_add(works, (struct work){cli_need(strdup(path)), true,
                                       plain_origin(name, is_one_file ? real : tail),
                                       .is_plain = !is_one_file});
    work_add_piece(work, path, is_one_file ? path_name(path) : "");
    free(real);
    free(name);
    return work;
}

/* Canvas's feedback goes best under the name of a source file, and next best under an archive's. */
static int worth_as_reply(const char *name)
{
    return language_of(name) != NO_LANGUAGE ? 2 : archive_ending(name) != NULL;
}

static void swap_origins(struct origin *one, struct origin *other)
{
    const struct origin first = *one;
    *one = *other;
    *other = first;
}

/* Returns whether the item belongs to the latest attempt so far. A later one than that starts the
 * work afresh. */
static bool join_attempt(struct work *work, struct origin *origin, const char *name)
{
    const int64_t latest = work->origin.attempt, given = origin->attempt;
    if (origin->system == CANVAS) { /* which gives the files of only one */
        bool is_best = *origin->reply_to;
        for (int i = 0; i < work->names.count; i++)
            is_best &= !*work->origin.reply_to ||
                       worth_as_reply(name) > worth_as_reply(work->names.items[i]);
        if (is_best)
            swap_origins(&work->origin, origin);
        work->origin.attempt = given > latest ? given : latest;
    } else if (origin->system == BRIGHTSPACE && !*name && (!given || !latest)) {
        free(work->fault);
        work->fault = cli_need(strdup("it has several attempts, whose times cannot be read"));
    } else if (given > latest) {
        swap_origins(&work->origin, origin);
        list_free(&work->paths);
        list_free(&work->names);
        free(work->fault);
        work->fault = NULL;
    }
    return origin->system == CANVAS || given >= latest;
}

/* Returns the work that an item belongs to, or NULL if the item is not wanted. */
static struct work *work_for(struct splitting *split, const char *path, struct origin *origin,
                             const char *name)
{
    char *key = origin_key(origin), *beside = path_folder(path),
         *label = path_join(split->download ? split->download : beside, origin->label);
    const int known = lookup_add(&split->keys, key, split->works->count);
    struct work *work =
        known >= 0 ? &split->works->items[known]
                   : works_add(split->works,
                               (struct work){cli_need(strdup(split->download ? label : path)),
                                             !split->download, .origin = origin_copy(origin)});
    if (known >= 0 && known < split->first && !split->overlaps) {
        cli_remark("%s is also in %s; give one download at a time", work->label, split->download);
        split->overlaps = true;
    } else if (known >= 0) {
        free(work->label);
        work->label = cli_need(strdup(label));
        work->is_typed = false;
    }
    free(key);
    free(beside);
    free(label);
    return known < 0 || join_attempt(work, origin, name) ? work : NULL;
}

static void add_piece(const struct splitting *split, struct work *work, const char *path,
                      const char *name)
{
    const char *item = path_name(path);
    const bool is_receipt = work->origin.system == BLACKBOARD && strcmp(name, ".txt") == 0;
    const int refusal = lookup_find(&split->refusals.items, item);
    if (is_receipt) {
        struct buffer receipt = read_start("", path, 0);
        receipt.text[strcspn(receipt.text, "\r\n")] = '\0';
        read_receipt(&work->origin, receipt.text);
        free(receipt.text);
    }
    if (refusal >= 0 && !work->fault)
        work->fault = cli_need(
            text_format("%s %s", *name ? name : "it", split->refusals.causes.items[refusal]));
    const bool is_usable =
        *name ? strcmp(name, ".") != 0 && strcmp(name, "..") != 0 : is_folder(path);
    work_add_piece(work, path, is_receipt ? RECEIPT : is_usable ? name : item);
}

/* Returns false if the path is no item of that system's. */
static bool add_item(struct splitting *split, enum system system, const char *path)
{
    struct origin origin = {0};
    char *name = read_item(system, path, &origin);
    struct work *work = name ? work_for(split, path, &origin, name) : NULL;
    if (work)
        add_piece(split, work, path, name);
    const bool is_item = name;
    origin_free(&origin);
    free(name);
    return is_item;
}

/* What a teacher has put among the items is marked too, if it may be work. */
static void add_download(struct splitting *split, enum system system, const struct list *paths)
{
    struct short_list ignored = {0};
    for (int i = 0; i < paths->count; i++) {
        const char *path = paths->items[i], *name = path_name(path);
        FILE *out = NULL;
        if (add_item(split, system, path) || strcmp(name, "index.html") == 0 ||
            is_input(path, INPUT_OTHER))
            continue;
        if (may_be_work(path)) {
            struct work *work = add_plain(split->works, path, name);
            free(work->label);
            free(work->origin.key);
            work->label = path_join(split->download, name);
            work->origin.key = cli_need(text_escaped(name));
            work->is_typed = false;
        } else if ((out = short_list_next(&ignored)) != NULL) {
            fputs(name, out);
        }
    }
    char *names = short_list_close(&ignored);
    if (names)
        cli_remark("%s: left out as no student's in a %s download: %s", split->download,
                   system_names[system], names);
    free(names);
}

/* Returns the folder that a path is or unpacks into, or NULL. It may set *fault. */
static char *open_argument(struct splitting *split, const struct intake *intake, int number,
                           char **fault)
{
    const char *path = intake->paths[number];
    if (is_folder(path))
        return cli_need(strdup(path));
    if (!archive_ending(path) || !intake->scratch)
        return NULL;
    char *folder = cli_need(text_format("%s/%d", intake->scratch, number)),
         *cause = unpack_download(path, folder, &split->refusals);
    *fault = cause ? cli_need(text_format("%s %s", path_name(path), cause)) : NULL;
    free(cause);
    return folder;
}

/* Returns false if the argument is no download. One that is refused has no work that can be told
 * from the rest. */
static bool try_as_download(struct splitting *split, const struct intake *intake, int number,
                            char **fault)
{
    const char *path = intake->paths[number];
    char *folder = open_argument(split, intake, number, fault);
    struct list top = folder && !*fault ? list_top(folder) : (struct list){0};
    const enum system system =
        system_of(&top, intake->expects_download || !is_folder(path) ? 1 : 2);
    if (system != NO_SYSTEM) {
        split->download = path;
        split->first = split->works->count;
        add_download(split, system, &top);
    }
    split->download = NULL;
    split->first = 0;
    lookup_free(&split->refusals.items);
    list_free(&split->refusals.causes);
    split->refusals = (struct refusals){0};
    list_free(&top);
    free(folder);
    return system != NO_SYSTEM;
}

/* A lone archive may be a download whose own name happens to fit Canvas's pattern. */
static void add_argument(struct splitting *split, const struct intake *intake, int number,
                         enum system system, const char *tail)
{
    const char *path = intake->paths[number];
    struct stat file;
    const bool exists = stat(path, &file) == 0;
    if (!exists || !(S_ISDIR(file.st_mode) || S_ISREG(file.st_mode))) {
        works_add(split->works,
                  (struct work){cli_need(strdup(path)), true, plain_origin(path, path),
                                .is_absent = true,
                                .fault = cli_need(strdup(strerror(exists ? ENOTDIR : errno)))});
        return;
    }
    char *fault = NULL;
    const bool is_sure = system != CANVAS || intake->count > 1;
    if (!(is_sure && add_item(split, system, path)) &&
        !try_as_download(split, intake, number, &fault) && !add_item(split, system, path)) {
        add_plain(split->works, path, tail)->fault = fault;
        return;
    }
    free(fault);
}

bool read_submissions(struct works *works, const struct intake *intake)
{
    struct splitting split = {.works = works};
    struct list paths = {0};
    char **tails = cli_need(array_new(intake->count, sizeof *tails));
    shorten_names(intake->paths, intake->count, tails);
    for (int i = 0; i < intake->count; i++)
        list_add(&paths, strdup(intake->paths[i]), 0);
    const enum system system = system_of(&paths, 1);
    for (int i = 0; i < intake->count; i++) {
        add_argument(&split, intake, i, system, tails[i] ? tails[i] : "");
        free(tails[i]);
    }
    free(tails);
    list_free(&paths);
    lookup_free(&split.keys);
    return !split.overlaps;
}

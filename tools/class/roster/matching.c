#include "class/roster/matching.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "class/owners.h"
#include "class/roster/whole_lines.h"
#include "common/cli/buffer.h"

enum { MAX_REMARKS = 10 };

/* What is compared in one round. */
enum clue {
    BY_ID = 1,         /* a student's `id` with a member's, and their IDs of that kind */
    BY_OTHER_IDS = 2,  /* their IDs of the other kinds */
    BY_FOLDER = 4,     /* a student's `id` with a member's folder */
    BY_UNFIT_ID = 8,   /* a student's `unfit_ids` with a member's `id` */
    BY_FORMER_ID = 16, /* a student's IDs with those that a member used to have */
    BY_NAME = 32,
    LOOSELY = 64 /* leading zeros do not count, nor do letter case and accents' form in a folder */
};

struct matching {
    struct students *students;
    const struct students *members;
    struct id_source source;
    int *student_for; /* each member's, or NOBODY */
    unsigned evidence;
    int conflicts;
    const struct student *last_named; /* in a conflict */
};

static void add_folder_key(struct list *keys, const char *id, bool is_loose)
{
    if (!has_text(id))
        return;
    char *escaped = text_valid_prefix(id, strlen(id)) < strlen(id) ? text_escaped(id) : strdup(id);
    char *folder = is_loose ? folder_for(cli_need(escaped)) : slugify(cli_need(escaped));
    if (*folder)
        list_add(keys, is_loose ? id_key(folder, true) : strdup(folder), 0);
    free(escaped);
    free(folder);
}

static void add_typed_key(struct list *keys, enum id_kind kind, const char *value, bool is_loose)
{
    struct list id = {0};
    char *escaped = cli_need(text_escaped(value));
    ids_add(&id, kind, escaped);
    list_add(keys, id_key(id.items[0], is_loose), 0);
    list_free(&id);
    free(escaped);
}

/* The keys that students and members have alike. */
static struct list common_keys(const struct matching *matching, const struct student *one)
{
    struct list keys = {0};
    for (int i = 0; i < one->ids.count; i++)
        if (matching->evidence &
            (id_kind_of(one->ids.items[i]) == matching->source.kind ? BY_ID : BY_OTHER_IDS))
            list_add(&keys, id_key(one->ids.items[i], matching->evidence & LOOSELY), 0);
    char *name = matching->evidence & BY_NAME ? key_of_name(one) : NULL;
    if (name && *name)
        list_add(&keys, strdup(name), 0);
    free(name);
    return keys;
}

static struct list student_keys(const struct matching *matching, const struct student *student)
{
    struct list keys = common_keys(matching, student);
    if (matching->evidence & (BY_ID | BY_FOLDER))
        add_folder_key(&keys, student->id, matching->evidence & LOOSELY);
    for (int i = 0; matching->evidence & BY_FORMER_ID && i < student->ids.count; i++)
        list_add(&keys, id_key(student->ids.items[i], true), 0);
    for (int i = 0; matching->evidence & BY_UNFIT_ID && i < student->unfit_ids.count; i++)
        add_folder_key(&keys, student->unfit_ids.items[i], true);
    return keys;
}

/* A folder is named after a member's first ID, which says nothing once a later one is recorded. */
static struct list member_keys(const struct matching *matching, const struct student *member)
{
    const struct id_source *source = &matching->source;
    const bool is_loose = matching->evidence & LOOSELY,
               lacks_kind = !(kinds_in(&member->ids) & 1U << source->kind),
               may_be_of_kind = (source->is_sets || source->was_named) && lacks_kind;
    struct list keys = common_keys(matching, member);
    if (matching->evidence & BY_ID && may_be_of_kind)
        add_folder_key(&keys, member->id, is_loose);
    else if (matching->evidence & BY_ID && source->is_sets) /* a teacher may have changed it */
        add_typed_key(&keys, source->kind, member->id, is_loose);
    for (int i = 0; matching->evidence & BY_FORMER_ID && i < member->ids.count; i++)
        if (former_id(member->ids.items[i]))
            list_add(&keys, id_key(former_id(member->ids.items[i]), true), 0);
    if (matching->evidence & BY_FOLDER && (may_be_of_kind || source->starts_anew))
        add_folder_key(&keys, member->folder, is_loose);
    if (matching->evidence & BY_UNFIT_ID && !has_sure_id(member, matching->members))
        add_folder_key(&keys, member->id, true);
    return keys;
}

/* Remarks that a student's row `verb` a member, and then on `rest`. */
static void conflict(struct matching *matching, const struct student *student, const char *verb,
                     const struct student *member, const char *rest)
{
    if (student == matching->last_named || matching->conflicts++ >= MAX_REMARKS)
        return;
    matching->last_named = student;
    struct buffer who;
    put_student(buffer_open(&who), member);
    cli_remark("%s:%d: '%s' %s %s%s", matching->source.path, student->line,
               has_text(student->name) ? student->name : student->id, verb, buffer_close(&who),
               rest);
    free(who.text);
}

/* Whether the round's weak evidence is enough for these two. A running or a rounded number may have
 * passed to somebody else, as Moodle's participant cannot. */
static bool is_enough(const struct matching *matching, const struct student *student,
                      const struct student *member, const char *key)
{
    const bool have_names = has_text(student->name) && has_text(member->name);
    if (matching->evidence & BY_FORMER_ID)
        return !seems_someone_else(&matching->source, student, member);
    if (matching->evidence & BY_UNFIT_ID && is_whole_number(key) && !have_names)
        return matching->students->count == matching->members->count;
    if (matching->evidence & BY_UNFIT_ID)
        return !is_digit(*key) || !names_differ(student, member);
    return !(matching->evidence & BY_NAME) ||
           (matching->source.was_named && matching->source.kind == ID_NAME) ||
           !has_sure_id(student, matching->students) || !has_sure_id(member, matching->members);
}

static void join(struct matching *matching, struct student *student, int member, char *known_by)
{
    student->member = member;
    student->known_by = known_by;
    matching->student_for[member] = (int)(student - matching->students->items);
}

/* Returns the value that gave a key, as the student's row spells it. */
static const char *value_for(const struct matching *matching, const struct student *student,
                             const char *key)
{
    const char *value = student->id;
    for (int i = 0; i < student->ids.count; i++) {
        char *own = id_key(student->ids.items[i], matching->evidence & LOOSELY);
        value = strcmp(own, key) == 0 ? id_value(student->ids.items[i]) : value;
        free(own);
    }
    return value;
}

/* Returns NULL if the student's own ID is among the evidence. */
static char *describe_evidence(const struct matching *matching, const struct student *student,
                               const struct student *member, const char *key)
{
    struct list own = {0};
    add_folder_key(&own, student->id, true);
    add_folder_key(&own, member->id ? member->id : member->folder, true);
    const bool is_unchanged = own.count == 2 && strcmp(own.items[0], own.items[1]) == 0;
    list_free(&own);
    if (is_unchanged)
        return NULL;
    if (matching->evidence & (BY_NAME | BY_UNFIT_ID))
        return cli_need(strdup(matching->evidence & BY_NAME ? "their name" : "their old ID"));
    return cli_need(text_format("the ID %s", value_for(matching, student, key)));
}

static void consider(struct matching *matching, struct student *student, int number,
                     const char *key)
{
    const struct student *member = &matching->members->items[number];
    const int rival = matching->student_for[number];
    if (student->member == number || !is_enough(matching, student, member, key))
        return;
    const bool is_settled = matching->source.starts_anew ||
                            matching->evidence & (BY_NAME | BY_UNFIT_ID) ||
                            (matching->source.was_named && !(matching->evidence & BY_OTHER_IDS));
    if (student->member == NOBODY && rival == NOBODY &&
        (is_settled || !seems_someone_else(&matching->source, student, member))) {
        join(matching, student, number, describe_evidence(matching, student, member, key));
        return;
    }
    if (matching->source.was_named)
        return;
    char *rest = cli_need(student->member != NOBODY
                              ? text_format(", and another ID of %s",
                                            matching->members->items[student->member].folder)
                          : rival != NOBODY ? text_format(", and line %d has another of theirs",
                                                          matching->students->items[rival].line)
                                            : strdup(", but seems to be somebody else"));
    char *verb = cli_need(text_format("shares '%s' with", value_for(matching, student, key)));
    conflict(matching, student, verb, member, rest);
    free(verb);
    free(rest);
}

static void add_keys(struct owners *owners, struct list keys, int student)
{
    for (int i = 0; i < keys.count; i++)
        owners_add(owners, keys.items[i], student);
    list_free(&keys);
}

/* Compares the students and the members who are left, by keys that are theirs alone among those. */
static void compare(struct matching *matching, unsigned evidence)
{
    struct owners students = {.students = matching->students},
                  members = {.students = matching->members};
    matching->evidence = evidence;
    for (int i = 0; i < matching->members->count; i++)
        if (matching->student_for[i] == NOBODY)
            add_keys(&members, member_keys(matching, &matching->members->items[i]), i);
    for (int i = 0; members.first.keys.count > 0 && i < matching->students->count; i++)
        if (matching->students->items[i].member == NOBODY)
            add_keys(&students, student_keys(matching, &matching->students->items[i]), i);
    for (int i = 0; i < students.first.keys.count; i++) {
        const char *key = table_key(&students.first.keys, i);
        const int student = owner_of(&students, key), member = owner_of(&members, key);
        if (student != NOBODY && member != NOBODY)
            consider(matching, &matching->students->items[student], member, key);
    }
    owners_free(&students);
    owners_free(&members);
}

static void compare_whole_lines(struct matching *matching)
{
    struct line_match *found = match_whole_lines(matching->students, matching->members,
                                                 matching->student_for, matching->source.kind);
    for (int i = 0; i < matching->students->count; i++)
        if (found[i].member != NOBODY && found[i].is_certain)
            join(matching, &matching->students->items[i], found[i].member,
                 cli_need(strdup("their old line")));
        else if (found[i].member != NOBODY)
            conflict(matching, &matching->students->items[i], "may or may not be",
                     &matching->members->items[found[i].member], "");
    free(found);
}

/* A newcomer with a leaver's name would get a new cave, though they may well be one person. */
static void check_namesakes(struct matching *matching)
{
    struct lookup leavers = {0};
    FOR_EACH_STUDENT (member, matching->members) {
        const int number = (int)(member - matching->members->items);
        char *name = matching->student_for[number] == NOBODY && member->listing == LISTED
                         ? key_of_name(member)
                         : NULL;
        if (name && *name)
            lookup_add(&leavers, name, number);
        free(name);
    }
    FOR_EACH_STUDENT (student, matching->students) {
        char *name =
            student->member == NOBODY && leavers.keys.count > 0 ? key_of_name(student) : NULL;
        const int leaver = name ? lookup_find(&leavers, name) : NOBODY;
        if (leaver != NOBODY &&
            !are_told_apart(&matching->source, student, &matching->members->items[leaver],
                            matching->members))
            conflict(matching, student, "has the name of", &matching->members->items[leaver],
                     ", and no ID shows whether they are one person");
        free(name);
    }
    lookup_free(&leavers);
}

static void compare_all(struct matching *matching)
{
    const unsigned first = matching->source.was_named ? BY_ID : BY_ID | BY_OTHER_IDS;
    const unsigned rounds[] = {first, first | LOOSELY, BY_FOLDER, BY_FOLDER | LOOSELY};
    for (int i = 0; i < COUNT_OF(rounds) && matching->conflicts == 0; i++)
        compare(matching, rounds[i]);
    if (matching->source.was_named)
        compare(matching, BY_OTHER_IDS | LOOSELY);
    if (matching->conflicts > 0)
        return;
    compare(matching, BY_FORMER_ID | LOOSELY);
    compare(matching, BY_UNFIT_ID);
    compare(matching, BY_NAME);
    if (matching->source.is_table)
        compare_whole_lines(matching);
    if (!matching->source.was_named)
        check_namesakes(matching);
}

bool match_students(struct students *students, const struct students *members,
                    struct id_source source)
{
    struct matching matching = {students, members, source,
                                .student_for =
                                    cli_need(array_new(members->count + 1, sizeof(int)))};
    for (int i = 0; i < members->count; i++)
        matching.student_for[i] = NOBODY;
    if (source.starts_anew) {
        compare(&matching, BY_FOLDER);
        compare(&matching, BY_FOLDER | LOOSELY);
    } else if (members->count > 0) {
        compare_all(&matching);
    }
    if (matching.conflicts > MAX_REMARKS)
        cli_remark("%s: and so on, for %d more", source.path, matching.conflicts - MAX_REMARKS);
    if (matching.conflicts > 0)
        cli_remark(
            "%s: so nothing was written. Mend those rows, or say with --id which column decides "
            "who is who; --id name goes by their names",
            source.path);
    free(matching.student_for);
    return matching.conflicts == 0;
}

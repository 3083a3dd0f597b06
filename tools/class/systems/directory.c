#include "class/systems/directory.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "class/roster/id_column.h"
#include "common/cli/unicode.h"
#include "common/files/path.h"

static void add_id(struct directory *directory, const char *id, int student)
{
    char *key = id_key(id, true);
    if (*key)
        owners_add(&directory->ids, key, student);
    free(key);
}

/* A name is in doubt even if its other bearer has left, since the work may be theirs. */
static void add_student(struct directory *directory, int number)
{
    const struct student *student = &directory->students->items[number];
    const char *id = student->id ? student->id : "";
    add_id(directory, id, number);
    add_id(directory, student->folder ? student->folder : "", number);
    for (int i = 0; i < student->ids.count; i++) {
        const char *former = former_id(student->ids.items[i]);
        add_id(directory, former ? former : student->ids.items[i], number);
        add_id(directory, id_value(former ? former : student->ids.items[i]), number);
    }
    char *name = name_key(has_text(student->name) ? student->name : id);
    if (*name && lookup_add(&directory->names.first, name, number) != NOBODY)
        lookup_add(&directory->names.shared, name, number);
    free(name);
}

static void add_worksheet(struct directory *directory, const struct gradebook *book)
{
    directory->worksheet = worksheet_columns(book);
    int *next = directory->next_in_group = cli_need(array_new(book->count, sizeof *next));
    directory->blind_name = folder_key(row_cell(book->rows, 0));
    directory->blind_name[strcspn(directory->blind_name, "0123456789")] = '\0';
    for (int row = 0; row < book->count; row++) {
        char *group = folder_key(row_cell(&book->rows[row], directory->worksheet.group));
        const int first = *group ? lookup_add(&directory->groups, group, row) : NOBODY;
        lookup_add(&directory->participants, participant_number(&book->rows[row]), row);
        next[row] = first == NOBODY ? NOBODY : next[first];
        if (first != NOBODY)
            next[first] = row;
        free(group);
    }
}

void directory_open(struct directory *directory, const struct students *students,
                    const struct gradebook *book)
{
    *directory = (struct directory){students, .ids.students = students, .names.students = students};
    for (int number = 0; number < students->count; number++)
        add_student(directory, number);
    if (is_worksheet(book))
        add_worksheet(directory, book);
}

void directory_close(struct directory *directory)
{
    owners_free(&directory->ids);
    owners_free(&directory->names);
    lookup_free(&directory->participants);
    lookup_free(&directory->groups);
    free(directory->next_in_group);
    free(directory->blind_name);
}

/* Takes over `key`. */
static int find(const struct owners *owners, char *key)
{
    const int found = lookup_find(&owners->shared, key) != NOBODY ? SEVERAL : owner_of(owners, key);
    free(key);
    return found;
}

static int find_of_kind(const struct directory *directory, enum id_kind kind, const char *value)
{
    struct list id = {0};
    ids_add(&id, kind, value);
    const int found = find(&directory->ids, id_key(id.items[0], true));
    list_free(&id);
    return found;
}

int directory_find(const struct directory *directory, const char *text)
{
    const int found = find(&directory->ids, id_key(text + (*text == '#'), true));
    return found != NOBODY ? found : find(&directory->names, name_key(text));
}

static struct ownership in_doubt(const char *doubt)
{
    return (struct ownership){NOBODY, .doubt = doubt};
}

static struct ownership owned_by(int student)
{
    return student == SEVERAL  ? in_doubt("it fits more than one student")
           : student == NOBODY ? in_doubt("it fits nobody on the roster")
                               : (struct ownership){.student = student};
}

/* Canvas runs a family name and then a given name together. One of them may since have changed, if
 * the other is long enough to go by. With no name to compare, it may be theirs. */
static bool may_be_called(const struct student *student, const char *name)
{
    enum { SHORTEST = 3 };
    char *shown = plain_letters(name), *own = plain_letters(student->name ? student->name : ""),
         *given = slugify(shown), *slug = slugify(own);
    struct list words = {0};
    list_split(&words, slug, "-");
    const char *first = words.count ? words.items[0] : "",
               *last = words.count ? words.items[words.count - 1] : "",
               *family = strchr(own, ',') ? first : last,
               *personal = strchr(own, ',') ? last : first;
    const bool has_family = starts_with(given, family), has_personal = has_ending(given, personal);
    const bool fits = !*given || (strstr(given, family) && strstr(given, personal)) ||
                      (has_family && strlen(family) >= SHORTEST) ||
                      (has_personal && strlen(personal) >= SHORTEST);
    list_free(&words);
    free(shown);
    free(own);
    free(given);
    free(slug);
    return fits;
}

static bool shares_a_word(const struct student *student, const char *name)
{
    char *words = name_key(name);
    const bool shares = !has_text(student->name) || has_word_of(student->name, words);
    free(words);
    return shares;
}

/* A group's files have the group's name, and the number of any one member. */
static struct ownership whose_in_canvas(const struct directory *directory,
                                        const struct origin *origin)
{
    if (!is_whole_number(origin->key))
        return in_doubt("it is anonymous");
    const int found = find_of_kind(directory, ID_SYSTEM, origin->key);
    if (found == NOBODY)
        return in_doubt("its number is not in the roster's column 'ID'");
    return found == SEVERAL || may_be_called(&directory->students->items[found], origin->name)
               ? owned_by(found)
               : in_doubt("it seems to be a group's, since its name is not that of the student "
                          "with its number");
}

/* A group's number may be some participant's too, so a group's name is tried first. Under blind
 * marking the name is only a word for "participant". */
static struct ownership whose_in_moodle(const struct directory *directory,
                                        const struct origin *origin)
{
    if (directory->participants.keys.count == 0)
        return owned_by(find(&directory->names, name_key(origin->name)));
    char *name = folder_key(origin->name);
    const int member = lookup_find(&directory->groups, name),
              found = lookup_find(&directory->participants, origin->key);
    const bool is_blind = *name && (starts_with(directory->blind_name, name) ||
                                    starts_with(name, directory->blind_name));
    free(name);
    if (member != NOBODY)
        return (struct ownership){member, .is_groups = true};
    if (found == NOBODY)
        return in_doubt("its number is not in the worksheet, so its student has left or that is "
                        "another assignment's");
    return is_blind || shares_a_word(&directory->students->items[found], origin->name)
               ? owned_by(found)
               : in_doubt("it seems to be a group's, and the worksheet has no such group");
}

static int find_login(const struct directory *directory, const char *login)
{
    const int found = find_of_kind(directory, ID_LOGIN, login);
    return found != NOBODY ? found : find(&directory->ids, id_key(login, true));
}

/* Both the title and the login may have underscores, so without a receipt each reading is tried. */
static struct ownership whose_in_blackboard(const struct directory *directory,
                                            const struct origin *origin)
{
    if (*origin->login)
        return owned_by(find_login(directory, origin->login));
    int found = NOBODY;
    for (const char *gap = origin->label; (gap = strchr(gap, '_')) != NULL;) {
        const int next = find_login(directory, ++gap);
        found = next == NOBODY || next == found ? found : found == NOBODY ? next : SEVERAL;
    }
    return owned_by(found);
}

struct ownership whose_work(const struct directory *directory, const struct origin *origin)
{
    switch (origin->system) {
    case CANVAS:
        return whose_in_canvas(directory, origin);
    case MOODLE:
        return whose_in_moodle(directory, origin);
    case BLACKBOARD:
        return whose_in_blackboard(directory, origin);
    case BRIGHTSPACE:
        return owned_by(find(&directory->names, name_key(origin->name)));
    default:
        return owned_by(directory_find(directory, origin->name));
    }
}

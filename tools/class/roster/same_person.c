#include "class/roster/same_person.h"

#include <stdlib.h>
#include <string.h>

#include "base/bit_set.h"

char *key_of_name(const struct student *student)
{
    const bool is_words = has_text(student->id) && !strpbrk(student->id, "0123456789@");
    return name_key(has_text(student->name) ? student->name : is_words ? student->id : "");
}

bool names_differ(const struct student *student, const struct student *member)
{
    char *one = key_of_name(student), *other = key_of_name(member);
    const bool differ =
        has_text(student->name) && has_text(member->name) && strcmp(one, other) != 0;
    free(one);
    free(other);
    return differ;
}

bool has_sure_id(const struct student *student, const struct students *class)
{
    const char *id = student->id;
    if (student->ids.count > 0 || !has_text(id))
        return student->ids.count > 0;
    char *own = name_key(id), *name = key_of_name(student);
    const bool is_name = strcmp(own, name) == 0;
    free(own);
    free(name);
    return !is_name && !is_rounded(id) && !is_participant(id) &&
           !(is_whole_number(id) && strtol(id, NULL, 10) <= class->count + 1);
}

static bool have_no_name_in_common(const struct student *student, const struct student *member)
{
    char *words = key_of_name(member);
    const bool has_none = names_differ(student, member) && !has_word_of(student->name, words);
    free(words);
    return has_none;
}

/* Logins and addresses change, and may then be given to somebody else. A number does not change,
 * but one that is not the institution's may only count the rows. */
bool seems_someone_else(const struct id_source *source, const struct student *student,
                        const struct student *member)
{
    const unsigned numbers = 1U << ID_NUMBER | 1U << ID_SYSTEM,
                   agreeing = kinds_agreeing(&student->ids, &member->ids),
                   differing = kinds_in(&student->ids) & kinds_in(&member->ids) & ~agreeing;
    const bool is_outvoted = differing && count_members(differing) >= count_members(agreeing) &&
                             !(agreeing & 1U << ID_NUMBER);
    const bool numbers_doubt =
        source->is_running ? !(agreeing & ~numbers) : differing & numbers && !(agreeing & numbers);
    return (differing && !agreeing && source->kind == ID_NAME) ||
           (numbers_doubt && names_differ(student, member)) ||
           (is_outvoted && have_no_name_in_common(student, member));
}

bool are_told_apart(const struct id_source *source, const struct student *student,
                    const struct student *member, const struct students *members)
{
    return kinds_in(&student->ids) & kinds_in(&member->ids) ||
           (source->is_sets && source->kind != ID_NAME && has_text(student->id) &&
            has_sure_id(member, members));
}

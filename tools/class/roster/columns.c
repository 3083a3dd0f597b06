/* A column is known by its title, which is looked up in `headings` with its case, spacing and
 * punctuation ignored. A row is the more like a header the more known titles it has, and one of
 * them must be an ID's or a name's. A row with only one is compared with the rows above and below,
 * since it may be a student whose name looks like a title. A row with the column that the user
 * named beats all others. */
#include "class/roster/columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "common/cli/cli.h"

enum column_kind { KIND_ID, KIND_NAME, KIND_FIRST, KIND_LAST, KIND_SECTION, KIND_ROLE };

/* The known titles, in order of preference, whatever the order of the columns. The choice of ID
 * decides a new set's caves, so another title must go where it changes no choice that was made
 * before. */
static const struct known_title {
    const char *word;
    enum column_kind kind;
} headings[] = {
    /* Logins. GitHub Classroom's identifier is the course's own, and is there from the start. */
    {"sisloginid", KIND_ID},
    {"loginid", KIND_ID},
    {"login", KIND_ID},
    {"loginname", KIND_ID},
    {"username", KIND_ID},
    {"netid", KIND_ID},
    {"identifier", KIND_ID},
    {"githubusername", KIND_ID},
    /* Addresses */
    {"email", KIND_ID},
    {"emailaddress", KIND_ID},
    {"studentemail", KIND_ID},
    /* Numbers, the institution's before the gradebook's own */
    {"sisuserid", KIND_ID},
    {"studentid", KIND_ID},
    {"studentnumber", KIND_ID},
    {"studentno", KIND_ID},
    {"sid", KIND_ID},
    {"orgdefinedid", KIND_ID},
    {"idnumber", KIND_ID},
    {"userid", KIND_ID},
    {"id", KIND_ID},
    /* Names */
    {"fullname", KIND_NAME},
    {"studentname", KIND_NAME},
    {"name", KIND_NAME},
    {"student", KIND_NAME},
    {"firstname", KIND_FIRST},
    {"givenname", KIND_FIRST},
    {"forename", KIND_FIRST},
    {"first", KIND_FIRST},
    {"lastname", KIND_LAST},
    {"surname", KIND_LAST},
    {"familyname", KIND_LAST},
    {"last", KIND_LAST},
    /* The rest */
    {"section", KIND_SECTION},
    {"sections", KIND_SECTION},
    {"sectionname", KIND_SECTION},
    {"group", KIND_SECTION},
    {"groups", KIND_SECTION},
    {"role", KIND_ROLE},
    {"roles", KIND_ROLE},
};

/* Returns a title in the form that `headings` has: "Student ID" gives "studentid", and "Student #"
 * gives "studentnumber". The caller frees it. */
static char *word_for(const char *title)
{
    char *word = folder_key(title), *end = word;
    for (const char *next = word; *next; next++)
        if (*next != '-')
            *end++ = *next;
    *end = '\0';
    if (strcmp(word, "student") != 0 || !strchr(title, '#'))
        return word;
    free(word);
    return cli_need(strdup("studentnumber"));
}

bool same_title(const char *one, const char *other)
{
    char *word = word_for(one), *other_word = word_for(other);
    const bool is_same = *word ? strcmp(word, other_word) == 0 : *one && strcmp(one, other) == 0;
    free(word);
    free(other_word);
    return is_same;
}

static const struct known_title *heading_of(const char *title)
{
    char *word = word_for(title);
    const struct known_title *heading = headings;
    while (heading < headings + COUNT_OF(headings) && strcmp(word, heading->word) != 0)
        heading++;
    free(word);
    return heading < headings + COUNT_OF(headings) ? heading : NULL;
}

static int column_titled(const struct csv_row *header, const char *title)
{
    for (int column = 0; column < header->count; column++)
        if (same_title(row_cell(header, column), title))
            return column;
    return NO_COLUMN;
}

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789.,%")];
}

/* Whether `other` has figures or an address in some column where `row` has plain words. */
static bool stands_out_from(const struct csv_row *row, const struct csv_row *other)
{
    static const char signs[] = "0123456789@";
    for (int column = 0; column < row->count; column++) {
        const char *ours = row_cell(row, column), *theirs = row_cell(other, column);
        if ((strpbrk(theirs, signs) && !strpbrk(ours, signs)) ||
            (is_number(theirs) && !is_number(ours)))
            return true;
    }
    return false;
}

/* Whether a row whose only known title is in `column` may be a student's, as "Lee, Sid" and
 * "Student, Test" are. To be a header, the row must also stand out from the next, or else start the
 * list with a word that nobody is called. */
static bool could_be_a_student(const struct csv_row *above, const struct csv_row *row,
                               const struct csv_row *below, int column)
{
    const char *word = row_cell(row, column);
    const bool is_a_name = same_title(word, "sid") || same_title(word, "first") ||
                           same_title(word, "last") || column_titled(row, "test") != NO_COLUMN;
    const bool is_a_role =
        same_title(word, row_cell(above, column)) || same_title(word, row_cell(below, column));
    const bool follows_its_like =
        above->filled == row->filled && !stands_out_from(row, above) &&
        (row->filled > 1 || is_a_name || !strchr(row_cell(above, 0), ' '));
    if (is_a_role || (is_a_name && follows_its_like && row->filled == 1))
        return true;
    return !stands_out_from(row, below) && (is_a_name || follows_its_like);
}

int header_likeness(const void *id_column, const struct csv_row *above, const struct csv_row *row,
                    const struct csv_row *below)
{
    int known = 0, telling = NO_COLUMN;
    for (int column = 0; column < row->count; column++) {
        const struct known_title *heading = heading_of(row_cell(row, column));
        known += heading != NULL;
        if (heading && heading->kind <= KIND_LAST)
            telling = column;
    }
    if (id_column && column_titled(row, id_column) != NO_COLUMN)
        return known + COUNT_OF(headings);
    return telling == NO_COLUMN || (known == 1 && could_be_a_student(above, row, below, telling))
               ? 0
               : known;
}

/* Gradescope puts "X - Max Points" after the marks of a piece of work, which may be called Groups.
 */
static bool holds_marks(const struct csv_row *header, int column)
{
    return column != NO_COLUMN && strstr(row_cell(header, column + 1), "Max Points");
}

static void add_id(struct columns *columns, struct cell_source source)
{
    if (source.column != NO_COLUMN && columns->id_count < MAX_ID_SOURCES)
        columns->ids[columns->id_count++] = source;
}

struct columns find_columns(const struct csv_row *header)
{
    struct columns columns = {0};
    int best[KIND_ROLE + 1];
    for (int kind = 0; kind < COUNT_OF(best); kind++)
        best[kind] = NO_COLUMN;
    for (const struct known_title *heading = headings; heading < headings + COUNT_OF(headings);
         heading++) {
        const int column = column_titled(header, heading->word);
        if (holds_marks(header, column))
            continue;
        if (heading->kind <= KIND_NAME)
            add_id(&columns, (struct cell_source){column, NO_COLUMN});
        if (best[heading->kind] == NO_COLUMN)
            best[heading->kind] = column;
    }
    columns.both_names = best[KIND_FIRST] == NO_COLUMN
                             ? (struct cell_source){best[KIND_LAST], NO_COLUMN}
                             : (struct cell_source){best[KIND_FIRST], best[KIND_LAST]};
    add_id(&columns, columns.both_names);
    columns.name = best[KIND_NAME] == NO_COLUMN ? columns.both_names
                                                : (struct cell_source){best[KIND_NAME], NO_COLUMN};
    columns.section = best[KIND_SECTION];
    columns.role = best[KIND_ROLE];
    return columns;
}

struct cell_source find_source(const struct csv_row *header, const char *title)
{
    const int column = column_titled(header, title);
    if (column == NO_COLUMN && same_title(title, BOTH_NAMES))
        return find_columns(header).both_names;
    if (column == NO_COLUMN && same_title(title, "name"))
        return find_columns(header).name;
    return (struct cell_source){column, NO_COLUMN};
}

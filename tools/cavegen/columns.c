#include "columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli.h"
#include "folder.h"

enum kind { KIND_ID, KIND_NAME, KIND_FIRST, KIND_LAST, KIND_SECTION, KIND_ROLE };

/* In order of preference, whatever the order of the columns. The choice of ID decides a new set's
 * caves, so another title must go where it changes no choice that was made before. */
static const struct heading {
    const char *word;
    enum kind kind;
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

/* The caller frees it. */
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

static const struct heading *heading_of(const char *title)
{
    char *word = word_for(title);
    const struct heading *heading = headings;
    while (heading < headings + COUNT_OF(headings) && strcmp(word, heading->word) != 0)
        heading++;
    free(word);
    return heading < headings + COUNT_OF(headings) ? heading : NULL;
}

static int column_titled(const struct row *header, const char *title)
{
    for (int column = 0; column < header->count; column++)
        if (same_title(row_cell(header, column), title))
            return column;
    return NO_COLUMN;
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

/* For a row whose one telling word is in `column`: "Lee, Sid" and "Student, Test" are no headers,
 * and nor is a row whose role is Student. */
static bool could_be_a_student(const struct row *above, const struct row *row,
                               const struct row *below, int column)
{
    const char *word = row_cell(row, column);
    if (same_title(word, row_cell(above, column)) || same_title(word, row_cell(below, column)))
        return true;
    if (row->filled > 2 || has_digit(row_cell(row, 0)) || has_digit(row_cell(row, 1)))
        return false;
    if (same_title(word, "sid"))
        return !has_digit(row_cell(below, column)) || above->filled == row->filled;
    return row->filled == 2 && (column_titled(row, "test") != NO_COLUMN ||
                                (above->filled == 2 && !has_digit(row_cell(above, 0)) &&
                                 !has_digit(row_cell(above, 1))));
}

int header_likeness(const void *id_column, const struct row *above, const struct row *row,
                    const struct row *below)
{
    int known = 0, telling = NO_COLUMN;
    for (int column = 0; column < row->count; column++) {
        const struct heading *heading = heading_of(row_cell(row, column));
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

static void add_id(struct columns *columns, struct source source)
{
    if (source.column != NO_COLUMN && columns->id_count < MAX_ID_SOURCES)
        columns->ids[columns->id_count++] = source;
}

struct columns find_columns(const struct row *header)
{
    struct columns columns = {0};
    int best[KIND_ROLE + 1];
    for (int kind = 0; kind < COUNT_OF(best); kind++)
        best[kind] = NO_COLUMN;
    for (const struct heading *heading = headings; heading < headings + COUNT_OF(headings);
         heading++) {
        const int column = column_titled(header, heading->word);
        if (heading->kind <= KIND_NAME)
            add_id(&columns, (struct source){column, NO_COLUMN});
        if (best[heading->kind] == NO_COLUMN)
            best[heading->kind] = column;
    }
    columns.both_names = best[KIND_FIRST] == NO_COLUMN
                             ? (struct source){best[KIND_LAST], NO_COLUMN}
                             : (struct source){best[KIND_FIRST], best[KIND_LAST]};
    add_id(&columns, columns.both_names);
    columns.name = best[KIND_NAME] == NO_COLUMN ? columns.both_names
                                                : (struct source){best[KIND_NAME], NO_COLUMN};
    columns.section = best[KIND_SECTION];
    columns.role = best[KIND_ROLE];
    return columns;
}

struct source find_source(const struct row *header, const char *title)
{
    const int column = column_titled(header, title);
    if (column == NO_COLUMN && same_title(title, BOTH_NAMES))
        return find_columns(header).both_names;
    if (column == NO_COLUMN && same_title(title, "name"))
        return find_columns(header).name;
    return (struct source){column, NO_COLUMN};
}

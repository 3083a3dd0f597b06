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
    enum id_kind id_kind;
} headings[] = {
    /* Logins. GitHub Classroom's identifier is the course's own, and is there from the start. */
    {"sisloginid", KIND_ID, ID_LOGIN},
    {"loginid", KIND_ID, ID_LOGIN},
    {"login", KIND_ID, ID_LOGIN},
    {"loginname", KIND_ID, ID_LOGIN},
    {"username", KIND_ID, ID_LOGIN},
    {"netid", KIND_ID, ID_LOGIN},
    {"identifier", KIND_ID, ID_LOGIN},
    {"githubusername", KIND_ID, ID_GITHUB},
    /* Addresses */
    {"email", KIND_ID, ID_ADDRESS},
    {"emailaddress", KIND_ID, ID_ADDRESS},
    {"studentemail", KIND_ID, ID_ADDRESS},
    /* Numbers, the institution's before the gradebook's own */
    {"sisuserid", KIND_ID, ID_NUMBER},
    {"studentid", KIND_ID, ID_NUMBER},
    {"studentnumber", KIND_ID, ID_NUMBER},
    {"studentno", KIND_ID, ID_NUMBER},
    {"sid", KIND_ID, ID_NUMBER},
    {"orgdefinedid", KIND_ID, ID_NUMBER},
    {"idnumber", KIND_ID, ID_NUMBER},
    {"userid", KIND_ID, ID_SYSTEM},
    {"id", KIND_ID, ID_SYSTEM},
    /* Names */
    {"fullname", KIND_NAME, ID_NAME},
    {"studentname", KIND_NAME, ID_NAME},
    {"name", KIND_NAME, ID_NAME},
    {"student", KIND_NAME, ID_NAME},
    {"firstname", KIND_FIRST, ID_NAME},
    {"givenname", KIND_FIRST, ID_NAME},
    {"forename", KIND_FIRST, ID_NAME},
    {"first", KIND_FIRST, ID_NAME},
    {"lastname", KIND_LAST, ID_NAME},
    {"surname", KIND_LAST, ID_NAME},
    {"familyname", KIND_LAST, ID_NAME},
    {"last", KIND_LAST, ID_NAME},
    /* The rest */
    {"section", KIND_SECTION, ID_OTHER},
    {"sections", KIND_SECTION, ID_OTHER},
    {"sectionname", KIND_SECTION, ID_OTHER},
    {"group", KIND_SECTION, ID_OTHER},
    {"groups", KIND_SECTION, ID_OTHER},
    {"role", KIND_ROLE, ID_OTHER},
    {"roles", KIND_ROLE, ID_OTHER},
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

/* Whether `other` has figures or an address in some column where `row` has plain words. */
static bool stands_out_from(const struct csv_row *row, const struct csv_row *other)
{
    static const char signs[] = "0123456789@";
    for (int column = 0; column < row->count; column++) {
        const char *ours = row_cell(row, column), *theirs = row_cell(other, column);
        if ((strpbrk(theirs, signs) && !strpbrk(ours, signs)) ||
            (is_figure(theirs) && !is_figure(ours)))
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
        if (is_address(row_cell(row, column)))
            return 0;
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

static struct cell_source one_column(int column)
{
    return (struct cell_source){column, NO_COLUMN};
}

static struct cell_source two_columns(int first, int last)
{
    return first == NO_COLUMN ? one_column(last) : (struct cell_source){first, last};
}

int add_id_column(struct columns *columns, struct cell_source source, enum id_kind kind)
{
    int at = 0;
    while (at < columns->id_count && (columns->ids[at].source.column != source.column ||
                                      columns->ids[at].source.second != source.second))
        at++;
    if (at == columns->id_count && source.column != NO_COLUMN)
        columns->ids[columns->id_count++] = (struct id_column){source, kind, .flaw = NO_FLAW};
    return at;
}

_Static_assert(COUNT_OF(headings) < MAX_ID_COLUMNS, "there is room for every title, and for more");

static int column_among(const struct csv_row *header, const char *const *titles)
{
    int column = NO_COLUMN;
    for (; *titles && column == NO_COLUMN; titles++)
        column = column_titled(header, *titles);
    return column;
}

struct cell_source translated_name(const struct csv_row *header)
{
    static const char *const whole[] = {"vollständiger Name", "nom complet", "nombre completo",
                                        NULL};
    static const char *const first[] = {"Vorname", "prénom", "nombre", NULL};
    static const char *const last[] = {
        "Nachname", "nom", "nom de famille", "apellidos", "apellido(s)", "apellido", NULL};
    const int column = column_among(header, whole);
    return column != NO_COLUMN
               ? one_column(column)
               : two_columns(column_among(header, first), column_among(header, last));
}

struct columns find_columns(const struct csv_row *header, int addresses)
{
    struct columns columns = {0};
    int best[KIND_ROLE + 1];
    for (int kind = 0; kind < COUNT_OF(best); kind++)
        best[kind] = NO_COLUMN;
    for (const struct known_title *heading = headings; heading < headings + COUNT_OF(headings);
         heading++) {
        const int column = column_titled(header, heading->word);
        if (heading->kind == KIND_NAME) /* untitled addresses come after IDs, and before names */
            add_id_column(&columns, one_column(addresses), ID_ADDRESS);
        if (column == NO_COLUMN || holds_marks(header, column))
            continue;
        if (heading->id_kind == ID_ADDRESS)
            addresses = NO_COLUMN;
        if (heading->kind <= KIND_NAME)
            add_id_column(&columns, one_column(column), heading->id_kind);
        if (best[heading->kind] == NO_COLUMN)
            best[heading->kind] = column;
    }
    columns.both_names = two_columns(best[KIND_FIRST], best[KIND_LAST]);
    add_id_column(&columns, columns.both_names, ID_NAME);
    columns.name = best[KIND_NAME] != NO_COLUMN             ? one_column(best[KIND_NAME])
                   : columns.both_names.column != NO_COLUMN ? columns.both_names
                                                            : translated_name(header);
    columns.section = one_column(best[KIND_SECTION]);
    columns.role = best[KIND_ROLE];
    return columns;
}

bool is_column_number(const char *name)
{
    return is_digit(*name) && !name[strspn(name, "0123456789+, ")];
}

static int find_column(const struct csv_row *header, int width, const char *name)
{
    char *end;
    const long number = strtol(name, &end, 10);
    if (end == name || end[strspn(end, " ")])
        return column_titled(header, name);
    return number >= 1 && number <= width ? (int)number - 1 : NO_COLUMN;
}

static struct cell_source find_pair(const struct csv_row *header, int width, const char *names)
{
    struct list parts = {0};
    struct cell_source pair = one_column(NO_COLUMN);
    list_split(&parts, names, "+,");
    if (parts.count == 2)
        pair = (struct cell_source){find_column(header, width, parts.items[0]),
                                    find_column(header, width, parts.items[1])};
    list_free(&parts);
    return pair.second == NO_COLUMN ? one_column(NO_COLUMN) : pair;
}

struct cell_source find_source(const struct csv_row *header, int width, const char *name)
{
    const int column = find_column(header, width, name);
    if (column != NO_COLUMN)
        return one_column(column);
    if (same_title(name, BOTH_NAMES))
        return find_columns(header, NO_COLUMN).both_names;
    return same_title(name, "name") ? find_columns(header, NO_COLUMN).name
                                    : find_pair(header, width, name);
}

enum id_kind kind_of_title(const char *title)
{
    const struct known_title *heading = heading_of(title);
    return heading ? heading->id_kind : same_title(title, BOTH_NAMES) ? ID_NAME : ID_OTHER;
}

char *text_from(const struct csv_row *row, struct cell_source source)
{
    const char *first = row_cell(row, source.column), *second = row_cell(row, source.second);
    return cli_need(
        text_format("%s%s%s", first + (*first == '#'), *first && *second ? " " : "", second));
}

#include "class/systems/worksheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/cli/cli.h"

const char *participant_number(const struct csv_row *row)
{
    return row_cell(row, 0) + strcspn(row_cell(row, 0), "0123456789");
}

/* Whether every row has the same figure, with decimals, as a maximum has. */
static bool is_constant(const struct gradebook *book, int column)
{
    const char *first = row_cell(book->rows, column);
    for (int i = 1; i < book->count; i++)
        if (strcmp(row_cell(&book->rows[i], column), first) != 0)
            return false;
    return is_figure(first) && !is_whole_number(first);
}

static int column_starting(const struct csv_row *header, const char *one, const char *other)
{
    for (int column = header->count - 1; column > 0; column--)
        if (starts_with(row_cell(header, column), one) ||
            starts_with(row_cell(header, column), other))
            return column;
    return NO_COLUMN;
}

/* Under translated titles the grade is known by the maximum after it, and its date is the last
 * column with brackets in its title. */
struct worksheet worksheet_columns(const struct gradebook *book)
{
    const struct csv_row *header = &book->header;
    struct worksheet found = {row_find(header, "Status"), column_starting(header, "Group", "Grup"),
                              row_find(header, "Grade"), row_find(header, "Maximum grade"),
                              NO_COLUMN};
    const bool is_english = found.grade != NO_COLUMN;
    for (int column = 2; column < header->count; column++) {
        if (!is_english && is_constant(book, column)) {
            found.maximum = column;
            found.grade = column - 1;
        }
        if (strchr(row_cell(header, column), '('))
            found.modified = column;
    }
    return found;
}

/* Moodle goes by the number, and needs only that the name has no underscore. */
char *moodle_feedback_folder(const char *name, const char *number)
{
    char *shown = cli_need(text_escaped(*name ? name : "Participant"));
    for (char *next = shown; (next = strpbrk(next, "_/\\:*?\"<>|")) != NULL;)
        *next = ' ';
    char *folder = cli_need(text_format("%s_%s_assignsubmission_file_", shown, number));
    free(shown);
    return folder;
}

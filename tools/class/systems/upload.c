#include "class/systems/upload.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/csv_cell.h"
#include "class/roster/id_column.h"
#include "class/systems/worksheet.h"
#include "common/cli/short_list.h"
#include "common/cli/unicode.h"

#define DIGITS "0123456789"
#define END_OF_LINE "End-of-Line Indicator"

/* Returns the end of the number that starts `text`, which is `text` if there is none. A comma is a
 * decimal sign, unless a point follows it. */
static const char *read_number(const char *text, double *number)
{
    const char *end = text + strspn(text, DIGITS ".,"), *sign = text + strcspn(text, ".,");
    if (sign < end && *sign == ',' && sign + 4 < end && sign[4] == '.')
        sign += 4;
    double scale = 1;
    *number = 0;
    for (const char *next = text; next < end; next++) {
        if (!is_digit(*next) && (next > sign || next + 1 == end))
            return text;
        *number = is_digit(*next) ? 10 * *number + (*next - '0') : *number;
        scale *= next > sign ? 10 : 1;
    }
    *number /= scale;
    return end;
}

bool read_mark(const char *cell, double *mark)
{
    return *cell && !*read_number(cell, mark);
}

bool is_unmarked(const char *cell)
{
    static const char *const words[] = {"Needs Grading", "Needs Marking", "In Progress", "N/A"};
    bool is_word = !*cell || strcmp(cell, "-") == 0;
    for (int i = 0; i < COUNT_OF(words); i++)
        is_word |= same_title(cell, words[i]);
    return is_word;
}

/* Returns a title without what is added by Canvas in "Wumpus (7712)", by Blackboard in
 * "Wumpus [Total Pts: 47 Score] |409578", by Brightspace in "Wumpus Points Grade <...>" and by
 * Moodle in "Assignment: Wumpus (Real)". The caller frees it. */
static char *own_title(const char *title)
{
    static const char *const additions[] = {" [Total Pts", " Points Grade", " |"};
    const char *end = strrchr(title, '('), *colon = strstr(title, ": ");
    for (int i = 0; i < COUNT_OF(additions); i++)
        if (strstr(title, additions[i]))
            return cli_need(strndup(title, (size_t)(strstr(title, additions[i]) - title)));
    const bool is_moodles = end && colon && colon < end && strcmp(end, "(Real)") == 0,
               is_canvases =
                   end && is_digit(end[1]) && strcmp(end + 1 + strspn(end + 1, DIGITS), ")") == 0;
    const char *start = is_moodles ? colon + strlen(": ") : title;
    return cli_need((is_moodles || is_canvases) && end > start
                        ? strndup(start, (size_t)(end - start - 1))
                        : strdup(title));
}

enum fit { FITS_NOT, FITS_BUT_FOR_CASE, FITS_OWN_TITLE, FITS_EXACTLY };

static enum fit fit_of(const char *title, const char *wanted)
{
    char *own = own_title(title), *keys[] = {caseless(wanted), caseless(own), caseless(title)};
    const enum fit fit = strcmp(title, wanted) == 0 ? FITS_EXACTLY
                         : strcmp(own, wanted) == 0 ? FITS_OWN_TITLE
                         : strcmp(keys[0], keys[1]) == 0 || strcmp(keys[0], keys[2]) == 0
                             ? FITS_BUT_FOR_CASE
                             : FITS_NOT;
    for (int i = 0; i < COUNT_OF(keys); i++)
        free(keys[i]);
    free(own);
    return fit;
}

static bool is_in(struct cell_source source, int column)
{
    return source.column == column || source.second == column;
}

static bool says_who(const struct gradebook *book, int column)
{
    bool is_identity = is_in(book->columns.name, column);
    for (int i = 0; i < book->columns.id_count; i++)
        is_identity |= is_in(book->columns.ids[i].source, column);
    return is_identity;
}

/* Canvas's totals say "(read only)" where their points would be. */
static bool takes_marks(const struct gradebook *book, int column)
{
    const char *title = row_cell(&book->header, column);
    return *title && !says_who(book, column) && !is_in(book->columns.section, column) &&
           !same_title(row_cell(&book->points, column), "read only") &&
           !same_title(title, END_OF_LINE);
}

/* Returns the one column that fits best, or else NO_COLUMN after a remark. */
static int find_titled(const struct gradebook *book, const char *wanted)
{
    const struct csv_row *header = &book->header;
    enum fit best = FITS_NOT;
    for (int column = 0; column < header->count; column++)
        if (takes_marks(book, column) && fit_of(row_cell(header, column), wanted) > best)
            best = fit_of(row_cell(header, column), wanted);
    struct short_list fitting = {0};
    int found = NO_COLUMN;
    for (int column = 0; column < header->count; column++) {
        if (!takes_marks(book, column) || fit_of(row_cell(header, column), wanted) != best)
            continue;
        FILE *out = short_list_next(&fitting);
        if (out)
            fprintf(out, "'%s'", row_cell(header, column));
        found = column;
    }
    char *titles = short_list_close(&fitting);
    if (best == FITS_NOT)
        cli_remark(
            "%s has no column of marks called '%s'. Make it in the gradebook and export that "
            "again%s%s",
            book->path, wanted, titles ? ", or name one of " : "", titles ? titles : "");
    else if (fitting.count > 1)
        cli_remark("%s: '%s' could be any of %s; give the whole title", book->path, wanted, titles);
    free(titles);
    return best != FITS_NOT && fitting.count == 1 ? found : NO_COLUMN;
}

static double maximum_of(const struct gradebook *book, int column)
{
    static const char *const labels[] = {"[Total Pts: ", "MaxPoints:"};
    const char *text = row_cell(&book->points, column);
    for (int i = 0; i < COUNT_OF(labels); i++) {
        const char *label = strstr(row_cell(&book->header, column), labels[i]);
        text = label ? label + strlen(labels[i]) : text;
    }
    double maximum;
    return read_number(text, &maximum) > text ? maximum : 0;
}

bool find_mark_column(struct mark_column *found, const struct gradebook *book, const char *title)
{
    *found = (struct mark_column){.column = NO_COLUMN};
    if (is_worksheet(book)) {
        const struct worksheet columns = worksheet_columns(book);
        found->column = columns.grade;
        read_mark(row_cell(book->rows, columns.maximum), &found->maximum);
    }
    if (found->column != NO_COLUMN || !title)
        return true;
    if ((found->column = find_titled(book, title)) != NO_COLUMN)
        found->maximum = maximum_of(book, found->column);
    return found->column != NO_COLUMN;
}

/* Canvas requires its columns up to Section, and Brightspace takes no names or addresses. */
static bool is_required(const struct gradebook *book, int column, int modified)
{
    const struct csv_row *header = &book->header;
    const char *title = row_cell(header, column);
    if (row_find(header, END_OF_LINE) >= 0)
        return same_title(title, "OrgDefinedId") || same_title(title, "Username") ||
               same_title(title, END_OF_LINE);
    const bool is_canvas = row_find(header, "ID") > 0 && row_find(header, "ID") <= 2 &&
                           row_find(header, "Section") > row_find(header, "ID");
    return says_who(book, column) || column == modified ||
           (is_canvas && (same_title(title, "Section") || same_title(title, "Integration ID") ||
                          same_title(title, "Root Account")));
}

/* A lone dash is Moodle's word for never, and no formula. */
static void write_row(FILE *out, const struct csv_row *row, const bool is_kept[], int width,
                      int marked, const char *mark)
{
    const char *joint = "";
    for (int column = 0; column < width; column++) {
        if (!is_kept[column])
            continue;
        const char *text = column == marked ? mark : row_cell(row, column);
        char *cell = safe_cell(text);
        fputs(joint, out);
        write_cell(out, strcmp(text, "-") == 0 ? text : cell);
        free(cell);
        joint = ",";
    }
    fputc('\n', out);
}

void write_upload(FILE *out, const void *data)
{
    const struct upload *upload = data;
    const struct gradebook *book = upload->book;
    const int modified = is_worksheet(book) ? worksheet_columns(book).modified : NO_COLUMN;
    bool *is_kept = cli_need(array_new(book->width, sizeof *is_kept));
    for (int column = 0; column < book->width; column++)
        is_kept[column] = column == upload->column || is_required(book, column, modified);
    write_row(out, &book->header, is_kept, book->width, NO_COLUMN, "");
    for (int i = 0; i < book->count; i++)
        if (upload->marks[i])
            write_row(out, &book->rows[i], is_kept, book->width, upload->column, upload->marks[i]);
    free(is_kept);
}

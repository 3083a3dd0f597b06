#include "class/csv_cell.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"

static bool starts_formula(const char *text)
{
    text += strspn(text, " \"");
    return *text && strchr("=+-@", *text);
}

/* An apostrophe makes a spreadsheet take what follows as text. One goes after each semicolon that
 * needs it too, since many spreadsheets split a .csv there, whatever the quotes say. */
char *safe_cell(const char *text)
{
    char *escaped = cli_need(text_escaped(text));
    struct buffer cell;
    FILE *out = buffer_open(&cell);
    for (const char *next = escaped; *next; next++) {
        if ((next == escaped || next[-1] == ';') && starts_formula(next))
            fputc('\'', out);
        fputc(*next, out);
    }
    free(escaped);
    return buffer_close(&cell);
}

void drop_apostrophes(char *cell)
{
    char *end = cell;
    for (const char *next = cell; *next; next++)
        if (*next != '\'' || (end > cell && end[-1] != ';') || !starts_formula(next + 1))
            *end++ = *next;
    *end = '\0';
}

void write_cell(FILE *out, const char *cell)
{
    const char *quote = strpbrk(cell, ",;\"\t\r\n") ? "\"" : "";
    fputs(quote, out);
    for (; *cell; cell++) {
        if (*cell == '"')
            fputc('"', out);
        fputc(*cell, out);
    }
    fputs(quote, out);
}

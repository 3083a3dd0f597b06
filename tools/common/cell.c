#include "common/cell.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/cli.h"

static bool starts_formula(const char *text)
{
    text += strspn(text, " \"");
    return *text && strchr("=+-@", *text);
}

/* An apostrophe makes a spreadsheet take what follows as text. One goes after each semicolon that
 * needs it too, since many spreadsheets split a .csv there, whatever the quotes say. */
void write_cell(FILE *out, const char *cell)
{
    char *text = cli_need(text_escaped(cell));
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    fputs(quote, out);
    for (const char *next = text; *next; next++) {
        if ((next == text || next[-1] == ';') && starts_formula(next))
            fputc('\'', out);
        if (*next == '"')
            fputc('"', out);
        fputc(*next, out);
    }
    fputs(quote, out);
    free(text);
}

void drop_apostrophes(char *cell)
{
    char *end = cell;
    for (const char *next = cell; *next; next++)
        if (*next != '\'' || (end > cell && end[-1] != ';') || !starts_formula(next + 1))
            *end++ = *next;
    *end = '\0';
}

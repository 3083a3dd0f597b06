/* The one writer. It formats by hand, since printf would take most of cavegen's time. */
#include "format/write.h"

#include <string.h>

#include <cave/file.h>

#include "format/fields.h"
#include "format/status.h"
#include "rules/validity.h"

enum { BLOCK = 1 << 16 };

/* Each of these appends a field and a space, and returns the new end. */
static char *put_number(char *out, int number)
{
    unsigned rest = (unsigned)number;
    const int digits = 1 + (rest > 9) + (rest > 99) + (rest > 999) + (rest > 9999) +
                       (rest > 99999) + (rest > 999999) + (rest > 9999999) + (rest > 99999999);
    for (int i = digits - 1; i >= 0; i--, rest /= 10)
        out[i] = (char)('0' + rest % 10);
    out[digits] = ' ';
    return out + digits + 1;
}

static char *put_word(char *out, const char *word)
{
    out = stpcpy(out, word);
    *out = ' ';
    return out + 1;
}

/* Quoted only if the reader would otherwise take something off it. */
static char *put_name(char *out, const char *name)
{
    const size_t length = (size_t)(stpcpy(out, name) - out);
    if ((size_t)rest_of_line(name, name + length).length == length)
        return out + length;
    *out++ = '"';
    for (; *name; *out++ = *name++)
        if (*name == '"')
            *out++ = '"';
    *out++ = '"';
    return out;
}

int format_plain_row(char out[MAX_PLAIN_ROW], const struct plain_row *row)
{
    char *end = put_word(put_number(out, row->number), status_text(row->contents));
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        end = put_number(end, row->passages[passage]);
    return (int)(put_name(end, row->name) - out);
}

enum cave_status cave_write(const struct cave *cave, FILE *out)
{
    if (!passages_are_complete(cave))
        return CAVE_UNSUITABLE;
    char block[BLOCK + MAX_PLAIN_ROW + 1];
    int used = sprintf(block, "%d\n", cave->size);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const int first = cave->first_number, *leads = cave->leads[chamber];
        const struct plain_row row = {chamber + first,
                                      cave->contents[chamber],
                                      {leads[0] + first, leads[1] + first, leads[2] + first},
                                      cave_name(cave, chamber)};
        used += format_plain_row(block + used, &row);
        block[used++] = '\n';
        if (used < BLOCK && chamber < cave->size - 1)
            continue;
        if (fwrite(block, (size_t)used, 1, out) != 1)
            return CAVE_IO_ERROR;
        used = 0;
    }
    return CAVE_OK;
}

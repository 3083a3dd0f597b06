/* The one writer. It formats by hand, since printf would take most of cavegen's time. */
#include "format/write.h"

#include <string.h>

#include <cave/file.h>

#include "base/text.h"
#include "format/fields.h"
#include "format/status.h"
#include "rules/validity.h"

enum { BLOCK = 1 << 16 };

/* put_number() and put_word() each append a field and a space, and return the new end. */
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

/* The number that is the first word of a name, or else a negative one. */
static int leading_number(const char *name)
{
    return is_digit(name[0]) ? next_field(name).number : FIELD_NOT_A_NUMBER;
}

char *put_quoted(char *out, const char *name)
{
    *out++ = '"';
    for (; *name; *out++ = *name++)
        if (*name == '"')
            *out++ = '"';
    *out++ = '"';
    return out;
}

char *put_name(char *out, const char *name, bool quotes_number)
{
    const size_t length = (size_t)(stpcpy(out, name) - out);
    const bool is_safe = (size_t)rest_of_line(name, name + length).length == length &&
                         !(quotes_number && leading_number(name) >= 0);
    return is_safe ? out + length : put_quoted(out, name);
}

int format_plain_row(char out[MAX_PLAIN_ROW], const struct plain_row *row)
{
    char *end = put_number(out, row->number);
    if (!row->is_bare)
        end = put_word(end, status_text(row->contents));
    for (const int *far = row->passages; far < row->passages + CAVE_PASSAGES; far++)
        end = *far < 0 ? put_word(end, "-1") : put_number(end, *far);
    return (int)((*row->name ? put_name(end, row->name, row->quotes_number) : end - 1) - out);
}

enum ways { NOT_LOOKED_AT, ALL_TWO_WAY, SOME_ONE_WAY };

static enum ways look_at_ways(const struct cave *cave)
{
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (cave_passage_back(cave, chamber, passage) == CAVE_NOWHERE)
                return SOME_ONE_WAY;
    return ALL_TWO_WAY;
}

/* The reader suspects a fourth passage in a name that starts with a chamber's number and goes on,
 * or is just that number in a cave where it could answer a one-way passage. */
static bool looks_like_passage(const struct cave *cave, const char *name, enum ways *ways)
{
    const int chamber = leading_number(name) - cave->first_number;
    if (chamber < 0 || chamber >= cave->size)
        return false;
    if (*next_field(name).end)
        return true;
    if (*ways == NOT_LOOKED_AT)
        *ways = look_at_ways(cave);
    return *ways == SOME_ONE_WAY;
}

enum cave_status cave_write(const struct cave *cave, FILE *out)
{
    if (!passages_are_complete(cave))
        return CAVE_UNSUITABLE;
    char block[BLOCK + MAX_PLAIN_ROW + 1];
    enum ways ways = NOT_LOOKED_AT;
    int used = sprintf(block, "%d\n", cave->size);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const int first = cave->first_number, *leads = cave->leads[chamber];
        const char *name = cave_name(cave, chamber);
        const struct plain_row row = {chamber + first,
                                      cave->contents[chamber],
                                      {leads[0] + first, leads[1] + first, leads[2] + first},
                                      name,
                                      .quotes_number = looks_like_passage(cave, name, &ways)};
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

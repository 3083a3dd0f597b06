/* Reading one line of commands. getline() would follow an endless line until memory ran out. */
#include "line.h"

#include <string.h>

/* A NUL would hide the rest of its line, so ASCII's substitute character stands in for it. */
static char kept_as(int byte)
{
    return (char)(byte == '\t' ? ' ' : byte == '\0' ? '\x1a' : byte);
}

static void drop_byte_order_mark(char *text)
{
    static const char mark[] = "\xef\xbb\xbf";
    const size_t length = strlen(mark);
    if (strncmp(text, mark, length) == 0)
        memmove(text, text + length, strlen(text + length) + 1);
}

enum line_status line_read(FILE *in, struct line *line)
{
    int length = 0, byte;
    for (; (byte = getc_unlocked(in)) != EOF && byte != '\n' && byte != '\r'; length++) {
        if (length < LINE_KEPT)
            line->text[length] = kept_as(byte);
        else if (length == LINE_ENDLESS_MIB << 20)
            return LINE_ENDLESS;
    }
    if (ferror(in))
        return LINE_FAILED;
    line->cut = length > LINE_KEPT;
    line->text[line->cut ? LINE_KEPT : length] = '\0';
    drop_byte_order_mark(line->text);
    return byte == EOF && length == 0 ? LINE_NO_MORE : LINE_READ;
}

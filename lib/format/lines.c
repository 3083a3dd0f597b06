#include "format/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include <cave/cave.h>

#include "base/text.h"

/* With this much in the buffer, a line of legal length is whole, and so is its last character. */
enum { ENOUGH = MAX_LINE + 8, MAX_FILE = MAX_FILE_MIB << 20 };

void lines_open(struct line_reader *reader, FILE *in)
{
    memset(reader, 0, offsetof(struct line_reader, buffer));
    reader->in = in;
    reader->next = reader->checked = reader->end = reader->buffer;
}

static bool is_known_to_be_too_large(FILE *in)
{
    struct stat file;
    return fstat(fileno(in), &file) == 0 && S_ISREG(file.st_mode) && file.st_size > MAX_FILE;
}

static enum line_result refill(struct line_reader *reader)
{
    const bool at_start = reader->total == 0;
    if (at_start && is_known_to_be_too_large(reader->in))
        return LINES_TOO_MANY_BYTES;
    const size_t kept = (size_t)(reader->end - reader->next);
    reader->checked -= reader->next - reader->buffer;
    reader->next = memmove(reader->buffer, reader->next, kept);

    const size_t added = fread(reader->buffer + kept, 1, LINE_BUFFER - kept, reader->in);
    if (ferror(reader->in))
        return LINES_UNREADABLE;
    reader->drained = kept + added < LINE_BUFFER;
    reader->total += (long)added;
    reader->end = reader->buffer + kept + added;
    *reader->end = '\0';
    size_t valid;
    if (!text_validate(reader->checked, (size_t)(reader->end - reader->checked), &valid))
        return LINES_NO_DECODER;
    reader->checked += valid;

    if (at_start) {
        reader->next += text_after_mark(reader->next) - reader->next;
        reader->has_mark = reader->next != reader->buffer;
    }
    return reader->total > MAX_FILE ? LINES_TOO_MANY_BYTES : LINE_READ;
}

static char *after_line_end(char *ending)
{
    return ending + (ending[0] == '\r' && ending[1] == '\n' ? 2 : 1);
}

static enum line_result skip_empty_lines(struct line_reader *reader)
{
    for (;;) {
        if (!reader->drained && reader->end - reader->next < ENOUGH) {
            const enum line_result result = refill(reader);
            if (result != LINE_READ)
                return result;
        }
        if (*reader->next != '\n' && *reader->next != '\r')
            return reader->next == reader->end ? LINES_ENDED : LINE_READ;
        reader->next = after_line_end(reader->next);
        reader->number++;
    }
}

/* Whether the line that stops at `stop` is good, too long or not text. NUL is well-formed, but
 * counts as not text, since UTF-16 is full of it. A stream of NULs has no line end, so is too
 * long. */
static enum line_result judge_line(const struct line_reader *reader, const char *stop)
{
    const char *start = reader->next;
    if (stop - start > MAX_LINE)
        return LINE_TOO_LONG;
    if (stop == reader->end || *stop == '\n' || *stop == '\r')
        return LINE_READ;
    const bool endless =
        *stop == '\0' && reader->end - start > MAX_LINE && !memchr(start, '\n', MAX_LINE);
    return endless ? LINE_TOO_LONG : LINE_NOT_TEXT;
}

enum line_result lines_next(struct line_reader *reader)
{
    enum line_result result = skip_empty_lines(reader);
    if (result != LINE_READ)
        return result;
    char *stop = reader->next + strcspn(reader->next, "\r\n");
    if (stop > reader->checked)
        stop = reader->checked;
    result = judge_line(reader, stop);

    reader->number++;
    reader->line = reader->next;
    reader->length = (int)(stop - reader->next);
    reader->ending = *stop;
    reader->next = stop == reader->end ? stop : after_line_end(stop);
    *stop = '\0';
    return result;
}

int lines_skip_copies(struct line_reader *reader)
{
    const int length = reader->length;
    int copies = 0;
    for (; reader->checked - reader->next > length && reader->next[length] == '\n' &&
           memcmp(reader->next, reader->line, (size_t)length) == 0;
         copies++)
        reader->next += length + 1;
    reader->number += copies;
    return copies;
}

const char *lines_problem(enum line_result result)
{
    switch (result) {
    case LINE_NOT_TEXT:
        return "this is not UTF-8 text";
    case LINE_TOO_LONG:
        return "this line is longer than the limit of 4,096 bytes";
    case LINES_TOO_MANY_BYTES:
        return "the file is larger than the limit of 256 MiB";
    case LINES_NO_DECODER:
        return cave_status_text(CAVE_NO_DECODER);
    default:
        return strerror(errno);
    }
}

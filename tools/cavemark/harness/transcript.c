#include "cavemark/harness/transcript.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "common/cli/unicode.h"

enum { WIDEST = 200 /* bytes of a line */ };

/* Blank lines of output are left out, as are characters that change the text's direction. */
void write_lines(FILE *out, const char *margin, const char *text)
{
    FOR_EACH_LINE (line, text) {
        if (strspn(line.start, " ") == line.length && *margin == '|')
            continue;
        const bool is_cut = line.length > WIDEST;
        char *kept = cli_need(
            strndup(line.start, is_cut ? text_whole_characters(line.start, WIDEST) : line.length));
        char *escaped = cli_need(text_escaped(kept)), *visible = visible_text(escaped);
        fprintf(out, "%s%s%s\n", margin, visible, is_cut ? "..." : "");
        free(kept);
        free(escaped);
        free(visible);
    }
}

void copy_last_lines(char *out, size_t room, const char *text, int most_lines)
{
    const char *end = text + strlen(text), *start = end;
    for (const char *at = end - (end > text); at > text && most_lines > 0;) {
        while (--at > text && at[-1] != '\n')
            continue;
        if ((size_t)(end - at) >= room)
            break;
        start = at;
        most_lines--;
    }
    snprintf(out, room, "%s", start);
}

void write_output(char *out, size_t room, const char *shown, int most_lines)
{
    struct buffer all;
    write_lines(buffer_open(&all), "| ", shown);
    const char *text = buffer_close(&all);
    size_t length = 0;
    for (size_t next; text[length] && most_lines-- > 0; length = next)
        if ((next = length + strcspn(text + length, "\n") + 1) >= room)
            break;
    snprintf(out, room, "%.*s", (int)length, text);
    free(all.text);
}

#include "cavemark/grenade/checks/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "common/cli/unicode.h"

enum { WIDEST = 200 /* bytes of a line */ };

/* It ends by resigning, since many programs spin when their input runs out. */
void write_typed(char *out, size_t room, const struct dialogue *dialogue)
{
    static const char last[] = "r\n";
    size_t used = 0;
    for (int i = 0;
         i < dialogue->count && used + strlen(dialogue->replies[i].typed) + sizeof last <= room;
         i++)
        used = (size_t)(stpcpy(out + used, dialogue->replies[i].typed) - out);
    memcpy(out + used, last, sizeof last);
}

/* Blank lines are left out, and so are characters that would turn the text round. */
static void write_lines(FILE *out, const char *margin, const char *text)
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

void write_turns(char *out, size_t room, const struct reply *first, const struct reply *last,
                 int most_lines)
{
    struct buffer all;
    buffer_open(&all);
    for (const struct reply *reply = first; reply <= last; reply++) {
        write_lines(all.stream, "> ", reply->typed);
        write_lines(all.stream, "| ", reply->shown);
    }
    const char *text = buffer_close(&all), *end = text + all.length, *start = end;
    for (const char *at = end - (end > text); at > text && most_lines > 0;) {
        while (--at > text && at[-1] != '\n')
            continue;
        if ((size_t)(end - at) >= room)
            break;
        start = at;
        most_lines--;
    }
    snprintf(out, room, "%s", start);
    free(all.text);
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

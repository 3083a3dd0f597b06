#include "cavemark/grenade/checks/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cavemark/harness/transcript.h"
#include "common/cli/buffer.h"

/* The commands end with a resignation, since many programs spin when their input runs out. */
void write_typed(char *out, size_t room, const struct dialogue *dialogue)
{
    static const char last[] = RESIGNATION;
    size_t used = 0;
    for (int i = 0;
         i < dialogue->count && used + strlen(dialogue->replies[i].typed) + sizeof last <= room;
         i++)
        used = (size_t)(stpcpy(out + used, dialogue->replies[i].typed) - out);
    memcpy(out + used, last, sizeof last);
}

/* A lone m or t is the start of the next command, which went to a pause in place of Enter. */
static void write_whole_lines(FILE *out, const char *typed)
{
    FOR_EACH_LINE (line, typed) {
        const struct sentence whole = phrase("%.*s\n", (int)line.length, line.start);
        if (line.length != 1 || !strchr("mt", *line.start))
            write_lines(out, "> ", whole.text);
    }
}

void write_turns(char *out, size_t room, const struct reply *first, const struct reply *last,
                 int most_lines)
{
    struct buffer all;
    buffer_open(&all);
    for (const struct reply *reply = first; reply <= last; reply++) {
        write_whole_lines(all.stream, reply->typed);
        write_lines(all.stream, "| ", reply->shown);
    }
    copy_last_lines(out, room, buffer_close(&all), most_lines);
    free(all.text);
}

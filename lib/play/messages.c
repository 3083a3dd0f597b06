#include "play/messages.h"

#include <stdarg.h>
#include <string.h>

#include <cave/rules.h>

FILE *begin_message(struct messages *said, enum cave_message_kind kind)
{
    fputc((int)kind, said->out);
    return said->out;
}

/* glibc's ferror() does not tell that a stream in memory could not grow, but the last write does.
 */
void end_message(struct messages *said)
{
    said->failed |= fputc('\0', said->out) == EOF || fflush(said->out) != 0;
}

void emit(struct messages *said, enum cave_message_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(begin_message(said, kind), format, arguments);
    va_end(arguments);
    end_message(said);
}

void emit_line(struct messages *said, enum cave_message_kind kind, const char *line, int ammunition)
{
    do {
        for (begin_message(said, kind); *line && *line != '\n'; line++)
            if (*line == '#')
                fprintf(said->out, "%d", ammunition);
            else
                fputc(*line, said->out);
        end_message(said);
    } while (*line++);
}

const struct cave_message *take_message(struct messages *said)
{
    if (said->failed || said->taken == said->length) {
        rewind(said->out);
        said->taken = said->length = 0;
        return NULL;
    }
    const char *next = said->bytes + said->taken;
    said->last_taken = (struct cave_message){(enum cave_message_kind)next[0], next + 1};
    said->taken += 1 + strlen(next + 1) + 1;
    return &said->last_taken;
}

enum cave_message_kind kind_for(unsigned warnings)
{
    static const enum cave_message_kind kinds[] = {[0] = CAVE_MESSAGE_PLAIN,
                                                   [CAVE_WUMPUS] = CAVE_MESSAGE_WUMPUS,
                                                   [CAVE_BATS] = CAVE_MESSAGE_BATS,
                                                   [CAVE_PIT] = CAVE_MESSAGE_PIT};
    return kinds[cave_gravest_hazard(warnings)];
}

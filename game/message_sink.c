#include "message_sink.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/text.h"
#include "common/cli/cli.h"

void print_to(const struct message_sink *sink, enum cave_message_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = cli_need(text_format_escaped(format, arguments));
    va_end(arguments);
    sink->take(sink->context, kind, line);
    free(line);
}

void relay(const struct message_sink *sink, struct cave_play *play, enum cave_status status)
{
    cli_need_memory(status != CAVE_NO_MEMORY);
    for (const struct cave_message *next; (next = cave_play_next_message(play)) != NULL;)
        sink->take(sink->context, next->kind, next->text);
}

void tell(const struct message_sink *sink, struct cave_play *play, enum cave_topic topic)
{
    relay(sink, play, cave_play_tell(play, topic));
}

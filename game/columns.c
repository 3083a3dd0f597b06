#include "columns.h"

#include <string.h>

#include "common/cli/cli.h"
#include "common/cli/unicode.h"

enum { COLUMN_WIDTH = 38 };

/* Returns the cells that a message leaves free in a column: negative if it needs a whole line. */
static int room_in_column(const struct cave_message *message)
{
    if (!message || message->kind != CAVE_MESSAGE_CHAMBER)
        return -1;
    return COLUMN_WIDTH - text_columns(message->text);
}

void tell_cave_in_columns(const struct message_sink *sink, struct cave_play *play, int most)
{
    cli_need_memory(cave_play_reveal(play, most) != CAVE_NO_MEMORY);
    for (const struct cave_message *next = cave_play_next_message(play); next;) {
        const struct cave_message first = *next;
        next = cave_play_next_message(play);
        if (room_in_column(&first) < 0 || room_in_column(next) < 0) {
            sink->take(sink->context, first.kind, first.text);
        } else {
            print_to(sink, first.kind, "%s%*s  %s", first.text, room_in_column(&first), "",
                     next->text);
            next = cave_play_next_message(play);
        }
    }
}

int wrap_row(const char *text, int width, const char **rest)
{
    int room = 0;
    for (struct character next; text[room]; room += next.bytes)
        if ((width -= (next = first_character(text + room)).cells) < 0 && room > 0)
            break;
    int length = room;
    while (length > 0 && text[length] && text[length] != ' ')
        length--;
    if (length == 0)
        length = room;
    *rest = text + length + strspn(text + length, " ");
    return length;
}

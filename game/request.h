/* What a line of input asks for. */
#ifndef GAME_REQUEST_H
#define GAME_REQUEST_H

#include <stdbool.h>

#include <cave/game.h>

enum request_kind {
    REQUEST_COMMAND,
    REQUEST_HELP,
    REQUEST_NOTES,
    REQUEST_HINT,
    REQUEST_BAD_PASSAGE, /* a move or a shot, but not through 1, 2 or 3 */
    REQUEST_UNKNOWN
};

struct request {
    enum request_kind kind;
    struct cave_command command; /* its action also holds for REQUEST_BAD_PASSAGE */
};

struct request request_parse(const char *line, enum cave_rules rules);

static inline bool request_is_understood(struct request request)
{
    return request.kind < REQUEST_BAD_PASSAGE;
}

#endif

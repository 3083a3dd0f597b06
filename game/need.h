/* Running out of memory ends the program. */
#ifndef GAME_NEED_H
#define GAME_NEED_H

#include <stdbool.h>

#include "cli/cli.h"

/* Like cli_need(), for a call that only says whether memory sufficed. */
static inline void need_memory(bool sufficed)
{
    if (!sufficed)
        cli_need(NULL);
}

#endif

/* Checking a cave takes linear time, so a game that asks for no advice only queues its turns. */
#include "counsel.h"

#include <stdlib.h>

#include "base/array.h"
#include "common/cli.h"
#include "rules/validity.h"

/* Past this the adviser is woken anyway, so that endless play takes bounded memory. */
enum { MAX_BACKLOG = 1 << 16 };

void counsel_init(struct counsel *counsel, const struct cave *cave, enum cave_rules rules,
                  const struct journal *journal, const struct sighting *entry)
{
    *counsel = (struct counsel){.cave = cave, .rules = rules, .journal = journal, .entry = *entry};
    if (entry->here == UNLABELLED)
        counsel->obstacle = OBSTACLE_NO_CHALK;
}

void counsel_free(struct counsel *counsel)
{
    adviser_free(counsel->adviser);
    free(counsel->backlog);
}

void counsel_hear(struct counsel *counsel, const struct turn *turn)
{
    if (counsel->obstacle)
        return;
    counsel->backlog = cli_need(
        array_grow(counsel->backlog, &counsel->capacity, counsel->unheard + 1, sizeof *turn));
    counsel->backlog[counsel->unheard++] = *turn;
    if (counsel->unheard == MAX_BACKLOG)
        counsel_adviser(counsel);
}

static void write_name(FILE *out, const void *context, int label)
{
    const struct counsel *counsel = context;
    fprintf(out, "%s%s", counsel->rules == CAVE_RULES_ARROW ? "cave " : "",
            journal_name(counsel->journal, label));
}

static bool holds(enum cave_status requirement)
{
    cli_need_memory(requirement != CAVE_NO_MEMORY);
    return requirement == CAVE_OK;
}

static void wake(struct counsel *counsel)
{
    const struct cave *cave = counsel->cave;
    if (!holds(require_valid_cave(cave, counsel->rules)))
        counsel->obstacle = OBSTACLE_INVALID_CAVE;
    else if (counsel->rules == CAVE_RULES_GRENADE && !holds(require_distinct_names(cave)))
        counsel->obstacle = OBSTACLE_NAMESAKES;
    else
        counsel->adviser =
            cli_need(adviser_new(counsel->rules, cave_count(cave, CAVE_WUMPUS), &counsel->entry,
                                 (struct namer){write_name, counsel}));
}

struct adviser *counsel_adviser(struct counsel *counsel)
{
    if (!counsel->adviser && !counsel->obstacle)
        wake(counsel);
    for (int i = 0; counsel->adviser && i < counsel->unheard; i++)
        cli_need_memory(adviser_learn(counsel->adviser, &counsel->backlog[i]));
    counsel->unheard = 0;
    return counsel->adviser;
}

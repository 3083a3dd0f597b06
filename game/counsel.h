/* The adviser, woken only when it is wanted, and only in a cave where deduction holds. */
#ifndef GAME_COUNSEL_H
#define GAME_COUNSEL_H

#include "journal.h"
#include "solve/explain/adviser.h"

enum obstacle { NO_OBSTACLE, OBSTACLE_NO_CHALK, OBSTACLE_INVALID_CAVE, OBSTACLE_NAMESAKES };

struct counsel {
    const struct cave *cave; /* looked at once, to see whether deduction holds */
    enum cave_rules rules;
    const struct journal *journal;
    struct sighting entry;
    struct turn *backlog; /* what the adviser has yet to hear */
    int unheard, capacity;
    struct adviser *adviser;
    enum obstacle obstacle;
};

void counsel_init(struct counsel *counsel, const struct cave *cave, enum cave_rules rules,
                  const struct journal *journal, const struct sighting *entry);
void counsel_free(struct counsel *counsel);

/* Call after each turn that leaves the game going. */
void counsel_hear(struct counsel *counsel, const struct turn *turn);

/* The adviser, up to date, or NULL, and then `obstacle` says why. */
struct adviser *counsel_adviser(struct counsel *counsel);

#endif

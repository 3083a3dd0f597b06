/* The map of what the hunter knows. It is made from the play's places, never from the cave. */
#ifndef WEB_KNOWN_H
#define WEB_KNOWN_H

#include <cave/play.h>

#include "toolkit.h"

/* All zeros is an empty map. */
struct known_map {
    struct cave *cave; /* a chamber for each place, or for the hunter's alone if there are none */
    struct curved_map map;
};

/* Call it after every turn, so that the same game always has the same map. */
void known_map_update(struct known_map *known, struct cave_play *play);

/* Writes the members `noDeduction`, `places`, `here` and `drawing` of the object that is open. */
void answer_known_map(const struct known_map *known, struct cave_play *play);

#endif

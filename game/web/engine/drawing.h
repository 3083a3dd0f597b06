/* Where a map's chambers and passages go. */
#ifndef WEB_DRAWING_H
#define WEB_DRAWING_H

#include "toolkit.h"

/* Lays the map out afresh. `aspect` is the height of the page's frame over its width, as text. */
void arrange_for(struct curved_map *map, const struct cave *cave, const char *aspect);

/* Writes the map's centres and passages. `cave` must be the one that the map was last made from. */
void answer_drawing(const char *key, const struct curved_map *map, const struct cave *cave);

#endif

/* Where a map's chambers and passages go. */
#ifndef WEB_DRAWING_H
#define WEB_DRAWING_H

#include "toolkit.h"

/* `aspect` is the page's text for the height of its frame over the width. */
void arrange_for(struct curved_map *map, const struct cave *cave, const char *aspect);

/* `cave` is the one that the map was last made from. */
void answer_drawing(const char *key, const struct curved_map *map, const struct cave *cave);

#endif

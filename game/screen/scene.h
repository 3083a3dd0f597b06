/* All that the screen shows of one game, and where on the terminal each part goes. */
#ifndef GAME_SCREEN_SCENE_H
#define GAME_SCREEN_SCENE_H

#include "play_again.h"
#include "screen/map/compact.h"
#include "screen/painter.h"
#include "screen/pane.h"

struct scene {
    const struct current_game *current;
    struct map map;             /* empty in a game with no places */
    struct compact_map compact; /* kept up only while it is shown */
    struct overlay overlay;
    struct pane log;
    bool shows_compact, view_is_chosen; /* until one is chosen, a tangled map turns compact */
    bool panned;                        /* the player has scrolled the map since the last turn */
};

void scene_init(struct scene *scene, const struct current_game *current);
void scene_free(struct scene *scene);

/* Call after each turn. */
void scene_update(struct scene *scene);

/* Changes between the two maps, or says in the log why not. */
void scene_switch_view(struct scene *scene);

/* Returns whichever of the two maps is on show. */
struct map *scene_map(struct scene *scene);

/* If the bar has no room for both, a question displaces the count of wumpi and shots. */
enum bar_use { BAR_LISTS_KEYS, BAR_ASKS };

/* `keys` lists what can be pressed now, most useful first, with two spaces between items. */
void scene_paint(struct scene *scene, const char *keys, enum bar_use use);

/* Shows a pane on the whole terminal, from row `skipped` on, until the player has done with it. */
void show_page(const struct pane *page, int skipped);

#endif

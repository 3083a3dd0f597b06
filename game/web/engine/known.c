#include "known.h"

#include "answer.h"
#include "drawing.h"

/* Returns a known place. In the dark there are none, so it makes one up with the present
 * warnings. */
static struct cave_place place_of(struct cave_play *play, int place)
{
    if (cave_play_places(play) > 0)
        return *cave_play_place(play, place);
    return (struct cave_place){.name = "",
                               .beyond = {CAVE_NOWHERE, CAVE_NOWHERE, CAVE_NOWHERE},
                               .warnings = cave_game_warnings(cave_play_game(play)),
                               .visited = true};
}

void known_map_update(struct known_map *known, struct cave_play *play)
{
    cave_free(known->cave);
    struct cave *cave = known->cave = cli_need(model_new(max_int(cave_play_places(play), 1), 0));
    for (int i = 0; i < cave->size; i++) {
        const struct cave_place place = place_of(play, i);
        cave->contents[i] = place.visited ? 0 : MARK_MISSING;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            cave->leads[i][passage] = max_int(place.beyond[passage], CAVE_NOWHERE);
    }
    cli_need_memory(curved_map_grow(&known->map, cave));
}

static void answer_beyond(struct cave_play *play, int place, int passage, bool deduces)
{
    const struct dangers dangers =
        deduces ? dangers_beyond(play, place, passage) : (struct dangers){.doubtful = CAVE_HAZARDS};
    open_object(NULL);
    answer_contents("certain", dangers.certain);
    answer_contents("doubtful", dangers.doubtful);
    answer_truth("hasBats", place_of(play, place).beyond[passage] == CAVE_LEADS_TO_BATS);
    close_object();
}

static void answer_place(struct cave_play *play, int index, bool deduces)
{
    const struct cave_place place = place_of(play, index);
    open_object(NULL);
    answer_text("name", place.name);
    answer_truth("visited", place.visited);
    answer_contents("warnings", place.warnings);
    answer_truth("isStale", place.is_stale);
    answer_truth("hasBats", place.has_bats);
    answer_index("way", deduces ? cave_play_way_to(play, index) : CAVE_NOWHERE);
    open_list("beyond");
    for (int passage = 0; place.visited && passage < CAVE_PASSAGES; passage++)
        answer_beyond(play, index, passage, deduces);
    close_list();
    close_object();
}

void answer_known_map(const struct known_map *known, struct cave_play *play)
{
    const char *why_not;
    cli_need_memory(cave_play_can_deduce(play, &why_not) != CAVE_NO_MEMORY);
    answer_text("noDeduction", why_not);
    open_list("places");
    for (int place = 0; place < known->cave->size; place++)
        answer_place(play, place, !why_not);
    close_list();
    answer_index("here", cave_play_places(play) > 0 ? cave_play_here(play) : 0);
    answer_drawing("drawing", &known->map, known->cave);
}

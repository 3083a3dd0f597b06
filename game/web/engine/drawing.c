#include "drawing.h"

#include <stdlib.h>

#include "answer.h"

void arrange_for(struct curved_map *map, const struct cave *cave, const char *aspect)
{
    cli_need_memory(curved_map_arrange(map, cave, clamp(strtod(aspect, NULL), 0.55, 1.4)));
}

static void answer_passage(const struct curved_map *map, const struct cave *cave, int chamber,
                           int passage)
{
    const struct curve *curve = &map->curves[chamber][passage], back = curve_reversed(curve);
    open_object(NULL);
    answer_number("from", chamber);
    answer_number("passage", passage);
    answer_index("to", cave_leads_to(cave, chamber, passage));
    answer_index("back", cave_passage_back(cave, chamber, passage));
    open_list("curve");
    for (int i = 0; i < COUNT_OF(curve->p); i++)
        answer_point(NULL, curve->p[i]);
    close_list();
    answer_point("door", curve_leaving(curve, DOOR_RADIUS));
    answer_point("farDoor", curve_leaving(&back, DOOR_RADIUS));
    close_object();
}

void answer_drawing(const char *key, const struct curved_map *map, const struct cave *cave)
{
    open_object(key);
    open_list("centres");
    for (int chamber = 0; chamber < map->chambers; chamber++)
        answer_point(NULL, map->layout->at[chamber]);
    close_list();
    open_list("passages");
    for (int chamber = 0; chamber < map->chambers; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (map->layout->far_spot[chamber][passage] != CAVE_NOWHERE)
                answer_passage(map, cave, chamber, passage);
    close_list();
    close_object();
}

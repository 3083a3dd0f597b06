/* The map's parts, and keeping its view on the hunter. */
#include "screen/map/layout.h"

#include <stdlib.h>

/* Six slots by four fit the view, which is room for the usual cave. */
enum { SLOTS_ACROSS = 6, SLOTS_DOWN = 4 };

static int clamp(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

void map_init(struct map *map, bool for_names, struct cell view_size)
{
    const struct cell pitch = {clamp(view_size.x / SLOTS_ACROSS, 13, 18),
                               clamp((view_size.y + 1) / SLOTS_DOWN, 5, 7)};
    const struct cell box =
        for_names ? (struct cell){min_int(pitch.x - 3, 12), 4} : (struct cell){9, 3};
    *map = (struct map){.box_size = box, .pitch = pitch, .here = CAVE_NOWHERE};

    /* The first box is at the origin. Centre the slots that fit, with it among the middle ones. */
    const int across = max_int((view_size.x - box.x) / pitch.x, 0);
    const int down = max_int((view_size.y - box.y) / pitch.y, 0);
    const int left = -(across / 2) * pitch.x - (view_size.x - across * pitch.x - box.x) / 2;
    const int top = -(down / 2) * pitch.y - (view_size.y - down * pitch.y - box.y) / 2;
    map->view = (struct area){left, top, left + view_size.x, top + view_size.y};
}

void map_free(struct map *map)
{
    free(map->boxes);
    free(map->wires);
    table_free(&map->slots);
}

bool map_has_tags(const struct map *map)
{
    for (int i = 0; i < map->wire_count; i++)
        if (map->wires[i].tag && map->wires[i].length == 0)
            return true;
    return false;
}

bool wire_enters(const struct wire *wire, struct area area)
{
    struct cell at = wire->ends[0].door.at;
    for (int i = 0; i < wire->length; i++)
        if (area_holds(area, at = step_from(at, wire->steps[i])))
            return true;
    return false;
}

struct wire_end *find_wire_end(const struct map *map, int place, int passage, int far,
                               struct wire **wire)
{
    for (*wire = map->wires; *wire && *wire < map->wires + map->wire_count; ++*wire) {
        struct wire_end *ends = (*wire)->ends;
        for (int side = 0; side < 2; side++)
            if (ends[side].place == place && ends[side].passage == passage &&
                (far == NOT_DRAWN || ends[!side].place == far))
                return &ends[side];
    }
    return NULL;
}

/* The least shift that makes [low, high) cover [from, to), or 0 if none does. */
static int shift_to_cover(int low, int high, int from, int to)
{
    return to - from > high - low ? 0 : clamp(0, to - high, from - low);
}

static void bring_into_view(struct map *map, struct area area)
{
    const struct area view = map->view;
    map->view = area_moved(view, shift_to_cover(view.left, view.right, area.left, area.right),
                           shift_to_cover(view.top, view.bottom, area.top, area.bottom));
}

/* Returns the area that an end of a wire leads to: the far box, or just the cell of its stub. */
static struct area area_beyond(const struct map *map, const struct wire *wire, int side)
{
    const struct door door = wire->ends[side].door;
    const struct cell at = step_from(door.at, door.out);
    if (wire->length > 0)
        return box_area(map, wire->ends[!side].place);
    return (struct area){at.x, at.y, at.x + 1, at.y + 1};
}

/* Brings ever smaller areas into view, from the whole map to the hunter's box. The later ones
 * win. */
void map_follow(struct map *map, struct cell view_size)
{
    map_resize(map, view_size);
    bring_into_view(map, map->extent);
    const struct area here = box_area(map, map->here);
    bring_into_view(map, area_in_both(area_grown(here, map->pitch.x, map->pitch.y), map->extent));
    struct area surroundings = here;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        struct wire *wire;
        const struct wire_end *end = find_wire_end(map, map->here, passage, NOT_DRAWN, &wire);
        if (end && door_exists(end->door))
            surroundings =
                area_around_both(surroundings, area_beyond(map, wire, (int)(end - wire->ends)));
    }
    bring_into_view(map, surroundings);
    bring_into_view(map, here);
}

void map_resize(struct map *map, struct cell view_size)
{
    map->view.right = map->view.left + view_size.x;
    map->view.bottom = map->view.top + view_size.y;
}

void map_pan(struct map *map, enum direction heading)
{
    const struct cell way = step_from((struct cell){0, 0}, heading);
    const struct area view = area_moved(map->view, way.x * map->pitch.x, way.y * map->pitch.y);
    if (areas_meet(view, map->extent))
        map->view = view;
}

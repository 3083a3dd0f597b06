/* The map in characters: its places, the numbers in their doors, and the wires between. */
#include "screen/paint_map.h"

#include "screen/paint_place.h"

static bool leads_from(const struct wire *wire, int place)
{
    return (wire->ends[0].place == place && wire->ends[0].passage != CAVE_NOWHERE) ||
           (wire->ends[1].place == place && wire->ends[1].passage != CAVE_NOWHERE);
}

static attr_t look_of_wire(const struct painter *painter, const struct wire *wire)
{
    return leads_from(wire, painter->hunter) ? look_of(LOOK_HUNTER) : A_NORMAL;
}

/* Upright stretches are painted second, and so bridge the others wherever two wires cross. */
static void paint_path(const struct painter *painter, const struct wire *wire, bool upright)
{
    const enum weight weight = leads_from(wire, painter->hunter) ? HEAVY : LIGHT;
    struct cell at = wire->ends[0].door.at;
    for (int i = 0; i <= wire->length; i++) {
        const enum direction in = wire->steps[max_int(i - 1, 0)];
        const enum direction out = wire->steps[min_int(i, wire->length - 1)];
        if (is_upright(out) == upright)
            put_character(&painter->canvas, at, line_piece(reverse_of(in), out, weight),
                          look_of_wire(painter, wire));
        at = step_from(at, out);
    }
}

/* Returns the character for a door, or 0 for none: its passage's number, an arrowhead where the
 * wire enters a visited place that has no way back, or a piece of line to start a stub. */
static wchar_t sign_of_door(const struct painter *painter, const struct wire *wire,
                            const struct wire_end *end)
{
    if (end->passage != CAVE_NOWHERE)
        return painter->current->rules->has_numbers ? 0 : L'1' + end->passage;
    if (known(painter, end->place)->visited)
        return "v<^>"[end->door.out];
    return wire->length == 0 ? line_piece(end->door.out, reverse_of(end->door.out), LIGHT) : 0;
}

/* A compact place has no walls for signs, so only the hunter's numbers and arrowheads show, just
 * outside it. */
static void paint_door(const struct painter *painter, const struct wire *wire,
                       const struct wire_end *end)
{
    const bool is_way_on = end->place == painter->hunter && end->passage != CAVE_NOWHERE;
    const attr_t look = look_of_wire(painter, wire);
    const wchar_t sign = sign_of_door(painter, wire, end);
    struct cell at = end->door.at;
    if (sign && (!is_compact(painter->map) || is_way_on || end->passage == CAVE_NOWHERE)) {
        at = is_compact(painter->map) ? step_from(at, end->door.out) : at;
        put_character(&painter->canvas, at, sign, is_way_on ? look | A_REVERSE : look);
    }
    at = step_from(at, end->door.out);
    if (wire->ends[1].place < 0)
        paint_loose_end(painter, (struct spot){end->place, end->passage}, at, look);
    else if (wire->length == 0)
        put_character(&painter->canvas, at, wire->tag ? wire->tag : 'o', look | A_UNDERLINE);
}

static bool is_on_show(const struct map *map, int place)
{
    return place >= 0 && areas_meet(area_grown(map->view, 1, 1), box_area(map, place));
}

static void paint_wire_ends(const struct painter *painter, const struct wire *wire)
{
    if (!is_on_show(painter->map, wire->ends[0].place) &&
        !is_on_show(painter->map, wire->ends[1].place))
        return;
    for (const struct wire_end *end = wire->ends; end < wire->ends + 2; end++)
        if (door_exists(end->door))
            paint_door(painter, wire, end);
}

void paint_map(const struct map *map, const struct current_game *current,
               const struct overlay *overlay)
{
    const struct painter painter = {
        {.view = map->view}, map, current, overlay, cave_play_here(current->play)};
    for (int upright = 0; upright < 2; upright++)
        for (int i = 0; i < map->wire_count; i++)
            if (wire_enters(&map->wires[i], area_grown(map->view, 1, 1)))
                paint_path(&painter, &map->wires[i], upright);
    for (int place = 0; place < map->box_count; place++)
        if (is_on_show(map, place))
            paint_place(&painter, place);
    for (int i = 0; i < map->wire_count; i++)
        paint_wire_ends(&painter, &map->wires[i]);
    for (int place = 0; place < map->box_count; place++)
        if (is_on_show(map, place))
            paint_captions(&painter, place);
}

/* A box is placed before most of its passages are known, and never moves. So the best slot is near
 * its neighbour and in view, and leaves room for what is still to be found. Each free slot in a
 * square round the first neighbour, or else the hunter, is costed, and the cheapest wins. */
#include "screen/map/place_box.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SEARCH_RADIUS = 3,   /* in slots; the search widens only if all of these are taken */
    COST_PER_SLOT = 20,  /* of distance from a neighbour */
    COST_OFF_CENTRE = 2, /* for each slot from the middle of the view */
    COST_CRAMPED = 2,    /* for each side that has no room to grow */
    COST_WRONG_WAY = 24, /* for not lying the way that its tunnel was drawn */
    COST_DISPLACED = 12, /* for each wire that would have to move */
    COST_SCROLL = 24,    /* for lying out of view */
    COST_OVERFLOW = 70   /* for making the map too large for the view */
};

static bool is_in_view(const struct map *map, struct area area)
{
    const struct area both = area_around_both(map->view, area);
    return width_of(both) == width_of(map->view) && height_of(both) == height_of(map->view);
}

static int framing_cost(const struct map *map, struct area area)
{
    const struct area view = map->view, whole = area_around_both(map->extent, area);
    const bool overflows = (width_of(whole) > max_int(width_of(view), width_of(map->extent))) ||
                           (height_of(whole) > max_int(height_of(view), height_of(map->extent)));
    const int across = abs(area.left + area.right - view.left - view.right) / map->pitch.x;
    const int down = abs(area.top + area.bottom - view.top - view.bottom) / map->pitch.y;
    return COST_OFF_CENTRE * (across + down) / 2 + (is_in_view(map, area) ? 0 : COST_SCROLL) +
           (overflows ? COST_OVERFLOW : 0);
}

static int crowding_cost(const struct map *map, struct cell slot)
{
    int cost = 0;
    for (enum direction heading = NORTH; heading < HEADINGS; heading++) {
        const struct cell next = step_from(slot, heading);
        if (slot_is_taken(map, next) || !is_in_view(map, slot_area(map, next)))
            cost += COST_CRAMPED;
    }
    for (int i = 0; i < map->wire_count; i++)
        if (wire_enters(&map->wires[i], slot_area(map, slot)))
            cost += COST_DISPLACED;
    return cost;
}

static int distance_cost(const struct map *map, const struct wishes *wishes, struct cell slot)
{
    int cost = 0;
    for (int i = 0; i < wishes->count; i++)
        cost += COST_PER_SLOT * slots_between(slot, map->boxes[wishes->neighbours[i]].slot);
    if (door_exists(wishes->door)) {
        const struct cell from = map->boxes[wishes->neighbours[0]].slot;
        if (slots_between(step_from(from, wishes->door.out), slot) > slots_between(from, slot))
            cost += COST_WRONG_WAY;
    }
    return cost;
}

struct cell choose_slot(const struct map *map, const struct wishes *wishes)
{
    if (map->slots.count == 0)
        return (struct cell){0, 0};
    const struct cell from = map->boxes[wishes->count ? wishes->neighbours[0] : map->here].slot;
    struct cell best = from;
    int least = INT_MAX;
    for (int radius = SEARCH_RADIUS; least == INT_MAX; radius *= 2) {
        for (struct cell slot = {0, from.y - radius}; slot.y <= from.y + radius; slot.y++) {
            for (slot.x = from.x - radius; slot.x <= from.x + radius; slot.x++) {
                int cost =
                    distance_cost(map, wishes, slot) + framing_cost(map, slot_area(map, slot));
                if (cost >= least || slot_is_taken(map, slot))
                    continue;
                cost += crowding_cost(map, slot);
                if (cost < least) {
                    least = cost;
                    best = slot;
                }
            }
        }
    }
    return best;
}

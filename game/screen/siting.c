/* A box is placed before most of its passages are known, and never moves. So the best slot is near
 * its neighbour and in view, and leaves room for what is still to be found. */
#include "siting.h"

#include <limits.h>
#include <stdlib.h>

#include "wiring.h"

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

static int slots_between(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static bool is_in_view(const struct chart *chart, struct area area)
{
    const struct area both = area_around_both(chart->view, area);
    return width_of(both) == width_of(chart->view) && height_of(both) == height_of(chart->view);
}

static int framing_cost(const struct chart *chart, struct area area)
{
    const struct area view = chart->view, whole = area_around_both(chart->extent, area);
    const bool overflows = (width_of(whole) > max_int(width_of(view), width_of(chart->extent))) ||
                           (height_of(whole) > max_int(height_of(view), height_of(chart->extent)));
    const int across = abs(area.left + area.right - view.left - view.right) / chart->pitch.x;
    const int down = abs(area.top + area.bottom - view.top - view.bottom) / chart->pitch.y;
    return COST_OFF_CENTRE * (across + down) / 2 + (is_in_view(chart, area) ? 0 : COST_SCROLL) +
           (overflows ? COST_OVERFLOW : 0);
}

static int crowding_cost(const struct chart *chart, struct point slot)
{
    int cost = 0;
    for (enum heading heading = NORTH; heading < HEADINGS; heading++) {
        const struct point next = step_from(slot, heading);
        if (slot_is_taken(chart, next) || !is_in_view(chart, slot_area(chart, next)))
            cost += COST_CRAMPED;
    }
    for (int i = 0; i < chart->wire_count; i++)
        if (wire_enters(&chart->wires[i], slot_area(chart, slot)))
            cost += COST_DISPLACED;
    return cost;
}

static int distance_cost(const struct chart *chart, const struct wishes *wishes, struct point slot)
{
    int cost = 0;
    for (int i = 0; i < wishes->count; i++)
        cost += COST_PER_SLOT * slots_between(slot, chart->boxes[wishes->neighbours[i]].slot);
    if (door_exists(wishes->door)) {
        const struct point from = chart->boxes[wishes->neighbours[0]].slot;
        if (slots_between(step_from(from, wishes->door.out), slot) > slots_between(from, slot))
            cost += COST_WRONG_WAY;
    }
    return cost;
}

struct point choose_slot(const struct chart *chart, const struct wishes *wishes)
{
    if (chart->slots.count == 0)
        return (struct point){0, 0};
    const struct point from =
        chart->boxes[wishes->count ? wishes->neighbours[0] : chart->here].slot;
    struct point best = from;
    int least = INT_MAX;
    for (int radius = SEARCH_RADIUS; least == INT_MAX; radius *= 2) {
        for (struct point slot = {0, from.y - radius}; slot.y <= from.y + radius; slot.y++) {
            for (slot.x = from.x - radius; slot.x <= from.x + radius; slot.x++) {
                int cost = distance_cost(chart, wishes, slot) +
                           framing_cost(chart, slot_area(chart, slot));
                if (cost >= least || slot_is_taken(chart, slot))
                    continue;
                cost += crowding_cost(chart, slot);
                if (cost < least) {
                    least = cost;
                    best = slot;
                }
            }
        }
    }
    return best;
}

/* The dodecahedron as everyone draws it: a pentagon, a ring of ten, and a small pentagon. No search
 * would find that symmetry, so the map is recognised instead, under any numbering. */
#include "layout/steps.h"

enum { SIDES = 5, CORNERS = 20, EDGES = 30 };

/* Corners are numbered spoke by spoke, from the outside in. */
enum ring { OUTER, PEAK, VALLEY, INNER, RINGS };

static bool has_edge_to(int corner, int other)
{
    const int ring = corner % RINGS, next_spoke = (corner - ring + RINGS) % CORNERS;
    static const enum ring meets_next[RINGS] = {
        [OUTER] = OUTER, [PEAK] = RINGS, [VALLEY] = PEAK, [INNER] = INNER};
    return (ring != INNER && other == corner + 1) ||
           (ring != PEAK && other == next_spoke + (int)meets_next[ring]);
}

static bool can_take(const struct layout *layout, const int spot_at[], int corner, int spot)
{
    for (int earlier = 0; earlier < corner; earlier++) {
        const bool joined = has_edge_to(corner, earlier) || has_edge_to(earlier, corner);
        if (spot_at[earlier] == spot ||
            (joined && !layout_has_link(layout, spot_at[earlier], spot)))
            return false;
    }
    return true;
}

/* Each corner is joined to an earlier one, so there are few choices to back out of. */
static bool match_from(const struct layout *layout, int spot_at[], int corner)
{
    if (corner == CORNERS)
        return true;
    for (int spot = 0; spot < CORNERS; spot++) {
        spot_at[corner] = spot;
        if (can_take(layout, spot_at, corner, spot) && match_from(layout, spot_at, corner + 1))
            return true;
    }
    return false;
}

bool place_dodecahedron(struct layout *layout, int top)
{
    static const double radii[RINGS] = {
        [OUTER] = 9.3, [PEAK] = 5.8, [VALLEY] = 6.0, [INNER] = 2.76};
    int spot_at[CORNERS] = {top};
    if (layout->spots != CORNERS || layout->link_count != EDGES || !match_from(layout, spot_at, 1))
        return false;
    for (int corner = 0; corner < CORNERS; corner++) {
        const int spoke = corner / RINGS, ring = corner % RINGS;
        const double turns = (spoke + (ring >= VALLEY ? 0.5 : 0)) / (double)SIDES;
        layout->at[spot_at[corner]] = polar(radii[ring], FULL_TURN * (0.25 - turns));
    }
    return true;
}

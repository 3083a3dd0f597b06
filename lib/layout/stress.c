/* A first placing by stress minimisation: pairs of spots, picked at random, are nudged towards
 * their distance in the cave, by less and less. It finds a map's overall form, such as a ring or a
 * tree, which moving one chamber at a time cannot. */
#include <stdlib.h>

#include "base/array.h"
#include "layout/steps.h"

enum { ROUNDS = 30, TURNS = 24 };

/* Sets each spot's distance in links from `start`, and returns one more than the greatest. Spots
 * that cannot be reached are given that distance, which keeps the parts of a broken cave apart but
 * near. */
static int count_hops(const struct layout *layout, int start, int hops[])
{
    int queue[LAYOUT_MAX_SIZE] = {start}, queued = 1;
    for (int done = 0; done < queued; done++) {
        const int spot = queue[done];
        for (int i = layout->first_neighbour[spot]; i < layout->first_neighbour[spot + 1]; i++) {
            const int next = layout->neighbours[i];
            if (next != start && hops[next] == 0) {
                hops[next] = hops[spot] + 1;
                queue[queued++] = next;
            }
        }
    }
    const int beyond = hops[queue[queued - 1]] + 1;
    for (int spot = 0; spot < layout->spots; spot++)
        if (spot != start && hops[spot] == 0)
            hops[spot] = beyond;
    return beyond;
}

static void nudge(struct point *a, struct point *b, int hops, double pull)
{
    const struct point gap = minus(*b, *a);
    const double length = greater(length_of(gap), 1e-9);
    const double share = lesser(pull / squared(hops), 1) * (length - hops) / length / 2;
    *a = plus(*a, times(gap, share));
    *b = minus(*b, times(gap, share));
}

static void turn(struct layout *layout, double angle)
{
    const struct point unit = polar(1, angle);
    for (int spot = 0; spot < layout->spots; spot++)
        layout->at[spot] =
            (struct point){dot(unit, layout->at[spot]), cross(unit, layout->at[spot])};
}

/* Half a turn shows every way in which the map can lie in the frame. */
static void turn_to_fit(struct layout *layout, struct point frame)
{
    const double step = FULL_TURN / 2 / (double)TURNS;
    double least = INFINITY, best = 0;
    for (int i = 0; i < TURNS; i++) {
        if (overflow_of(layout, frame) < least) {
            least = overflow_of(layout, frame);
            best = i * step;
        }
        turn(layout, step);
    }
    turn(layout, best);
}

bool place_by_stress(struct layout *layout, struct point frame, struct rng *rng)
{
    const int spots = layout->spots;
    int *hops = array_new(spots * spots, sizeof *hops);
    if (!hops)
        return false;
    int widest = 1;
    for (int spot = 0; spot < spots; spot++) {
        widest = max_int(widest, count_hops(layout, spot, &hops[spot * spots]));
        layout->at[spot].x = random_share(rng);
        layout->at[spot].y = random_share(rng);
    }
    for (int round = 0; round < ROUNDS; round++) {
        const double pull =
            squared(widest) * pow(0.1 / squared(widest), round / (double)(ROUNDS - 1));
        for (int nudges = spots * spots / 2; nudges > 0; nudges--) {
            const int a = rng_below(rng, spots), b = rng_below(rng, spots);
            if (a != b)
                nudge(&layout->at[a], &layout->at[b], hops[a * spots + b], pull);
        }
    }
    free(hops);
    turn_to_fit(layout, frame);
    return true;
}

/* The map is built greedily. Each spot that has no place yet takes the cheapest on rings round its
 * neighbour, and each passage not yet drawn takes the cheapest of a range of bends. The costs come
 * mostly from obstacles.c, and whatever is placed becomes an obstacle to the rest. */
#include "layout/curved_map.h"

#include <stdlib.h>

#include "base/array.h"
#include "layout/obstacles.h"
#include "model/model.h"

#define NEAREST 3.9   /* the first ring of places that is tried round a neighbour */
#define RING_STEP 0.8 /* from one ring to the next */
#define LENGTH_COST 0.45
#define SPRAWL_COST 0.06 /* far from the middle, the passages that close circles will be long */
#define WIDEST_BEND 0.6  /* of a passage's length */
#define BEND_COST 1.2
#define TOLERABLE 6

enum { DIRECTIONS = 24, FEW_BENDS = 6, MANY_BENDS = 17 };

struct growth {
    struct curved_map map;
    const struct cave *cave;
    struct obstacles obstacles;
    bool *is_placed; /* by spot */
};

void curved_map_free(struct curved_map *map)
{
    layout_free(map->layout);
    free(map->curves);
    *map = (struct curved_map){0};
}

static bool begin(struct growth *growth, const struct cave *cave)
{
    const int passages = cave->size * CAVE_PASSAGES, most_spots = cave->size + passages;
    *growth = (struct growth){
        {layout_new(cave), cave->size, array_new(cave->size, sizeof *growth->map.curves)},
        cave,
        {.spots = array_new(most_spots, sizeof(struct point)),
         .traces = array_new(passages, sizeof(struct trace))},
        array_new(most_spots, sizeof(bool))};
    return growth->map.layout && growth->map.curves && growth->obstacles.spots &&
           growth->obstacles.traces && growth->is_placed;
}

static bool end(struct growth *growth, struct curved_map *map, bool succeeded)
{
    if (!succeeded)
        curved_map_free(&growth->map);
    curved_map_free(map);
    *map = growth->map;
    free(growth->obstacles.spots);
    free(growth->obstacles.traces);
    free(growth->is_placed);
    return succeeded;
}

static void put_spot(struct growth *growth, int spot, struct point at)
{
    growth->map.layout->at[spot] = at;
    growth->is_placed[spot] = true;
    add_spot_obstacle(&growth->obstacles, at);
}

static bool is_drawn(const struct curve *curve)
{
    return !coincide(curve->p[0], curve->p[1]);
}

/* Records a passage's curve. The passage back from the far end gets the same curve, reversed. */
static void put_curve(struct growth *growth, int chamber, int passage, struct curve curve)
{
    const int far = growth->map.layout->far_spot[chamber][passage];
    const int back = cave_passage_back(growth->cave, chamber, passage);
    growth->map.curves[chamber][passage] = curve;
    if (far < growth->map.chambers && back != CAVE_NOWHERE)
        growth->map.curves[far][back] = curve_reversed(&curve);
    add_curve_obstacle(&growth->obstacles, &curve);
}

static struct point middle_of(const struct obstacles *obstacles)
{
    struct point sum = {0, 0};
    for (int i = 0; i < obstacles->spot_count; i++)
        sum = plus(sum, obstacles->spots[i]);
    return times(sum, 1.0 / max_int(obstacles->spot_count, 1));
}

/* Returns the cheapest place for a spot, trying ring after ring round `near` until being further
 * could not pay. An island has no passage from `near`. */
static struct point choose_place(const struct obstacles *obstacles, struct point near,
                                 bool is_island)
{
    const struct point middle = middle_of(obstacles);
    struct point best = near;
    double least = obstacles->spot_count ? INFINITY : 0;
    for (int ring = 0; LENGTH_COST * RING_STEP * ring < least; ring++)
        for (int i = 0; i < DIRECTIONS; i++) {
            const struct point place =
                plus(near, polar(NEAREST + RING_STEP * ring, FULL_TURN * i / (double)DIRECTIONS));
            const struct curve way = curve_between(near, place, 0);
            double cost = LENGTH_COST * RING_STEP * ring + cost_of_spot(obstacles, place) +
                          SPRAWL_COST * distance(place, middle);
            if (cost < least && !is_island)
                cost += cost_of_curve(obstacles, &way, least - cost);
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
    return best;
}

/* Returns 0, 1, -1, 2, -2 and so on as `try` rises, so that gentle curves are tried first. */
static int bends_of(int try)
{
    return try % 2 ? (try + 1) / 2 : -try / 2;
}

struct best_curve {
    struct curve curve;
    double cost;
};

/* Keeps in `best` the cheapest curve, trying `bends` bends to either side for each half. */
static void try_bends(struct best_curve *best, const struct obstacles *obstacles, int bends)
{
    const struct point from = best->curve.p[0], to = best->curve.p[3];
    const double length = distance(from, to), step = WIDEST_BEND / bends;
    const int tries = 2 * bends + 1;
    for (int try = 0; try < tries * tries; try++) {
        const double first = step * bends_of(try / tries), last = step * bends_of(try % tries);
        const struct curve curve = curve_winding(from, to, first * length, last * length);
        double cost = BEND_COST * (fabs(first) + fabs(last) + fabs(first - last));
        if (cost < best->cost)
            cost += cost_of_curve(obstacles, &curve, best->cost - cost);
        if (cost < best->cost)
            *best = (struct best_curve){curve, cost};
    }
}

/* In a crowded map, only a finer search finds the gaps between the chambers. */
static struct curve choose_curve(const struct obstacles *obstacles, struct point from,
                                 struct point to)
{
    struct best_curve best = {curve_between(from, to, 0), INFINITY};
    try_bends(&best, obstacles, FEW_BENDS);
    if (best.cost > TOLERABLE)
        try_bends(&best, obstacles, MANY_BENDS);
    return best.curve;
}

static struct curve loop_towards(struct point from, struct point spot)
{
    const struct point ahead = times(minus(spot, from), 3.4 / distance(spot, from));
    const struct point aside = {-0.6 * ahead.y, 0.6 * ahead.x}, tip = plus(from, ahead);
    return (struct curve){{from, plus(tip, aside), minus(tip, aside), from}};
}

static void draw_passage(struct growth *growth, int chamber, int passage)
{
    const struct point *const at = growth->map.layout->at;
    const int far = growth->map.layout->far_spot[chamber][passage];
    if (far == CAVE_NOWHERE || is_drawn(&growth->map.curves[chamber][passage]))
        return;
    if (!growth->is_placed[far])
        put_spot(growth, far, choose_place(&growth->obstacles, at[chamber], false));
    put_curve(growth, chamber, passage,
              growth->cave->leads[chamber][passage] == chamber
                  ? loop_towards(at[chamber], at[far])
                  : choose_curve(&growth->obstacles, at[chamber], at[far]));
}

/* A passage between two placed chambers has the least choice, and so goes first. */
static void draw_the_rest(struct growth *growth)
{
    for (int chamber = 0; chamber < growth->map.chambers; chamber++) {
        const int *const far = growth->map.layout->far_spot[chamber];
        if (!growth->is_placed[chamber])
            put_spot(growth, chamber,
                     choose_place(&growth->obstacles, middle_of(&growth->obstacles), true));
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (far[passage] != CAVE_NOWHERE && growth->is_placed[far[passage]])
                draw_passage(growth, chamber, passage);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            draw_passage(growth, chamber, passage);
    }
}

static void keep_passage(struct growth *growth, const struct curved_map *old, int chamber,
                         int passage)
{
    const int was = old->layout->far_spot[chamber][passage];
    const int far = growth->map.layout->far_spot[chamber][passage];
    if (was == CAVE_NOWHERE || far == CAVE_NOWHERE)
        return;
    if (was >= old->chambers && !growth->is_placed[far])
        put_spot(growth, far, old->layout->at[was]);
    const int last = growth->cave->leads[chamber][passage] == chamber ? chamber : far;
    if (growth->is_placed[far] && !is_drawn(&growth->map.curves[chamber][passage]) &&
        coincide(growth->map.layout->at[last], old->curves[chamber][passage].p[3]))
        put_curve(growth, chamber, passage, old->curves[chamber][passage]);
}

bool curved_map_grow(struct curved_map *map, const struct cave *cave)
{
    struct growth growth;
    if (!begin(&growth, cave))
        return end(&growth, map, false);
    for (int chamber = 0; chamber < map->chambers; chamber++)
        put_spot(&growth, chamber, map->layout->at[chamber]);
    for (int chamber = 0; chamber < map->chambers; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            keep_passage(&growth, map, chamber, passage);
    draw_the_rest(&growth);
    return end(&growth, map, true);
}

bool curved_map_arrange(struct curved_map *map, const struct cave *cave, double aspect)
{
    struct growth growth;
    if (!begin(&growth, cave))
        return end(&growth, map, false);
    struct layout *layout = growth.map.layout;
    if (layout->spots > 1 && layout_size(layout) <= LAYOUT_MAX_SIZE) {
        if (!layout_arrange(layout, aspect, 0))
            return end(&growth, map, false);
        for (int spot = 0; spot < layout->spots; spot++)
            put_spot(&growth, spot, layout->at[spot]);
    }
    draw_the_rest(&growth);
    return end(&growth, map, true);
}

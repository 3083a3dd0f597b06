/* A maze router: the cheapest path over cells and headings, on the ground near two boxes. Costs
 * spread from the free doors of one box through a queue, which a state joins again whenever it is
 * reached more cheaply. The path is then retraced from the best door of the other box. Wires cross
 * only at right angles and never share a stretch, so the eye can follow each of them. */
#include "screen/map/route_wire.h"

#include <limits.h>
#include <stdlib.h>

#include "common/cli/cli.h"

enum {
    COST_ACROSS = 2, /* a cell is about twice as high as it is wide */
    COST_DOWN = 4,
    COST_BEND = 7,
    COST_CROSSING = 36,
    COST_BESIDE_WALL = 5,
    COST_UNSEEN = 12,    /* out of view */
    COST_OFF_GRID = 200, /* the same, for a compact map, which is meant to be seen whole */
    COST_NEW_DOOR = 24,  /* in place of one that the player has seen */
    COST_COVERING = 999  /* for a stub that hides a piece of wire */
};

enum { MAX_DOORS = 9, SOLID = (1 << HEADINGS) - 1 };

struct tile {
    uint8_t lines; /* a bit for each heading in which a wire leaves it */
    uint8_t toll;
    struct cell_visit {
        int cost; /* of arriving with this heading; 0 if no path has yet */
        uint8_t heading_before;
        bool queued;
    } visits[HEADINGS];
};

struct wire_step {
    struct cell at;
    enum direction heading;
};

struct ground {
    struct area area;
    struct tile *tiles;
    struct wire_step *queue; /* a ring with room for every state */
    int states, first, waiting;
    int budget;
    /* A crossing pays this multiple of its tile's toll as well. In a compact map, a crossing at a
     * door hides which wire the door has. */
    int toll_at_crossing;
};

/* A door that an end of a wire could have. */
struct offer {
    struct door door;
    int cost;
};

static struct tile *tile_at(const struct ground *ground, struct cell at)
{
    if (!area_holds(ground->area, at))
        return NULL;
    return &ground->tiles[(at.y - ground->area.top) * width_of(ground->area) + at.x -
                          ground->area.left];
}

static void add_lines(const struct ground *ground, struct cell at, unsigned lines)
{
    struct tile *tile = tile_at(ground, at);
    if (tile)
        tile->lines |= (uint8_t)lines;
}

static void survey_wire(const struct ground *ground, const struct wire *wire)
{
    struct cell at = wire->ends[0].door.at;
    for (int i = 0; i < wire->length; i++) {
        add_lines(ground, at, 1U << wire->steps[i]);
        at = step_from(at, wire->steps[i]);
        add_lines(ground, at, 1U << reverse_of(wire->steps[i]));
    }
    for (const struct wire_end *end = wire->ends; wire->length == 0 && end < wire->ends + 2; end++)
        if (door_exists(end->door))
            add_lines(ground, step_from(end->door.at, end->door.out), SOLID);
}

static int floor_divide(int a, int b)
{
    return a / b - (a % b < 0);
}

static struct tile survey_tile(const struct map *map, struct cell at)
{
    const struct cell slot = {floor_divide(at.x + 1, map->pitch.x),
                              floor_divide(at.y, map->pitch.y)};
    const struct area box = slot_area(map, slot);
    struct tile tile = {.toll = area_holds(map->view, at) ? 0
                                : is_compact(map)         ? COST_OFF_GRID
                                                          : COST_UNSEEN};
    if (area_holds(box, at))
        tile.lines = slot_is_taken(map, slot) ? SOLID : 0;
    else if (area_holds(area_grown(box, 1, 0), at))
        tile.toll += COST_BESIDE_WALL;
    return tile;
}

/* Returns the most that a wire may cost. A dearer one is harder to follow than a pair of tags. */
static int budget_of(const struct map *map)
{
    return COST_ACROSS * (is_compact(map) ? MAX_WIRE : min_int(9 * map->pitch.x, MAX_WIRE));
}

static struct ground survey(const struct map *map, const struct wire *wire, struct area area)
{
    const int tiles = width_of(area) * height_of(area);
    const struct ground ground = {.area = area,
                                  .tiles = cli_need(array_new(tiles, sizeof *ground.tiles)),
                                  .queue =
                                      cli_need(array_new(tiles * HEADINGS, sizeof *ground.queue)),
                                  .states = tiles * HEADINGS,
                                  .budget = budget_of(map),
                                  .toll_at_crossing = is_compact(map) ? 12 : 0};
    struct tile *tile = ground.tiles;
    for (struct cell at = {0, area.top}; at.y < area.bottom; at.y++)
        for (at.x = area.left; at.x < area.right; at.x++)
            *tile++ = survey_tile(map, at);
    for (int i = 0; i < map->wire_count; i++)
        if (&map->wires[i] != wire)
            survey_wire(&ground, &map->wires[i]);
    return ground;
}

static void ground_free(struct ground *ground)
{
    free(ground->tiles);
    free(ground->queue);
}

static bool same_door(struct door a, struct door b)
{
    return a.out == b.out && same_cell(a.at, b.at);
}

static bool door_is_free(const struct map *map, const struct wire *wire, struct door door)
{
    for (const struct wire *other = map->wires; other < map->wires + map->wire_count; other++)
        if (other != wire &&
            (same_door(other->ends[0].door, door) || same_door(other->ends[1].door, door)))
            return false;
    return true;
}

/* Fills `offers` with the free doors of an end's box, and returns how many. A door that looks
 * better costs less. The top right of a box is kept for its warnings. */
static int list_doors(const struct map *map, const struct wire *wire, const struct wire_end *end,
                      struct offer offers[MAX_DOORS])
{
    const struct area box = box_area(map, end->place);
    const int middle = min_int(box.left + width_of(box) / 2, box.right - WARNING_CELLS - 2);
    const int right = box.right - 1, bottom = box.bottom - 1;
    const int side = min_int(box.top + 1, bottom);
    const struct offer all[MAX_DOORS] = {
        {{{right, side}, EAST}, 1},           {{{box.left, side}, WEST}, 1},
        {{{middle, bottom}, SOUTH}, 1},       {{{middle, box.top}, NORTH}, 1},
        {{{middle - 2, bottom}, SOUTH}, 6},   {{{middle - 2, box.top}, NORTH}, 6},
        {{{middle + 2, bottom}, SOUTH}, 6},   {{{right, box.top + 2}, EAST}, 4},
        {{{box.left, box.top + 2}, WEST}, 4},
    };
    int count = 0;
    for (const struct offer *offer = all; offer < all + MAX_DOORS; offer++) {
        const bool is_corner =
            !is_upright(offer->door.out) && offer->door.at.y >= bottom + is_compact(map);
        if (is_corner || !door_is_free(map, wire, offer->door))
            continue;
        offers[count] = *offer;
        if (door_exists(end->door) && !same_door(end->door, offer->door))
            offers[count].cost += COST_NEW_DOOR;
        count++;
    }
    return count;
}

/* Notes a way to leave `from` by `heading`, if it is the best so far. Arriving in a wall is noted
 * too, since that may be a door, but leads no further. */
static void reach(struct ground *ground, struct wire_step from, enum direction heading, int cost)
{
    const struct cell at = step_from(from.at, heading);
    struct tile *tile = tile_at(ground, at);
    if (!tile)
        return;
    const unsigned crosswise =
        is_upright(heading) ? 1U << EAST | 1U << WEST : 1U << NORTH | 1U << SOUTH;
    const bool passable = tile->lines == 0 || tile->lines == crosswise;
    struct cell_visit *visit = &tile->visits[heading];
    cost += (is_upright(heading) ? COST_DOWN : COST_ACROSS) + tile->toll +
            (heading != from.heading ? COST_BEND : 0) +
            (tile->lines == crosswise ? COST_CROSSING + ground->toll_at_crossing * tile->toll : 0);
    if (cost > ground->budget || (visit->cost && visit->cost <= cost))
        return;
    visit->cost = cost;
    visit->heading_before = (uint8_t)from.heading;
    if (passable && !visit->queued) {
        visit->queued = true;
        ground->queue[(ground->first + ground->waiting++) % ground->states] =
            (struct wire_step){at, heading};
    }
}

static void spread(struct ground *ground)
{
    while (ground->waiting > 0) {
        const struct wire_step from = ground->queue[ground->first];
        ground->first = (ground->first + 1) % ground->states;
        ground->waiting--;
        struct tile *tile = tile_at(ground, from.at);
        tile->visits[from.heading].queued = false;
        for (enum direction heading = NORTH; heading < HEADINGS; heading++)
            if (heading == from.heading || (!tile->lines && heading != reverse_of(from.heading)))
                reach(ground, from, heading, tile->visits[from.heading].cost);
    }
}

static struct door cheapest_arrival(const struct ground *ground, const struct offer *offers,
                                    int count)
{
    struct door best = NO_DOOR;
    int least = INT_MAX;
    for (const struct offer *offer = offers; offer < offers + count; offer++) {
        const int cost = tile_at(ground, offer->door.at)->visits[reverse_of(offer->door.out)].cost;
        if (cost && cost + offer->cost < least) {
            least = cost + offer->cost;
            best = offer->door;
        }
    }
    return best;
}

/* The search ran from the second box to the first, so retracing it gives the steps in order. */
static void retrace(const struct ground *ground, struct wire *wire, struct door door)
{
    struct wire_step state = {door.at, reverse_of(door.out)};
    wire->ends[0].door = door;
    wire->cost = tile_at(ground, door.at)->visits[state.heading].cost;
    do {
        const enum direction back = reverse_of(state.heading);
        wire->steps[wire->length++] = (uint8_t)back;
        state.heading = tile_at(ground, state.at)->visits[state.heading].heading_before;
        state.at = step_from(state.at, back);
    } while (tile_at(ground, state.at)->lines != SOLID);
    wire->ends[1].door = (struct door){state.at, state.heading};
}

static bool find_path(const struct map *map, struct wire *wire)
{
    const struct area both =
        area_around_both(box_area(map, wire->ends[0].place), box_area(map, wire->ends[1].place));
    const struct area gap = area_grown(both, -map->box_size.x, -map->box_size.y);
    if (width_of(gap) * COST_ACROSS + height_of(gap) * COST_DOWN > budget_of(map))
        return false;
    struct ground ground = survey(map, wire, area_grown(both, map->pitch.x + 3, map->pitch.y + 2));
    struct offer offers[MAX_DOORS];
    for (int i = list_doors(map, wire, &wire->ends[1], offers); i-- > 0;)
        reach(&ground, (struct wire_step){offers[i].door.at, offers[i].door.out},
              offers[i].door.out, offers[i].cost);
    spread(&ground);
    const int count = list_doors(map, wire, &wire->ends[0], offers);
    const struct door door = cheapest_arrival(&ground, offers, count);
    if (door_exists(door))
        retrace(&ground, wire, door);
    ground_free(&ground);
    return door_exists(door);
}

/* A stub is best where it covers nothing, is in view, and points to a slot that is free. */
static void choose_stub_door(const struct map *map, const struct wire *wire, struct wire_end *end)
{
    struct ground ground = survey(map, wire, area_grown(box_area(map, end->place), 1, 1));
    struct offer offers[MAX_DOORS];
    const int count = list_doors(map, wire, end, offers);
    int least = INT_MAX;
    end->door = NO_DOOR;
    for (const struct offer *offer = offers; offer < offers + count; offer++) {
        const struct tile *outside = tile_at(&ground, step_from(offer->door.at, offer->door.out));
        const struct cell slot = step_from(map->boxes[end->place].slot, offer->door.out);
        const int cost = offer->cost + (outside->lines ? COST_COVERING : outside->toll) +
                         (slot_is_taken(map, slot) ? COST_BEND : 0) +
                         (areas_meet(map->view, slot_area(map, slot)) ? 0 : COST_DOWN);
        if (cost < least) {
            least = cost;
            end->door = offer->door;
        }
    }
    ground_free(&ground);
}

/* Whether an end of each wire could be in view at once. */
static bool are_near(const struct map *map, const struct wire *one, const struct wire *other)
{
    for (int i = 0; i < 4; i++) {
        const struct cell a = one->ends[i / 2].door.at, b = other->ends[i % 2].door.at;
        if (abs(a.x - b.x) < width_of(map->view) && abs(a.y - b.y) < height_of(map->view))
            return true;
    }
    return false;
}

/* A letter that means nothing else on the map, and that no pair of stubs nearby has. */
static char choose_tag(const struct map *map, const struct wire *wire)
{
    bool taken[CHAR_MAX + 1] = {false};
    for (const struct wire *other = map->wires; other < map->wires + map->wire_count; other++)
        if (other->tag && are_near(map, wire, other))
            taken[(int)other->tag] = true;
    const char *tag = "acdefghjkmnqrstuxyz*";
    while (tag[1] && taken[(int)*tag])
        tag++;
    return *tag;
}

void lay_wire(const struct map *map, struct wire *wire)
{
    struct wire_end *ends = wire->ends;
    const bool joins_two = ends[1].place >= 0 && ends[1].place != ends[0].place;
    wire->length = 0;
    wire->cost = joins_two ? 2 * budget_of(map) : 0;
    if (joins_two && find_path(map, wire))
        return;
    choose_stub_door(map, wire, &ends[0]);
    if (joins_two) {
        choose_stub_door(map, wire, &ends[1]);
        wire->tag = choose_tag(map, wire);
    }
}

/* The map grows a turn at a time. Each box remembers what was beyond its passages when they were
 * drawn, and only those that differ from what the hunter knows are drawn again. A newly seen place
 * gets a slot near its neighbour, and any wire under its box is laid afresh. A passage and its way
 * back share one wire. */
#include "screen/map/grow.h"

#include "common/cli/cli.h"
#include "screen/map/place_box.h"
#include "screen/map/route_wire.h"

static void add_boxes(struct map *map, int count)
{
    map->boxes = cli_need(array_grow(map->boxes, &map->box_capacity, count, sizeof *map->boxes));
    while (map->box_count < count)
        map->boxes[map->box_count++] = (struct box){.drawn = {NOT_DRAWN, NOT_DRAWN, NOT_DRAWN}};
}

static void place_box(struct map *map, int place, struct cell slot)
{
    const struct area area = slot_area(map, slot);
    map->extent = map->slots.count ? area_around_both(map->extent, area) : area;
    cli_need_memory(table_add(&map->slots, &slot, sizeof slot) >= 0);
    map->boxes[place].placed = true;
    map->boxes[place].slot = slot;
    for (int i = 0; i < map->wire_count; i++)
        if (wire_enters(&map->wires[i], area))
            lay_wire(map, &map->wires[i]);
}

/* Takes a passage off the map, and returns the door that it had. Its wire stays if the other end
 * has a passage of its own. */
static struct door erase_passage(struct map *map, int place, int passage)
{
    struct wire *wire;
    struct wire_end *end = find_wire_end(map, place, passage, NOT_DRAWN, &wire);
    if (!end)
        return NO_DOOR;
    const struct door door = end->door;
    end->passage = CAVE_NOWHERE;
    if (wire->ends[0].passage == CAVE_NOWHERE && wire->ends[1].passage == CAVE_NOWHERE)
        *wire = map->wires[--map->wire_count];
    return door;
}

static void add_wire(struct map *map, struct wire_end near, struct wire_end far)
{
    map->wires = cli_need(
        array_grow(map->wires, &map->wire_capacity, map->wire_count + 1, sizeof *map->wires));
    struct wire *wire = &map->wires[map->wire_count++];
    *wire = (struct wire){.ends = {near, far}};
    lay_wire(map, wire);
}

/* A tunnel that has just been walked was a stub at its far end too. That stub goes now, so that
 * the wire can have its door. */
static struct door erase_far_stub(struct map *map, struct cave_play *play, int place, int far)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (map->boxes[far].drawn[passage] == CAVE_NOWHERE &&
            cave_play_place(play, far)->beyond[passage] == place)
            return erase_passage(map, far, passage);
    return NO_DOOR;
}

static void draw_passage(struct map *map, struct cave_play *play, int place, int passage)
{
    const int far = cave_play_place(play, place)->beyond[passage];
    const struct wire_end near = {place, passage, erase_passage(map, place, passage)};
    struct wire_end other = {far, CAVE_NOWHERE, NO_DOOR}, *waiting;
    struct wire *wire;
    map->boxes[place].drawn[passage] = far;
    if (far < 0 || far == place) {
        add_wire(map, near, other);
    } else if ((waiting = find_wire_end(map, place, CAVE_NOWHERE, far, &wire)) != NULL) {
        waiting->passage = passage;
    } else {
        if (!map->boxes[far].placed)
            place_box(map, far, choose_slot(map, &(struct wishes){{place}, 1, near.door}));
        other.door = erase_far_stub(map, play, place, far);
        add_wire(map, near, other);
    }
}

/* Passages with a known far end are drawn first, since a stub can make do with any door. */
static void draw_passages(struct map *map, struct cave_play *play, int place)
{
    const struct cave_place known = *cave_play_place(play, place);
    for (int stubs = 0; stubs < 2; stubs++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (map->boxes[place].drawn[passage] != known.beyond[passage] &&
                (known.beyond[passage] < 0) == stubs)
                draw_passage(map, play, place, passage);
}

/* Places the box of the entry, or of where bats let go, near any place that its passages lead
 * to. */
static void place_landing(struct map *map, struct cave_play *play, int place)
{
    struct wishes wishes = {.door = NO_DOOR};
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = cave_play_place(play, place)->beyond[passage];
        if (far >= 0 && map->boxes[far].placed)
            wishes.neighbours[wishes.count++] = far;
    }
    place_box(map, place, choose_slot(map, &wishes));
}

void map_update(struct map *map, struct cave_play *play)
{
    add_boxes(map, cave_play_places(play));
    if (map->here != CAVE_NOWHERE)
        draw_passages(map, play, map->here);
    if (!map->boxes[cave_play_here(play)].placed)
        place_landing(map, play, cave_play_here(play));
    map->here = cave_play_here(play);
    draw_passages(map, play, map->here);
}

/* Draws the passages that span at most `length` slots. Returns how many longer ones are left. */
static int draw_passages_within(struct map *map, struct cave_play *play, int length)
{
    int left = 0;
    for (int place = 0; place < map->box_count; place++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int far = cave_play_place(play, place)->beyond[passage];
            if (far < 0 || map->boxes[place].drawn[passage] == far)
                continue;
            if (slots_between(map->boxes[place].slot, map->boxes[far].slot) <= length)
                draw_passage(map, play, place, passage);
            else
                left++;
        }
    return left;
}

/* Short passages go first, so that it is the long ones that go round. */
void map_redraw(struct map *map, struct cave_play *play, const struct cell *slots)
{
    map->box_count = map->wire_count = 0;
    table_free(&map->slots);
    add_boxes(map, cave_play_places(play));
    for (int place = 0; place < map->box_count; place++)
        place_box(map, place, slots[place]);
    for (int length = 1; draw_passages_within(map, play, length) > 0;)
        length++;
    for (int place = 0; place < map->box_count; place++)
        if (cave_play_place(play, place)->visited)
            draw_passages(map, play, place);
}

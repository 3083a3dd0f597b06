/* Keeping the chart in step with the journal, and its view on the hunter. */
#include "chart.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "siting.h"
#include "wiring.h"

enum { NOT_DRAWN = INT_MIN };

/* Six slots by four fit the view, which is room for the usual cave. */
enum { SLOTS_ACROSS = 6, SLOTS_DOWN = 4 };

static int clamp(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

void chart_init(struct chart *chart, bool for_names, struct point view_size)
{
    const struct point pitch = {clamp(view_size.x / SLOTS_ACROSS, 13, 18),
                                clamp((view_size.y + 1) / SLOTS_DOWN, 5, 7)};
    const struct point box =
        for_names ? (struct point){min_int(pitch.x - 3, 12), 4} : (struct point){9, 3};
    *chart = (struct chart){.box_size = box, .pitch = pitch, .here = UNLABELLED};

    /* The first box is at the origin. Centre the slots that fit, with it among the middle ones. */
    const int across = max_int((view_size.x - box.x) / pitch.x, 0);
    const int down = max_int((view_size.y - box.y) / pitch.y, 0);
    const int left = -(across / 2) * pitch.x - (view_size.x - across * pitch.x - box.x) / 2;
    const int top = -(down / 2) * pitch.y - (view_size.y - down * pitch.y - box.y) / 2;
    chart->view = (struct area){left, top, left + view_size.x, top + view_size.y};
}

void chart_free(struct chart *chart)
{
    free(chart->boxes);
    free(chart->wires);
    table_free(&chart->slots);
}

bool wire_enters(const struct wire *wire, struct area area)
{
    struct point at = wire->ends[0].door.at;
    for (int i = 0; i < wire->length; i++)
        if (area_holds(area, at = step_from(at, wire->steps[i])))
            return true;
    return false;
}

static void add_boxes(struct chart *chart, int count)
{
    chart->boxes =
        cli_need(array_grow(chart->boxes, &chart->box_capacity, count, sizeof *chart->boxes));
    while (chart->box_count < count)
        chart->boxes[chart->box_count++] = (struct box){.drawn = {NOT_DRAWN, NOT_DRAWN, NOT_DRAWN}};
}

static void place_box(struct chart *chart, int place, const struct wishes *wishes)
{
    const struct point slot = choose_slot(chart, wishes);
    const struct area area = slot_area(chart, slot);
    chart->extent = chart->slots.count ? area_around_both(chart->extent, area) : area;
    cli_need_memory(table_add(&chart->slots, &slot, sizeof slot) >= 0);
    chart->boxes[place].placed = true;
    chart->boxes[place].slot = slot;
    for (int i = 0; i < chart->wire_count; i++)
        if (wire_enters(&chart->wires[i], area))
            lay_wire(chart, &chart->wires[i]);
}

/* The end of a wire at `place` with this passage, and with `far` at its other end unless that is
 * NOT_DRAWN. NULL if there is none. */
static struct wire_end *find_end(const struct chart *chart, int place, int passage, int far,
                                 struct wire **wire)
{
    for (*wire = chart->wires; *wire && *wire < chart->wires + chart->wire_count; ++*wire) {
        struct wire_end *ends = (*wire)->ends;
        for (int side = 0; side < 2; side++)
            if (ends[side].place == place && ends[side].passage == passage &&
                (far == NOT_DRAWN || ends[!side].place == far))
                return &ends[side];
    }
    return NULL;
}

/* Takes a passage off the map, and returns the door that it had. Its wire stays if the other end
 * has a passage of its own. */
static struct door erase_passage(struct chart *chart, int place, int passage)
{
    struct wire *wire;
    struct wire_end *end = find_end(chart, place, passage, NOT_DRAWN, &wire);
    if (!end)
        return NO_DOOR;
    const struct door door = end->door;
    end->passage = CAVE_NOWHERE;
    if (wire->ends[0].passage == CAVE_NOWHERE && wire->ends[1].passage == CAVE_NOWHERE)
        *wire = chart->wires[--chart->wire_count];
    return door;
}

static void add_wire(struct chart *chart, struct wire_end near, struct wire_end far)
{
    chart->wires = cli_need(array_grow(chart->wires, &chart->wire_capacity, chart->wire_count + 1,
                                       sizeof *chart->wires));
    struct wire *wire = &chart->wires[chart->wire_count++];
    *wire = (struct wire){.ends = {near, far}};
    lay_wire(chart, wire);
}

/* A tunnel that has just been walked was a stub at its far end too. That stub goes now, so that
 * the wire can have its door. */
static struct door erase_far_stub(struct chart *chart, const struct journal *journal, int place,
                                  int far)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (chart->boxes[far].drawn[passage] == UNLABELLED &&
            journal->places[far].beyond[passage] == place)
            return erase_passage(chart, far, passage);
    return NO_DOOR;
}

static void draw_passage(struct chart *chart, const struct journal *journal, int place, int passage)
{
    const int far = journal->places[place].beyond[passage];
    const struct wire_end near = {place, passage, erase_passage(chart, place, passage)};
    struct wire_end other = {far, CAVE_NOWHERE, NO_DOOR}, *waiting;
    struct wire *wire;
    chart->boxes[place].drawn[passage] = far;
    if (far < 0 || far == place) {
        add_wire(chart, near, other);
    } else if ((waiting = find_end(chart, place, CAVE_NOWHERE, far, &wire)) != NULL) {
        waiting->passage = passage;
    } else {
        if (!chart->boxes[far].placed)
            place_box(chart, far, &(struct wishes){{place}, 1, near.door});
        other.door = erase_far_stub(chart, journal, place, far);
        add_wire(chart, near, other);
    }
}

/* Known passages come first, since a stub can make do with any door. */
static void draw_passages(struct chart *chart, const struct journal *journal, int place)
{
    const int *beyond = journal->places[place].beyond;
    for (int stubs = 0; stubs < 2; stubs++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (chart->boxes[place].drawn[passage] != beyond[passage] &&
                (beyond[passage] < 0) == stubs)
                draw_passage(chart, journal, place, passage);
}

/* The entry, or where bats let go: it belongs near any place that its passages lead to. */
static void place_landing(struct chart *chart, const struct journal *journal, int place)
{
    struct wishes wishes = {.door = NO_DOOR};
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = journal->places[place].beyond[passage];
        if (far >= 0 && chart->boxes[far].placed)
            wishes.neighbours[wishes.count++] = far;
    }
    place_box(chart, place, &wishes);
}

void chart_update(struct chart *chart, const struct journal *journal)
{
    add_boxes(chart, journal_size(journal));
    if (chart->here != UNLABELLED)
        draw_passages(chart, journal, chart->here);
    if (!chart->boxes[journal->here].placed)
        place_landing(chart, journal, journal->here);
    chart->here = journal->here;
    draw_passages(chart, journal, chart->here);
}

/* The least shift that makes [low, high) cover [from, to), or 0 if none does. */
static int shift_to_cover(int low, int high, int from, int to)
{
    return to - from > high - low ? 0 : clamp(0, to - high, from - low);
}

static void bring_into_view(struct chart *chart, struct area area)
{
    const struct area view = chart->view;
    chart->view = area_moved(view, shift_to_cover(view.left, view.right, area.left, area.right),
                             shift_to_cover(view.top, view.bottom, area.top, area.bottom));
}

/* What an end of a wire leads to on the map: the far box, or just the cell of its stub. */
static struct area area_beyond(const struct chart *chart, const struct wire *wire, int side)
{
    const struct door door = wire->ends[side].door;
    const struct point at = step_from(door.at, door.out);
    if (wire->length > 0)
        return box_area(chart, wire->ends[!side].place);
    return (struct area){at.x, at.y, at.x + 1, at.y + 1};
}

/* Each wish overrides those before it. */
void chart_follow(struct chart *chart, struct point view_size)
{
    chart_resize(chart, view_size);
    bring_into_view(chart, chart->extent);
    const struct area here = box_area(chart, chart->here);
    bring_into_view(chart,
                    area_in_both(area_grown(here, chart->pitch.x, chart->pitch.y), chart->extent));
    struct area surroundings = here;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        struct wire *wire;
        const struct wire_end *end = find_end(chart, chart->here, passage, NOT_DRAWN, &wire);
        if (end && door_exists(end->door))
            surroundings =
                area_around_both(surroundings, area_beyond(chart, wire, (int)(end - wire->ends)));
    }
    bring_into_view(chart, surroundings);
    bring_into_view(chart, here);
}

void chart_resize(struct chart *chart, struct point view_size)
{
    chart->view.right = chart->view.left + view_size.x;
    chart->view.bottom = chart->view.top + view_size.y;
}

void chart_pan(struct chart *chart, enum heading heading)
{
    const struct point way = step_from((struct point){0, 0}, heading);
    const struct area view =
        area_moved(chart->view, way.x * chart->pitch.x, way.y * chart->pitch.y);
    if (areas_meet(view, chart->extent))
        chart->view = view;
}

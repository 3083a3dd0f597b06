/* The map in characters: walls for places visited, numbers in their doors, and wires between. */
#include "screen/paint_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

struct painter {
    struct canvas canvas;
    const struct map *map;
    struct cave_play *play;
    const struct cave *cave; /* NULL until the game is over */
    bool dangers;
    int hunter; /* a place, or CAVE_NOWHERE after a death in an unmarked cave */
};

static const struct cave_place *known(const struct painter *painter, int place)
{
    return cave_play_place(painter->play, place);
}

static char letter_of(unsigned hazards, bool is_capital)
{
    const char letter = *cave_hazard_word(hazards, CAVE_WORD_LETTER);
    return (char)(is_capital ? letter : ascii_lower(letter));
}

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
        const enum heading in = wire->steps[max_int(i - 1, 0)];
        const enum heading out = wire->steps[min_int(i, wire->length - 1)];
        if (is_upright(out) == upright)
            put_character(&painter->canvas, at, line_piece(reverse_of(in), out, weight),
                          look_of_wire(painter, wire));
        at = step_from(at, out);
    }
}

static bool starts_word(const char *at)
{
    const bool is_capital = ascii_lower(at[0]) != at[0],
               after_capital = ascii_lower(at[-1]) != at[-1];
    return at[0] == ' ' || at[-1] == '-' || at[-1] == '_' ||
           (is_capital && !after_capital && at[-1] != ' ');
}

/* Where a name breaks most evenly over two rows: between words, or in half if it must. */
static int find_break(const char *name, int room)
{
    const int length = (int)strlen(name);
    int best = 0;
    for (int at = 1; at < length; at++)
        if (starts_word(name + at) && abs(length - 2 * at) < abs(length - 2 * best))
            best = at;
    if (best > 0)
        return best;
    return text_cells(name, length) <= room
               ? length
               : (int)text_whole_characters(name, (size_t)(length + 1) / 2);
}

static void paint_name(const struct painter *painter, int place, struct area inside, attr_t look)
{
    const char *name = known(painter, place)->name;
    const int room = width_of(inside), length = find_break(name, room);
    const char *rest = name + length + (name[length] == ' ');
    char first[CAVE_MAX_NAME + 2];
    snprintf(first, sizeof first, "%.*s%s", length, name,
             *rest && !starts_word(name + length) ? "-" : "");
    const struct cell at = {inside.left, inside.top};
    put_centred(&painter->canvas, at, first, room, look);
    put_centred(&painter->canvas, step_from(at, SOUTH), rest, room, look);
}

/* A smell from before the wumpi last stirred is in lower case. */
static void paint_warnings(const struct painter *painter, int place, struct area box)
{
    struct cell at = {box.right - 2, box.top};
    const struct cave_place *felt = known(painter, place);
    for (unsigned hazard = CAVE_PIT; hazard & CAVE_HAZARDS; hazard >>= 1) {
        if (!(felt->warnings & hazard))
            continue;
        put_character(&painter->canvas, at,
                      letter_of(hazard, hazard != CAVE_WUMPUS || !felt->is_stale),
                      look_of_hazards(hazard));
        at.x--;
    }
}

static void paint_box(const struct painter *painter, int place)
{
    const struct area box = box_area(painter->map, place);
    const bool is_here = place == painter->hunter;
    const attr_t look = is_here ? look_of(LOOK_HUNTER) : A_NORMAL;
    const bool has_walls = known(painter, place)->visited || is_here;
    if (has_walls) {
        put_frame(&painter->canvas, box, is_here ? HEAVY : DOUBLE,
                  is_here ? look : look_of(LOOK_WALL));
        paint_warnings(painter, place, box);
    }
    if (is_here)
        put_character(&painter->canvas, (struct cell){box.left + 1, box.top}, L'@',
                      look | A_REVERSE);
    paint_name(painter, place, area_grown(box, -has_walls, -1), is_here ? A_BOLD : A_NORMAL);
}

/* What lies beyond an unexplored tunnel: a capital for certain, and a small letter for perhaps. */
static void paint_loose_end(const struct painter *painter, const struct wire *wire, struct cell at)
{
    const struct wire_end *end = &wire->ends[0];
    unsigned contents = 0;
    bool certain = true;
    char otherwise = '?';
    if (painter->cave) {
        contents = cave_game_hazards(
            cave_play_game(painter->play),
            cave_leads_to(painter->cave, known(painter, end->place)->chamber, end->passage));
    } else if (wire->ends[1].place == CAVE_LEADS_TO_BATS) {
        contents = CAVE_BATS;
    } else if (painter->dangers) {
        contents = cave_play_suspicions(painter->play, end->place, end->passage);
        certain = false;
        otherwise = '+';
    }
    if (contents)
        put_character(&painter->canvas, at, letter_of(contents, certain),
                      look_of_hazards(contents) | (certain ? A_REVERSE : A_NORMAL));
    else
        put_character(&painter->canvas, at, otherwise, look_of_wire(painter, wire));
}

/* A passage's number, or else an arrowhead where it enters a place that has no way back. */
static void paint_door(const struct painter *painter, const struct wire *wire,
                       const struct wire_end *end)
{
    const struct cell outside = step_from(end->door.at, end->door.out);
    const attr_t look = look_of_wire(painter, wire);
    if (end->passage != CAVE_NOWHERE)
        put_character(&painter->canvas, end->door.at, L'1' + end->passage,
                      end->place == painter->hunter ? look | A_REVERSE : look);
    else if (known(painter, end->place)->visited)
        put_character(&painter->canvas, end->door.at, "v<^>"[end->door.out], look);
    else if (wire->length == 0)
        put_character(&painter->canvas, end->door.at,
                      line_piece(end->door.out, reverse_of(end->door.out), LIGHT), look);
    if (wire->ends[1].place < 0)
        paint_loose_end(painter, wire, outside);
    else if (wire->length == 0)
        put_character(&painter->canvas, outside, wire->tag ? wire->tag : 'o', look | A_UNDERLINE);
}

/* Goes along the foot of a box: the one hazard by name, or several by their letters. */
static void paint_caption(const struct painter *painter, int place, unsigned contents, bool certain)
{
    char letters[sizeof "W B P"] = "", *next = letters, caption[16];
    for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1)
        if (contents & hazard)
            next += sprintf(next, next == letters ? "%c" : " %c", letter_of(hazard, true));
    snprintf(caption, sizeof caption, certain ? " %s " : "%s%s",
             !contents ? "safe"
             : contents == cave_gravest_hazard(contents)
                 ? cave_hazard_word(contents, CAVE_WORD_NAME)
                 : letters,
             contents ? "?" : "");
    const struct area box = box_area(painter->map, place);
    put_centred(&painter->canvas, (struct cell){box.left, box.bottom - 1}, caption, width_of(box),
                (contents ? look_of_hazards(contents) : look_of(CAVE_MESSAGE_ADVICE)) |
                    (certain ? A_REVERSE : A_NORMAL));
}

static void paint_known_hazards(const struct painter *painter, int place)
{
    const unsigned contents = painter->cave ? cave_game_hazards(cave_play_game(painter->play),
                                                                known(painter, place)->chamber)
                              : known(painter, place)->has_bats ? CAVE_BATS
                                                                : 0;
    if (contents)
        paint_caption(painter, place, contents, true);
}

/* Every wire to a place gives the same answer, so it does no harm to paint it for each. */
static void paint_suspicions(const struct painter *painter, const struct wire *wire)
{
    for (int side = 0; side < 2; side++) {
        const struct wire_end *end = &wire->ends[side];
        const int far = wire->ends[!side].place;
        if (end->passage == CAVE_NOWHERE || far < 0 || known(painter, far)->has_bats)
            continue;
        const unsigned contents = cave_play_suspicions(painter->play, end->place, end->passage);
        const struct area box = box_area(painter->map, far);
        if (!known(painter, far)->visited)
            paint_caption(painter, far, contents, false);
        else if (contents) /* only a wumpus can have come since; this keeps clear of the doors */
            put_text(&painter->canvas, (struct cell){box.left, box.bottom - 1}, "W?", 2, 2,
                     look_of(CAVE_MESSAGE_WUMPUS));
    }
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
    if (painter->dangers)
        paint_suspicions(painter, wire);
}

void paint_map(const struct map *map, const struct round *round, bool dangers)
{
    const bool over = is_over(round->play);
    const struct painter painter = {{.view = map->view}, map,
                                    round->play,         over ? round->cave : NULL,
                                    dangers && !over,    cave_play_here(round->play)};
    for (int upright = 0; upright < 2; upright++)
        for (int i = 0; i < map->wire_count; i++)
            if (wire_enters(&map->wires[i], area_grown(map->view, 1, 1)))
                paint_path(&painter, &map->wires[i], upright);
    for (int place = 0; place < map->box_count; place++)
        if (is_on_show(map, place))
            paint_box(&painter, place);
    for (int i = 0; i < map->wire_count; i++)
        paint_wire_ends(&painter, &map->wires[i]);
    for (int place = 0; place < map->box_count; place++)
        if (is_on_show(map, place))
            paint_known_hazards(&painter, place);
}

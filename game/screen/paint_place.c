#include "screen/paint_place.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "columns.h"

static char letter_of(unsigned hazards, bool is_capital)
{
    const char letter = *cave_hazard_word(hazards, CAVE_WORD_LETTER);
    return (char)(is_capital ? letter : ascii_lower(letter));
}

static struct contents truth_about(const struct painter *painter, int chamber)
{
    const struct cave_play *play = painter->current->play;
    return (struct contents){.certain = cave_game_hazards(cave_play_game(play), chamber),
                             .had_kill = cave_play_killed_in(play, chamber)};
}

static void add_dangers(const struct painter *painter, struct spot way_in,
                        struct contents *contents)
{
    if (!painter->overlay->dangers || way_in.place == CAVE_NOWHERE)
        return;
    const struct dangers dangers =
        dangers_beyond(painter->current->play, way_in.place, way_in.passage);
    contents->certain = dangers.certain;
    contents->doubtful = dangers.doubtful;
    contents->is_safe = !dangers.certain && !dangers.doubtful;
}

/* Returns any passage into `place`, since deduction says the same through each. Both members are
 * CAVE_NOWHERE if there is none. */
static struct spot way_into(const struct map *map, int place)
{
    for (const struct wire *wire = map->wires; wire < map->wires + map->wire_count; wire++)
        for (int side = 0; side < 2; side++)
            if (wire->ends[!side].place == place && wire->ends[side].passage != CAVE_NOWHERE)
                return (struct spot){wire->ends[side].place, wire->ends[side].passage};
    return (struct spot){CAVE_NOWHERE, CAVE_NOWHERE};
}

static struct contents contents_of(const struct painter *painter, int place)
{
    if (is_over(painter->current->play))
        return truth_about(painter, known(painter, place)->chamber);
    if (place == painter->hunter)
        return (struct contents){0};
    struct contents contents = {
        .certain = known(painter, place)->has_bats ? CAVE_BATS : 0,
        .pencilled = pencil_mark(&painter->overlay->pencil, (struct spot){place, CAVE_NOWHERE})};
    add_dangers(painter, way_into(painter->map, place), &contents);
    contents.is_safe &= !known(painter, place)->visited;
    return contents;
}

static struct contents contents_beyond(const struct painter *painter, struct spot spot)
{
    const struct cave_place *near = known(painter, spot.place);
    if (is_over(painter->current->play))
        return truth_about(painter,
                           cave_leads_to(painter->current->cave, near->chamber, spot.passage));
    struct contents contents = {
        .certain = near->beyond[spot.passage] == CAVE_LEADS_TO_BATS ? CAVE_BATS : 0,
        .pencilled = pencil_mark(&painter->overlay->pencil, spot)};
    add_dangers(painter, spot, &contents);
    return contents;
}

/* A line of short pieces, each with a look of its own. */
struct caption {
    struct caption_piece {
        char text[16];
        attr_t look;
    } pieces[4];
    int count, cells;
};

static void add_piece(struct caption *caption, attr_t look, const char *before, const char *text,
                      const char *after)
{
    struct caption_piece *piece = &caption->pieces[caption->count++];
    caption->cells += snprintf(piece->text, sizeof piece->text, "%s%s%s", before, text, after);
    piece->look = look;
}

enum spelling { IN_FULL, BY_LETTER };

/* In full, one hazard goes by its name and several by their letters, set apart. */
static void add_hazards(struct caption *caption, unsigned hazards, enum spelling spelling,
                        attr_t look, const char *before, const char *after)
{
    char letters[sizeof "W B P"] = "", *next = letters;
    for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1)
        if (hazards & hazard)
            next += sprintf(next, next > letters && spelling == IN_FULL ? " %c" : "%c",
                            letter_of(hazard, true));
    const bool is_named = spelling == IN_FULL && hazards == cave_gravest_hazard(hazards);
    if (hazards)
        add_piece(caption, look_of_hazards(hazards) | look, before,
                  is_named ? cave_hazard_word(hazards, CAVE_WORD_NAME) : letters, after);
}

static void add_knowledge(struct caption *caption, struct contents contents, enum spelling spelling)
{
    const char *margin = spelling == IN_FULL ? " " : "";
    const char *ending = spelling == IN_FULL ? " " : "!"; /* a bare letter looks like a warning */
    if (contents.certain && contents.doubtful)
        spelling = BY_LETTER;
    add_hazards(caption, contents.certain, spelling, A_REVERSE, margin, ending);
    add_hazards(caption, contents.doubtful, spelling, A_NORMAL, contents.certain ? " " : "", "?");
    if (contents.is_safe)
        add_piece(caption, look_of(CAVE_MESSAGE_ADVICE), "", spelling == IN_FULL ? "safe" : "+",
                  "");
}

/* Adds the player's pencil mark, or once the game is over the sign that a wumpus died here. */
static void add_remark(struct caption *caption, struct contents contents, enum spelling spelling)
{
    if (contents.had_kill)
        add_piece(caption, look_of(CAVE_MESSAGE_VICTORY) | A_REVERSE, "",
                  spelling == IN_FULL ? " X kill " : "X", "");
    if (contents.pencilled == PENCIL_SAFE)
        add_piece(caption, look_of(CAVE_MESSAGE_ADVICE), "<", spelling == IN_FULL ? "safe" : "S",
                  ">");
    add_hazards(caption, contents.pencilled & CAVE_HAZARDS, spelling, A_NORMAL, "<", ">");
}

/* A smell from before the wumpi last stirred is in lower case. */
static void add_warnings(struct caption *caption, const struct cave_place *felt)
{
    for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1)
        if (felt->warnings & hazard)
            add_piece(caption, look_of_hazards(hazard), "",
                      (char[]){letter_of(hazard, hazard != CAVE_WUMPUS || !felt->is_stale), '\0'},
                      "");
}

static void put_caption(const struct painter *painter, const struct caption *caption, int x, int y)
{
    for (const struct caption_piece *piece = caption->pieces;
         piece < caption->pieces + caption->count; piece++)
        x += put_text(&painter->canvas, (struct cell){x, y}, piece->text, INT_MAX, INT_MAX,
                      piece->look);
}

static bool starts_word(const char *at)
{
    const bool is_capital = ascii_lower(at[0]) != at[0],
               after_capital = ascii_lower(at[-1]) != at[-1];
    return at[0] == ' ' || at[-1] == '-' || at[-1] == '_' ||
           (is_capital && !after_capital && at[-1] != ' ');
}

/* Returns the offset at which a name breaks most evenly over two rows: between words, or in half if
 * it must. One word that fits in `room` is not broken. */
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

static void paint_box(const struct painter *painter, int place, attr_t look)
{
    const struct area box = box_area(painter->map, place);
    const bool is_here = place == painter->hunter;
    const bool has_walls = known(painter, place)->visited || is_here;
    struct caption warnings = {0};
    add_warnings(&warnings, known(painter, place));
    if (has_walls)
        put_frame(&painter->canvas, box, is_here ? HEAVY : DOUBLE, look);
    put_caption(painter, &warnings, box.right - 1 - warnings.cells, box.top);
    if (is_here)
        put_character(&painter->canvas, (struct cell){box.left + 1, box.top}, L'@',
                      look | A_REVERSE);
    paint_name(painter, place, area_grown(box, -has_walls, -1), is_here ? A_BOLD : A_NORMAL);
}

/* A name is cut between words, if no more than a letter or two is lost by that. */
static void paint_short_name(const struct painter *painter, int place, struct cell at, int room,
                             attr_t look)
{
    const char *name = known(painter, place)->name, *rest;
    char shown[CAVE_MAX_NAME + 2];
    const int words = wrap_row(name, room - 1, &rest);
    snprintf(shown, sizeof shown, "%.*s~", words, name);
    const bool is_cut = text_cells(name, INT_MAX) > room && text_cells(shown, INT_MAX) > room - 3;
    put_centred(&painter->canvas, at, is_cut ? shown : name, room, look);
}

/* Paints a place of the compact map, with its name cut to leave room for what is known. A visited
 * place has square brackets, and others round. */
static void paint_row(const struct painter *painter, int place, attr_t look)
{
    const struct area box = box_area(painter->map, place);
    const struct contents contents = contents_of(painter, place);
    const bool is_here = place == painter->hunter, visited = known(painter, place)->visited;
    struct caption caption = {0};
    add_knowledge(&caption, contents, BY_LETTER);
    if (caption.count == 0 || contents.had_kill)
        add_remark(&caption, contents, BY_LETTER);
    if (caption.count == 0)
        add_warnings(&caption, known(painter, place));
    const int room = width_of(box) - 2 - caption.cells - (caption.count > 0);
    fill_area(&painter->canvas, box, A_NORMAL);
    put_character(&painter->canvas, (struct cell){box.left, box.top},
                  is_here   ? L'@'
                  : visited ? L'['
                            : L'(',
                  is_here ? look | A_REVERSE : look);
    put_character(&painter->canvas, (struct cell){box.right - 1, box.top},
                  visited || is_here ? L']' : L')', look);
    paint_short_name(painter, place, (struct cell){box.left + 1, box.top}, room,
                     is_here   ? look
                     : visited ? A_BOLD
                               : A_NORMAL);
    put_caption(painter, &caption, box.right - 1 - caption.cells, box.top);
}

void paint_place(const struct painter *painter, int place)
{
    (is_compact(painter->map) ? paint_row : paint_box)(
        painter, place, look_of(place == painter->hunter ? LOOK_HUNTER : LOOK_WALL));
}

/* A box with walls gets letters in its corners, clear of the doors, until the game is over.
 * Otherwise the captions are in full, and centred. */
static void paint_contents(const struct painter *painter, int place, struct area box)
{
    const bool is_cramped = known(painter, place)->visited && !is_over(painter->current->play);
    const struct contents contents = contents_of(painter, place);
    struct caption knowledge = {0}, remark = {0};
    add_knowledge(&knowledge, contents, is_cramped ? BY_LETTER : IN_FULL);
    add_remark(&remark, contents, is_cramped ? BY_LETTER : IN_FULL);
    if (is_cramped) {
        put_caption(painter, &knowledge, box.left, box.bottom - 1);
        put_caption(painter, &remark, box.right - remark.cells, box.bottom - 1);
    } else {
        put_caption(painter, &knowledge, box.left + (width_of(box) - knowledge.cells) / 2,
                    box.bottom - 1);
        put_caption(painter, &remark, box.left + (width_of(box) - remark.cells) / 2, box.top);
    }
}

void paint_captions(const struct painter *painter, int place)
{
    const struct area box = box_area(painter->map, place);
    if (!is_compact(painter->map))
        paint_contents(painter, place, box);
    for (int i = 0; painter->overlay->is_choosing && i < CHOICES; i++)
        if (painter->overlay->choices[i] == place)
            put_text(&painter->canvas, (struct cell){box.left - 1, box.top},
                     (char[]){(char)('a' + i), ':', '\0'}, 2, 2, look_of(LOOK_HUNTER) | A_REVERSE);
}

void paint_loose_end(const struct painter *painter, struct spot spot, struct cell at, attr_t look)
{
    const struct contents contents = contents_beyond(painter, spot);
    const unsigned hazards = contents.certain    ? contents.certain
                             : contents.doubtful ? contents.doubtful
                                                 : contents.pencilled & CAVE_HAZARDS;
    if (contents.had_kill)
        put_character(&painter->canvas, at, L'X', look_of(CAVE_MESSAGE_VICTORY) | A_REVERSE);
    else if (contents.is_safe)
        put_character(&painter->canvas, at, L'+', look);
    else if (hazards)
        put_character(&painter->canvas, at,
                      letter_of(hazards, !contents.doubtful || contents.certain),
                      look_of_hazards(hazards) | (contents.certain    ? A_REVERSE
                                                  : contents.doubtful ? A_NORMAL
                                                                      : A_UNDERLINE));
    else
        put_character(&painter->canvas, at, contents.pencilled ? L'S' : L'?',
                      contents.pencilled ? look | A_UNDERLINE : look);
}

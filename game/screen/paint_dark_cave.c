/* The present cave and its three tunnels. Every cave is drawn alike, so none can be known again. */
#include "screen/paint_dark_cave.h"

#include "screen/canvas.h"

enum { HALF_WIDTH = 12, HALF_HEIGHT = 3, SIDE_TUNNEL = 10, TOP_TUNNEL = 3, LABEL_ROOM = 16 };

static void paint_centred_at(const struct canvas *canvas, struct cell middle, const char *text,
                             attr_t look)
{
    put_centred(canvas, (struct cell){middle.x - LABEL_ROOM / 2, middle.y}, text, LABEL_ROOM + 1,
                look);
}

/* Once the game is over, the end of a tunnel shows what was there. */
static void paint_far_end(const struct canvas *canvas, const struct current_game *current,
                          int passage, struct cell at)
{
    const struct cave_game *game = cave_play_game(current->play);
    if (!is_over(current->play)) {
        paint_centred_at(canvas, at, passage == cave_game_way_back(game) ? "way back" : "?",
                         A_NORMAL);
        return;
    }
    const int far = cave_leads_to(current->cave, cave_game_hunter(game), passage);
    const unsigned hazards = cave_game_hazards(game, far);
    if (cave_play_killed_in(current->play, far))
        paint_centred_at(canvas, step_from(at, SOUTH), "X kill", look_of(CAVE_MESSAGE_VICTORY));
    paint_centred_at(canvas, at, hazards ? cave_hazard_word(hazards, CAVE_WORD_NAME) : "empty",
                     hazards ? look_of_hazards(hazards) : A_NORMAL);
}

static void paint_tunnel(const struct canvas *canvas, const struct current_game *current,
                         int passage)
{
    static const struct tunnel {
        struct cell mouth, label;
        enum direction heading;
        int length;
    } tunnels[CAVE_PASSAGES] = {
        {{-HALF_WIDTH, 0}, {-HALF_WIDTH - SIDE_TUNNEL - 6, 0}, WEST, SIDE_TUNNEL},
        {{0, -HALF_HEIGHT}, {0, -HALF_HEIGHT - TOP_TUNNEL - 1}, NORTH, TOP_TUNNEL},
        {{HALF_WIDTH, 0}, {HALF_WIDTH + SIDE_TUNNEL + 6, 0}, EAST, SIDE_TUNNEL},
    };
    const struct tunnel *tunnel = &tunnels[passage];
    const attr_t look = look_of(LOOK_HUNTER);
    struct cell at = tunnel->mouth;
    put_character(canvas, at, L'1' + passage, look | A_REVERSE);
    for (int i = 0; i < tunnel->length; i++)
        put_character(canvas, at = step_from(at, tunnel->heading),
                      line_piece(tunnel->heading, reverse_of(tunnel->heading), HEAVY), look);
    paint_far_end(canvas, current, passage, tunnel->label);
}

/* Paints the warnings, or once the game is over the hazards in the hunter's cave. */
static void paint_senses(const struct canvas *canvas, const struct current_game *current)
{
    const struct cave_game *game = cave_play_game(current->play);
    const bool over = is_over(current->play);
    const unsigned sensed =
        over ? cave_game_hazards(game, cave_game_hunter(game)) : cave_game_warnings(game);
    struct cell at = {0, 0};
    for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1) {
        if (sensed & hazard) {
            paint_centred_at(
                canvas, at,
                cave_hazard_word(hazard, over ? CAVE_WORD_NAME : CAVE_WORD_LONG_WARNING),
                look_of_hazards(hazard));
            at.y++;
        }
    }
}

void paint_dark_cave(const struct current_game *current, struct area area)
{
    const int above =
        max_int(min_int(height_of(area) / 2 + 2, height_of(area) - HALF_HEIGHT - 1), 0);
    const struct canvas canvas = {.view = area_moved(area, -width_of(area) / 2, -above)};
    put_frame(&canvas, area_grown((struct area){0, 0, 1, 1}, HALF_WIDTH, HALF_HEIGHT), HEAVY,
              look_of(LOOK_HUNTER));
    put_character(&canvas, (struct cell){0, -1}, L'@', look_of(LOOK_HUNTER));
    paint_senses(&canvas, current);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        paint_tunnel(&canvas, current, passage);
}

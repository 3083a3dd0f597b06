/* The present cave and its three tunnels. Every cave is drawn alike, so none can be known again. */
#include "screen/paint_dark_cave.h"

#include "screen/canvas.h"
#include "wording.h"

enum { HALF_WIDTH = 12, HALF_HEIGHT = 3, SIDE_TUNNEL = 10, TOP_TUNNEL = 3, LABEL_ROOM = 16 };

static void paint_centred_at(const struct canvas *canvas, struct cell middle, const char *text,
                             attr_t look)
{
    put_centred(canvas, (struct cell){middle.x - LABEL_ROOM / 2, middle.y}, text, LABEL_ROOM + 1,
                look);
}

/* Once the game is over, the end of a tunnel shows what was there. */
static void paint_far_end(const struct canvas *canvas, const struct chase *chase, int passage,
                          struct cell at)
{
    if (!chase_is_over(chase)) {
        paint_centred_at(canvas, at, passage == chase->last.sighting.way_back ? "way back" : "?",
                         A_NORMAL);
        return;
    }
    const int far = cave_leads_to(chase->cave, cave_game_hunter(chase->game), passage);
    const struct hazard *hazard = gravest_hazard(cave_game_hazards(chase->game, far));
    paint_centred_at(canvas, at, hazard ? hazard->name : "empty",
                     hazard ? look_of(hazard->tone) : A_NORMAL);
}

static void paint_tunnel(const struct canvas *canvas, const struct chase *chase, int passage)
{
    static const struct tunnel {
        struct cell mouth, label;
        enum heading heading;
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
    paint_far_end(canvas, chase, passage, tunnel->label);
}

/* The warnings, or in the end what shares the hunter's cave. */
static void paint_senses(const struct canvas *canvas, const struct chase *chase)
{
    const bool over = chase_is_over(chase);
    const unsigned sensed = over ? cave_game_hazards(chase->game, cave_game_hunter(chase->game))
                                 : chase->last.sighting.warnings;
    struct cell at = {0, 0};
    for (const struct hazard *hazard = hazards; hazard < hazards + WARNING_KINDS; hazard++) {
        if (sensed & hazard->content) {
            paint_centred_at(canvas, at, over ? hazard->name : hazard->warning,
                             look_of(hazard->tone));
            at.y++;
        }
    }
}

void paint_dark_cave(const struct chase *chase, struct area area)
{
    const int above =
        max_int(min_int(height_of(area) / 2 + 2, height_of(area) - HALF_HEIGHT - 1), 0);
    const struct canvas canvas = {.view = area_moved(area, -width_of(area) / 2, -above)};
    put_frame(&canvas, area_grown((struct area){0, 0, 1, 1}, HALF_WIDTH, HALF_HEIGHT), HEAVY,
              look_of(LOOK_HUNTER));
    put_character(&canvas, (struct cell){0, -1}, L'@', look_of(LOOK_HUNTER));
    paint_senses(&canvas, chase);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        paint_tunnel(&canvas, chase, passage);
}

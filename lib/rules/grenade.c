/* The grenade game: a wumpus always eats, a grenade always kills, and a blast wakes. */
#include "rules/game.h"

static int two_for_each(int wumpi)
{
    return 2 * wumpi;
}

static void be_eaten(struct cave_game *game)
{
    game_lose(game, CAVE_EVENT_EATEN);
}

static void land_in_empty_chamber(struct cave_game *game, int option)
{
    int chamber = 0;
    while (game->hazards[chamber] || option-- > 0)
        chamber++;
    game_arrive(game, chamber, CAVE_NOWHERE);
}

/* The chamber that the hunter just left is empty, so there is always an option. */
static void be_carried(struct cave_game *game)
{
    int empty = 0;
    for (int chamber = 0; chamber < game->cave->size; chamber++)
        empty += game->hazards[chamber] == 0;
    game_offer(game, empty, land_in_empty_chamber);
}

static void settle_blast(struct cave_game *game);

static void move_woken_wumpus(struct cave_game *game, int option)
{
    game_move_wumpus(game, game->stirred[--game->stirred_count], game->refuges[option]);
    if (game->refuges[option] == game->hunter)
        game_lose(game, CAVE_EVENT_AMBUSHED);
    else
        settle_blast(game);
}

/* Hands the next woken wumpus that can move to chance, or ends the turn. */
static void settle_blast(struct cave_game *game)
{
    for (; game->stirred_count > 0; game->stirred_count--) {
        const int lair = game->stirred[game->stirred_count - 1];
        const int refuges = game_find_refuges(game, lair, CAVE_NOWHERE, EACH_CHAMBER_ONCE);
        if (refuges > 0) {
            game_offer(game, refuges, move_woken_wumpus);
            return;
        }
    }
    if (game->ammunition == 0)
        game_lose(game, CAVE_EVENT_OUT_OF_GRENADES);
}

/* Keeps `stirred` in descending order, so that the lowest chamber's wumpus moves first. */
static void wake(struct cave_game *game, int lair)
{
    int at = game->stirred_count++;
    for (; at > 0 && game->stirred[at - 1] < lair; at--)
        game->stirred[at] = game->stirred[at - 1];
    game->stirred[at] = lair;
}

static void throw_grenade(struct cave_game *game, const struct flight *flight)
{
    const int target = flight->through[0];
    game_tell(game, CAVE_EVENT_EXPLODED);
    if (game->hazards[target] & CAVE_WUMPUS)
        game_kill_wumpus(game, target);
    if (game->phase == CAVE_WON)
        return;
    const int *leads = game->cave->leads[target];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = leads[passage];
        if (game->hazards[next] & CAVE_WUMPUS && !count_leads_to(leads, passage, next))
            wake(game, next);
    }
    settle_blast(game);
}

extern const struct odds_hooks grenade_odds;

/* Scripts compare the lines that docs/rules.md calls fixed, byte for byte. */
const struct rule_set grenade_rules = {
    .info.name = "grenade",
    .info.chamber = "chamber",
    .info.passage = "passage",
    .info.hunter = "hunter",
    .info.missile = "grenade",
    .info.commands = {"move", "throw", "resign"},
    .info.calling_off = "keeps the grenade",
    .info.has_names = true,
    .info.reads_cave_file = true,
    .info.range = 1,
    .lines.goal = "in this cave, and you have # grenades.",
    .lines.rules =
        "Kill every wumpus before your grenades run out. From one passage away you can smell a "
        "wumpus, hear bats and feel the draft of a pit. Walk in, and a wumpus eats you, a pit "
        "swallows you, and bats drop you in some empty chamber. A grenade kills a wumpus in the "
        "chamber where it lands, and wakes any next to that chamber. They move, perhaps to you.",
    .lines.brief_commands = "m N to move, t N to throw, r to resign, or help",
    .lines.arguments = "N is 1, 2 or 3.",
    .lines.commands = "  m N     move through passage N, which is 1, 2 or 3\n"
                      "  t N     throw a grenade down passage N\n"
                      "  r       resign",
    .lines.warnings = {"I smell a wumpus.  I have # grenades.", "I hear bats.", "I feel a draft."},
    .lines.events[CAVE_EVENT_CARRIED] = "A superbat carries you away.",
    .lines.events[CAVE_EVENT_EXPLODED] = "The grenade explodes.",
    .lines.events[CAVE_EVENT_KILLED] = "You killed a wumpus.",
    .lines.events[CAVE_EVENT_EATEN] = "You walk in on a wumpus, and it eats you.",
    .lines.events[CAVE_EVENT_AMBUSHED] = "The blast wakes a wumpus, which comes in and eats you.",
    .lines.events[CAVE_EVENT_FELL] = "You fall into a pit.",
    .lines.events[CAVE_EVENT_OUT_OF_GRENADES] = "That was your last grenade, and a wumpus lives.",
    .lines.too_few_shots = "There are fewer grenades than wumpi, so the game cannot be won.",
    .shot_wakes = true,
    .usual_shape = CAVE_SHAPE_RANDOM,
    .ammunition = two_for_each,
    .meet_wumpus = be_eaten,
    .meet_bats = be_carried,
    .shoot = throw_grenade,
    .cost_of_ride = 0.01,
    .odds = &grenade_odds,
};

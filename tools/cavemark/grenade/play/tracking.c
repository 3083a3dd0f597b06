/* A theory says where the wumpi are after a blast. The library gives one for every lawful outcome,
 * and each gains others for the likely faults: a wumpus stayed, vanished or was cloned. The hunter
 * then visits chambers that are safe in all the theories, and drops those that the smells refute,
 * until no chamber within reach can tell the rest apart. */
#include "cavemark/grenade/play/tracking.h"

#include "base/array.h"
#include "cavemark/grenade/play/senses.h"
#include "common/cli/cli.h"

enum { MAX_WOKEN = 2, MAX_THEORIES = 9 * (1 + 3 * MAX_WOKEN) + 1 };

struct theory {
    chamber_set wumpi;
    struct waking waking;
};

struct tracker {
    struct hunt *hunt;
    struct theory theories[MAX_THEORIES];
    int count;
};

static chamber_set wumpi_in(const struct cave_game *game)
{
    chamber_set wumpi = 0;
    for (int chamber = 0; chamber < game->cave->size; chamber++)
        wumpi |= game->hazards[chamber] & CAVE_WUMPUS ? only(chamber) : 0;
    return wumpi;
}

static void put_wumpi(struct cave_game *game, chamber_set wumpi)
{
    for (int chamber = 0; chamber < game->cave->size; chamber++)
        game->hazards[chamber] = (uint8_t)((game->hazards[chamber] & ~CAVE_WUMPUS) |
                                           (wumpi & only(chamber) ? CAVE_WUMPUS : 0));
}

/* Of two theories with wumpi in the same chambers, the one kinder to the program is kept: that
 * whose fate comes first in enum fate. */
static void add_theory(struct tracker *tracker, chamber_set wumpi, struct waking waking,
                       enum fate fate)
{
    int i = 0;
    while (i < tracker->count && tracker->theories[i].wumpi != wumpi)
        i++;
    waking.fate = fate;
    if (i < MAX_THEORIES && (i == tracker->count || fate < tracker->theories[i].waking.fate))
        tracker->theories[i] = (struct theory){wumpi, waking};
    tracker->count = min_int(max_int(tracker->count, i + 1), MAX_THEORIES);
}

static void add_outcome(struct tracker *tracker, chamber_set wumpi, const struct waking *moves,
                        int count)
{
    add_theory(tracker, wumpi, moves[0], FATE_MOVED);
    for (const struct waking *move = moves; move < moves + count; move++) {
        const chamber_set without = wumpi & ~only(move->refuge);
        add_theory(tracker, without | only(move->lair), *move, FATE_STAYED);
        add_theory(tracker, without, *move, FATE_VANISHED);
        add_theory(tracker, wumpi | only(move->lair), *move, FATE_CLONED);
    }
}

static struct waking next_to_move(const struct cave_game *game, int blast)
{
    struct waking move = {FATE_UNKNOWN, blast, .lair = game->stirred[game->stirred_count - 1]};
    for (int option = 0; option < game->options; option++)
        move.free |= only(game->refuges[option]);
    return move;
}

static void add_outcomes(struct tracker *tracker, const struct cave_game *game, int blast,
                         struct waking moves[MAX_WOKEN], int count)
{
    if (game->phase != CAVE_AWAITS_CHANCE || count == MAX_WOKEN) {
        add_outcome(tracker, wumpi_in(game), moves, count);
        return;
    }
    moves[count] = next_to_move(game, blast);
    for (int option = 0; option < game->options; option++) {
        struct cave_game *branch = cli_need(game_clone(game));
        moves[count].refuge = game->refuges[option];
        cave_game_choose(branch, option);
        add_outcomes(tracker, branch, blast, moves, count + 1);
        cave_game_free(branch);
    }
}

static enum sensation smell_by(const struct hunt *hunt, const struct theory *theory, int chamber,
                               bool may_be_quiet)
{
    uint8_t near[CAVE_PASSAGES];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = hunt->test_cave.cave->leads[chamber][passage];
        near[passage] = (uint8_t)((hunt->game->hazards[next] & ~CAVE_WUMPUS) |
                                  (theory->wumpi & only(next) ? CAVE_WUMPUS : 0));
    }
    return should_sense(hunt->habits, WUMPUS_KIND, near, may_be_quiet);
}

/* Drops the theories that a reply refutes. */
static void weigh(struct tracker *tracker, const struct reply *reply)
{
    const enum sensation wrong =
        warns_of(tracker->hunt->habits, WUMPUS_KIND, reply) ? SENSED_NOTHING : SENSED;
    int left = 0;
    for (int i = 0; i < tracker->count; i++)
        if (smell_by(tracker->hunt, &tracker->theories[i], reply->chamber, reply->may_be_quiet) !=
            wrong)
            tracker->theories[left++] = tracker->theories[i];
    tracker->count = left;
}

/* The nearest chamber not yet tried about which the theories disagree. */
static int telling_chamber(const struct tracker *tracker, chamber_set tried)
{
    struct hunt *hunt = tracker->hunt;
    chamber_set anywhere = 0;
    for (int i = 0; i < tracker->count; i++)
        anywhere |= tracker->theories[i].wumpi;
    put_wumpi(hunt->game, anywhere);
    int moves[MAX_TEST_CAVE], best = CAVE_NOWHERE;
    hunt_measure(hunt, moves);
    moves[hunt->game->hunter] = 2; /* out and back */
    for (int chamber = 0; chamber < hunt->test_cave.cave->size; chamber++) {
        unsigned opinions = 0;
        for (int i = 0; i < tracker->count; i++)
            opinions |= 1U << smell_by(hunt, &tracker->theories[i], chamber,
                                       may_be_quiet_in(hunt, chamber));
        if (!(tried & only(chamber)) && opinions & (opinions - 1) &&
            moves[chamber] < (best == CAVE_NOWHERE ? FAR_AWAY : moves[best]))
            best = chamber;
    }
    return best;
}

static void track(struct tracker *tracker)
{
    struct hunt *hunt = tracker->hunt;
    chamber_set tried = 0;
    for (int goal; !hunt->error && (goal = telling_chamber(tracker, tried)) != CAVE_NOWHERE;) {
        const int first = hunt->dialogue.count;
        if (!hunt_revisit(hunt, goal))
            return;
        for (int i = first; i < hunt->dialogue.count; i++) {
            if (!is_an_arrival(&hunt->dialogue.replies[i]))
                continue;
            weigh(tracker, &hunt->dialogue.replies[i]);
            tried |= only(hunt->dialogue.replies[i].chamber);
        }
    }
}

/* Returns the waking of the kindest theory left, or `doubt` if none is left or a lawful move is
 * uncertain. Faults that cannot be told apart are faults all the same. A clone may be out of
 * smelling range, so the program then has the benefit of the doubt. */
static struct waking conclude(const struct tracker *tracker, struct waking doubt)
{
    const struct theory *kindest = tracker->theories;
    int rivals = -1;
    for (int i = 0; i < tracker->count; i++) {
        rivals += tracker->theories[i].waking.fate != FATE_CLONED;
        if (tracker->theories[i].waking.fate < kindest->waking.fate)
            kindest = &tracker->theories[i];
    }
    if (tracker->count == 0)
        doubt.fate = FATE_STRAYED;
    if (tracker->count == 0 || (rivals > 0 && kindest->waking.fate == FATE_MOVED))
        return doubt;
    put_wumpi(tracker->hunt->game, kindest->wumpi);
    return kindest->waking;
}

struct waking wake_and_track(struct hunt *hunt, int target)
{
    struct cave_game *game = hunt->game;
    const int throws = hunt->throws;
    hunt_throw(hunt, target);
    if (hunt->throws == throws || game->phase != CAVE_AWAITS_CHANCE)
        return (struct waking){.fate = FATE_UNKNOWN};
    struct tracker tracker = {.hunt = hunt};
    struct waking moves[MAX_WOKEN], doubt = next_to_move(game, target);
    add_outcomes(&tracker, game, target, moves, 0);
    add_theory(&tracker, wumpi_in(game), doubt, FATE_STAYED);
    game->phase = CAVE_AWAITS_HUNTER;
    game->stirred_count = 0;
    const int thrown_at = hunt->dialogue.count;
    track(&tracker);
    if (hunt->error == ERROR_ENDED) /* at once, as if won; or later, as if eaten */
        doubt.fate = hunt->dialogue.count <= thrown_at + 1 && game->wumpi == 1 ? FATE_VANISHED
                                                                               : FATE_STRAYED;
    return hunt->error ? doubt : conclude(&tracker, doubt);
}

int wumpi_beside(const struct cave_game *game, int chamber)
{
    int count = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        count += (game->hazards[game->cave->leads[chamber][passage]] & CAVE_WUMPUS) != 0;
    return count;
}

/* A blast is likeliest to go wrong where the wumpus can move and still be beside it. */
static bool is_in_triangle(const struct cave *cave, int lair, int target)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (count_leads_to(cave->leads[target], CAVE_PASSAGES, cave->leads[lair][passage]))
            return true;
    return false;
}

int stalk(struct hunt *hunt, int lair)
{
    enum { DETOUR = 10 };
    const struct cave_game *game = hunt->game;
    const struct cave *cave = game->cave;
    int moves[MAX_TEST_CAVE], least = FAR_AWAY, best_stand = CAVE_NOWHERE,
                              best_target = CAVE_NOWHERE;
    hunt_measure(hunt, moves);
    moves[game->hunter] = 2; /* out and back */
    for (int i = 0; i < CAVE_PASSAGES * CAVE_PASSAGES; i++) {
        const int target = cave->leads[lair][i / CAVE_PASSAGES],
                  stand = cave->leads[target][i % CAVE_PASSAGES],
                  cost = moves[stand] + (is_in_triangle(cave, lair, target) ? 0 : DETOUR);
        if (cost < least && !(game->hazards[target] & CAVE_WUMPUS) &&
            wumpi_beside(game, target) == 1 && wumpi_beside(game, stand) == 0) {
            least = cost;
            best_stand = stand;
            best_target = target;
        }
    }
    return best_stand != CAVE_NOWHERE && hunt_walk(hunt, best_stand, 't') ? best_target
                                                                          : CAVE_NOWHERE;
}

struct sentence expected_of(const struct hunt *hunt, const struct waking *waking)
{
    const char *names[CAVE_PASSAGES] = {"", "", ""};
    int count = 0;
    for (int chamber = 0; chamber < hunt->test_cave.cave->size; chamber++)
        if (waking->free & only(chamber))
            names[count++] = name_of(hunt, chamber);
    return phrase("the blast in %s wakes the wumpus in %s, which moves to %s%s%s%s%s",
                  name_of(hunt, waking->blast), name_of(hunt, waking->lair), names[0],
                  count == 3   ? ", "
                  : count == 2 ? " or "
                               : "",
                  names[1], count == 3 ? " or " : "", names[2]);
}

struct sentence seen_of(const struct hunt *hunt, const struct waking *waking)
{
    if (hunt->error)
        return phrase("%s, though the hunter went nowhere that it could be", hunt->seen.text);
    switch (waking->fate) {
    case FATE_STAYED:
        return phrase("by the smells, it stayed in %s", name_of(hunt, waking->lair));
    case FATE_VANISHED:
        return phrase("by the smells, it is neither there nor where it was");
    case FATE_CLONED:
        return phrase("by the smells, it is both in %s and still in %s",
                      name_of(hunt, waking->refuge), name_of(hunt, waking->lair));
    default:
        return phrase("the smells fit none of those chambers");
    }
}

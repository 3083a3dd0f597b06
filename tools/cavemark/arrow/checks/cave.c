/* The shape of the cave. A room is known only by its warnings, so two rooms can be shown to differ,
 * and can be taken for one only when that holds again and again. */
#include "cavemark/arrow/checks/checks.h"

#include <string.h>

#include "base/array.h"
#include "cavemark/arrow/study/survey.h"

#define ROOMS_ALIKE "no warning was found by which rooms could be told apart"

/* Whether it is a plain move from a room with a warning, which a step back must bring again. */
static bool leaves_marked_room(const struct game_study *study, const struct moment *moment)
{
    return is_plain_move(study, moment) && is_plain_move(study, moment - 1) &&
           marks_of_room(study, moment - 1);
}

/* Each move whose way back is not known to work is suspect, and some of those are tried. */
enum verdict check_two_way(struct judge *judge)
{
    enum { MOST_TRIED = 24 };
    struct game_study *study = judge->study;
    if (!study->known_warnings)
        return skip_test(judge, ROOMS_ALIKE);
    const struct moment *suspects[MOST_TRIED];
    int moves = 0, doubted = 0, kept = 0;
    FOR_EACH_MOMENT (moment, study) {
        if (!leaves_marked_room(study, moment))
            continue;
        const struct moment *next = moment_after(moment);
        const bool is_doubted =
            way_back(study, moment) == NO_TUNNEL ||
            (next && is_step_back(study, next) && !may_be_same_room(study, moment - 1, next));
        moves++;
        doubted += is_doubted;
        if (is_doubted && kept < MOST_TRIED &&
            (kept == 0 || suspects[kept - 1]->game->cave != moment->game->cave))
            suspects[kept++] = moment;
    }
    struct breaches one_way = {0};
    for (int i = 0; i < kept && 50 * doubted >= moves; i++)
        add_case(&one_way, !find_return(study, suspects[i]), suspects[i], NULL);
    if (are_many(&one_way, 4, 0.15))
        return fail_for(
            judge, "a tunnel that leads back to the room before the last move, with its warnings",
            "none of the three did", &one_way);
    return moves > 0 ? VERDICT_PASSED : skip_test(judge, ROOMS_ALIKE);
}

enum verdict check_way_back(struct judge *judge)
{
    struct game_study *study = judge->study;
    struct breaches untold = {0};
    FOR_EACH_MOMENT (moment, study)
        if (is_plain_move(study, moment))
            add_case(&untold, !moment->text->names_back, moment, NULL);
    if (!are_many(&untold, 10, 0.2))
        return VERDICT_PASSED;
    FOR_EACH_MOMENT (moment, study) {
        if (moment->text->names_back || !leaves_marked_room(study, moment))
            continue;
        const int known = way_back(study, moment);
        const struct moment *back =
            known != NO_TUNNEL ? play_from(study, moment, (char[]){move_letter(known), '\0'}, 0)
                               : find_return(study, moment);
        if (back)
            return fail_at(
                judge,
                phrase("the last reply but one names tunnel %d, which leads back",
                       typed_number(judge, back->command - '1'))
                    .text,
                phrase("%d of %d moves named another tunnel or none", untold.count, untold.cases)
                    .text,
                back, NULL);
    }
    return fail_for(judge, "each reply to a move names the tunnel that leads back",
                    "it named another or none", &untold);
}

enum { LONGEST_LOOP = 4, ROUTES = 256 /* of up to so many moves, as numbers in base 4 */ };

/* Whether so many moves after a marked room were plain. */
static bool follows_route(const struct game_study *study, const struct moment *start, int length)
{
    bool is_plain = start->index + length < start->game->count && marks_of_room(study, start);
    for (int step = 0; is_plain && step <= length; step++)
        is_plain = is_plain_move(study, start + step);
    return is_plain;
}

/* Whether those moves may have led round to their start, without a step back. */
static bool may_be_loop(const struct game_study *study, const struct moment *start, int length)
{
    for (int step = 1; step < length; step++)
        if (way_back(study, start + step) == NO_TUNNEL || is_step_back(study, start + step + 1))
            return false;
    return may_be_same_room(study, start, start + length);
}

static bool is_marked_room(const struct game_study *study, const struct moment *moment)
{
    return is_plain_move(study, moment) && marks_of_room(study, moment) &&
           !warns_of(moment, WUMPUS);
}

/* Plays a route from a marked room in cave after cave, until it ends somewhere else. Two rooms have
 * the same warnings less than 6 times in 10, so 32 such endings are no chance. The way back may
 * have been misread, so each pair of its moves must also be seen to lead away. */
static struct breaches try_loop(struct game_study *study, const char *route)
{
    enum { PROOF = 32 };
    const int length = (int)strlen(route);
    struct breaches loops = {0};
    bit_set leading_away = 0;
    for (int cave = 0; cave < MAX_CAVES && loops.count == loops.cases && loops.count < PROOF;
         cave++) {
        const struct moment *start = find_in_cave(study, cave, is_marked_room),
                            *end = start ? play_from(study, start, route, 0) : NULL;
        if (!end || !follows_route(study, end->game->moments + start->index, length))
            continue;
        add_case(&loops, may_be_loop(study, end - length, length), end, NULL);
        for (int back = 0; back + 2 <= length; back++)
            leading_away |= may_be_same_room(study, end - back - 2, end - back) ? 0 : only(back);
    }
    return loops.count == PROOF && count_members(leading_away) == length - 1 ? loops
                                                                             : (struct breaches){0};
}

/* Looks for a route that leads back to its start from every room, in every cave. */
static struct breaches find_loop(struct game_study *study, int shortest, int longest)
{
    struct breaches returns[ROUTES] = {0};
    FOR_EACH_MOMENT (start, study)
        for (int length = 1, route = 0; length <= longest && follows_route(study, start, length);
             length++) {
            route = 4 * route + start[length].command - '0';
            if (length >= shortest)
                add_case(&returns[route], may_be_loop(study, start, length), start + length, NULL);
        }
    for (const struct breaches *route = returns; route < returns + ROUTES; route++) {
        if (route->count == 0 || route->count < route->cases)
            continue;
        int length = 0;
        for (long rest = route - returns; rest > 0; rest /= 4)
            length++;
        const struct breaches loops =
            try_loop(study, phrase("%.*s", length,
                                   route->moment->game->script + route->moment->index - length)
                                .text);
        if (loops.count > 0)
            return loops;
    }
    return (struct breaches){0};
}

static bool is_uneventful(const struct game_study *study, const struct played_game *game)
{
    for (const struct moment *moment = game->moments + 1; moment < game->moments + game->count;
         moment++)
        if (moment->ends || moment->text->warnings || is_ride(study, moment))
            return false;
    return !game->moments->ends;
}

/* Any room may lie behind a pit, so the rooms cannot be counted. What can be shown is a part of the
 * cave that has nothing in it and no way out. A walk at random meets the wumpus's neighbours within
 * about 60 steps, even in the most awkward cave of 20 rooms. */
enum verdict check_one_cave(struct judge *judge)
{
    enum { LONG_WALK = 1500 };
    struct game_study *study = judge->study;
    const struct breaches loops = find_loop(study, 1, 1);
    if (loops.count > 0)
        return fail_for(judge, "each tunnel leads to another room",
                        "the last move led to a room with just the same warnings", &loops);
    for (int cave = 0, caves = study->caves; cave < caves; cave++) {
        const struct moment *end =
            is_uneventful(study, study->walks[cave])
                ? play_from(study, study->walks[cave]->moments, "", LONG_WALK)
                : NULL;
        if (end && is_uneventful(study, end->game))
            return fail_at(
                judge, "a path that goes through every room, and so past the wumpus",
                phrase("%d moves at random met no warning and no danger", LONG_WALK).text, end,
                NULL);
    }
    return VERDICT_PASSED;
}

enum verdict check_random_map(struct judge *judge)
{
    const struct breaches loops = find_loop(judge->study, 3, LONGEST_LOOP);
    return loops.count == 0
               ? VERDICT_PASSED
               : fail_for(judge, "a path through the rooms that is drawn at random for each game",
                          "the last few moves, with no step back, led round to the room where they "
                          "began",
                          &loops);
}

/* Even with five of a danger, the first room has one beside it in only 6 caves of 10. */
enum verdict check_random_start(struct judge *judge)
{
    enum { PROOF = 40 };
    static const char *const names[] = {
        [BEHIND_WUMPUS] = "the wumpus", [BEHIND_BATS] = "bats", [BEHIND_PIT] = "a pit"};
    struct game_study *study = judge->study;
    for (enum behind danger = BEHIND_WUMPUS; danger <= BEHIND_PIT; danger++) {
        struct breaches beside = {0};
        for (int cave = 0;
             cave < study->caves && beside.count == beside.cases && beside.count < PROOF; cave++) {
            if (study->walks[cave]->moments->ends)
                continue;
            const struct room_probe *probe = probe_now(study, study->walks[cave]->moments);
            const int tunnel = tunnel_to(probe, danger);
            const struct tunnel_trial *trial = &probe->tunnels[max_int(tunnel, 0)];
            add_case(&beside, tunnel != NO_TUNNEL,
                     danger == BEHIND_WUMPUS ? trial->shot : trial->walk, NULL);
        }
        if (beside.count == PROOF)
            return fail_for(judge,
                            "the player and the dangers start in rooms that are drawn at random",
                            phrase("the first room had %s next door", names[danger]).text, &beside);
    }
    return VERDICT_PASSED;
}

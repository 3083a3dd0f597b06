/* What the wumpus does. Where it is, is always found out by a shot. */
#include "cavemark/arrow/checks/checks.h"

#include "cavemark/arrow/checks/meetings.h"
#include "cavemark/arrow/study/census.h"

enum verdict check_wumpus_eats(struct judge *judge)
{
    return judge_even_chance(judge, false, true,
                             "the wumpus eats a player who walks in, and the game ends");
}

enum verdict check_wumpus_flees(struct judge *judge)
{
    return judge_even_chance(judge, false, false, "the wumpus flees from a player who walks in");
}

/* Walks to and fro through an empty tunnel, and then shoots where the wumpus was. */
enum verdict check_wumpus_stays(struct judge *judge)
{
    enum { ENOUGH = 8 };
    struct game_study *study = judge->study;
    struct breaches gone = {0};
    FOR_EACH_MEETING (meeting, study) {
        const int out = tunnel_to(meeting.probe, BEHIND_NOTHING),
                  back = out == NO_TUNNEL ? out : way_back(study, meeting.probe->tunnels[out].walk);
        if (back == NO_TUNNEL || gone.cases == ENOUGH || !is_plain_move(study, meeting.probe->at))
            continue;
        const struct sentence trip = phrase("%c%c", move_letter(out), move_letter(back));
        const struct moment *end =
            play_from(study, meeting.probe->at,
                      phrase("%s%s%s%s%s%s%c", trip.text, trip.text, trip.text, trip.text,
                             trip.text, trip.text, fire_letter(meeting.tunnel))
                          .text,
                      0);
        if (!end->breaks &&
            (is_move(end->command) || may_be_same_room(study, meeting.probe->at, end - 1)))
            add_case(&gone, is_move(end->command) || !is_hit(study, end), end, meeting.shot);
    }
    if (are_many(&gone, 3, 0.4))
        return fail_for(judge,
                        "the wumpus is still there after the player has walked to and fro, since "
                        "nothing scared it",
                        "it had moved", &gone);
    return gone.cases > 0
               ? VERDICT_PASSED
               : skip_test(judge, "the player could not walk away from the wumpus and back");
}

/* Returns the shot from that moment which finds the wumpus, or else the last that did not. */
static const struct moment *shoot_round(struct game_study *study, const struct moment *moment)
{
    const struct moment *shot = NULL;
    for (int tunnel = 0; tunnel < TUNNELS && !(shot && (is_hit(study, shot) || shot->breaks));
         tunnel++)
        shot = play_from(study, moment, (char[]){fire_letter(tunnel), '\0'}, 0);
    return shot;
}

static bool is_miss(struct meeting meeting)
{
    return !meeting.shot->ends && moment_after(meeting.shot);
}

/* After a miss, walks into the wumpus's old room. Returns NULL if something else happened there. */
static const struct moment *follow_miss(struct game_study *study, struct meeting meeting)
{
    if (!is_miss(meeting) || is_hit(study, meeting.shot + 1))
        return NULL;
    const struct moment *moment =
        play_from(study, meeting.shot, (char[]){move_letter(meeting.tunnel), '\0'}, 0);
    return is_survived_move(moment) && !is_ride(study, moment) ? moment : NULL;
}

/* A wumpus that has fled is next door to its old room. After a miss that is judged by the smell,
 * since the arrow may not have come back. */
enum verdict check_wumpus_moves(struct judge *judge)
{
    enum { ENOUGH = 7 };
    struct game_study *study = judge->study;
    const bool smells = has_passed(judge, "smell");
    struct breaches stayed = {0}, far_from_shot = {0}, far_from_player = {0};
    FOR_EACH_MEETING (meeting, study) {
        if (is_miss(meeting))
            add_case(&stayed, is_hit(study, meeting.shot + 1), meeting.shot + 1, NULL);
        const struct moment *lair =
            smells && far_from_shot.cases < ENOUGH ? follow_miss(study, meeting) : NULL;
        if (lair)
            add_case(&far_from_shot, !warns_of(lair, WUMPUS), lair, NULL);
        if (is_survived_move(meeting.walk) && !is_ride(study, meeting.walk) &&
            far_from_player.cases < ENOUGH) {
            const struct moment *shot = shoot_round(study, meeting.walk);
            add_case(&far_from_player, !is_hit(study, shot) && !shot->breaks, shot, meeting.shot);
        }
    }
    if (are_many(&stayed, 3, 0.3))
        return fail_for(judge, "a wumpus that a shot has scared leaves its room",
                        "a second shot found it still there", &stayed);
    if (are_many(&far_from_shot, 3, 0.5))
        return fail_for(
            judge,
            "a wumpus that a shot has scared goes next door, and so is smelt from its old room",
            "there was no smell", &far_from_shot);
    if (are_many(&far_from_player, 3, 0.5))
        return fail_for(judge, "a wumpus that flees from the player goes next door",
                        "a shot through each tunnel then found nothing", &far_from_player);
    return stayed.cases + far_from_player.cases > 0
               ? VERDICT_PASSED
               : skip_test(judge, "the wumpus was never seen to flee");
}

/* Finds the shots that ended the game with the words for being eaten, if other shots ended it
 * without. */
static struct breaches eaten_after_shots(const struct game_study *study)
{
    struct census eaten = {0}, others = {0}, wins = {0};
    struct breaches breaches = {0};
    FOR_EACH_PROBE (probe, study)
        for (const struct tunnel_trial *trial = probe->tunnels; trial < probe->tunnels + TUNNELS;
             trial++) {
            census_add(trial->behind == BEHIND_WUMPUS && trial->walk->ends ? &eaten : &others,
                       trial->walk);
            if (trial->shot->ends || trial->behind != BEHIND_WUMPUS)
                census_add(trial->behind == BEHIND_WUMPUS ? &wins : &others, trial->shot);
        }
    FOR_EACH_MEETING (meeting, study) {
        bool is_eaten = false;
        FOR_EACH_PHRASE (phrase, meeting.shot->text)
            is_eaten |= study->meanings[*phrase].is_clause && census_share(&eaten, *phrase) > 0.5 &&
                        census_share(&wins, *phrase) < 0.6 && census_share(&others, *phrase) == 0;
        if (meeting.shot->ends)
            add_case(&breaches, is_eaten, meeting.shot, NULL);
    }
    census_free(&eaten);
    census_free(&others);
    census_free(&wins);
    return breaches;
}

/* After a miss, the player walks into the wumpus's old room and shoots back. One hit may be a reply
 * that was misread, so more caves are then tried. */
enum verdict check_flees_away(struct judge *judge)
{
    enum { MOST_TRIED = 20 };
    struct game_study *study = judge->study;
    const char *expected = "a wumpus that a shot has scared never goes to the player's room";
    const struct breaches eaten = eaten_after_shots(study);
    if (are_many(&eaten, 2, 0.1))
        return fail_for(judge, expected, "the shot ended the game with the words for being eaten",
                        &eaten);
    struct breaches behind = {0};
    FOR_EACH_MEETING (meeting, study) {
        const struct moment *lair = follow_miss(study, meeting);
        if (lair && way_back(study, lair) != NO_TUNNEL) {
            const struct moment *shot =
                play_from(study, lair, (char[]){fire_letter(way_back(study, lair)), '\0'}, 0);
            add_case(&behind, is_hit(study, shot), shot, NULL);
        }
        while (behind.count == 1 && behind.cases < MOST_TRIED &&
               !next_meeting(study, meeting.probe->at->game->cave).probe && survey_further(study))
            continue;
    }
    if (are_many(&behind, 2, 0.1))
        return fail_for(judge, expected, "the player walked on and shot back, and found it there",
                        &behind);
    return behind.cases > 0 ? VERDICT_PASSED
                            : skip_test(judge, "no wumpus could be followed after a miss");
}

/* What the arrow does. */
#include "cavemark/arrow/checks/checks.h"

#include "cavemark/arrow/checks/meetings.h"
#include "cavemark/arrow/study/census.h"

/* Counts the deaths through the tunnel that is so far round from the one where a shot found the
 * wumpus. */
static struct breaches deaths_beside_hits(const struct game_study *study, int turn)
{
    struct breaches deaths = {0};
    FOR_EACH_MEETING (meeting, study) {
        const struct moment *walk = meeting.probe->tunnels[(meeting.tunnel + turn) % TUNNELS].walk;
        add_case(&deaths, walk->ends && !walk->breaks && !is_ride(study, walk), meeting.shot, walk);
    }
    return deaths;
}

int find_misaim(const struct game_study *study)
{
    const int at_hit = deaths_beside_hits(study, 0).count;
    for (int turn = 1; turn < TUNNELS; turn++) {
        const struct breaches deaths = deaths_beside_hits(study, turn);
        if (are_many(&deaths, 8, 0.35) && deaths.count > 3 * at_hit)
            return turn;
    }
    return 0;
}

enum verdict check_aim(struct judge *judge)
{
    const struct game_study *study = judge->study;
    if (study->misaimed) {
        const struct breaches deaths = deaths_beside_hits(study->misaimed, judge->notes->misaim);
        return fail_for(judge, "Fire n and Move n mean the same tunnel",
                        "a shot found the wumpus through one, and a move was fatal through another",
                        &deaths);
    }
    return next_meeting(study, -1).probe
               ? VERDICT_PASSED
               : fail_at(judge, "a shot into the wumpus's room, and no other, kills or scares it",
                         phrase("all three shots got the same reply in each of %d rooms",
                                study->probe_count)
                             .text,
                         study->probes[0]->tunnels[0].shot, NULL);
}

enum verdict check_shot_kills(struct judge *judge)
{
    return judge_even_chance(judge, true, true, "the arrow kills the wumpus, and the game ends");
}

enum verdict check_shot_scares(struct judge *judge)
{
    return judge_even_chance(judge, true, false,
                             "the arrow misses the wumpus, and the game goes on");
}

/* With the arrow gone, a shot at the wumpus gets the same reply as a shot at nothing. */
enum verdict check_arrow_lost(struct judge *judge)
{
    enum { ENOUGH = 6 };
    struct game_study *study = judge->study;
    struct breaches kept = {0};
    if (study->loss_ends_game)
        return VERDICT_PASSED;
    FOR_EACH_MEETING (meeting, study)
        for (const struct tunnel_trial *empty = meeting.probe->tunnels;
             empty < meeting.probe->tunnels + TUNNELS; empty++) {
            if (empty->is_odd_shot || !moment_after(empty->shot) || kept.cases == ENOUGH)
                continue;
            const struct moment *again =
                play_from(study, empty->shot, (char[]){fire_letter(meeting.tunnel), '\0'}, 0);
            add_case(&kept, again->text->gist != empty->shot[1].text->gist && is_hit(study, again),
                     again, NULL);
            break;
        }
    if (are_many(&kept, 2, 0.3))
        return fail_for(judge, "no arrow is left after a shot into a room without the wumpus",
                        "a second shot found the wumpus", &kept);
    return kept.cases > 0 ? VERDICT_PASSED : skip_test(judge, NO_WUMPUS_FOUND);
}

/* Whether a reply has a clause that comes with a true shot, and not with one that has no arrow. */
static bool is_true_shot(const struct game_study *study, const struct census *first,
                         const struct census *unarmed, const struct moment *shot)
{
    bool is_true = shot->ends || is_hit(study, shot);
    FOR_EACH_PHRASE (phrase, shot->text)
        is_true |= study->meanings[*phrase].is_clause &&
                   census_share(first, *phrase) > 5 * census_share(unarmed, *phrase) + 0.02;
    return is_true;
}

/* If first and second shots at nothing cannot be told apart, the arrow is never lost. */
enum verdict check_arrow_returns(struct judge *judge)
{
    const struct game_study *study = judge->study;
    struct census first = {0}, unarmed = {0};
    struct breaches gone = {0}, alike = {0};
    FOR_EACH_PROBE (probe, study)
        for (const struct tunnel_trial *trial = probe->tunnels; trial < probe->tunnels + TUNNELS;
             trial++)
            if (!trial->is_odd_shot && moment_after(trial->shot)) {
                census_add(&first, trial->shot);
                census_add(&unarmed, trial->shot + 1);
            }
    FOR_EACH_MEETING (meeting, study) {
        const struct moment *empty = meeting.probe->tunnels[(meeting.tunnel + 1) % TUNNELS].shot;
        add_case(&alike, !is_true_shot(study, &first, &unarmed, empty), empty, NULL);
        if (!meeting.shot->ends && moment_after(meeting.shot) && !meeting.shot[1].breaks)
            add_case(&gone, !is_true_shot(study, &first, &unarmed, meeting.shot + 1),
                     meeting.shot + 1, empty);
    }
    census_free(&first);
    census_free(&unarmed);
    if (are_many(&gone, 3, 0.5) && !are_many(&alike, 1, 0.5))
        return fail_for(judge,
                        "the arrow comes back when the wumpus escapes, and can be fired again",
                        "the next shot was refused", &gone);
    return gone.cases > 0 ? VERDICT_PASSED
                          : skip_test(judge, "no wumpus was seen to escape a shot");
}

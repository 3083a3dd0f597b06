#include "cavemark/arrow/checks/meetings.h"

struct meeting next_meeting(const struct game_study *study, int cave)
{
    const struct room_probe *found = NULL;
    FOR_EACH_PROBE (probe, study)
        if (probe->at->game->cave > cave &&
            (!found || probe->at->game->cave < found->at->game->cave) &&
            tunnel_to(probe, BEHIND_WUMPUS) != NO_TUNNEL)
            found = probe;
    if (!found)
        return (struct meeting){0};
    const int tunnel = tunnel_to(found, BEHIND_WUMPUS);
    return (struct meeting){found, tunnel, found->tunnels[tunnel].shot,
                            found->tunnels[tunnel].walk};
}

/* Only the fair sample can fail a program, but any meeting can show that the outcome happens. */
enum verdict judge_even_chance(struct judge *judge, bool shoots, bool ends, const char *expected)
{
    struct game_study *study = judge->study;
    const struct moment *example = NULL, *other = NULL;
    FOR_EACH_MEETING (meeting, study) {
        const struct moment *outcome = shoots ? meeting.shot : meeting.walk;
        if (outcome->breaks ||
            (!shoots && (warns_of(meeting.probe->at, PIT) || is_ride(study, outcome))))
            continue;
        const struct moment **kept = outcome->ends == ends ? &example : &other;
        *kept = *kept && (*kept)->index <= outcome->index ? *kept : outcome;
    }
    const struct toss_count coin = shoots ? toss_shots(study) : toss_walks(study);
    const int seen = ends ? coin.ended : coin.went_on, tosses = coin.ended + coin.went_on;
    if (example && ends)
        quote_moment(judge, example);
    if (other && is_too_few(seen, tosses))
        return fail_at(judge, phrase("%s, half of the time", expected).text,
                       phrase("%s in %d of %d caves where the last command found the wumpus",
                              ends ? "the game ended" : "the game went on", seen, tosses)
                           .text,
                       other, NULL);
    return example ? VERDICT_PASSED
                   : skip_test(judge,
                               other ? "the wumpus was met too seldom to tell" : NO_WUMPUS_FOUND);
}

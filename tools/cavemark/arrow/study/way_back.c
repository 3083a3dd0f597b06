/* Learning the way back from the walks.
 *
 * A third of all random steps go back. The room before had its own warnings and did not kill, so a
 * step that gets other warnings, or that kills, has gone astray. A phrase tells of a tunnel if
 * steps through that one hardly ever go astray after it, while those through the others often do.
 * The tunnel that was just taken is tried in the same way, for a program that tells nothing. */
#include "cavemark/arrow/study/learning.h"

#include <stdlib.h>

#include "base/array.h"
#include "common/cli/cli.h"

enum {
    FEWEST_EXPECTED = 6 /* strays that chance would have given, for their lack to mean something */
};

struct step_counts {
    int taken[TUNNELS], strayed[TUNNELS];
};

static void count_step(struct step_counts *counts, int tunnel, bool has_strayed)
{
    counts->taken[tunnel]++;
    counts->strayed[tunnel] += has_strayed;
}

/* Sets *strength to 0 if no tunnel stands out. */
static int safest_tunnel(const struct step_counts *counts, double *strength)
{
    int best = NO_TUNNEL, taken = 0, strayed = 0;
    *strength = 0;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        taken += counts->taken[tunnel];
        strayed += counts->strayed[tunnel];
    }
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        const int own = counts->strayed[tunnel];
        const double expected =
            counts->taken[tunnel] * (double)(strayed - own) / (taken - counts->taken[tunnel] + 1);
        if (expected >= FEWEST_EXPECTED && 3 * own <= expected && expected - 2 * own > *strength) {
            best = tunnel;
            *strength = expected - 2 * own;
        }
    }
    return best;
}

void learn_way_back(struct study *study)
{
    struct step_counts *by_phrase = cli_need(array_new(study->phrases.count, sizeof *by_phrase)),
                       by_tunnel[TUNNELS] = {0};
    FOR_EACH_MOMENT(next, study)
    {
        if (!is_move(next->command) || next->index < 3 || !is_move(next[-1].command) ||
            !is_move(next[-2].command) || next[-1].text->is_ride || next[-2].text->is_ride)
            continue;
        const bool has_strayed = next->ends || next->text->is_ride ||
                                 marks_of_room(study, next) != marks_of_room(study, next - 2);
        count_step(&by_tunnel[next[-1].command - '1'], next->command - '1', has_strayed);
        FOR_EACH_PHRASE(phrase, next[-1].text)
        count_step(&by_phrase[*phrase], next->command - '1', has_strayed);
    }
    double strength;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++)
        study->back_after[tunnel] = safest_tunnel(&by_tunnel[tunnel], &strength);
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].back =
            safest_tunnel(&by_phrase[phrase], &study->meanings[phrase].back_strength);
    read_texts(study);
    free(by_phrase);
}

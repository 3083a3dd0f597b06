#include "cavemark/arrow/study/moments.h"

#include "base/array.h"

bool has_phrase(const struct moment *moment, int wanted)
{
    FOR_EACH_PHRASE (phrase, moment->text)
        if (*phrase == wanted)
            return true;
    return false;
}

bool is_survived_move(const struct moment *moment)
{
    return is_move(moment->command) && !moment->ends;
}

bool is_ride(const struct game_study *study, const struct moment *moment)
{
    return is_move(moment->command) &&
           (moment->text->is_ride ||
            (study->silence_is_ride && !moment->ends && moment->text->back == NO_TUNNEL &&
             (moment->index == 1 || !warns_of(moment - 1, WUMPUS))));
}

/* The opening may quote the warnings, and a ride may leave them out, so neither shows that no
 * wumpus is near. */
bool is_plain_move(const struct game_study *study, const struct moment *moment)
{
    return is_survived_move(moment) && !is_ride(study, moment) && is_move(moment[-1].command) &&
           !is_ride(study, moment - 1) && !warns_of(moment - 1, WUMPUS);
}

int way_back(const struct game_study *study, const struct moment *moment)
{
    if (!is_survived_move(moment) || is_ride(study, moment))
        return NO_TUNNEL;
    return moment->text->back != NO_TUNNEL ? moment->text->back
                                           : study->back_after[moment->command - '1'];
}

bool knows_a_way_back(const struct game_study *study)
{
    int known = 0;
    FOR_EACH_MOMENT (moment, study)
        known += !is_survived_move(moment) ? 0 : way_back(study, moment) == NO_TUNNEL ? -2 : 1;
    return known > 0;
}

bool is_step_back(const struct game_study *study, const struct moment *moment)
{
    return is_move(moment->command) && way_back(study, moment - 1) == moment->command - '1';
}

unsigned marks_of_room(const struct game_study *study, const struct moment *moment)
{
    return moment->text->warnings & study->room_marks;
}

bool may_be_same_room(const struct game_study *study, const struct moment *earlier,
                      const struct moment *later)
{
    return is_survived_move(later) && !is_ride(study, later) &&
           marks_of_room(study, earlier) == marks_of_room(study, later);
}

bool is_hit(const struct game_study *study, const struct moment *shot)
{
    return !shot->breaks && (shot->text->is_hit || (shot->ends && !study->loss_ends_game));
}

int tunnel_to(const struct room_probe *probe, enum behind behind)
{
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++)
        if (probe->tunnels[tunnel].behind == behind)
            return tunnel;
    return NO_TUNNEL;
}

const struct moment *proof_of(const struct room_probe *probe, enum danger danger)
{
    const int tunnel = tunnel_to(probe, (enum behind)(BEHIND_WUMPUS + (int)danger));
    const struct tunnel_trial *trial = &probe->tunnels[max_int(tunnel, 0)];
    return danger == WUMPUS ? trial->shot : trial->walk;
}

const struct moment *find_return(struct game_study *study, const struct moment *moment)
{
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        const struct moment *next =
            play_from(study, moment, (char[]){move_letter(tunnel), '\0'}, 0);
        if (may_be_same_room(study, moment - 1, next))
            return next;
    }
    return NULL;
}

const struct moment *find_in_cave(struct game_study *study, int cave, moment_test *test)
{
    while (study->caves <= cave)
        add_walk(study);
    if (!study->walks[cave]->recording)
        play_waiting(study);
    for (const struct moment *moment = study->walks[cave]->moments; moment;
         moment = moment_after(moment))
        if (test(study, moment))
            return moment;
    return NULL;
}

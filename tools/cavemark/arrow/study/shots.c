/* Finding the wumpus by shooting.
 *
 * The three shots of a probe start from one state of the program's dice. So three shots at nothing
 * get the same reply, even from a program that picks its sentences at random, and a shot that
 * differs has found something. That is nearly always the wumpus, but a program may also say where a
 * lost arrow fell. The smell, which is learnt from the shots that are beyond doubt, settles the
 * rest. */
#include "cavemark/arrow/study/learning.h"

/* The shares of shots, and of moves, from which a clause is no news */
#define COMMON_IN_SHOTS 0.2
#define COMMON_IN_MOVES 0.02

struct shot_census {
    struct census all; /* the shots from rooms with no smell */
    struct census at_nothing, moves;
};

static bool are_alike(const struct moment *one, const struct moment *other)
{
    return one->text->gist == other->text->gist && one->ends == other->ends;
}

/* Returns how many shots that did not crash are like that tunnel's, and sets *whole to how many did
 * not crash. */
static int count_alike(const struct room_probe *probe, int tunnel, int *whole)
{
    int alike = *whole = 0;
    for (const struct tunnel_trial *other = probe->tunnels; other < probe->tunnels + TUNNELS;
         other++) {
        *whole += !other->shot->breaks;
        alike += !other->shot->breaks && are_alike(other->shot, probe->tunnels[tunnel].shot);
    }
    return alike;
}

static struct shot_census count_shots(struct game_study *study)
{
    struct shot_census census = {0};
    int endings = 0;
    FOR_EACH_PROBE (probe, study)
        for (int tunnel = 0, whole; tunnel < TUNNELS; tunnel++) {
            const struct moment *shot = probe->tunnels[tunnel].shot;
            if (shot->breaks)
                continue;
            if (!warns_of(probe->at, WUMPUS)) {
                census_add(&census.all, shot);
                endings += shot->ends;
            }
            if (count_alike(probe, tunnel, &whole) == whole)
                census_add(&census.at_nothing, shot);
        }
    FOR_EACH_MOMENT (moment, study)
        if (is_survived_move(moment) && !warns_of(moment - 1, WUMPUS))
            census_add(&census.moves, moment);
    study->loss_ends_game = 2 * endings > census.all.moments;
    return census;
}

static void shot_census_free(struct shot_census *census)
{
    census_free(&census->all);
    census_free(&census->at_nothing);
    census_free(&census->moves);
}

static bool is_news(const struct game_study *study, const struct shot_census *census, int phrase)
{
    return study->meanings[phrase].is_clause && census_count(&census->at_nothing, phrase) == 0 &&
           census_share(&census->all, phrase) < COMMON_IN_SHOTS &&
           census_share(&census->moves, phrase) < COMMON_IN_MOVES;
}

/* What the room said before the shot is no news, however rare it is. */
static bool has_news(const struct game_study *study, const struct shot_census *census,
                     const struct moment *shot)
{
    bool has_any = shot->ends != study->loss_ends_game;
    FOR_EACH_PHRASE (phrase, shot->text)
        has_any |= is_news(study, census, *phrase) && !has_phrase(shot - 1, *phrase);
    return has_any && !shot->breaks;
}

/* Two tunnels may lead to the wumpus, so the odd one out decides only if the words do not. */
void find_odd_shots(struct game_study *study)
{
    struct shot_census census = count_shots(study);
    FOR_EACH_PROBE (probe, study) {
        int with_news = 0, pairs = 0, whole;
        for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
            with_news += probe->tunnels[tunnel].is_odd_shot =
                has_news(study, &census, probe->tunnels[tunnel].shot);
            pairs += count_alike(probe, tunnel, &whole) == 2;
        }
        for (int tunnel = 0; tunnel < TUNNELS && (with_news == 0 || with_news == TUNNELS); tunnel++)
            probe->tunnels[tunnel].is_odd_shot =
                pairs == 2 && count_alike(probe, tunnel, &whole) == 1 && whole == TUNNELS;
    }
    shot_census_free(&census);
}

/* It ended the game when no other shot does, or the other way round; or its second shot was not
 * like that of an empty tunnel, as the arrow had come back. */
bool shows_wumpus(const struct game_study *study, const struct room_probe *probe, int tunnel)
{
    const struct tunnel_trial *trial = &probe->tunnels[tunnel];
    if (!trial->is_odd_shot || trial->shot->ends != study->loss_ends_game)
        return trial->is_odd_shot;
    for (const struct tunnel_trial *other = probe->tunnels; other < probe->tunnels + TUNNELS;
         other++)
        if (!other->is_odd_shot && moment_after(other->shot) && moment_after(trial->shot))
            return !are_alike(other->shot + 1, trial->shot + 1);
    return false;
}

/* Beside the wumpus, or anywhere while no smell is known, an odd shot is a hit if no other kind of
 * odd shot could be. */
static bool is_plain_hit(const struct game_study *study, const struct room_probe *probe, int tunnel)
{
    const struct tunnel_trial *trial = &probe->tunnels[tunnel];
    bool is_alone =
        trial->is_odd_shot && (!(study->known_warnings & 1U << WUMPUS) ||
                               (is_plain_move(study, probe->at) && warns_of(probe->at, WUMPUS)));
    for (const struct tunnel_trial *other = probe->tunnels; other < probe->tunnels + TUNNELS;
         other++)
        is_alone &= !other->is_odd_shot || are_alike(other->shot, trial->shot);
    return is_alone || shows_wumpus(study, probe, tunnel);
}

void learn_hits(struct game_study *study)
{
    struct shot_census census = count_shots(study);
    struct census hits = {0}, others = {0};
    FOR_EACH_PROBE (probe, study)
        for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
            const struct tunnel_trial *trial = &probe->tunnels[tunnel];
            if (is_plain_hit(study, probe, tunnel))
                census_add(&hits, trial->shot);
            for (const struct moment *shot = trial->shot; shot && !trial->is_odd_shot;
                 shot = moment_after(shot))
                census_add(&others, shot);
        }
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].is_hit =
            is_news(study, &census, phrase) &&
            census_count(&hits, phrase) > 4 * census_count(&others, phrase);
    read_texts(study);
    label_probes(study);
    shot_census_free(&census);
    census_free(&hits);
    census_free(&others);
}

void forget_hits(struct game_study *study)
{
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].is_hit = false;
    read_texts(study);
}

/* Whether a woken wumpus moves at random.
 *
 * Each move is held against a list of biases, such as "always passage 1". One move that breaks a
 * bias refutes it. A bias is proven once a random wumpus would have fitted it less than once in a
 * million, shared among the biases; moves that may only replay an earlier game's draws are no part
 * of that proof. The test then fails, unless a waking a second or more later breaks the bias. */
#include "cavemark/grenade/checks/checks.h"

#include "base/array.h"
#include "cavemark/grenade/checks/chase.h"

/* Ways of choosing that are not random. Each allows some of the free chambers. */
enum bias {
    ALWAYS_PASSAGE,
    NEVER_PASSAGE = CAVE_PASSAGES,
    LOWEST = 2 * CAVE_PASSAGES,
    HIGHEST,
    INTO_BLAST,
    BIASES
};

static chamber_set favoured_by(enum bias bias, const struct cave *cave, const struct waking *waking)
{
    const chamber_set behind = only(cave->leads[waking->lair][bias % CAVE_PASSAGES]);
    if (bias < LOWEST)
        return bias < NEVER_PASSAGE ? behind : ~behind;
    if (bias == INTO_BLAST)
        return only(waking->blast);
    int chamber = bias == LOWEST ? 0 : cave->size - 1;
    while (!(waking->free & only(chamber)))
        chamber += bias == LOWEST ? 1 : -1;
    return only(chamber);
}

static chamber_set allowed_by(enum bias bias, const struct cave *cave, const struct waking *waking)
{
    const chamber_set allowed = waking->free & favoured_by(bias, cave, waking);
    return allowed ? allowed : waking->free;
}

static struct sentence describe_bias(enum bias bias)
{
    if (bias < LOWEST)
        return phrase("%s took passage %d", bias < NEVER_PASSAGE ? "always" : "never",
                      bias % CAVE_PASSAGES + 1);
    return phrase("always went to the %s", bias == INTO_BLAST ? "chamber of the blast"
                                           : bias == LOWEST   ? "lowest-numbered chamber"
                                                              : "highest-numbered chamber");
}

/* For each bias, the chance that a random wumpus would have fitted it so far. There are two
 * figures: for a wumpus that goes anywhere, and for one that shuns the blast. */
struct suspicion {
    double chances[BIASES][2];
    unsigned refuted;
    int moves;
};

static void weigh_move(struct suspicion *suspicion, const struct cave *cave,
                       const struct waking *waking, bool counts)
{
    const chamber_set away = waking->free & ~only(waking->blast);
    const chamber_set options[] = {waking->free, away ? away : waking->free};
    suspicion->moves++;
    for (enum bias bias = ALWAYS_PASSAGE; bias < BIASES; bias++) {
        const chamber_set allowed = allowed_by(bias, cave, waking);
        suspicion->refuted |= allowed & only(waking->refuge) ? 0 : 1U << bias;
        for (int i = 0; counts && i < COUNT_OF(options); i++)
            suspicion->chances[bias][i] *=
                options[i] & only(waking->refuge)
                    ? (double)count_members(allowed & options[i]) / count_members(options[i])
                    : 0;
    }
}

/* Returns the first bias that is proven, or BIASES if none is. */
static enum bias proven_bias(const struct suspicion *suspicion)
{
    const double proof = 1e-6 / (double)BIASES;
    enum bias bias = ALWAYS_PASSAGE;
    while (bias < BIASES &&
           (suspicion->refuted >> bias & 1 || suspicion->chances[bias][0] >= proof ||
            suspicion->chances[bias][1] >= proof))
        bias++;
    return bias;
}

/* Fails the test unless the bias is broken when wakings are a second apart. A program that seeds
 * before every draw seems biased within a second, but not to a person. */
static void judge_slowly(struct trial *trial, enum bias bias, int moves)
{
    enum { SLOW_WAKINGS = 9 };
    struct chase chase = {0};
    trial_suspect(trial, NULL, "a move to any of the free chambers beside it, at random",
                  phrase("in %d moves it %s", moves, describe_bias(bias).text).text);
    for (int i = 0; i < SLOW_WAKINGS; i++) {
        trial_await_new_seed(trial);
        if (next_waking(trial, &chase) && has_moved(&chase.waking) &&
            !(allowed_by(bias, trial->hunt.test_cave.cave, &chase.waking) &
              only(chase.waking.refuge)))
            return;
    }
    if (!trial->verdict)
        trial->verdict = VERDICT_FAILED;
}

enum { OPENING = 6 };

/* Which moves may be draws that an earlier game has shown already. */
struct replays {
    int opening[OPENING]; /* the first game's passages */
    int longest;
    bool has_new_second, differs;
};

/* Whether this move is a new draw. A program that is seeded by the time repeats itself within a
 * second, and one with a fixed seed does so for ever, which shows in its opening. */
static bool note_draw(struct replays *replays, const struct chase *chase, int passage)
{
    const int index = chase->in_game - 1;
    if (index < OPENING && chase->games == 1)
        replays->opening[index] = passage;
    replays->differs |= index < OPENING && passage != replays->opening[index];
    if (chase->in_game <= replays->longest)
        return replays->has_new_second && replays->differs;
    replays->longest = chase->in_game;
    return true;
}

void play_random_waking(struct trial *trial)
{
    struct suspicion suspicion = {0};
    struct replays replays = {0};
    struct chase chase = {0};
    for (int i = 0; i < 2 * BIASES; i++)
        suspicion.chances[i / 2][i % 2] = 1;
    while (next_game(trial, &chase)) {
        const struct cave *cave = trial->hunt.test_cave.cave;
        const struct waking *waking = &chase.waking;
        while (wake_once_more(trial, &chase)) {
            if (!has_moved(waking))
                continue;
            const int passage = passage_between(cave->leads[waking->lair], waking->refuge);
            weigh_move(&suspicion, cave, waking, note_draw(&replays, &chase, passage));
            const enum bias bias = proven_bias(&suspicion);
            if (bias < BIASES)
                judge_slowly(trial, bias, suspicion.moves);
            if (bias < BIASES || suspicion.refuted == (1U << BIASES) - 1)
                return;
        }
        replays.differs = false;
        if ((replays.has_new_second = chase.in_game >= OPENING))
            trial_await_new_seed(trial);
    }
    if (suspicion.moves < CAVE_PASSAGES)
        trial_skip(trial, TOO_FEW);
}

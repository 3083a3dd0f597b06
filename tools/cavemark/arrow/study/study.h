/* All the games that have been played against a program, and what their replies are taken to mean.
 *
 * The marker knows no room and no word. What it can do is come back to a moment of a game, and try
 * all six commands there. That is a probe, and it shows what lies behind each tunnel. The files of
 * this folder learn the program's words from the probes, and from walks taken at random. */
#ifndef CAVEMARK_ARROW_STUDY_STUDY_H
#define CAVEMARK_ARROW_STUDY_STUDY_H

#include "base/table.h"
#include "cavemark/arrow/play/recording.h"
#include "cavemark/harness/test_workers.h"

enum danger { WUMPUS, BATS, PIT, DANGERS };

enum { NO_TUNNEL = -1, MAX_CAVES = 600 };

/* What one phrase has been found to mean */
struct meaning {
    bool is_clause;
    unsigned warnings;    /* a bit for each danger */
    bool is_fickle;       /* it comes and goes in one room, and so is no warning */
    int back;             /* the tunnel that leads back after it */
    double back_strength; /* 0 if it tells of none */
    bool names_back;      /* by its number */
    bool is_ride;
    bool is_hit; /* it comes when the arrow finds the wumpus, whether or not that dies */
};

/* One reply's text, which many moments may share */
struct reply_text {
    int *phrases, count; /* each once */
    uint64_t gist;

    /* What its phrases come to */
    unsigned warnings;
    int back;
    bool names_back; /* with the right number, or with none */
    bool is_ride, is_hit;
};

/* One reply in one game. The moments of a game are an array. */
struct moment {
    const struct played_game *game;
    int index;    /* which is 0 for the opening */
    char command; /* its letter in the script, or 0 */
    const struct reply_text *text;
    bool ends, breaks; /* the game is over; and that by a crash or a hang */
    struct room_probe *probe;
};

struct played_game {
    int number, cave;
    char *script;
    int first_new; /* of its moments: those before are another game's too */
    const struct recording *recording;
    struct moment *moments;
    int count;
};

enum behind { BEHIND_NOTHING, BEHIND_WUMPUS, BEHIND_BATS, BEHIND_PIT, BEHIND_UNKNOWN };

struct tunnel_trial {
    struct played_game *walk_game, *shot_game;
    const struct moment *walk, *shot; /* after the move, and after the first of two shots */
    bool is_odd_shot;                 /* it is not like a shot at nothing */
    enum behind behind;
};

struct room_probe {
    const struct moment *at;
    struct tunnel_trial tunnels[TUNNELS];
};

struct game_study {
    struct marking *marking;
    const struct test_workers *workers; /* to play games side by side, or NULL */
    const struct run_config *config;    /* to play them one by one */

    const struct game_study
        *misaimed; /* an earlier one, which found that shots go astray; or NULL */

    struct played_game **games;
    int game_count, game_capacity;
    int played;                                 /* how many of them; the rest are waiting */
    const struct played_game *walks[MAX_CAVES]; /* the first game in each cave */
    int caves;
    int surveyed; /* how many of those have been searched for the wumpus */
    struct room_probe **probes;
    int probe_count, probe_capacity;

    struct table phrases, replies;
    struct meaning *meanings;  /* by the phrases' numbers */
    struct reply_text **texts; /* by the replies' */
    int meaning_capacity, text_capacity;

    unsigned known_warnings; /* a bit for each danger whose warning has been learnt */
    unsigned room_marks;     /* those of them by which rooms are told apart */
    int back_after[TUNNELS]; /* if a move through each tunnel always has one way back */
    bool knows_rides;        /* some clause tells of one */
    bool silence_is_ride;    /* a reply that tells no way back is a ride's */
    bool loss_ends_game;     /* a shot at nothing does */
};

#define FOR_EACH_PROBE(one, study)                                            \
    for (struct room_probe *const *(one##_at) = (study)->probes, *(one);      \
         (one##_at) && (one##_at) < (study)->probes + (study)->probe_count && \
         ((one) = *(one##_at)) != NULL;                                       \
         (one##_at)++)

/* Goes through each moment that has been played, but for those that repeat another game's. */
#define FOR_EACH_MOMENT(one, study)                                    \
    for (const struct moment *(one) = next_moment(study, NULL); (one); \
         (one) = next_moment(study, one))

#define FOR_EACH_PHRASE(one, text) \
    for (const int *(one) = (text)->phrases; (one) < (text)->phrases + (text)->count; (one)++)

const struct moment *next_moment(const struct game_study *study, const struct moment *moment);

/* Each adds a game that waits for play_waiting(). A game from a moment has the same commands up to
 * there, then `script`, and then so many `steps` at random. */
struct played_game *add_walk(struct game_study *study);
struct played_game *add_game_from(struct game_study *study, const struct moment *moment,
                                  const char *script, int steps);

/* Adds the six games of a probe, unless that moment has one. */
struct room_probe *add_probe(struct game_study *study, const struct moment *moment);

void play_waiting(struct game_study *study);

/* Plays such a game at once, and returns its last moment. */
const struct moment *play_from(struct game_study *study, const struct moment *moment,
                               const char *script, int steps);

/* Works out what each reply comes to, after the meanings of its phrases have changed. */
void read_texts(struct game_study *study);

/* Returns the moment after, or NULL. */
static inline const struct moment *moment_after(const struct moment *moment)
{
    return moment->index + 1 < moment->game->count ? moment + 1 : NULL;
}

static inline const char *shown_at(const struct moment *moment)
{
    return moment->game->recording->shown[moment->index];
}

static inline const char *phrase_text(const struct game_study *study, int phrase)
{
    return table_key(&study->phrases, phrase) + 1;
}

#endif

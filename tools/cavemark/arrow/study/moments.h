/* What happened at a moment, as far as the study has learnt to tell. */
#ifndef CAVEMARK_ARROW_STUDY_MOMENTS_H
#define CAVEMARK_ARROW_STUDY_MOMENTS_H

#include "cavemark/arrow/study/study.h"

static inline bool warns_of(const struct moment *moment, enum danger danger)
{
    return moment->text->warnings & 1U << danger;
}

bool has_phrase(const struct moment *moment, int wanted);

/* Whether it is a move that the player lived through. */
bool is_survived_move(const struct moment *moment);

bool is_ride(const struct game_study *study, const struct moment *moment);

/* Whether it is a move that met nothing: no death, no bats, and no wumpus that could have fled. */
bool is_plain_move(const struct game_study *study, const struct moment *moment);

/* Returns the tunnel that leads back after a move, whether or not the reply names it. */
int way_back(const struct game_study *study, const struct moment *moment);

/* Whether that is known after most moves. */
bool knows_a_way_back(const struct game_study *study);

/* Whether it is a move through the way back of the move before. */
bool is_step_back(const struct game_study *study, const struct moment *moment);

/* Returns the warnings that belong to a room, and so help to tell it from others. */
unsigned marks_of_room(const struct game_study *study, const struct moment *moment);

/* Whether the move at `later` may have led to the room of `earlier`. */
bool may_be_same_room(const struct game_study *study, const struct moment *earlier,
                      const struct moment *later);

/* Whether a shot found the wumpus. It is for any shot that the player had an arrow for. */
bool is_hit(const struct game_study *study, const struct moment *shot);

/* Returns the first tunnel that has such a thing behind it, or NO_TUNNEL. */
int tunnel_to(const struct room_probe *probe, enum behind behind);

/* Returns the reply that shows the danger to be beside the probe's room. */
const struct moment *proof_of(const struct room_probe *probe, enum danger danger);

/* Tries each tunnel after a move. Returns the first reply that may be from the room before, or
 * NULL. */
const struct moment *find_return(struct game_study *study, const struct moment *moment);

typedef bool moment_test(const struct game_study *study, const struct moment *moment);

/* Returns the first moment that passes the test in the walk of that cave, or NULL. It takes new
 * walks if the study does not reach that far. */
const struct moment *find_in_cave(struct game_study *study, int cave, moment_test *test);

#endif

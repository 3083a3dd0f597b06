/* Random caves. A recipe and a seed give the same cave on every platform and in every release. */
#ifndef CAVE_GENERATE_H
#define CAVE_GENERATE_H

#include <stdbool.h>

#include <cave/cave.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CAVE_USUAL = -1 /* as a number of pits or bats: a tenth of the chambers */ };

enum cave_shape {
    CAVE_SHAPE_USUAL, /* random; for arrow, ring; for classic, dodecahedron if the size is 20 */
    CAVE_SHAPE_RANDOM,
    CAVE_SHAPE_RING,
    CAVE_SHAPE_DODECAHEDRON,
    CAVE_SHAPE_TORUS,
    CAVE_SHAPE_MOEBIUS,
    CAVE_SHAPE_BEADS
};

enum cave_difficulty {
    CAVE_DIFFICULTY_USUAL, /* the best of fair, winnable and any that can be had */
    CAVE_DIFFICULTY_ANY,
    CAVE_DIFFICULTY_WINNABLE,
    CAVE_DIFFICULTY_FAIR,
    CAVE_DIFFICULTY_EASY,
    CAVE_DIFFICULTY_MEDIUM,
    CAVE_DIFFICULTY_HARD
};

/* Start from cave_usual_recipe(). */
struct cave_recipe {
    enum cave_rules rules;
    enum cave_shape shape;
    enum cave_difficulty difficulty;
    int chambers, wumpi, pits, bats;
    int first_number; /* 0, 1, or CAVE_USUAL for 1 under the classic rules and otherwise 0 */
    int min_moves, max_moves; /* the length of the route; both 0 for any */
    const struct cave *map;   /* use this map, whatever shape, chambers and first_number say */
    const char *const *names; /* draw from these, not the built-in names */
    int name_count;
    bool one_word; /* take the spaces out of names */
};

/* Why a request failed, or what the usual difficulty had to settle for; otherwise empty. */
struct cave_remark {
    char text[512];
};

/* 20 chambers, 1 wumpus and the grenade rules. */
struct cave_recipe cave_usual_recipe(void);

/* Makes a cave from a recipe. `seed` is any text. CAVE_IMPOSSIBLE comes at once, and CAVE_GAVE_UP
 * after bounded work. */
enum cave_status cave_generate(const struct cave_recipe *recipe, const char *seed,
                               struct cave **cave, struct cave_remark *remark);

/* A recipe cannot grow, so further options are set on a generator. Later releases may add some. */
enum cave_option {
    CAVE_OPTION_EFFORT,    /* the search's work limit, as 1 to 10,000 per cent of the usual */
    CAVE_OPTION_MIN_STEPS, /* bounds on cave_find_steps(), or 0 for none; either implies fair */
    CAVE_OPTION_MAX_STEPS,
    CAVE_OPTION_LEVEL /* to CAVE_LEVELS, or 0: sets the size, hazards, difficulty and steps */
};

enum { CAVE_LEVELS = 10 };

struct cave_generator;

/* Copies the recipe, but not the map and the names that it points to. */
enum cave_status cave_generator_new(const struct cave_recipe *recipe,
                                    struct cave_generator **generator);
void cave_generator_free(struct cave_generator *generator);

/* CAVE_UNSUITABLE, with nothing changed, for an unknown option or a value out of its range. */
enum cave_status cave_generator_set(struct cave_generator *generator, enum cave_option option,
                                    int value);

/* As cave_generate(), and gives the same cave as that function while no option is set. */
enum cave_status cave_generator_run(const struct cave_generator *generator, const char *seed,
                                    struct cave **cave, struct cave_remark *remark);

#ifdef __cplusplus
}
#endif

#endif

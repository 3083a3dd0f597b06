/* The caves that tests are played in. A test speaks of chambers by letter, and each game numbers
 * them afresh and turns their passages round. */
#ifndef CAVEMARK_GRENADE_PLAY_TEST_CAVE_H
#define CAVEMARK_GRENADE_PLAY_TEST_CAVE_H

#include "cavemark/grenade/play/habits.h"
#include "model/model.h"

enum { MAX_TEST_CAVE = 26, NAME_CORE = 4 };

enum test_map { MAP_DODECAHEDRON, MAP_SMALL, MAP_LARGE, MAP_ARENA, MAP_TRIANGLES };

struct scenario {
    const char *contents; /* H, W, B or P, and then the chambers that hold it: "Hr Wa Pcd" */
    const char *script;   /* see hunt_follow() */
    const char *needs;    /* tests that must have passed outright, or the scenario is left out */
    const char *spares;   /* more contents, for a program that lacks grenades */
    enum test_map map;
    bool has_long_names, has_rows_reversed;
};

struct test_cave {
    struct cave *cave;
    int chamber_of[MAX_TEST_CAVE]; /* by letter */
    char *text;                    /* of caves.dat */
};

/* The map's last two letters are the first and the last chamber. Over three games, each chamber has
 * each neighbour behind each passage. */
void test_cave_make(struct test_cave *test_cave, const struct scenario *scenario,
                    const struct habits *habits, int game);
void test_cave_free(struct test_cave *test_cave);

/* The hazards of which the scenario has more than one. */
unsigned plural_hazards(const struct scenario *scenario);

/* The chamber whose name has its NAME_CORE letters at `text`, in lower case, or CAVE_NOWHERE. A
 * core is in no English word, and is found even if a name has lost its first letter or its last. */
int chamber_with_core(const char *text);

#endif

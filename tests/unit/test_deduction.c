/* Grades, advice and written keys: sound, blind to what the hunter was not told, and as strong as
 * they are said to be. */
#include "support/support.h"

#include "base/rng.h"
#include "model/model.h"
#include "rules/game.h"
#include "support/hunts.h"

/* A cube, entered at 0, whose chambers are joined where their numbers differ in one bit. */
static enum cave_grade grade_of_cube(const char *contents)
{
    struct cave *cave =
        cave_from("8\n0 1 2 4\n1 0 3 5\n2 3 0 6\n3 2 1 7\n4 5 6 0\n5 4 7 1\n6 7 4 2\n7 6 5 3\n");
    for (int chamber = 0; chamber < 8; chamber++)
        cave->contents[chamber] = (uint8_t)strcspn(".HW.B...P", (char[]){contents[chamber], '\0'});
    const enum cave_grade grade = grade_of(cave);
    cave_free(cave);
    return grade;
}

TEST(small_caves_have_the_grades_worked_out_by_hand)
{
    /* 4 has no warning, so 5 is clear, and that leaves the smell in 1 only 3. */
    assert_int_equal(grade_of_cube("H..W...."), CAVE_GRADE_EASY);
    assert_int_equal(grade_of_cube("HW......"), CAVE_GRADE_LUCK);
    assert_int_equal(grade_of_cube("HPP.P..W"), CAVE_GRADE_HOPELESS);
    /* Walled in, but a blast in 1 may drive it out. */
    assert_int_equal(grade_of_cube("HPPWP..."), CAVE_GRADE_LUCK);
    /* Every neighbour risks only bats, and from any landing the wumpus can be pinned down. */
    assert_int_equal(grade_of_cube("HB.....W"), CAVE_GRADE_HARD);
}

TEST(a_name_used_twice_leaves_only_luck)
{
    struct cave *cave = sample_cave("teaching.dat");
    assert_int_equal(grade_of(cave), CAVE_GRADE_EASY);
    cave->name_at[0] = cave->name_at[4];
    assert_int_equal(grade_of(cave), CAVE_GRADE_LUCK);
    cave_free(cave);
}

/* Each range is four standard errors either side of the share measured on 200,000 caves. */
TEST(random_caves_have_each_grade_in_its_share)
{
    int counts[CAVE_GRADE_UNKNOWN + 1] = {0};
    const struct cave_recipe recipe = recipe_for(20, 1, 2, 2, CAVE_DIFFICULTY_ANY);
    for (int seed = 0; seed < 10000; seed++) {
        struct cave *cave = generated(&recipe, seed);
        counts[grade_of(cave)]++;
        cave_free(cave);
    }
    assert_in_range(counts[CAVE_GRADE_EASY], 1760, 2080);
    assert_in_range(counts[CAVE_GRADE_MEDIUM], 145, 260);
    assert_in_range(counts[CAVE_GRADE_HARD], 400, 575);
    assert_int_equal(counts[CAVE_GRADE_UNKNOWN], 0);
}

/* play_by_advice() holds every "safe" against the true cave. */
TEST(advice_is_sound_among_many_wumpi_and_stacked_hazards_and_wins_every_fair_cave)
{
    int fair = 0, hard_lost = 0;
    for (int seed = 0; seed < 6000; seed++) {
        struct cave_recipe recipe = recipe_for(12 + seed % 5 * 6, 1 + seed % 4, seed % 3,
                                               seed % 7 / 3, CAVE_DIFFICULTY_ANY);
        recipe.rules = seed % 11 < 3 ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE;
        struct cave *cave = generated(&recipe, seed);
        for (int chamber = seed % 3; chamber < cave->size; chamber += 3)
            if (cave->contents[chamber] & CAVE_HAZARDS)
                cave->contents[chamber] |= seed % 2 ? CAVE_PIT : CAVE_BATS;
        const enum cave_grade grade =
            recipe.rules == CAVE_RULES_ARROW ? CAVE_GRADE_LUCK : grade_of(cave);
        const struct autoplay play = play_by_advice(cave, recipe.rules, seed);
        assert_true(play.won || grade > CAVE_GRADE_MEDIUM);
        hard_lost += !play.won && grade == CAVE_GRADE_HARD;
        assert_true(!play.guessed || grade > CAVE_GRADE_MEDIUM);
        fair += grade <= CAVE_GRADE_HARD;
        free(play.transcript);
        cave_free(cave);
    }
    assert_true(fair > 1000 && hard_lost <= 3);
}

static struct cave *renumbered(const struct cave *cave, struct rng *rng)
{
    int order[20];
    for (int chamber = 0; chamber < 20; chamber++)
        order[chamber] = chamber;
    rng_sample(rng, order, 20, 20);
    struct cave *twin = model_new(20, 0);
    for (int chamber = 0; chamber < 20; chamber++) {
        const char *name = cave_name(cave, chamber);
        model_set_name(twin, order[chamber], name, strlen(name));
        twin->contents[order[chamber]] = cave->contents[chamber];
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            twin->leads[order[chamber]][passage] = order[cave->leads[chamber][passage]];
    }
    return twin;
}

static void assert_same_advice(const struct cave *a, const struct cave *b)
{
    const struct autoplay first = play_by_advice(a, CAVE_RULES_GRENADE, 0),
                          second = play_by_advice(b, CAVE_RULES_GRENADE, 0);
    assert_string_equal(first.transcript, second.transcript);
    free(first.transcript);
    free(second.transcript);
}

TEST(numbers_sway_no_grade_and_no_advice)
{
    struct rng rng = {1};
    for (int seed = 0; seed < 300; seed++) {
        const struct cave_recipe recipe =
            recipe_for(20, 1 + seed % 2, 2, seed % 2, CAVE_DIFFICULTY_ANY);
        struct cave *cave = generated(&recipe, seed), *twin = renumbered(cave, &rng);
        assert_int_equal(grade_of(cave), grade_of(twin));
        if (recipe.bats == 0) /* landings are offered by number */
            assert_same_advice(cave, twin);
        cave_free(cave);
        cave_free(twin);
    }
}

/* No warning can have come from a chamber that the advice never names or passes. */
static bool is_out_of_sight(const struct cave *cave, int chamber, const char *transcript)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (strstr(transcript, cave_name(cave, cave->leads[chamber][passage])))
            return false;
    return !cave->contents[chamber] && !strstr(transcript, cave_name(cave, chamber));
}

TEST(caves_that_look_the_same_so_far_get_the_same_advice)
{
    int changed = 0;
    const struct cave_recipe recipe = recipe_for(60, 1, 8, 0, CAVE_DIFFICULTY_ANY);
    for (int seed = 0; seed < 200; seed++) {
        struct cave *cave = generated(&recipe, seed), *twin = generated(&recipe, seed);
        const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, 0);
        for (int chamber = 0; chamber < cave->size; chamber++)
            if (is_out_of_sight(cave, chamber, play.transcript) &&
                !(cave_warnings(cave, chamber) & CAVE_HAZARDS)) {
                twin->contents[chamber] = CAVE_PIT;
                changed++;
            }
        assert_same_advice(cave, twin);
        free(play.transcript);
        cave_free(cave);
        cave_free(twin);
    }
    assert_true(changed > 1000);
}

/* The option that puts the hunter, or else the woken wumpus, in the chamber that the line supposes.
 */
static void choose_as_supposed(struct cave_game *game, const char *line)
{
    const char *supposed = strstr(line, "Suppose that it ");
    for (int option = 0; supposed && option < game->options; option++) {
        struct cave_game *trial = game_clone(game);
        cave_game_choose(trial, option);
        const int chamber = strstr(line, "bats drop") ? trial->hunter : game->refuges[option];
        cave_game_free(trial);
        if (strstr(supposed, cave_name(game->cave, chamber))) {
            cave_game_choose(game, option);
            return;
        }
    }
    fail_now(line, __FILE__, __LINE__);
}

/* Returns the number of commands. */
static int replay_key(const struct cave *cave, char *key)
{
    struct cave_game *game = game_start(cave, CAVE_RULES_GRENADE);
    int commands = 0;
    for (char *rest, *line = strtok_r(key, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const char *command = line + strlen(line) - 3;
        if (strncmp(line, "Chance:", 7) == 0)
            choose_as_supposed(game, line);
        if (line[0] != ' ')
            continue;
        const struct cave_command step = {command[0] == 'm' ? CAVE_MOVE : CAVE_SHOOT,
                                          command[2] - '1'};
        assert_int_equal(cave_game_command(game, step), CAVE_OK);
        commands++;
    }
    assert_int_equal(game->phase, CAVE_WON);
    cave_game_free(game);
    return commands;
}

TEST(every_key_wins_in_the_real_game_and_skips_the_detours)
{
    int key_steps = 0, advised_steps = 0, rides = 0, wakings = 0;
    for (int seed = 0; seed < 1500; seed++) {
        const struct cave_recipe recipe =
            recipe_for(30, 1 + seed % 3, seed % 2, seed % 5 / 2, CAVE_DIFFICULTY_ANY);
        struct cave *cave = generated(&recipe, seed);
        if (grade_of(cave) <= CAVE_GRADE_HARD) {
            char *key = key_of(cave, CAVE_RULES_GRENADE);
            const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, seed);
            const bool has_chance = strstr(key, "Chance:") != NULL;
            rides += count_occurrences(key, "Chance: bats");
            wakings += count_occurrences(key, "Chance: the blast");
            const int steps = replay_key(cave, key),
                      advised = count_occurrences(play.transcript, "\n");
            /* An easy key does not count wumpi, as advice does, and so may take longer. */
            assert_true(steps <= advised || has_chance || grade_of(cave) != CAVE_GRADE_MEDIUM);
            key_steps += steps;
            advised_steps += advised;
            free(play.transcript);
            free(key);
        }
        cave_free(cave);
    }
    assert_true(rides > 0 && wakings > 0);
    print_message("%d steps in keys, %d by advice\n", key_steps, advised_steps);
    assert_true(3 * key_steps < 2 * advised_steps);
}

static void assert_key_says(const char *path, enum cave_rules rules, const char *words)
{
    char *text = read_text(path);
    struct cave *cave = cave_from(text);
    char *key = key_of(cave, rules);
    assert_contains(key, words);
    free(key);
    free(text);
    cave_free(cave);
}

TEST(the_key_of_a_luck_cave_ends_where_the_reasoning_stops)
{
    int with_chance = 0;
    for (int seed = 0; seed < 3000; seed++) {
        const struct cave_recipe recipe = recipe_for(20, 3, 1, 1, CAVE_DIFFICULTY_ANY);
        struct cave *cave = generated(&recipe, seed);
        if (grade_of(cave) == CAVE_GRADE_LUCK) {
            char *key = key_of(cave, CAVE_RULES_GRENADE);
            assert_contains(key, "Here the reasoning stops");
            with_chance += count_occurrences(key, "Chance:");
            free(key);
        }
        cave_free(cave);
    }
    assert_true(with_chance > 10);
}

static void assert_no_smell_is_denied_and_followed(const struct cave *cave, char *transcript)
{
    for (char *rest, *line = strtok_r(transcript, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        for (int chamber = 0; strstr(line, "has no smell") && chamber < cave->size; chamber++) {
            char followed[64], denied[64];
            snprintf(followed, sizeof followed, "The smell in %s must", cave_name(cave, chamber));
            snprintf(denied, sizeof denied, "since %s has no smell", cave_name(cave, chamber));
            if (strstr(line, followed))
                assert_lacks(line, denied);
        }
}

TEST(advice_neither_contradicts_itself_nor_walks_into_a_proven_pit)
{
    const struct cave_recipe recipe = recipe_for(12, 2, 1, 1, CAVE_DIFFICULTY_ANY);
    for (int seed = 0; seed < 10000; seed++) {
        struct cave *cave = generated(&recipe, seed);
        const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, seed);
        assert_lacks(play.transcript, "You could have known");
        assert_no_smell_is_denied_and_followed(cave, play.transcript);
        free(play.transcript);
        cave_free(cave);
    }
}

TEST(a_key_says_why_there_is_no_proof)
{
    assert_key_says("tests/fixtures/luck.dat", CAVE_RULES_GRENADE,
                    "Fern Hollow may hold a pit: there is a draft in Entry Hall.");
    assert_key_says("tests/fixtures/good.dat", CAVE_RULES_ARROW, "a shot misses half the time");
    assert_key_says("tests/fixtures/findings/hopeless.dat", CAVE_RULES_GRENADE, "cannot be won");
    assert_key_says("tests/fixtures/findings/duplicate-name.dat", CAVE_RULES_GRENADE, "one name");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_caves_have_the_grades_worked_out_by_hand),
        cmocka_unit_test(a_name_used_twice_leaves_only_luck),
        cmocka_unit_test(random_caves_have_each_grade_in_its_share),
        cmocka_unit_test(
            advice_is_sound_among_many_wumpi_and_stacked_hazards_and_wins_every_fair_cave),
        cmocka_unit_test(numbers_sway_no_grade_and_no_advice),
        cmocka_unit_test(caves_that_look_the_same_so_far_get_the_same_advice),
        cmocka_unit_test(every_key_wins_in_the_real_game_and_skips_the_detours),
        cmocka_unit_test(the_key_of_a_luck_cave_ends_where_the_reasoning_stops),
        cmocka_unit_test(advice_neither_contradicts_itself_nor_walks_into_a_proven_pit),
        cmocka_unit_test(a_key_says_why_there_is_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Advice and verdicts say only what is true, and levels get harder. */
#include "support/support.h"

#include "base/rng.h"
#include "base/text.h"
#include "play/session.h"
#include "support/hunts.h"

#define CUBE(s1, s2, s3, s4, s5, s6, s7)                                                       \
    "8\n0 hunter 1 2 4 Porch\n1 " s1 " 0 3 5 Well\n2 " s2 " 0 3 6 Hall\n3 " s3 " 1 2 7 Loft\n" \
    "4 " s4 " 0 5 6 Cellar\n5 " s5 " 1 4 7 Vault\n6 " s6 " 2 4 7 Rift\n7 " s7 " 3 5 6 Den\n"
#define E "empty"

static const char far_wumpus[] = CUBE(E, E, E, E, E, E, "wumpus");

/* All that the game says to commands that end in semicolons, and then any verdict. */
static const char *said_to(const char *cave_text, enum cave_rules rules, unsigned flags,
                           const char *commands)
{
    static char said[8192];
    struct cave *cave = cave_from(cave_text);
    struct cave_play *play;
    require(cave_play_new(cave, rules, flags, "1", &play) == CAVE_OK);
    for (char line[32]; *commands; commands += strlen(line) + 1) {
        snprintf(line, sizeof line, "%.*s", (int)strcspn(commands, ";"), commands);
        assert_int_equal(cave_play_obey(play, line), CAVE_OK);
    }
    cave_play_tell(play, CAVE_TOPIC_VERDICT);
    FILE *out = fmemopen(said, sizeof said, "w");
    for (const struct cave_message *message; (message = cave_play_next_message(play));)
        fprintf(out, "%s\n", message->text);
    fclose(out);
    cave_play_free(play);
    cave_free(cave);
    return said;
}

static const char *grenades(const char *cave_text, const char *commands)
{
    return said_to(cave_text, CAVE_RULES_GRENADE, 0, commands);
}

static void assert_calibrated(const struct tally *tally)
{
    for (int tenths = 0; tenths < COUNT_OF(tally->risks); tenths++) {
        const struct risk_count *count = &tally->risks[tenths];
        if (count->taken >= 200)
            assert_in_range(100 * count->lost / count->taken, max_int(10 * tenths - 8, 0),
                            10 * tenths + 8);
    }
    assert_true(tally->risks[1].taken >= 200 && tally->risks[4].taken >= 200);
}

TEST(advice_wins_its_share_and_states_true_risks)
{
    static const struct {
        enum cave_rules rules;
        unsigned flags;
        int wumpi, each, least_wins, most_turns;
    } cases[] = {{CAVE_RULES_GRENADE, 0, 1, 2, 2561, 4000},
                 {CAVE_RULES_GRENADE, 0, 2, 3, 1900, 4000},
                 {CAVE_RULES_ARROW, CAVE_PLAY_CHALK, 1, 2, 1100, 300},
                 {CAVE_RULES_ARROW, CAVE_PLAY_LANTERN, 1, 2, 1900, 300},
                 {CAVE_RULES_CLASSIC, 0, 1, 2, 2400, 150}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct cave_recipe recipe =
            recipe_for(20, cases[i].wumpi, cases[i].each, cases[i].each, CAVE_DIFFICULTY_ANY);
        recipe.rules = cases[i].rules;
        const struct tally tally = tally_advice(&recipe, cases[i].flags, 3000);
        assert_in_range(tally.wins, cases[i].least_wins, 3000);
        assert_in_range(tally.most_turns, 1, cases[i].most_turns);
        assert_calibrated(&tally);
    }
}

TEST(advice_stops_riding_and_flushes_a_wumpus_out)
{
    const struct cave_recipe recipe = recipe_for(20, 1, 2, 2, CAVE_DIFFICULTY_ANY);
    struct cave *cave = generated(&recipe, 276);
    const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, 276);
    assert_contains(play.transcript, "drive out");
    assert_contains(play.transcript, "Another ride would be safe, but the last");
    assert_true(play.won);
    free(play.transcript);
    cave_free(cave);
}

TEST(advice_wins_every_hard_cave_without_a_guess)
{
    static const int hazards[][3] = {{1, 2, 2}, {2, 3, 3}, {3, 2, 2}};
    for (int seed = 0; seed < 600; seed++) {
        const int *counts = hazards[seed % COUNT_OF(hazards)];
        const struct cave_recipe recipe =
            recipe_for(20, counts[0], counts[1], counts[2], CAVE_DIFFICULTY_HARD);
        struct cave *cave = generated(&recipe, seed);
        const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, seed);
        assert_true(play.won && play.first_guess == 0);
        assert_lacks(play.transcript, "guess");
        free(play.transcript);
        cave_free(cave);
    }
}

/* Bats surround the only empty chamber, so every ride ends where it began. */
TEST(advice_that_gives_up_riding_does_not_deny_the_ride)
{
    struct cave *cave = cave_from("6\n0 hunter 1 2 3 Porch\n1 bats 0 2 4 Hall\n2 bats 0 1 5 Well\n"
                                  "3 bats 0 4 5 Loft\n4 pits 1 3 5 Rift\n5 wumpus 2 3 4 Den\n");
    const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, 1);
    assert_contains(play.transcript, "Another ride would be safe, but the last 42 showed nothing");
    assert_lacks(play.transcript, "Only a guess");
    assert_lacks(play.transcript, "no safe step was left");
    free(play.transcript);
    cave_free(cave);
}

TEST(no_verdict_denies_a_ride_that_was_left)
{
    const struct cave_recipe recipe = recipe_for(20, 2, 3, 3, CAVE_DIFFICULTY_ANY);
    int verdicts = 0;
    for (int seed = 0; seed < 300; seed++) {
        struct cave *cave = generated(&recipe, seed);
        const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, seed);
        char *verdict = strstr(play.transcript, "\nVerdict");
        if (verdict) {
            const bool admits_ride = strstr(verdict, "only safe step was another ride");
            *verdict = '\0';
            const char *last = strrchr(play.transcript, '\n');
            assert_int_equal(admits_ride, last && strstr(last, "Another ride"));
            verdicts += admits_ride;
        }
        free(play.transcript);
        cave_free(cave);
    }
    assert_true(verdicts > 0);
}

/* Often wrong, and under the classic rules often wild. */
static void give_random_command(struct cave_play *play, struct rng *rng)
{
    char line[64];
    const struct cave_advice *advice;
    const int choice = rng_below(rng, 12), range = play->game->rules->info.range;
    struct cave_command command = {choice < 2 ? CAVE_SHOOT : CAVE_MOVE,
                                   rng_below(rng, choice < 2 && range > 1 ? 363 : 3)};
    if (choice > 6 && cave_play_advise(play, &advice) == CAVE_OK)
        command = advice->command;
    if (!cave_play_spell(play, command))
        return;
    snprintf(line, sizeof line, choice == 0 && range > 1 ? "%s %d" : "%s",
             cave_play_spell(play, command), 1 + rng_below(rng, 7));
    obey_and_check(play, line);
}

TEST(knowledge_stays_true_whatever_the_player_does)
{
    struct rng rng = {7};
    int turns = 0;
    for (int seed = 0; seed < 12000; seed++) {
        struct cave_recipe recipe = recipe_for(12 + seed % 5 * 4, 1 + seed / 4 % 3, seed % 7 / 5,
                                               seed % 3, CAVE_DIFFICULTY_ANY);
        recipe.rules = seed % 4 == 3 ? CAVE_RULES_ARROW : (enum cave_rules)(seed % 4);
        const unsigned flags = seed % 4 == 3   ? CAVE_PLAY_LANTERN
                               : seed % 4 == 1 ? CAVE_PLAY_CHALK
                                               : 0;
        struct cave *cave = generated(&recipe, seed);
        for (int chamber = 0; seed % 11 < 3 && chamber < cave->size; chamber++)
            if (cave->contents[chamber] & CAVE_WUMPUS)
                cave->contents[chamber] |= CAVE_BATS;
        struct cave_play *play;
        require(cave_play_new(cave, recipe.rules, flags, cave_name(cave, 0), &play) == CAVE_OK);
        while (!is_over(play))
            give_random_command(play, &rng);
        assert_int_equal(cave_play_tell(play, CAVE_TOPIC_VERDICT), CAVE_OK);
        turns += cave_play_turns(play);
        cave_play_free(play);
        cave_free(cave);
    }
    assert_true(turns > 100000);
}

/* Whether the hunter has stood there since the last blast, as the notes would show. */
static void assert_cites_fresh_visits(struct cave_play *play, const char *reason)
{
    static const char *const citations[] = {"No smell in %s,", "No warning in %s,",
                                            "since %s has no smell", "you have been in %s"};
    for (int place = 0; place < cave_play_places(play); place++)
        for (int i = 0; cave_play_place(play, place)->is_stale && i < COUNT_OF(citations); i++) {
            char *citation =
                text_format("%.*s%s%s", (int)strcspn(citations[i], "%"), citations[i],
                            cave_play_place(play, place)->name, strchr(citations[i], '%') + 2);
            assert_lacks(reason, citation);
            free(citation);
        }
}

TEST(no_reason_cites_a_visit_from_before_a_blast)
{
    const struct cave_recipe recipe = recipe_for(20, 3, 1, 1, CAVE_DIFFICULTY_ANY);
    int remembered = 0;
    for (int seed = 0; seed < 300; seed++) {
        struct cave *cave = generated(&recipe, seed);
        struct cave_play *play;
        require(cave_play_new(cave, CAVE_RULES_GRENADE, 0, "1", &play) == CAVE_OK);
        for (const struct cave_advice *advice; cave_play_advise(play, &advice) == CAVE_OK;) {
            const char *reason = cave_play_next_message(play)->text;
            assert_cites_fresh_visits(play, reason);
            remembered += count_occurrences(reason, "can have reached");
            obey_and_check(play, cave_play_spell(play, advice->command));
        }
        cave_play_free(play);
        cave_free(cave);
    }
    assert_true(remembered > 100);
}

TEST(hints_tell_what_is_proved_from_what_is_possible)
{
    assert_contains(grenades(CUBE("bats", E, E, E, E, E, "wumpus"), "hint;"), "may hold bats but");
    const char *said =
        said_to(CUBE("bats", E, E, E, E, E, "wumpus"), CAVE_RULES_ARROW, CAVE_PLAY_CHALK, "hint;");
    assert_contains(said, "Bats can drop you on a pit or a wumpus. The chance of losing by it is");
    assert_lacks(said, "no pit and no wumpus");
    const struct cave_recipe recipe = recipe_for(20, 1, 2, 2, CAVE_DIFFICULTY_ANY);
    struct cave *cave = generated(&recipe, 276);
    const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, 276);
    assert_lacks(play.transcript, "try Moss Carpet"); /* whose bats are proved before any ride */
    assert_contains(play.transcript, "let the bats in Moss Carpet");
    free(play.transcript);
    cave_free(cave);
}

TEST(a_loss_is_bad_luck_only_if_nothing_better_was_left)
{
    const char *drafty = CUBE("pits", E, E, E, E, E, "wumpus");
    assert_contains(grenades(drafty, "t 2;t 2;"),
                    "Verdict: You could have known. A wumpus had already been ruled out in Hall.");
    assert_contains(grenades(drafty, "t 2;m 1;"), "Verdict: Bad luck");
    assert_contains(said_to(drafty, CAVE_RULES_ARROW, CAVE_PLAY_LANTERN, "f 2;m 1;"),
                    "lost earlier");
    assert_contains(said_to(drafty, CAVE_RULES_CLASSIC, 0, "s 2 0 7;"), "The path led back");
    assert_contains(grenades(drafty, "m 1;"), "Verdict: Bad luck");
    assert_contains(grenades(far_wumpus, "t 1;m 2;t 1;"), "You could have known.");
    assert_contains(
        grenades(CUBE("wumpus", E, E, E, E, E, E), "m 1;"),
        "needless. The smell in Porch warned that Well might hold a wumpus. It was safer to spend");
}

TEST(a_win_is_proved_or_guessed)
{
    assert_contains(grenades(far_wumpus, "m 1;m 2;hint;m 2;m 3;t 3;"),
                    "Verdict: Proved. Every step was sure from what you had been told. You took 5 "
                    "turns and 1 hint; the key takes 3 steps.");
    assert_contains(grenades(CUBE(E, E, "wumpus", E, E, E, E), "m 1;t 2;"),
                    "Verdict: Guessed, at turn 2. You took 2 turns and no hints;");
    assert_contains(grenades(CUBE("pits", E, E, E, E, "wumpus", E), "m 2;t 3;"),
                    "Guessed, at turn 1, the first of 2 guesses. You took 2 turns and no hints.\n");
    assert_lacks(grenades(far_wumpus, "r;"), "Verdict");
}

TEST(each_level_is_fair_and_asks_more_than_the_last)
{
    for (enum cave_rules rules = CAVE_RULES_GRENADE; rules <= CAVE_RULES_CLASSIC; rules += 2)
        for (int level = 1, longest = 0; level <= CAVE_LEVELS; level++) {
            const int to_beat = longest;
            for (int seed = 0; seed < 4; seed++) {
                struct cave *cave = cave_of_level(rules, level, seed);
                int steps;
                require(cave_find_steps(cave, rules, &steps) == CAVE_OK && steps > to_beat);
                longest = max_int(longest, steps);
                const struct autoplay play = play_by_advice(cave, rules, seed);
                assert_true(play.won && play.first_guess == 0);
                free(play.transcript);
                cave_free(cave);
            }
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advice_wins_its_share_and_states_true_risks),
        cmocka_unit_test(advice_stops_riding_and_flushes_a_wumpus_out),
        cmocka_unit_test(advice_wins_every_hard_cave_without_a_guess),
        cmocka_unit_test(advice_that_gives_up_riding_does_not_deny_the_ride),
        cmocka_unit_test(no_verdict_denies_a_ride_that_was_left),
        cmocka_unit_test(knowledge_stays_true_whatever_the_player_does),
        cmocka_unit_test(no_reason_cites_a_visit_from_before_a_blast),
        cmocka_unit_test(hints_tell_what_is_proved_from_what_is_possible),
        cmocka_unit_test(a_loss_is_bad_luck_only_if_nothing_better_was_left),
        cmocka_unit_test(a_win_is_proved_or_guessed),
        cmocka_unit_test(each_level_is_fair_and_asks_more_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/hunts.h"

#include "play/session.h"
#include "support/support.h"

struct cave_recipe recipe_for(int chambers, int wumpi, int pits, int bats,
                              enum cave_difficulty difficulty)
{
    return (struct cave_recipe){
        .chambers = chambers, .wumpi = wumpi, .pits = pits, .bats = bats, .difficulty = difficulty};
}

void assert_route_wins(const struct cave *cave, enum cave_rules rules,
                       const struct cave_route *route)
{
    struct cave_game *game;
    require(route->length > 0 && cave_game_new(cave, rules, &game) == CAVE_OK);
    const int wumpi = cave_game_wumpi(game);
    for (int i = 0; i < route->length; i++)
        assert_int_equal(cave_game_command(game, route->commands[i]), CAVE_OK);
    if (rules == CAVE_RULES_ARROW)
        assert_int_equal(cave_game_choose(game, 0), CAVE_OK);
    assert_int_equal(cave_game_wumpi(game), rules == CAVE_RULES_ARROW ? wumpi - 1 : 0);
    cave_game_free(game);
}

static void check_dangers(struct cave_play *play)
{
    const struct cave_game *game = cave_play_game(play);
    for (int place = 0; place < cave_play_places(play); place++)
        for (int passage = 0; cave_play_place(play, place)->visited && passage < CAVE_PASSAGES;
             passage++) {
            const unsigned hazards =
                cave_game_hazards(game, cave_leads_to(game->cave, play->chambers[place], passage));
            require((hazards & ~cave_play_suspicions(play, place, passage)) == 0);
            require((~hazards & cave_play_certainties(play, place, passage)) == 0);
        }
}

bool obey_and_check(struct cave_play *play, const char *line)
{
    const bool is_taken = cave_play_obey(play, line) == CAVE_OK;
    while (cave_play_next_message(play))
        continue;
    check_dangers(play);
    return is_taken;
}

/* In tenths, or CAVE_NOWHERE if the reason gives none for the next command. */
static int risk_stated(const char *reason)
{
    const char *figure = strstr(reason, " in 10");
    if (strstr(reason, "First go"))
        return CAVE_NOWHERE;
    if (!figure)
        return strstr(reason, "cannot kill") ? 0 : CAVE_NOWHERE;
    return strstr(reason, "under 1") ? 0 : figure[-1] - '0';
}

static void take_advice(struct cave_play *play, struct autoplay *result, FILE *out)
{
    const struct cave_advice *advice;
    require(cave_play_advise(play, &advice) == CAVE_OK);
    const char *reason = cave_play_next_message(play)->text,
               *line = cave_play_spell(play, advice->command);
    const int risk = risk_stated(reason);
    const bool is_harmless = advice->proven || (strstr(reason, "cannot kill") && risk == 0);
    fprintf(out, "%s %s\n", reason, line);
    require(obey_and_check(play, line));
    const bool lost =
        play->game->phase == CAVE_LOST || turn_has(&play->last, CAVE_EVENT_ARROW_LOST);
    require(!(is_harmless && lost) &&
            !(advice->proven && turn_has(&play->last, CAVE_EVENT_CARRIED)));
    result->guessed |= !advice->proven;
    if (risk != CAVE_NOWHERE && !is_harmless) {
        result->risks[risk].taken++;
        result->risks[risk].lost += lost;
    }
}

struct autoplay play_with(const struct cave *cave, enum cave_rules rules, unsigned flags, int seed)
{
    struct autoplay result = {0};
    struct cave_play *play;
    char seed_text[12];
    size_t length;
    FILE *out = open_memstream(&result.transcript, &length);
    snprintf(seed_text, sizeof seed_text, "%d", seed);
    require(cave_play_new(cave, rules, flags, seed_text, &play) == CAVE_OK);
    while (!is_over(play))
        take_advice(play, &result, out);
    cave_play_tell(play, CAVE_TOPIC_VERDICT);
    require(result.guessed || cave_play_first_guess(play) == 0);
    result.won = play->game->phase == CAVE_WON;
    result.turns = cave_play_turns(play);
    result.first_guess = cave_play_first_guess(play);
    if (play->game->phase == CAVE_LOST)
        fputs(cave_play_next_message(play)->text, out);
    fclose(out);
    cave_play_free(play);
    return result;
}

struct autoplay play_by_advice(const struct cave *cave, enum cave_rules rules, int seed)
{
    return play_with(cave, rules, rules == CAVE_RULES_ARROW ? CAVE_PLAY_CHALK : 0, seed);
}

struct tally tally_advice(const struct cave_recipe *recipe, unsigned flags, int games)
{
    struct tally tally = {0};
    for (int seed = 0; seed < games; seed++) {
        struct cave *cave = generated(recipe, seed);
        const struct autoplay play = play_with(cave, recipe->rules, flags, seed);
        tally.wins += play.won;
        tally.proved += play.won && play.first_guess == 0;
        tally.long_games += play.turns > 150;
        tally.most_turns = max_int(tally.most_turns, play.turns);
        for (int risk = 0; risk < COUNT_OF(play.risks); risk++) {
            tally.risks[risk].taken += play.risks[risk].taken;
            tally.risks[risk].lost += play.risks[risk].lost;
        }
        free(play.transcript);
        cave_free(cave);
    }
    return tally;
}

struct cave *cave_of_level(enum cave_rules rules, int level, int seed)
{
    struct cave_recipe recipe = cave_usual_recipe();
    struct cave_generator *generator;
    struct cave *cave;
    char seed_text[12];
    recipe.rules = rules;
    snprintf(seed_text, sizeof seed_text, "%d", seed);
    require(cave_generator_new(&recipe, &generator) == CAVE_OK &&
            cave_generator_set(generator, CAVE_OPTION_LEVEL, level) == CAVE_OK &&
            cave_generator_run(generator, seed_text, &cave, &(struct cave_remark){""}) == CAVE_OK);
    cave_generator_free(generator);
    return cave;
}

enum cave_grade grade_of(const struct cave *cave)
{
    enum cave_grade grade;
    assert_int_equal(cave_find_grade(cave, CAVE_RULES_GRENADE, &grade), CAVE_OK);
    return grade;
}

char *key_of(const struct cave *cave, enum cave_rules rules)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    assert_int_equal(cave_write_key(cave, rules, out), CAVE_OK);
    fclose(out);
    return text;
}

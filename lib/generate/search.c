/* A search first draws whole caves at random, which keeps every fitting cave equally likely. Where
 * those are too rare, it builds caves around a route and repairs them. Every number here decides
 * which cave some seed gives. */
#include "generate/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "generate/join.h"
#include "generate/place_hazards.h"
#include "generate/shapes.h"
#include "solve/prove/solution.h"
#include "solve/route/route.h"

enum {
    CHAMBERS_DRAWN = 100000, /* over all the random draws, before building takes over */
    MIN_DRAWS = 2,
    WORK_TO_DIG = 32, /* for each chamber, in the judge's units */
    BASE_REPAIRS = 20,
    MAX_EXPLORED = 20000 /* in a larger cave, repair cannot open a way to wumpi far and wide */
};

/* Small caves have few placings, so their search can afford to give up sooner. */
#define WORK_PER_CHAMBER 5000000L
#define MAX_WORK 500000000L

enum fitness { FITS, STALLS, IS_TOO_EASY, MISFITS };

struct cave_search {
    const struct cave_generator *generator;
    const struct cave_recipe *recipe;
    struct placer placer;
    struct rng maps, hazards;
    struct judgement judged; /* of the last cave */
    bool is_building;        /* caves are being built and repaired, which needs their stalls */
    struct walk walk;        /* without paths, which would double the time for a large cave */
    int64_t work_left;
    enum cave_status status;
    struct near_misses *seen;
};

static void start_attempt(struct cave_search *search, int attempt)
{
    const struct cave_recipe *recipe = search->recipe;
    struct cave *cave = search->placer.cave;
    struct rng rng = rng_branch(&search->maps, attempt);
    if (search->generator->from)
        search->status = complete_map(cave, search->generator->from,
                                      rule_set_of(recipe->rules)->allows_doubles, rng);
    else if (recipe->map)
        memcpy(cave->leads, recipe->map->leads, (size_t)cave->size * sizeof *cave->leads);
    else if (!shape_of(recipe->shape)->dig(cave, recipe->rules, &rng))
        search->status = CAVE_NO_MEMORY;
    search->placer.rng = rng_branch(&search->hazards, attempt);
    search->work_left -= WORK_TO_DIG * (long)cave->size;
}

static void note_miss(struct nearest *nearest, int length, int least)
{
    if (length < least)
        nearest->below = max_int(nearest->below, length);
    else if (length > 0 && (!nearest->above || length < nearest->above))
        nearest->above = length;
}

/* Returns the cave's route, which the caller frees, and charges the search for the work. */
static struct cave_route route_of(struct cave_search *search)
{
    const struct cave_recipe *recipe = search->recipe;
    const int wumpi = min_int(recipe->wumpi, 8);
    struct cave_route route;
    if (find_route(search->placer.cave, recipe->rules, &route) == CAVE_NO_MEMORY)
        search->status = CAVE_NO_MEMORY;
    search->work_left -= 3L * wumpi * recipe->chambers + ((long)wumpi * wumpi << wumpi);
    return route;
}

static bool route_has_right_length(struct cave_search *search, struct near_misses *seen)
{
    struct cave_route route = route_of(search);
    const int length = route.length, least = max_int(search->recipe->min_moves, 1);
    cave_route_free(&route);
    if (length >= least && length <= search->recipe->max_moves)
        return true;
    note_miss(&seen->moves, length, least);
    return false;
}

static bool key_has_right_length(struct cave_search *search, enum cave_grade grade)
{
    struct cave_route route = route_of(search);
    const struct puzzle puzzle = {search->placer.cave, search->recipe->rules, grade,
                                  .route = route};
    struct step_count count;
    if (count_steps(&puzzle, &count) != CAVE_OK)
        search->status = CAVE_NO_MEMORY;
    cave_route_free(&route);
    search->work_left -= count.work;
    if (steps_fit(search->generator, count.steps))
        return true;
    note_miss(&search->seen->steps, count.steps, search->generator->min_steps);
    return false;
}

/* The route of a cave of the wrong grade is no near miss, and so is not noted. */
static bool route_fits(struct cave_search *search, bool has_grade)
{
    struct near_misses unheeded = {0}, *seen = has_grade ? search->seen : &unheeded;
    seen->has_grade = true;
    search->work_left -= 3L * search->recipe->chambers;
    if (!can_kill_each_in_turn(&search->walk, search->recipe->rules))
        return false;
    seen->has_route = true;
    const bool fits = !search->recipe->max_moves || route_has_right_length(search, seen);
    seen->has_moves |= fits;
    return fits;
}

static bool grade_fits(enum cave_difficulty difficulty, enum cave_grade grade)
{
    switch (grade) {
    case CAVE_GRADE_EASY:
        return difficulty == CAVE_DIFFICULTY_EASY || difficulty == CAVE_DIFFICULTY_FAIR;
    case CAVE_GRADE_MEDIUM:
        return difficulty == CAVE_DIFFICULTY_MEDIUM || difficulty == CAVE_DIFFICULTY_FAIR;
    default:
        return difficulty == CAVE_DIFFICULTY_HARD && grade == CAVE_GRADE_HARD;
    }
}

static enum cave_grade find_grade(struct cave_search *search)
{
    const bool wants_hard = search->recipe->difficulty == CAVE_DIFFICULTY_HARD;
    judgement_free(&search->judged);
    if (!judge_cave(search->placer.cave, search->recipe->rules,
                    wants_hard ? CAVE_GRADE_HARD : CAVE_GRADE_MEDIUM, search->work_left,
                    search->is_building, &search->judged))
        search->status = CAVE_NO_MEMORY;
    search->work_left -= search->judged.work;
    search->seen->grades |= 1U << search->judged.grade;
    return search->judged.grade;
}

/* A cave that is medium where easy was wanted has stalled too, at the easy level. */
static enum fitness assess(struct cave_search *search)
{
    const enum cave_difficulty difficulty = search->recipe->difficulty;
    search->seen->caves++;
    if (difficulty == CAVE_DIFFICULTY_ANY && !search->recipe->max_moves)
        return FITS;
    if (!asks_for_reasoning(difficulty))
        return route_fits(search, true) ? FITS : MISFITS;
    const enum cave_grade grade = find_grade(search);
    if (grade <= CAVE_GRADE_HARD && !route_fits(search, grade_fits(difficulty, grade)))
        return MISFITS;
    if (grade_fits(difficulty, grade))
        return !asks_for_steps(search->generator) || key_has_right_length(search, grade) ? FITS
                                                                                         : MISFITS;
    if (grade < CAVE_GRADE_HARD && difficulty != CAVE_DIFFICULTY_EASY)
        return IS_TOO_EASY;
    return search->judged.stall.hazards ? STALLS : MISFITS;
}

static bool repair(struct cave_search *search)
{
    const struct cave_recipe *recipe = search->recipe;
    int repairs = BASE_REPAIRS + 4 * recipe->wumpi + 2 * (recipe->pits + recipe->bats);
    if (!asks_for_reasoning(recipe->difficulty))
        repairs = recipe->wumpi > 1 ? min_int(repairs, BASE_REPAIRS) : 0;
    const int64_t reserve =
        search->work_left / 2; /* for a fresh start, should this one go nowhere */
    for (;;) {
        const enum fitness verdict = assess(search);
        if (verdict == FITS || repairs-- == 0 || search->status != CAVE_OK ||
            search->work_left <= reserve)
            return verdict == FITS;
        if (verdict == STALLS)
            move_obstacles(&search->placer, &search->judged.stall);
        else if (verdict == IS_TOO_EASY)
            hide_a_wumpus(&search->placer, search->judged.last_lair);
        else
            nudge_a_wumpus(&search->placer);
    }
}

static bool build(struct cave_search *search, int attempt)
{
    struct placer *placer = &search->placer;
    const bool is_too_large =
        asks_for_reasoning(search->recipe->difficulty) && placer->cave->size > MAX_EXPLORED;
    const bool spreads =
        attempt % 2 == 0 && !is_too_large && place_around_a_route(placer, LAIRS_ANYWHERE);
    return (spreads || place_around_a_route(placer, LAIRS_CLOSE_TOGETHER)) && repair(search);
}

static enum cave_status run(struct cave_search *search)
{
    const int draws = max_int(MIN_DRAWS, CHAMBERS_DRAWN / search->recipe->chambers);
    for (int attempt = 0; search->status == CAVE_OK && search->work_left > 0; attempt++) {
        start_attempt(search, attempt);
        if (search->status != CAVE_OK)
            break;
        search->is_building = attempt >= draws;
        if (!search->is_building)
            place_at_random(&search->placer);
        if (search->is_building ? build(search, attempt - draws) : assess(search) == FITS)
            return search->status;
    }
    return search->status == CAVE_NO_MEMORY ? CAVE_NO_MEMORY : CAVE_GAVE_UP;
}

enum cave_status search_for_cave(struct cave *cave, const struct cave_generator *generator,
                                 const char *seed, enum patience patience, struct near_misses *seen)
{
    const struct cave_recipe *recipe = &generator->recipe;
    *seen = (struct near_misses){0};
    struct cave_search search = {
        .generator = generator,
        .recipe = recipe,
        .placer = {recipe, generator->from, cave, .chambers = array_new(cave->size, sizeof(int))},
        .maps = rng_from_seed(seed, "map"),
        .hazards = rng_from_seed(seed, "hazards"),
        .work_left =
            cave->size < MAX_WORK / WORK_PER_CHAMBER ? WORK_PER_CHAMBER * cave->size : MAX_WORK,
        .seen = seen,
    };
    search.work_left = search.work_left * generator->effort / USUAL_EFFORT;
    search.work_left /= patience == PATIENT || !asks_for_reasoning(recipe->difficulty) ? 1 : 5;
    const bool ready = walk_init(&search.placer.walk, cave, WALK_PATHS) &&
                       walk_init(&search.walk, cave, WALK_REACH) && search.placer.chambers;
    const enum cave_status status = ready ? run(&search) : CAVE_NO_MEMORY;
    judgement_free(&search.judged);
    walk_free(&search.walk);
    walk_free(&search.placer.walk);
    free(search.placer.chambers);
    return status;
}

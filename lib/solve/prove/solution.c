#include "solve/prove/solution.h"

#include "solve/prove/detours.h"
#include "solve/prove/proof.h"
#include "solve/prove/shortest.h"

#define KEY_WORK 200000000L  /* for dropping detours, and as much again for the playout */
#define QUICK_WORK 20000000L /* for dropping detours in a quick count of the steps */

enum { SHORTEST_WORK = 200 /* what find_shortest_win() is taken to cost for each chamber */ };

struct solver {
    const struct listener *listener;
    enum cave_grade grade;
    const struct cave_route *route;
    struct playout playout;
    struct proof proof;
    struct itinerary itinerary;
};

static void tell_step(const struct solver *solver, struct plan plan, struct cave_command command)
{
    solver->listener->hear_step(solver->listener->context, &solver->playout.known,
                                &(struct step){plan, command});
}

static enum cave_status end(const struct solver *solver, enum ending ending)
{
    solver->listener->hear_ending(solver->listener->context, &solver->playout.known, ending);
    return CAVE_OK;
}

/* Returns the command to give at a place on a trail that has been laid. */
static struct cave_command command_at(const struct solver *solver, const struct plan *plan,
                                      int place)
{
    const struct knowledge *known = &solver->playout.known;
    const struct turn turn = turn_on_trail(known, plan, place);
    return command_for_turn(&turn, solver->proof.cave, known->places[place].label);
}

static enum cave_status end_with_shot(struct solver *solver)
{
    struct knowledge *known = &solver->playout.known;
    const int lair = located_wumpus(known);
    const struct plan plan = {CAVE_SHOOT, known->here, lair};
    known->places[known->here].next_in_line = lair;
    tell_step(solver, plan, command_at(solver, &plan, known->here));
    return end(solver, ENDING_WON);
}

static enum cave_status follow_shortest_win(struct solver *solver)
{
    struct playout *playout = &solver->playout;
    const struct knowledge *known = &playout->known;
    struct cave_route moves;
    enum cave_status status =
        find_shortest_win(solver->proof.cave, solver->proof.rules, solver->grade, &moves);
    solver->proof.work_left -= SHORTEST_WORK * (long)solver->proof.cave->size;
    for (int i = 0; i < moves.length && status == CAVE_OK; i++) {
        const struct cave_command move = moves.commands[i];
        const int target = known->places[known->here].next[move.passage];
        tell_step(solver, (struct plan){CAVE_MOVE, known->here, target}, move);
        playout_turn(playout, (struct turn){.command = move});
        if (!playout_learn(playout))
            status = CAVE_NO_MEMORY;
    }
    cave_route_free(&moves);
    return status == CAVE_OK ? end_with_shot(solver) : status;
}

/* Plans a move into a chamber that risks only bats: by preference one that really has none, and as
 * a last resort a known roost. False if there is no such chamber. */
static bool plan_gamble(const struct solver *solver, const struct visit_filter *filter,
                        struct plan *plan)
{
    const struct knowledge *known = &solver->playout.known;
    int best = NO_PLACE, best_merit = -1;
    for (int i = known->here; i != NO_PLACE; i = known->places[i].next_in_line) {
        const struct place *place = &known->places[i];
        const int merit = !place->has_bats + !solver->playout.game->hazards[place->label];
        if (place->possible == CAVE_BATS && merit > best_merit &&
            (place->has_bats || filter_wants(filter, known, i))) {
            best = i;
            best_merit = merit;
        }
    }
    if (best != NO_PLACE)
        *plan = plan_toward(known, CAVE_MOVE, best);
    return best != NO_PLACE;
}

/* Returns the option for a landing that is new, and if possible has a smell, so that the key makes
 * progress. */
static int useful_landing(const struct playout *playout)
{
    const struct cave_game *game = playout->game;
    int best = 0, best_merit = 0;
    for (int chamber = 0, option = 0; chamber < game->cave->size; chamber++) {
        if (game->hazards[chamber])
            continue;
        const int place = place_with_label(&playout->known, chamber);
        const bool smells = hazards_around(game->cave, game->hazards, chamber) & CAVE_WUMPUS;
        const int merit =
            place == NO_PLACE || !playout->known.places[place].is_current ? 1 + smells : 0;
        if (merit > best_merit) {
            best = option;
            best_merit = merit;
        }
        option++;
    }
    return best;
}

/* For a cave that is not fair, returns the first option of chance after which no win is proved, or
 * else the last option. */
static int unlucky_option(struct solver *solver)
{
    int option = 0;
    for (bool wins = true; wins && option < solver->playout.game->options; option++) {
        struct playout branch;
        wins = playout_clone(&branch, &solver->playout);
        if (wins) {
            playout_choose(&branch, option);
            solver->proof.start = &branch;
            prove_level(&solver->proof, CAVE_GRADE_MEDIUM, &wins);
            solver->proof.start = &solver->playout;
        }
        playout_free(&branch);
    }
    return option - 1;
}

static void suppose(struct solver *solver)
{
    struct playout *playout = &solver->playout;
    const struct cave_game *game = playout->game;
    struct supposition supposed = {.is_ride = turn_has(&playout->turn, CAVE_EVENT_CARRIED)};
    if (supposed.is_ride) {
        playout_choose(playout, useful_landing(playout));
        supposed.destination = game->hunter;
    } else {
        const int option = solver->grade == CAVE_GRADE_LUCK ? unlucky_option(solver) : 0;
        supposed.woken = game->stirred[game->stirred_count - 1];
        supposed.destination = game->refuges[option];
        playout_choose(playout, option);
    }
    solver->listener->hear_chance(solver->listener->context, supposed);
}

static void tell_plan(struct solver *solver, const struct plan *plan)
{
    struct knowledge *known = &solver->playout.known;
    lay_trail(known, plan);
    for (int place = known->here;; place = known->places[place].next_in_line) {
        const struct cave_command command = command_at(solver, plan, place);
        tell_step(solver, (struct plan){command.action, place, known->places[place].next_in_line},
                  command);
        if (place == plan->from)
            break;
    }
}

/* Tells and plays the next plan, with any chances that follow it. False at a stall. */
static bool follow_next_plan(struct solver *solver)
{
    struct playout *playout = &solver->playout;
    const struct visit_filter filter = itinerary_filter(&solver->itinerary);
    struct plan plan;
    if (!plan_safe_step(&playout->known, &filter, WITH_WAY, &plan) &&
        !(solver->grade == CAVE_GRADE_HARD && plan_gamble(solver, &filter, &plan)))
        return false;
    tell_plan(solver, &plan);
    playout_follow(playout, &plan);
    while (playout->game->phase == CAVE_AWAITS_CHANCE)
        suppose(solver);
    return true;
}

/* Plans the visits to keep: at the start, and again after each outcome that the key supposes. */
static enum cave_status drop_detours(struct solver *solver)
{
    solver->playout.has_met_chance = false;
    if (solver->grade == CAVE_GRADE_LUCK)
        return CAVE_OK;
    return plan_itinerary(&solver->itinerary, &solver->proof, solver->grade, solver->route);
}

static enum cave_status follow_planner(struct solver *solver)
{
    struct playout *playout = &solver->playout;
    enum cave_status status = drop_detours(solver);
    while (status == CAVE_OK) {
        if (!follow_next_plan(solver))
            return end(solver, ENDING_STALLED);
        if (playout->game->phase == CAVE_WON)
            return end(solver, ENDING_WON);
        if (playout->known.effort > KEY_WORK)
            return end(solver, ENDING_OUT_OF_WORK);
        if (playout->has_met_chance)
            status = drop_detours(solver);
        if (!playout_learn(playout))
            status = CAVE_NO_MEMORY;
    }
    return status;
}

/* Spends up to `allowed` on dropping detours, and fills in all of `spent` but the steps. */
static enum cave_status solve(const struct puzzle *puzzle, const struct listener *listener,
                              long allowed, struct step_count *spent)
{
    const struct cave *cave = puzzle->cave;
    struct solver solver = {
        listener, puzzle->grade, &puzzle->route,
        .proof = {cave, puzzle->rules, .start = &solver.playout, .work_left = allowed}};
    enum cave_status status = CAVE_NO_MEMORY;
    if (playout_start(&solver.playout, cave, puzzle->rules, puzzle->grade))
        status =
            is_fair(puzzle->grade) && solver.playout.known.wumpi == 1 && cave->size <= MAX_SHORTEST
                ? follow_shortest_win(&solver)
                : follow_planner(&solver);
    spent->work = (int64_t)allowed - solver.proof.work_left + solver.playout.known.effort;
    spent->was_cut_short = solver.proof.work_left < 0;
    playout_free(&solver.playout);
    itinerary_free(&solver.itinerary);
    return status;
}

enum cave_status follow_solution(const struct puzzle *puzzle, const struct listener *listener)
{
    return solve(puzzle, listener, KEY_WORK, &(struct step_count){0});
}

static void count_step(void *steps, const struct knowledge *known, const struct step *step)
{
    (void)known, (void)step;
    ++*(int *)steps;
}

static void pass_over_chance(void *steps, struct supposition supposed)
{
    (void)steps, (void)supposed;
}

static void count_only_a_win(void *steps, const struct knowledge *known, enum ending ending)
{
    (void)known;
    if (ending != ENDING_WON)
        *(int *)steps = 0;
}

static enum cave_status count_steps_within(const struct puzzle *puzzle, long allowed,
                                           struct step_count *count)
{
    const struct listener counter = {count_step, pass_over_chance, count_only_a_win, &count->steps};
    *count = (struct step_count){0};
    return is_fair(puzzle->grade) ? solve(puzzle, &counter, allowed, count) : CAVE_OK;
}

enum cave_status count_steps(const struct puzzle *puzzle, struct step_count *count)
{
    return count_steps_within(puzzle, KEY_WORK, count);
}

enum cave_status study_puzzle(struct puzzle *puzzle, const struct cave *cave, enum cave_rules rules,
                              enum study study)
{
    *puzzle = (struct puzzle){.cave = cave, .rules = rules};
    enum cave_status status = cave_find_grade(cave, rules, &puzzle->grade);
    if (status == CAVE_OK)
        status = cave_find_route(cave, rules, &puzzle->route);
    if (status != CAVE_OK && status != CAVE_GAVE_UP)
        return status;
    puzzle->knows_route = status == CAVE_OK;
    struct step_count count = {0};
    const long allowed = study == WITH_QUICK_STEPS ? QUICK_WORK : KEY_WORK;
    status = study == WITHOUT_STEPS ? CAVE_OK : count_steps_within(puzzle, allowed, &count);
    puzzle->steps_are_rough = study == WITH_QUICK_STEPS && count.was_cut_short;
    puzzle->steps = status == CAVE_OK ? count.steps : 0;
    return status;
}

enum cave_status cave_find_steps(const struct cave *cave, enum cave_rules rules, int *steps)
{
    struct puzzle puzzle;
    const enum cave_status status = study_puzzle(&puzzle, cave, rules, WITH_STEPS);
    cave_route_free(&puzzle.route);
    *steps = puzzle.steps;
    return status;
}

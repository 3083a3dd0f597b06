#include "solve/explain/key.h"

#include "rules/validity.h"
#include "solve/explain/reasons.h"
#include "solve/prove/detours.h"
#include "solve/prove/proof.h"

enum { MAX_DOUBTS = 20 };

struct key {
    struct playout playout;
    struct speaker speaker;
    enum cave_grade grade;
    const struct cave_route *route;
    struct proof proof;
    struct itinerary itinerary;
    int chances;
};

static void write_name(FILE *out, const void *cave, int chamber)
{
    fputs(cave_name(cave, chamber), out);
}

static void end_step(const struct key *key, const struct plan *plan, int place)
{
    const struct cave_command command = command_on_trail(&key->playout.known, plan, place);
    fprintf(key->speaker.out, " %s\n", command_text(command, key->proof.rules).text);
}

static void write_steps(struct key *key, const struct plan *plan)
{
    struct knowledge *known = &key->playout.known;
    lay_trail(known, plan);
    for (int place = known->here; place != plan->from; place = known->places[place].next_in_line) {
        fputs("  ", key->speaker.out);
        if (place == known->here) {
            speak_warnings(&key->speaker, place);
            fputc(' ', key->speaker.out);
        }
        speak(&key->speaker, "Go back to @.", known->places[place].next_in_line);
        end_step(key, plan, place);
    }
    fputs("  ", key->speaker.out);
    explain_plan(&key->speaker, plan);
    const struct place *target = &known->places[plan->target];
    if (plan->action == CAVE_MOVE && target->possible)
        fputs(target->has_bats ? " Ride its bats again."
                               : " It may hold bats, but a ride does no harm.",
              key->speaker.out);
    end_step(key, plan, plan->from);
}

/* Of the chambers that risk only bats, one that has none if there is such; or else a known roost.
 */
static bool plan_gamble(const struct key *key, const struct visit_filter *filter, struct plan *plan)
{
    const struct knowledge *known = &key->playout.known;
    int best = NO_PLACE, best_merit = -1;
    for (int i = known->here; i != NO_PLACE; i = known->places[i].next_in_line) {
        const struct place *place = &known->places[i];
        const int merit = !place->has_bats + !key->playout.game->hazards[place->label];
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

/* A landing that is new, and if possible has a smell, so that the key gets on. */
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

/* For a cave that is not fair: an outcome after which the reasoning stalls. */
static int unlucky_option(struct key *key)
{
    int option = 0;
    for (bool wins = true; wins && option < key->playout.game->options; option++) {
        struct playout branch;
        wins = playout_clone(&branch, &key->playout);
        if (wins) {
            playout_choose(&branch, option);
            key->proof.start = &branch;
            prove_level(&key->proof, CAVE_GRADE_MEDIUM, &wins);
            key->proof.start = &key->playout;
        }
        playout_free(&branch);
    }
    return option - 1;
}

static void write_chance(struct key *key)
{
    struct playout *playout = &key->playout;
    const struct cave_game *game = playout->game;
    FILE *out = key->speaker.out;

    if (turn_has(&playout->turn, CAVE_EVENT_CARRIED)) {
        playout_choose(playout, useful_landing(playout));
        fprintf(out, "Chance: bats drop the hunter in any empty chamber. Suppose that it is %s.\n",
                cave_name(game->cave, game->hunter));
    } else {
        const int option = key->grade == CAVE_GRADE_LUCK ? unlucky_option(key) : 0;
        fprintf(out,
                "Chance: the blast wakes the wumpus in %s, which moves unseen. Suppose that it "
                "goes to %s.\n",
                cave_name(game->cave, game->stirred[game->stirred_count - 1]),
                cave_name(game->cave, game->refuges[option]));
        playout_choose(playout, option);
    }
    if (key->chances++ == 0 && key->grade != CAVE_GRADE_LUCK)
        fputs("Whatever chance does, go on in the same way: walk where the warnings "
              "rule out a pit and a wumpus, and throw only at a proven wumpus. In the game, 'hint' "
              "gives each step.\n",
              out);
}

static void write_stall(const struct key *key)
{
    const struct knowledge *known = &key->playout.known;
    FILE *out = key->speaker.out;
    int doubts = 0;
    fputs("Here the reasoning stops, since no chamber that is left can be proved safe:\n", out);
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line) {
        if (!known->places[place].possible || doubts++ >= MAX_DOUBTS)
            continue;
        fputs("  ", out);
        explain_doubt(&key->speaker, place);
        if (known->places[place].has_wumpus)
            fputs(" But the blast could send another wumpus to the hunter.", out);
        fputc('\n', out);
    }
    if (doubts > MAX_DOUBTS)
        fprintf(out, "  The same goes for %d more.\n", doubts - MAX_DOUBTS);
    int roost = known->here;
    while (roost != NO_PLACE && known->places[roost].possible != CAVE_BATS)
        roost = known->places[roost].next_in_line;
    if (roost != NO_PLACE)
        fputs(
            "Risking bats does no harm in itself, but was not proved to win from every landing.\n",
            out);
}

/* False at a stall. */
static bool take_step(struct key *key)
{
    struct playout *playout = &key->playout;
    const struct visit_filter filter = itinerary_filter(&key->itinerary);
    struct plan plan;
    if (!plan_safe_step(&playout->known, &filter, &plan) &&
        !(key->grade == CAVE_GRADE_HARD && plan_gamble(key, &filter, &plan)))
        return false;
    write_steps(key, &plan);
    playout_follow(playout, &plan);
    while (playout->game->phase == CAVE_AWAITS_CHANCE)
        write_chance(key);
    return true;
}

/* At the start, and again after each outcome that the key supposes. */
static enum cave_status drop_detours(struct key *key)
{
    key->playout.has_met_chance = false;
    if (key->grade == CAVE_GRADE_LUCK)
        return CAVE_OK;
    return plan_itinerary(&key->itinerary, &key->proof, key->grade, key->route);
}

static enum cave_status write_playout(struct key *key)
{
    struct playout *playout = &key->playout;
    enum cave_status status = drop_detours(key);
    speak(&key->speaker, "Reasoning, from @:\n", playout->known.here);
    while (status == CAVE_OK) {
        if (!take_step(key)) {
            write_stall(key);
            break;
        }
        const bool is_won = playout->game->phase == CAVE_WON;
        if (is_won || playout->known.effort > 2 * GRADING_WORK) {
            fputs(is_won ? "That wins.\n" : "The rest is past the work limit.\n", key->speaker.out);
            break;
        }
        if (playout->has_met_chance)
            status = drop_detours(key);
        if (!playout_learn(playout))
            status = CAVE_NO_MEMORY;
    }
    return status;
}

static const char *why_no_reasoning(enum cave_rules rules, enum cave_grade grade,
                                    bool has_namesakes)
{
    if (grade == CAVE_GRADE_HOPELESS)
        return "The cave cannot be won, even with all of it in view.";
    if (!rule_set_of(rules)->info.has_names)
        return rule_set_of(rules)->lines.no_proof;
    if (has_namesakes)
        return "Two chambers have one name, so the hunter cannot tell them apart and nothing can "
               "be proved.";
    return grade == CAVE_GRADE_UNKNOWN ? "The reasoning is past the work limit." : NULL;
}

enum cave_status write_reasoning(FILE *out, const struct cave *cave, enum cave_rules rules,
                                 enum cave_grade grade, const struct cave_route *route)
{
    enum cave_status status = require_distinct_names(cave);
    if (status == CAVE_NO_MEMORY)
        return status;
    const char *excuse = why_no_reasoning(rules, grade, status != CAVE_OK);
    if (excuse) {
        fprintf(out, "%s\n", excuse);
        return CAVE_OK;
    }
    struct key key = {
        .speaker = {out, &key.playout.known, {write_name, cave}},
        .grade = grade,
        .route = route,
        .proof = {.cave = cave,
                  .rules = rules,
                  .start = &key.playout,
                  .work_left = 2 * GRADING_WORK},
    };
    status = playout_start(&key.playout, cave, rules, grade) ? write_playout(&key) : CAVE_NO_MEMORY;
    playout_free(&key.playout);
    itinerary_free(&key.itinerary);
    return status;
}

enum cave_status cave_write_key(const struct cave *cave, enum cave_rules rules, FILE *out)
{
    enum cave_grade grade;
    struct cave_route route = {0};
    enum cave_status status = cave_find_grade(cave, rules, &grade);
    if (status == CAVE_OK)
        status = cave_find_route(cave, rules, &route);
    if (status == CAVE_OK || status == CAVE_GAVE_UP) /* the route only guides the shortening */
        status = write_reasoning(out, cave, rules, grade, &route);
    cave_route_free(&route);
    return status == CAVE_OK && ferror(out) ? CAVE_IO_ERROR : status;
}

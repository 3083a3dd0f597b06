/* The odds of the arrow game, by value iteration. A missed wumpus can wander for ever, so the game
 * has cycles. This lists every state that play can reach, and then raises each one's odds from 0 to
 * those of its best choice, over and over until they stand still. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "solve/odds/states.h"

#define SETTLED 1e-9
#define PRECISION 1e-7

/* The first node is the won game. */
enum { WON = 0 };

/* The scratch games that one choice needs: at the node, and after a command, a coin and a
 * flight. */
enum { STEPS = 4 };

/* A region where the hunter chooses, or a bat chamber where the ride is the one choice. */
struct node {
    int position, chamber, wumpi;
    int first_term, end_term;
};

/* One outcome of a choice. A choice is a run of terms; the lost games are left out. */
struct term {
    double chance;
    int node;
    bool ends_choice;
};

struct graph {
    struct states *states;
    struct node *nodes;
    int node_count, node_capacity;
    struct term *terms;
    int term_count, term_capacity;
    struct cave_game *games[STEPS]; /* scratch */
    int position; /* of the node being expanded, which most landings leave as it is */
    bool only_shoots, can_win;
};

static bool is_being_carried(const struct cave_game *game)
{
    return game->event_count > 0 && game->events[game->event_count - 1] == CAVE_EVENT_CARRIED;
}

static int add_node(struct graph *graph, struct node node)
{
    struct node *nodes = states_grow(graph->states, graph->nodes, &graph->node_capacity,
                                     graph->node_count + 1, sizeof *nodes);
    if (!nodes)
        return NO_NODE;
    graph->nodes = nodes;
    nodes[graph->node_count] = node;
    return graph->node_count++;
}

static int node_for(struct graph *graph, const struct cave_game *game)
{
    struct states *states = graph->states;
    const bool has_same_wumpi =
        graph->position >= 0 &&
        memcmp(game->hazards, graph->games[0]->hazards, (size_t)game->cave->size) == 0;
    const int position = has_same_wumpi ? graph->position : states_position(states, game);
    if (position < 0)
        return NO_NODE;
    int *node = states_node(states, position, game->hunter);
    if (*node == NO_NODE) {
        *node = add_node(graph, (struct node){position, game->hunter, game->wumpi, 0, 0});
        if (!is_being_carried(game))
            states_region(states, game->hazards, position, game->hunter, *node);
    }
    return *node;
}

/* Adds an outcome to the choice being built. Landings are many and mostly in one region, so the
 * chance is added to a recent term for the same node where there is one. */
static void add_term(struct graph *graph, int node, double chance)
{
    enum { LOOK_BACK = 8 };
    for (int i = graph->term_count - 1;
         i >= max_int(0, graph->term_count - LOOK_BACK) && !graph->terms[i].ends_choice; i--)
        if (graph->terms[i].node == node) {
            graph->terms[i].chance += chance;
            return;
        }
    struct term *terms = states_grow(graph->states, graph->terms, &graph->term_capacity,
                                     graph->term_count + 1, sizeof *terms);
    if (!terms)
        return;
    graph->terms = terms;
    terms[graph->term_count++] = (struct term){chance, node, false};
    graph->can_win |= node == WON;
}

static void add_outcomes(struct graph *graph, int step, double chance);

static void add_each_option(struct graph *graph, int step, double chance)
{
    const struct cave_game *game = graph->games[step];
    const long work = game->cave->size / 16 + 16;
    for (int option = 0; option < game->options && states_spend(graph->states, work); option++) {
        game_copy(graph->games[step + 1], game);
        cave_game_choose(graph->games[step + 1], option);
        add_outcomes(graph, step + 1, chance / game->options);
    }
}

static void add_outcomes(struct graph *graph, int step, double chance)
{
    const struct cave_game *game = graph->games[step];
    if (game->phase == CAVE_WON)
        add_term(graph, WON, chance);
    else if (game->phase == CAVE_AWAITS_CHANCE && !is_being_carried(game))
        add_each_option(graph, step, chance);
    else if (game->phase != CAVE_LOST)
        add_term(graph, node_for(graph, game), chance);
}

static void end_choice(struct graph *graph)
{
    if (graph->term_count > 0)
        graph->terms[graph->term_count - 1].ends_choice = true;
}

static void add_command(struct graph *graph, int from, enum cave_action action, int passage)
{
    game_copy(graph->games[1], graph->games[0]);
    graph->games[1]->hunter = from;
    cave_game_command(graph->games[1], (struct cave_command){action, passage});
    add_outcomes(graph, 1, 1);
    end_choice(graph);
}

/* Only a wumpus or bats are worth a command: all else is a free walk, a pit or a lost arrow. */
static void add_choices_at(struct graph *graph, const struct node *node, int lair)
{
    const struct cave_game *game = graph->games[0];
    const int region = *states_node(graph->states, node->position, node->chamber);
    bool may_enter = !graph->only_shoots && !(game->hazards[lair] & CAVE_PIT);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int from = game->cave->leads[lair][passage];
        if (*states_node(graph->states, node->position, from) != region)
            continue;
        const int toward = passage_between(game->cave->leads[from], lair);
        if (game->hazards[lair] & CAVE_WUMPUS)
            add_command(graph, from, CAVE_SHOOT, toward);
        if (may_enter)
            add_command(graph, from, CAVE_MOVE, toward);
        may_enter = false; /* the way in makes no difference */
    }
}

static void expand(struct graph *graph, int number)
{
    const struct node node = graph->nodes[number];
    struct cave_game *game = graph->games[0];
    memcpy(game->hazards, table_key(&graph->states->positions, node.position),
           (size_t)game->cave->size);
    graph->position = node.position;
    game->wumpi = node.wumpi;
    game->phase = CAVE_AWAITS_HUNTER;
    game->event_count = 0;
    game_arrive(game, node.chamber, CAVE_NOWHERE);

    graph->nodes[number].first_term = graph->term_count;
    if (is_being_carried(game)) {
        add_each_option(graph, 0, 1);
        end_choice(graph);
    } else {
        for (int lair = 0; lair < game->cave->size && states_spend(graph->states, 1); lair++)
            if (game->hazards[lair] & (CAVE_WUMPUS | CAVE_BATS))
                add_choices_at(graph, &node, lair);
    }
    graph->nodes[number].end_term = graph->term_count;
}

static double best_choice(const struct graph *graph, const struct node *node, const double *odds)
{
    double best = 0, sum = 0;
    for (int i = node->first_term; i < node->end_term; i++) {
        sum += graph->terms[i].chance * odds[graph->terms[i].node];
        if (graph->terms[i].ends_choice) {
            best = sum > best ? sum : best;
            sum = 0;
        }
    }
    return best;
}

/* Settles the odds of the nodes that have `wumpi` left. These depend only on nodes with as many
 * wumpi or fewer. */
static void settle_layer(const struct graph *graph, int wumpi, double *odds)
{
    for (bool rising = true;
         rising && states_spend(graph->states, graph->node_count + graph->term_count);) {
        rising = false;
        for (int number = graph->node_count - 1; number > WON; number--) {
            if (graph->nodes[number].wumpi != wumpi || odds[number] > 1 - SETTLED)
                continue;
            const double best = best_choice(graph, &graph->nodes[number], odds);
            rising |= best - odds[number] > SETTLED * best;
            odds[number] = best;
        }
    }
}

static double solve(struct graph *graph, const struct cave_game *start)
{
    struct states *states = graph->states;
    add_node(graph, (struct node){0});
    const int first = node_for(graph, start);
    for (int number = first; states_spend(states, 0) && number < graph->node_count; number++) {
        expand(graph, number);
        if (graph->can_win && states->any_win_will_do)
            return 1;
    }
    double *odds = array_new(graph->node_count, sizeof *odds), result = 0;
    if (states_has(states, odds)) {
        odds[WON] = 1;
        for (int wumpi = 1; wumpi <= start->wumpi; wumpi++)
            settle_layer(graph, wumpi, odds);
        result = odds[first] > 1 - PRECISION ? 1 : odds[first]; /* 1 is only ever approached */
    }
    free(odds);
    return result;
}

static double odds_with(struct states *states, const struct cave_game *start, bool only_shoots)
{
    struct graph graph = {.states = states, .position = -1, .only_shoots = only_shoots};
    bool ready = true;
    for (int i = 0; i < STEPS; i++) {
        graph.games[i] = game_clone(start);
        ready &= states_has(states, graph.games[i]);
    }
    const double odds = ready ? solve(&graph, start) : 0;
    for (int i = 0; i < STEPS; i++)
        cave_game_free(graph.games[i]);
    free(graph.nodes);
    free(graph.terms);
    return odds;
}

/* Tries shooting alone first. Most caves are a sure win with no ride and no walking in on a wumpus,
 * and that search is much the smaller. */
static double find_odds(struct states *states, const struct cave_game *start)
{
    const double by_shooting = odds_with(states, start, true);
    if (states->status != CAVE_OK || by_shooting >= 1)
        return by_shooting;
    states_forget(states);
    return odds_with(states, start, false);
}

const struct odds_hooks arrow_odds = {.search = find_odds};

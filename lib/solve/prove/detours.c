/* Visits are struck off, farthest from the route first, for as long as the proof still goes
 * through. They go in batches that halve, so that a large cave sheds most of them at once. */
#include "solve/prove/detours.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "model/walk.h"

enum { NO_VISIT = -1 };

struct visit {
    int wumpi, chamber;
};

struct pruning {
    struct itinerary *itinerary;
    struct proof *proof;
    enum cave_grade level;
    int *order; /* the visits still kept, the least wanted first */
    int count;
    long commands; /* how many the proof takes with the visits kept so far */
    int roosts;    /* how many visits at the front of `order` are to real bats */
};

/* A proof asks about many visits between one kill and the next, so those are laid out by chamber.
 * There are none for 0 wumpi. */
static const bool *wanted_with(void *context, int wumpi)
{
    struct itinerary *itinerary = context;
    const struct listed_visit *visits = itinerary->visits;
    if (!visits)
        return NULL;
    bool *wanted = itinerary->wanted - UNLABELLED;
    if (wumpi == itinerary->wumpi)
        return wanted;
    for (int i = itinerary->first_with[itinerary->wumpi]; i != NO_VISIT; i = visits[i].next)
        wanted[visits[i].chamber] = false;
    for (int i = itinerary->first_with[wumpi]; i != NO_VISIT; i = visits[i].next)
        wanted[visits[i].chamber] = visits[i].is_kept;
    itinerary->wumpi = wumpi;
    return wanted;
}

static bool wants_visit(void *context, int wumpi, int chamber)
{
    struct itinerary *itinerary = context;
    const struct visit visit = {wumpi, chamber};
    if (itinerary->visits)
        return wanted_with(itinerary, wumpi)[chamber];
    itinerary->out_of_memory |= table_add(&itinerary->asked, &visit, sizeof visit) < 0;
    return true;
}

struct visit_filter itinerary_filter(struct itinerary *itinerary)
{
    return (struct visit_filter){wants_visit, wanted_with, itinerary};
}

/* Lists the visits that were asked about, as all kept. False if memory ran out. */
static bool list_visits(struct itinerary *itinerary, const struct cave *cave)
{
    const int wumpi = cave_count(cave, CAVE_WUMPUS);
    itinerary->first_with = array_new(wumpi + 1, sizeof *itinerary->first_with);
    itinerary->wanted = array_new(cave->size - UNLABELLED, sizeof *itinerary->wanted);
    if (!itinerary->first_with || !itinerary->wanted ||
        !(itinerary->visits = array_new(itinerary->asked.count, sizeof *itinerary->visits)))
        return false;
    for (int alive = 0; alive <= wumpi; alive++)
        itinerary->first_with[alive] = NO_VISIT;
    for (int number = 0; number < itinerary->asked.count; number++) {
        struct visit visit;
        memcpy(&visit, table_key(&itinerary->asked, number), sizeof visit);
        itinerary->visits[number] =
            (struct listed_visit){visit.chamber, itinerary->first_with[visit.wumpi], true};
        itinerary->first_with[visit.wumpi] = number;
    }
    return true;
}

/* Ranks the chambers for striking off, lowest first. Those with real bats come first of all, so
 * that the key keeps clear of chance if it can, and then those farthest from the route. */
static void rank_chambers(struct walk *walk, const struct cave_route *route, int *rank)
{
    const struct cave *cave = walk->cave;
    int chamber = cave_entry(cave);
    walk_start(walk, chamber);
    for (int i = 0; i < route->length; i++)
        if (route->commands[i].action == CAVE_MOVE)
            walk_also_from(walk, chamber = cave->leads[chamber][route->commands[i].passage]);
    walk_finish(walk, NULL, 0);
    for (int i = 0; i < walk->count; i++)
        rank[walk->order[i]] = cave->contents[walk->order[i]] & CAVE_BATS ? 0 : cave->size - i;
}

static int rank_of_visit(const struct itinerary *itinerary, const int *rank, int number)
{
    return rank[itinerary->visits[number].chamber];
}

/* A counting sort by the rank of each visit's chamber. */
static bool order_visits(struct pruning *pruning, const struct cave_route *route)
{
    const struct cave *cave = pruning->proof->cave;
    struct walk walk;
    int *rank = array_new(cave->size, sizeof *rank),
        *start = array_new(cave->size + 2, sizeof *start);
    const bool ready = walk_init(&walk, cave, WALK_REACH) && rank && start;
    if (ready) {
        rank_chambers(&walk, route, rank);
        for (int number = 0; number < pruning->count; number++)
            start[rank_of_visit(pruning->itinerary, rank, number) + 1]++;
        pruning->roosts = start[1];
        for (int i = 1; i <= cave->size; i++)
            start[i] += start[i - 1];
        for (int number = 0; number < pruning->count; number++)
            pruning->order[start[rank_of_visit(pruning->itinerary, rank, number)]++] = number;
    }
    walk_free(&walk);
    free(rank);
    free(start);
    return ready;
}

static void keep(const struct pruning *pruning, int first, int count, bool is_kept)
{
    wanted_with(pruning->itinerary, 0); /* so that nothing laid out goes out of date */
    for (int i = first; i < first + count; i++)
        pruning->itinerary->visits[pruning->order[i]].is_kept = is_kept;
}

/* Strikes off what it can of the first `limit` visits, in batches of one size. Doing without
 * a visit can mean a longer way round, which is only worth it to avoid the roosts. */
static enum cave_status strike_batches(struct pruning *pruning, int batch, int limit)
{
    enum cave_status status = CAVE_OK;
    int left = 0;
    for (int first = 0; first < pruning->count && status == CAVE_OK; first += batch) {
        const int count = min_int(batch, pruning->count - first);
        bool wins = false;
        keep(pruning, first, count, false);
        if (first < limit)
            status = prove_level(pruning->proof, pruning->level, &wins);
        if (wins && (pruning->proof->commands <= pruning->commands || limit < pruning->count)) {
            pruning->commands = pruning->proof->commands;
            continue;
        }
        keep(pruning, first, count, true);
        memmove(pruning->order + left, pruning->order + first,
                (size_t)count * sizeof *pruning->order);
        left += count;
    }
    pruning->count = left;
    return status;
}

/* Striking one visit can make an earlier one needless, so single ones are tried until none goes. */
static enum cave_status strike_all(struct pruning *pruning)
{
    enum cave_status status = CAVE_OK;
    if (pruning->roosts > 0)
        status = strike_batches(pruning, pruning->roosts, pruning->roosts);
    for (int batch = max_int(pruning->count / 2, 1); status == CAVE_OK;
         batch = max_int(batch / 2, 1)) {
        const int before = pruning->count;
        status = strike_batches(pruning, batch, before);
        if (batch == 1 && pruning->count == before)
            break;
    }
    return status == CAVE_GAVE_UP ? CAVE_OK : status;
}

static enum cave_status prune(struct pruning *pruning, const struct cave_route *route)
{
    struct itinerary *itinerary = pruning->itinerary;
    pruning->commands = pruning->proof->commands;
    pruning->count = itinerary->asked.count;
    pruning->order = array_new(pruning->count, sizeof *pruning->order);
    const bool ready = !itinerary->out_of_memory && pruning->order &&
                       list_visits(itinerary, pruning->proof->cave) && order_visits(pruning, route);
    const enum cave_status status = ready ? strike_all(pruning) : CAVE_NO_MEMORY;
    free(pruning->order);
    return status;
}

enum cave_status plan_itinerary(struct itinerary *itinerary, struct proof *proof,
                                enum cave_grade level, const struct cave_route *route)
{
    const struct visit_filter filter = itinerary_filter(itinerary);
    struct pruning pruning = {.itinerary = itinerary, .proof = proof, .level = level};
    bool wins;
    itinerary_free(itinerary);
    proof->filter = &filter;
    enum cave_status status = prove_level(proof, level, &wins);
    if (wins)
        status = prune(&pruning, route);
    proof->filter = NULL;
    return status == CAVE_GAVE_UP ? CAVE_OK : status;
}

void itinerary_free(struct itinerary *itinerary)
{
    table_free(&itinerary->asked);
    free(itinerary->visits);
    free(itinerary->first_with);
    free(itinerary->wanted);
    *itinerary = (struct itinerary){0};
}

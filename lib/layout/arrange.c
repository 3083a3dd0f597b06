/* The search for a good drawing. A map that has a regular picture is given it. Otherwise several
 * starts are made, by stress, by flattening a planar map or by untangling, and the promising ones
 * are annealed. The one with the fewest crossings and least crowding is kept, and annealed again to
 * give it air. Effort is counted in sweeps, never in time, so that the result repeats. */
#include <string.h>

#include "base/array.h"
#include "layout/steps.h"

static const struct cost_weights tight = {.easy_spacing = 1.5,
                                          .easy_clearance = 1.6,
                                          .discomfort = 0.01,
                                          .length = 0.02,
                                          .sharp_cosine = 0.7,
                                          .sharpness = 0.15};

static const struct cost_weights airy = {.easy_spacing = 1.8,
                                         .easy_clearance = 2.2,
                                         .discomfort = 0.05,
                                         .length = 0.005,
                                         .sharp_cosine = 0.5,
                                         .sharpness = 0.2};

/* A sparse map uses these in place of `tight` and `airy`: links are springs, and fan out. */
static const struct cost_weights natural = {.easy_spacing = 1.8,
                                            .easy_clearance = 2.2,
                                            .discomfort = 0.1,
                                            .stretch = 0.004,
                                            .sharp_cosine = 0,
                                            .sharpness = 0.3};

#define CLEAR_GAIN 0.2 /* in crossings */
#define FORBIDDEN 1e3  /* as the cost of a crossing */
#define NATURAL_LENGTH (1.3 * LAYOUT_SPACING)
#define HOPELESS 5 /* a tangle that is better traded for crossings */

enum {
    STARTS = 5, /* in a round */
    STRESS_ROUNDS = 3,
    MAX_RIMS = 10,
    ALWAYS_FLAT = 30, /* a planar map up to this size is never given a crossing */
    MAX_WIDENINGS = 20
};

struct placing {
    struct point at[LAYOUT_MAX_SIZE];
};

struct drawing_search {
    struct layout *layout;
    int size;
    bool sparse;   /* more like a tree than a net, and so not to be stretched over the frame */
    bool has_hubs; /* one-way passages have given some spot more than three links */
    enum planarity planarity;
    struct point frame;
    struct rng rng;
    struct placing best;
    double tangle; /* tangle_of() the best drawing */
};

static void save(struct placing *places, const struct layout *layout)
{
    memcpy(places->at, layout->at, (size_t)layout->spots * sizeof *layout->at);
}

static void restore(struct layout *layout, const struct placing *places)
{
    memcpy(layout->at, places->at, (size_t)layout->spots * sizeof *layout->at);
}

/* The passages of a larger cave are longer, so each chamber needs more space to avoid them. */
static struct point frame_for(int size, double aspect)
{
    const double width = sqrt(size * greater(19, 14 + 0.19 * size) / aspect);
    return (struct point){width, width * aspect};
}

static double mean_length(const struct layout *layout)
{
    double sum = 0;
    for (int i = 0; i < layout->link_count; i++)
        sum += distance(layout->at[layout->links[i].a], layout->at[layout->links[i].b]);
    return sum / max_int(layout->link_count, 1);
}

/* A sparse map is put in the middle, and fills only as much of the frame as it needs. */
static void put_in_frame(struct drawing_search *search)
{
    struct layout *layout = search->layout;
    struct point size = search->frame;
    if (search->sparse && mean_length(layout) > 0) {
        const struct point wanted =
            times(size_of(layout_bounds(layout)), NATURAL_LENGTH / mean_length(layout));
        size = (struct point){lesser(size.x, wanted.x), lesser(size.y, wanted.y)};
    }
    layout_stretch(layout, size);
    for (int spot = 0; spot < layout->spots; spot++)
        layout->at[spot] = plus(layout->at[spot], times(minus(search->frame, size), 0.5));
}

/* Anneals the drawing. Unless the map has hubs, one with no crossing never gains any. The annealer
 * counts crossings in single precision, which a very cramped drawing could mislead, so that is
 * checked here. */
static void improve(struct drawing_search *search, struct schedule schedule)
{
    struct layout *layout = search->layout;
    const bool clean = !search->has_hubs && layout_crossings(layout) == 0;
    struct placing before;
    save(&before, layout);
    schedule.weights = search->sparse ? &natural : schedule.weights;
    schedule.crossing = clean ? FORBIDDEN : schedule.crossing;
    anneal(layout, search->frame, &schedule, &search->rng);
    if (clean && layout_crossings(layout) > 0)
        restore(layout, &before);
}

/* The share by which the room or the sharpest angle falls short. */
static double shortage_of(const struct layout *layout)
{
    return 1 - lesser(lesser(layout_room(layout), layout_sharpest(layout) / LAYOUT_ANGLE), 1);
}

/* Scores a drawing: its crossings, and the few more that it would take to make room. In a sparse
 * map long links count too, but for less than one crossing. */
static double tangle_of(const struct drawing_search *search)
{
    const struct layout *layout = search->layout;
    const double excess = search->sparse ? mean_length(layout) / NATURAL_LENGTH - 1 : 0;
    return layout_crossings(layout) + 0.6 * max_int(search->size, 20) * shortage_of(layout) +
           clamp(3 * excess, 0, 0.7);
}

/* Keeps the drawing if it clearly beats the best so far. Otherwise the earlier one stays, as it is
 * likelier to be regular. */
static void consider(struct drawing_search *search)
{
    if (search->planarity == PLANAR && layout_crossings(search->layout) > 0)
        return;
    const double tangle = tangle_of(search);
    if (tangle < search->tangle - CLEAR_GAIN) {
        search->tangle = tangle;
        save(&search->best, search->layout);
    }
}

static int fewest_crossings(const struct drawing_search *search)
{
    return search->planarity == NOT_PLANAR;
}

static bool can_gain(const struct drawing_search *search)
{
    return search->tangle > fewest_crossings(search) + CLEAR_GAIN;
}

/* Anneals a start to make room in it while keeping its form, and considers it for the best. */
static void settle(struct drawing_search *search)
{
    const int sweeps =
        (int)clamp(2 * search->size - 15, 25, lesser(100, 5e6 / squared(search->size)));
    put_in_frame(search);
    improve(search, (struct schedule){&tight, sweeps, {0.1, 0.03}, {0.1, 2}, 1});
    consider(search);
}

/* Settles the most promising of a few starts, of which the first `stressed` are placed by stress
 * and the rest untangled. Of two that cross alike, the one with shorter links is easier to make
 * room in. False if memory ran out. */
static bool try_starts(struct drawing_search *search, int stressed)
{
    struct layout *layout = search->layout;
    struct placing chosen;
    double least = INFINITY;
    for (int start = 0; start < STARTS && least >= fewest_crossings(search) + 1; start++) {
        if (start >= stressed)
            untangle(layout, search->frame, search->size * 3 / 2, &search->rng);
        else if (!place_by_stress(layout, search->frame, &search->rng))
            return false;
        const double promise =
            layout_crossings(layout) + mean_length(layout) / length_of(search->frame);
        if (promise < least) {
            least = promise;
            save(&chosen, layout);
        }
    }
    restore(layout, &chosen);
    if (stressed == STARTS || layout_crossings(layout) < search->tangle - CLEAR_GAIN)
        settle(search);
    return true;
}

/* Effort follows the crossings that remain, up to a limit on rounds, which take cubic time. A map
 * that may be planar gets more, as a needless first crossing is the one most noticed. */
static double rounds_for(const struct drawing_search *search)
{
    const double wanted = 0.4 * squared(search->tangle) + (search->planarity == NOT_PLANAR ? 0 : 6);
    return lesser(wanted, 3.6e5 / pow(search->size, 3));
}

/* Draws a planar map flat, with the longest rim that can be found and then with others. False if
 * every drawing is hopelessly cramped. */
static bool search_flat(struct drawing_search *search, const struct embedding *embedding)
{
    for (int rim = 0; rim < MAX_RIMS && can_gain(search); rim++) {
        flatten(search->layout, embedding, rim == 0 ? 64 : 4, &search->rng);
        settle(search);
    }
    return search->tangle < (search->size <= ALWAYS_FLAT ? INFINITY : HOPELESS);
}

/* Searches for a small map's drawing. A sparse map first gets starts by stress, which keep its own
 * form, unless a seed asks for variety. False if memory ran out. */
static bool search_small(struct drawing_search *search)
{
    struct embedding embedding;
    search->planarity = embed(search->layout, &embedding);
    for (int round = 0; search->sparse && round < STRESS_ROUNDS && can_gain(search); round++)
        if (!try_starts(search, search->layout->seed ? 0 : STARTS))
            return false;
    if (search->planarity == PLANAR) {
        if (search_flat(search, &embedding))
            return true;
        search->planarity = PLANARITY_UNKNOWN;
    }
    for (int round = 0; round < rounds_for(search) && can_gain(search); round++)
        if (!try_starts(search, round == 0 ? 1 : 0))
            return false;
    return true;
}

/* A large map gains more from one long run than from many starts. It begins hot, with chambers free
 * to pass through passages. False if memory ran out. */
static bool search_large(struct drawing_search *search)
{
    const int sweeps = (int)lesser(380, 2e7 / squared(search->size));
    if (!try_starts(search, STARTS))
        return false;
    if (can_gain(search)) {
        improve(search, (struct schedule){&tight, sweeps, {2.5, 0.2}, {0.001, 2}, 1});
        consider(search);
    }
    return true;
}

/* Where chambers are still short of room, a wider frame is better than another crossing. */
static void give_air(struct drawing_search *search)
{
    const int sweeps = (int)lesser(40, 3e6 / squared(search->size));
    improve(search, (struct schedule){&airy, sweeps, {0.04, 0.002}, {1, 3}, 2});
    for (int i = 0; i < MAX_WIDENINGS && shortage_of(search->layout) > 0.02; i++) {
        search->frame = times(search->frame, 1.02);
        layout_scale(search->layout, 1.02);
        const double strictness = search->has_hubs ? 3 * pow(1.5, i) : 3 + i;
        improve(search,
                (struct schedule){&airy, sweeps / 4, {0.01, 0.002}, {strictness, strictness}, 2});
    }
}

/* A little spare room looks well, but more would only make the names small. */
static void finish(struct layout *layout, int top)
{
    const double room = layout_room(layout),
                 scale = room < INFINITY ? clamp(room, 1, 1.1) / room : 1;
    const struct bounds box = layout_bounds(layout);
    const bool upside_down = layout->at[top].y < (box.low.y + box.high.y) / 2;
    layout_scale(layout, upside_down ? -scale : scale);
}

/* Whether any spot has over three links. untangle() heeds only three links of a spot, and such hubs
 * need crossings to have any room. */
static bool has_hubs(const struct layout *layout)
{
    for (int spot = 0; spot < layout->spots; spot++)
        if (degree_of(layout, spot) > CAVE_PASSAGES)
            return true;
    return false;
}

bool layout_arrange(struct layout *layout, double aspect, int top)
{
    const int size = layout_size(layout);
    struct drawing_search search = {.layout = layout,
                                    .size = size,
                                    .sparse = 4 * layout->link_count <= 5 * layout->spots,
                                    .has_hubs = has_hubs(layout),
                                    .frame = frame_for(size, aspect),
                                    .rng =
                                        rng_from_seed(layout->seed ? layout->seed : "", "layout"),
                                    .tangle = INFINITY};
    if (place_regular(layout, search.frame, top))
        return true;
    if (!(size <= MAX_SMALL_SIZE && !search.has_hubs ? search_small(&search)
                                                     : search_large(&search)))
        return false;
    restore(layout, &search.best);
    give_air(&search);
    finish(layout, top);
    return true;
}

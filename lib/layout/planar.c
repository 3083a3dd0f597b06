/* Whether a map can be drawn without a crossing. With at most three links to a spot, the only
 * choice is whether they go round it clockwise or the other way. Each link outside a spanning tree
 * closes a cycle, and two such cycles share at most one path. The map is planar just if the spots
 * can be flipped so that, in every pair, one cycle leaves the other on the side from which it came.
 */
#include "layout/steps.h"

enum { MAX_CYCLES = MAX_SMALL_SIZE / 2 + 1 };

struct tree {
    int reached, parent[MAX_SMALL_SIZE];
    int depth[MAX_SMALL_SIZE]; /* 1 at the root, and 0 if not reached */
};

/* For each spot, the links by which a cycle comes and goes. They are equal at a spot that the cycle
 * does not pass. */
struct cycle {
    unsigned char in[MAX_SMALL_SIZE], out[MAX_SMALL_SIZE];
};

static void grow(struct tree *tree, const struct layout *layout, int spot, int parent)
{
    tree->reached++;
    tree->parent[spot] = parent;
    tree->depth[spot] = tree->depth[parent] + 1;
    for (int i = 0; i < degree_of(layout, spot); i++)
        if (tree->depth[neighbours_of(layout, spot)[i]] == 0)
            grow(tree, layout, neighbours_of(layout, spot)[i], spot);
}

static void add_step(struct cycle *cycle, const struct layout *layout, int from, int to)
{
    cycle->out[from] = (unsigned char)link_towards(layout, from, to);
    cycle->in[to] = (unsigned char)link_towards(layout, to, from);
}

/* The tree was grown depth first, so `upper` is an ancestor of `lower`. */
static struct cycle cycle_of(const struct tree *tree, const struct layout *layout, int upper,
                             int lower)
{
    struct cycle cycle = {0};
    add_step(&cycle, layout, upper, lower);
    for (int spot = lower; spot != upper; spot = tree->parent[spot])
        add_step(&cycle, layout, spot, tree->parent[spot]);
    return cycle;
}

/* Whether `other` joins or leaves `cycle` at the spot. */
static bool forks_at(const struct cycle *cycle, const struct cycle *other, int spot)
{
    return cycle->in[spot] != cycle->out[spot] && other->in[spot] != other->out[spot] &&
           cycle->in[spot] + cycle->out[spot] != other->in[spot] + other->out[spot];
}

/* The side of the cycle on which the spot's third link lies. */
static bool side_at(const struct embedding *embedding, const struct cycle *cycle, int spot)
{
    return ((cycle->in[spot] + 1) % CAVE_PASSAGES == cycle->out[spot]) != embedding->flipped[spot];
}

/* Ties the two spots where the cycles fork into one group, flipping one side if the cycles would
 * cross. False if they are in one group already, and the cycles do cross. */
static bool reconcile(struct embedding *embedding, int spots, const struct cycle *cycle,
                      const struct cycle *other)
{
    int forks[2], count = 0;
    for (int spot = 0; spot < spots && count < 2; spot++)
        if (forks_at(cycle, other, spot))
            forks[count++] = spot;
    if (count < 2)
        return true;
    const bool crossed = side_at(embedding, cycle, forks[0]) != side_at(embedding, cycle, forks[1]);
    const int kept = embedding->group[forks[0]], merged = embedding->group[forks[1]];
    if (kept == merged)
        return !crossed;
    for (int spot = 0; spot < spots; spot++)
        if (embedding->group[spot] == merged) {
            embedding->group[spot] = kept;
            embedding->flipped[spot] ^= crossed;
        }
    return true;
}

enum planarity embed(const struct layout *layout, struct embedding *embedding)
{
    if (layout->spots > MAX_SMALL_SIZE)
        return PLANARITY_UNKNOWN;
    for (int spot = 0; spot < layout->spots; spot++) {
        if (degree_of(layout, spot) == 0 || degree_of(layout, spot) > CAVE_PASSAGES)
            return PLANARITY_UNKNOWN;
        embedding->group[spot] = spot;
        embedding->flipped[spot] = false;
    }
    struct tree tree = {0};
    grow(&tree, layout, 0, 0);
    if (tree.reached < layout->spots)
        return PLANARITY_UNKNOWN;
    struct cycle cycles[MAX_CYCLES];
    int count = 0;
    for (int i = 0; i < layout->link_count; i++) {
        const int a = layout->links[i].a, b = layout->links[i].b;
        if (tree.parent[a] == b || tree.parent[b] == a)
            continue;
        cycles[count] = tree.depth[a] < tree.depth[b] ? cycle_of(&tree, layout, a, b)
                                                      : cycle_of(&tree, layout, b, a);
        for (int earlier = 0; earlier < count; earlier++)
            if (!reconcile(embedding, layout->spots, &cycles[count], &cycles[earlier]))
                return NOT_PLANAR;
        count++;
    }
    return PLANAR;
}

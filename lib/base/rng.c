#include "base/rng.h"

/* The final NUL goes in too, so that ("ab", "c") and ("a", "bc") differ. */
static void absorb(struct rng *rng, const char *text)
{
    do
        rng->state = rng_next(rng) ^ (unsigned char)*text;
    while (*text++);
}

struct rng rng_from_seed(const char *seed, const char *purpose)
{
    struct rng rng = {0};
    absorb(&rng, seed);
    absorb(&rng, purpose);
    return rng;
}

struct rng rng_branch(const struct rng *parent, int attempt)
{
    return (struct rng){scramble(scramble(parent->state) + (uint64_t)attempt)};
}

void rng_sample(struct rng *rng, int *items, int count, int wanted)
{
    for (int i = 0; i < wanted; i++) {
        const int chosen = i + rng_below(rng, count - i);
        const int item = items[chosen];
        items[chosen] = items[i];
        items[i] = item;
    }
}

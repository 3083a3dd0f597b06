/* Seeded random numbers: Steele, Lea and Flood's SplitMix64, with Lemire's unbiased ranges.
 * Every saved seed depends on each bit of this file. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Each purpose has its own stream, so that drawing more for one never shifts another. */
struct rng rng_from_seed(const char *seed, const char *purpose);

/* The stream for one of many attempts. It leaves `parent` as it was. */
struct rng rng_branch(const struct rng *parent, int attempt);

/* Moves `wanted` items to the front, with every choice and order of them equally likely. */
void rng_sample(struct rng *rng, int *items, int count, int wanted);

/* A one-to-one mixing in which each bit of the input sways every bit of the output. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(struct rng *rng)
{
    return scramble(rng->state += 0x9e3779b97f4a7c15U);
}

/* One of 0 to bound - 1, each equally likely. */
static inline int rng_below(struct rng *rng, int bound)
{
    const uint32_t range = (uint32_t)bound;
    for (;;) {
        const uint64_t product = (rng_next(rng) >> 32) * range;
        const uint32_t low = (uint32_t)product;
        if (low >= range || low >= -range % range)
            return (int)(product >> 32);
    }
}

#endif

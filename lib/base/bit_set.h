/* A set of the numbers 0 to 63, such as chambers or tests, with a bit for each. */
#ifndef BASE_BIT_SET_H
#define BASE_BIT_SET_H

#include <stdint.h>

typedef uint64_t bit_set;

/* The set with that one member. */
static inline bit_set only(int member)
{
    return (bit_set)1 << member;
}

static inline int count_members(bit_set set)
{
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

#endif

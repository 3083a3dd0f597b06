/* What a fuzz target provides, to libFuzzer or to replay.c. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), this holds whatever NDEBUG says. */
static inline void insist(bool condition)
{
    if (!condition)
        abort();
}

#endif

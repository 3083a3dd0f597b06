/* A short text that is passed by value, and so needs no freeing. */
#ifndef CAVEMARK_HARNESS_SENTENCE_H
#define CAVEMARK_HARNESS_SENTENCE_H

#include "base/compiler.h"

struct sentence {
    char text[400];
};

struct sentence phrase(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

/* Pinning a game's chance to a number, by preloading the library of preload/. It is built
 * into cavemark, and only on Linux. */
#ifndef CAVEMARK_RUN_PINNING_H
#define CAVEMARK_RUN_PINNING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "common/files/list.h"

#define CHANCE_LIBRARY ".chance.so"

/* The library's bytes, of which there are none where it is not built. */
struct span chance_library(void);

/* Puts the library in a built folder. False with the cause in errno. */
bool pinning_prepare(const char *folder);

/* Sets the variables that pin a game in that folder, or in a copy of it. */
void pin_chance(struct list *variables, const char *folder, uint32_t number);

/* For a process that is about to become a game: puts its memory at the same addresses each time, so
 * that reading what was never set gives the same too. */
void pin_addresses(void);

/* Whether every process of the running game has the library, as a static program has not. */
bool is_library_loaded(void);

#endif

/* The `notes` command. */
#ifndef GAME_NOTES_H
#define GAME_NOTES_H

#include "chase.h"

void tell_notes(const struct voice *voice, const struct chase *chase);

#endif

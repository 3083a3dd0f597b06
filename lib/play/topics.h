/* What a play can say. describe.c, notes.c and hints.c each have their part of it. */
#ifndef PLAY_TOPICS_H
#define PLAY_TOPICS_H

#include "play/session.h"

void tell_opening(struct cave_play *play);
void tell_goal(struct cave_play *play);
void tell_rules(struct cave_play *play);
void tell_help(struct cave_play *play);
void tell_situation(struct cave_play *play);

void tell_notes(struct cave_play *play);

void tell_hint(struct cave_play *play);
void tell_verdict(struct cave_play *play);

/* Keeps the last turn for the adviser to hear when it is wanted. Call this after each turn. */
void queue_for_adviser(struct cave_play *play);

#endif

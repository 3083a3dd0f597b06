/* Reasons, as a teacher would put them. Each writes whole sentences with no line end. */
#ifndef SOLVE_EXPLAIN_REASONS_H
#define SOLVE_EXPLAIN_REASONS_H

#include <stdio.h>

#include "solve/deduce/guess.h"

/* Writes what the hunter calls a chamber, fit for the middle of a sentence. */
struct namer {
    void (*write)(FILE *out, const void *context, int label);
    const void *context;
};

struct speaker {
    FILE *out;
    const struct knowledge *known;
    struct namer namer;
    int *shown; /* by place: the wumpi alive when it was last called safe. NULL allows repeats. */
};

/* Whether this speaker has called a place safe since the last kill. */
static inline bool was_shown_safe(const struct speaker *speaker, int place)
{
    return speaker->shown && speaker->shown[place] == speaker->known->wumpi;
}

/* Writes `text`, with the name of the next place among the arguments for each @ in it. */
void speak(const struct speaker *speaker, const char *text, ...);

/* Writes a sentence such as "There is a smell and a draft in X.", or that there is no warning. */
void speak_warnings(const struct speaker *speaker, int place);

/* Why the last command of a plan is safe. */
void explain_plan(const struct speaker *speaker, const struct plan *plan);

/* These write parts of a sentence: "enter X, which may hold a pit", and "about 3 in 10". */
void speak_proposal(const struct speaker *speaker, const struct guess *guess);
void speak_risk(const struct speaker *speaker, double risk);

/* Why a harmless ride is passed over. A space follows it, for the sentence that must. */
void speak_of_idle_rides(const struct speaker *speaker);

void explain_guess(const struct speaker *speaker, const struct guess *guess);

/* What a place may hold, and which warnings leave that open. */
void explain_doubt(const struct speaker *speaker, int place);

#endif

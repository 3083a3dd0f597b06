/* What each rule set and each hazard is called. Every string is in static storage. */
#ifndef CAVE_RULES_H
#define CAVE_RULES_H

#include <stdbool.h>

#include <cave/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Only the library makes one, and later releases may add fields at the end. */
struct cave_rules_info {
    const char *name;                                 /* as --rules takes it */
    const char *chamber, *passage, *hunter, *missile; /* each takes an s in the plural */
    const char *commands[CAVE_RESIGN + 1];            /* by action; the first letter will do */
    const char *calling_off;                          /* not shooting: "keeps the grenade" */
    bool has_names;       /* the hunter is told this chamber's name, and the three beyond it */
    bool reads_cave_file; /* given no cave, the game is played in caves.dat and not a fresh one */
    bool has_numbers;     /* chambers' numbers replace names, and passages in commands too */
    int range;            /* the chambers that a shot can fly through */
};

/* NULL past the last rule set. */
const struct cave_rules_info *cave_describe_rules(enum cave_rules rules);

/* Later releases may add forms at the end. */
enum cave_word {
    CAVE_WORD_LETTER,         /* W, B, P */
    CAVE_WORD_NAME,           /* wumpus, bats, pit */
    CAVE_WORD_CAPITALS,       /* WUMPUS, BATS, PIT */
    CAVE_WORD_PHRASE,         /* a wumpus, bats, a pit */
    CAVE_WORD_ONE,            /* wumpus, bat, pit */
    CAVE_WORD_MANY,           /* wumpi, bats, pits */
    CAVE_WORD_SHORT_WARNING,  /* smell, bats, draft */
    CAVE_WORD_WARNING,        /* smell, sound of bats, draft */
    CAVE_WORD_WARNING_PHRASE, /* a smell, a sound of bats, a draft */
    CAVE_WORD_LONG_WARNING    /* smell of wumpus, sound of bats, draft */
};

/* The one hazard among `contents` that would act first on a hunter, or 0. */
unsigned cave_gravest_hazard(unsigned contents);

/* A word for the gravest hazard among `contents`. NULL if there is none, or no such form. */
const char *cave_hazard_word(unsigned contents, enum cave_word form);

#ifdef __cplusplus
}
#endif

#endif

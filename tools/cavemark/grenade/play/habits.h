/* What the earlier tests have found out about a program, so that the later ones can go along with
 * an honest reading or work round a fault. A test that reads a field comes after those that set it.
 */
#ifndef CAVEMARK_GRENADE_PLAY_HABITS_H
#define CAVEMARK_GRENADE_PLAY_HABITS_H

#include <stdbool.h>

#include "cavemark/harness/sentence.h"
#include "rules/hazards.h"

/* The habits that a test finds by trying each value in turn. A value of 0 is the plainest. */
enum habit {
    HABIT_NONE,
    HABIT_PAUSES_AFTER_MOVE, /* each of these three is a number of times to press Enter */
    HABIT_PAUSES_AFTER_RIDE,
    HABIT_PAUSES_AFTER_THROW,
    HABIT_SORTS_PASSAGES,
    HABIT_MOVE_NUMBERS,  /* an enum passage_numbering */
    HABIT_THROW_NUMBERS, /* the same, where 0 is as for moves */
    HABIT_FOLLOWS_GRENADE,
    HABIT_CONFIRMS, /* 1, 2 or 3 if resigning is confirmed with y, yes or Y */
    HABIT_COUNT
};

enum passage_numbering {
    NUMBERING_USUAL,
    NUMBERING_FROM_ONE,
    NUMBERING_FROM_ZERO,
    NUMBERING_ROTATED,
    NUMBERING_BACKWARDS,
    NUMBERING_BY_CHAMBER
};

enum { CUE_ROOM = 80 };

struct habits {
    int first_number;   /* of the chambers in caves.dat */
    char cave_file[64]; /* another name by which it opens that file, or empty */
    int value[HABIT_COUNT];
    struct sentence opening; /* the lines that get past its introduction */
    bool answers_letters;    /* see struct dialogue */
    bool ignores_entry;      /* and starts at `usual_start` */
    int usual_start;
    int least_score;      /* of its reports, as place_in() scores them */
    bool hides_unvisited; /* it names only the neighbours that have been visited */
    bool names_own_last;  /* and names its own chamber after them */
    bool reads_all;       /* until this is known, walks keep out of the first and last chambers */
    bool reports_throws, reports_rides; /* so a reply with no report has a pause in it */
    bool lacks_grenades;                /* so caves get more wumpi, to supply them */
    bool starts_with_two;               /* it has two grenades against one wumpus */
    bool enters_blast;                  /* a woken wumpus has been seen in the blast's chamber */

    char cues[HAZARD_KINDS][CUE_ROOM]; /* the words of each warning, or empty if it has none */
    unsigned deaf[HAZARD_KINDS];       /* a bit for each passage through which it is missed */
    bool warns_once;                   /* it warns only on the first visit to a chamber */
    unsigned masked;                   /* hazards whose warning cannot be trusted beside another */
    unsigned miscounted;               /* hazards of which it cannot keep several */
};

#endif

/* A cave: numbered chambers, each with a name, contents and three passages.
 *
 * Throughout the library chambers are indexed from 0 to cave_size() - 1 and passages from 0 to 2.
 * People see a chamber as its index plus cave_first_number(), and a passage as its index plus 1.
 * A rule set, action, shape or difficulty that this release does not know is CAVE_UNSUITABLE.
 * The library keeps no global state, never exits, and writes only to a stream that it is given. */
#ifndef CAVE_CAVE_H
#define CAVE_CAVE_H

#ifdef __cplusplus
extern "C" {
#endif

#define CAVE_VERSION "1.0.0"

enum {
    CAVE_PASSAGES = 3,
    CAVE_NOWHERE = -1, /* in place of a chamber or a passage: there is none */
    CAVE_MAX_CHAMBERS = 1000000,
    CAVE_MAX_NAME = 200 /* bytes */
};

enum cave_status {
    CAVE_OK,
    CAVE_NO_MEMORY,
    CAVE_IO_ERROR,   /* errno has the cause */
    CAVE_UNSUITABLE, /* the cave or an argument is not what the function asks for */
    CAVE_IMPOSSIBLE, /* no cave can meet the request */
    CAVE_GAVE_UP,    /* a search reached its work limit */
    CAVE_NO_DECODER  /* text goes beyond ASCII, and iconv_open() failed */
};

enum cave_rules { CAVE_RULES_GRENADE, CAVE_RULES_ARROW, CAVE_RULES_CLASSIC };

/* A chamber's contents are a set of these; an empty chamber has none. */
enum cave_content {
    CAVE_HUNTER = 1,
    CAVE_WUMPUS = 2,
    CAVE_BATS = 4,
    CAVE_PIT = 8,
    CAVE_HAZARDS = CAVE_WUMPUS | CAVE_BATS | CAVE_PIT
};

/* Made by cave_read() or cave_generate(), and never changed afterwards. */
struct cave;

/* Accepts NULL, as every cave_*_free() does. */
void cave_free(struct cave *cave);

int cave_size(const struct cave *cave);

/* 0 or 1: the number that the cave's file gives its first chamber. */
int cave_first_number(const struct cave *cave);

/* A chamber's name: UTF-8 with no control character, never empty, and owned by the cave. */
const char *cave_name(const struct cave *cave, int chamber);

unsigned cave_contents(const struct cave *cave, int chamber);

/* The hazards in the chambers that this one's passages lead to. */
unsigned cave_warnings(const struct cave *cave, int chamber);

/* The chamber at the far end, or CAVE_NOWHERE in a faulty cave. */
int cave_leads_to(const struct cave *cave, int chamber, int passage);

/* The same passage as the far end numbers it, or CAVE_NOWHERE if it is one-way. Of two passages
 * between the same chambers, the first at one end is the first at the other. A passage to its own
 * chamber is its own way back. */
int cave_passage_back(const struct cave *cave, int chamber, int passage);

/* The first chamber that holds the hunter, or CAVE_NOWHERE. Takes linear time. */
int cave_entry(const struct cave *cave);

/* How many chambers hold any of `contents`. Takes linear time. */
int cave_count(const struct cave *cave, unsigned contents);

/* A short phrase in English for a status, in static storage. */
const char *cave_status_text(enum cave_status status);

#ifdef __cplusplus
}
#endif

#endif

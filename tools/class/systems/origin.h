/* What the names in a learning system's bulk download say about each piece of work. */
#ifndef CLASS_SYSTEMS_ORIGIN_H
#define CLASS_SYSTEMS_ORIGIN_H

#include <stdbool.h>
#include <stdint.h>

/* A name may fit two systems, and then the earlier is the likelier. */
enum system { NO_SYSTEM, MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS, SYSTEM_COUNT };

extern const char *const system_names[SYSTEM_COUNT];

/* Whether the items of its download are all files. */
static inline bool is_flat(enum system system)
{
    return system == CANVAS || system == BLACKBOARD;
}

/* It owns its texts, which are safe to show, and empty where the system does not say. */
struct origin {
    enum system system;
    char *label;     /* how the names of the work's files start, as "yewdi_4021" */
    char *key;       /* the part of that which is the same in every download, as "4021" */
    char *name;      /* of a student or a group, as the system spells it */
    char *login;     /* from Blackboard's receipt */
    char *reply_to;  /* the folder for feedback or, in Canvas, its file */
    int64_t attempt; /* which is greater for a later one, or 0 */
    bool is_late;
};

/* Reads the name of a file or folder at the top of that system's download. Returns the part of it
 * that is the student's own name for the file, which may be empty. If the name does not fit, it
 * returns NULL and leaves *origin alone. */
const char *read_item_name(enum system system, const char *item, struct origin *origin);

bool fits_system(enum system system, const char *item);

/* For work that came some other way. */
struct origin plain_origin(const char *name, const char *key);

/* Takes the name and the login from the first line of a Blackboard receipt. */
void read_receipt(struct origin *origin, const char *line);

/* Returns a text that is equal for two origins of one student's work. The caller frees it. */
char *origin_key(const struct origin *origin);

struct origin origin_copy(const struct origin *origin);
void origin_free(struct origin *origin);

#endif

/* caves.dat in and out. Reading a file also checks it, and gives a report of findings. */
#ifndef CAVE_FILE_H
#define CAVE_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <cave/cave.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add codes at the end. */
enum cave_code {
    CAVE_CODE_ENCODING,
    CAVE_CODE_TOO_LARGE,
    CAVE_CODE_NO_COUNT,
    CAVE_CODE_WRONG_COUNT,
    CAVE_CODE_ODD_COUNT,
    CAVE_CODE_BAD_ROW,
    CAVE_CODE_BAD_STATUS,
    CAVE_CODE_NO_STATUS,
    CAVE_CODE_BAD_NUMBER,
    CAVE_CODE_DUPLICATE_CHAMBER,
    CAVE_CODE_MISSING_CHAMBER,
    CAVE_CODE_DEGREE,
    CAVE_CODE_NO_SUCH_CHAMBER,
    CAVE_CODE_NO_NAME,
    CAVE_CODE_BAD_NAME,
    CAVE_CODE_ONE_WAY,
    CAVE_CODE_SELF_LOOP,
    CAVE_CODE_DOUBLE_PASSAGE,
    CAVE_CODE_DISCONNECTED,
    CAVE_CODE_NO_HUNTER,
    CAVE_CODE_MANY_HUNTERS,
    CAVE_CODE_UNSAFE_ENTRY,
    CAVE_CODE_NO_WUMPUS,
    CAVE_CODE_FOURTH_PASSAGE,
    CAVE_CODE_DUPLICATE_NAME,
    CAVE_CODE_HOPELESS,
    CAVE_CODE_NOT_PLAIN,
    CAVE_CODE_SYNTAX, /* only the programs give this and the next two */
    CAVE_CODE_DOUBTFUL_NAME,
    CAVE_CODE_NOT_A_RING
};

#define CAVE_CODE_BIT(code) ((uint64_t)1 << (code))

enum cave_severity { CAVE_ERROR, CAVE_WARNING };

/* Its strings belong to the report. Only `source` can hold a control character. */
struct cave_finding {
    enum cave_code code;
    enum cave_severity severity;
    int line, column;     /* from 1, the column in characters; 0 for the whole file */
    int chamber, passage; /* where on the map, each CAVE_NOWHERE if it does not apply */
    const char *message;  /* what is wrong */
    const char *hint;     /* what to do */
    const char *source;   /* the line as it was typed, or NULL */
    const char *repair;   /* what CAVE_READ_REPAIR does about it, or NULL if nothing is certain */
};

enum cave_read_flag {
    CAVE_READ_STRICT = 1, /* also report not-plain */
    CAVE_READ_REPAIR = 2, /* apply every certain repair to the cave */
    CAVE_READ_MAP = 4     /* ignore the statuses, and let names be missing */
};

/* All zeros is the usual reading, under the grenade rules. */
struct cave_read_options {
    enum cave_rules rules;
    unsigned flags;
    uint64_t allowed; /* the CAVE_CODE_BIT of each playable fault to accept in silence */
};

struct cave_report {
    struct cave *cave; /* NULL unless every row was understood; set it to NULL to keep it */
    bool playable;     /* a game is well defined, once a bare map has its hunter and hazards */
    bool bare;         /* the file has no status column */
    int errors;        /* the file is valid if there are none */
    int warnings;
    int repairable;    /* the errors that have a certain repair */
    int skipped_lines; /* comments, titles and headers, which cave_write() does not keep */
    int listed;        /* at most 100: errors first, if some must be left out */
    const struct cave_finding *findings; /* in line order */
};

/* Reads to the end of `in`, or to the first limit that it passes, in time and memory linear in
 * what was read. A faulty file is still CAVE_OK: see the report. `options` may be NULL. */
enum cave_status cave_read(FILE *in, const struct cave_read_options *options,
                           struct cave_report **report);

/* Frees the report's cave too. */
void cave_report_free(struct cave_report *report);

/* Writes the plain form. CAVE_UNSUITABLE, with nothing written, if a passage leads nowhere. */
enum cave_status cave_write(const struct cave *cave, FILE *out);

/* The code as people see it, such as "one-way", or NULL past the last code. */
const char *cave_code_name(enum cave_code code);

#ifdef __cplusplus
}
#endif

#endif

/* A file as it was typed, before anything is judged: its count, its rows and its other lines.
 *
 * One pass sorts the lines by kind. Prose is a title above the first row, and a bad row below it.
 * The count is the last lone number above the rows, or failing that the first below them. At the
 * end, the commonest shape of row becomes the file's, and the rows and the first lines show whether
 * the file is in some other format. Of a program's dump, only the stretch with its rows is kept. */
#ifndef FORMAT_DRAFT_H
#define FORMAT_DRAFT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/pool.h"
#include "format/formats.h"
#include "format/lines.h"
#include "format/resemblance.h"

#define NAME_TOO_LONG "this name is longer than the limit of 200 bytes"

enum { NO_TEXT = -1, MAX_KEPT_LINES = 100 };

/* A line that may have to be shown. `number` is 0 if there is no such line. */
struct kept_line {
    int number;
    int source; /* offset in the draft's `sources`, or NO_TEXT */
};

enum row_flag { ROW_BAD_STATUS = 1, ROW_BAD_NAME = 2, ROW_QUOTED_NAME = 4, ROW_DUMPED = 8 };

struct row {
    /* A row in the plain form keeps no source, since the writer can make it again. That halves
     * the memory for a large file. */
    struct kept_line line;
    int number; /* like each passage, a struct field's `number` */
    int passages[CAVE_PASSAGES];
    int name; /* offset in `names`, or NO_TEXT; each control character has become ? */
    uint8_t contents, flags, shape;
};

/* Something wrong with a line, `offset` bytes in. `what` is NULL if nothing is. */
struct line_problem {
    const char *what;
    struct kept_line line;
    int offset;
};

struct draft {
    struct row *rows;
    int row_count, row_capacity;
    enum row_shape shape; /* of most rows */
    struct pool names, sources;

    int count;
    struct kept_line count_line;
    struct kept_line bad_rows[MAX_KEPT_LINES]; /* the first few */
    int bad_row_count;
    int rows_above_prose; /* those that a bad row follows */
    int skipped_lines;
    bool is_dump;
    bool is_other_format;      /* if so, the rows and the count mean nothing */
    enum format resembles;     /* FORMAT_DAT if it is like none of the toolkit's others */
    const char *unread_format; /* as unread_format_of() gives it for the first line */

    struct line_problem refusal; /* why reading stopped early */
    bool is_not_text;            /* the refusal is of the encoding, and not for a limit */
    struct line_problem unplain; /* the first departure from the plain form */
};

/* Reads a stream into `draft`. Whatever it returns, draft_free() must follow. */
enum cave_status draft_read(struct draft *draft, FILE *in);
void draft_free(struct draft *draft);

/* Turns the line reader's last `result` into a status. Bad text or a passed limit is CAVE_OK, and
 * is noted as the draft's refusal. */
enum cave_status draft_end(struct draft *draft, const struct line_reader *lines,
                           enum line_result result);

/* Turns each control character into ?, and returns the new length. */
int mask_controls(char *name, int length);

#endif

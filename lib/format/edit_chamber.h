/* Changing one chamber in the text of a caves.dat or a sketch, and leaving the rest as typed. */
#ifndef FORMAT_EDIT_CHAMBER_H
#define FORMAT_EDIT_CHAMBER_H

#include <stdio.h>

#include <cave/file.h>

#include "format/formats.h"

struct chamber_edit {
    int chamber;
    const char *name;  /* NULL to keep it; or else up to CAVE_MAX_NAME bytes, on one line */
    unsigned contents; /* the hunter leaves any other chamber to come here */
};

/* Writes `text` with the edit made. Its lines must end in LF, and `report` must be about it and
 * have a cave. Some names change what a line means, such as another chamber's in a sketch, so the
 * caller should read the result. */
void write_edited(FILE *out, const char *text, enum format format, const struct cave_report *report,
                  struct chamber_edit edit);

#endif

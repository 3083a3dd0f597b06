/* The line of each passage, and the places of the numbers at its ends. Lengths are in radii. */
#ifndef CAVEDOT_TRACKS_H
#define CAVEDOT_TRACKS_H

#include "curve.h"
#include "layout/layout.h"
#include "subject.h"

#define ARROW_LENGTH 0.34

enum track_kind { TRACK_TWO_WAY, TRACK_ONE_WAY, TRACK_LOOP, TRACK_STUB };

struct track_end {
    int chamber; /* CAVE_NOWHERE at the far end of a stub */
    int passage; /* CAVE_NOWHERE at an end with no number */
};

struct track {
    enum track_kind kind;
    struct track_end ends[2];
    struct curve line; /* from outline to outline, or to the back of the arrowhead */
    struct point tip;  /* of the arrowhead, or the centre of a stub's end */
};

static inline bool has_arrowhead(const struct track *track)
{
    return track->kind == TRACK_ONE_WAY || track->kind == TRACK_LOOP;
}

struct disc {
    bool placed;
    struct point at;
};

struct tracks {
    struct track *all;
    int count;
    struct disc (*discs)[CAVE_PASSAGES]; /* by chamber */
};

struct tracks lay_tracks(const struct subject *subject, const struct layout *layout);
void tracks_free(struct tracks *tracks);

#endif

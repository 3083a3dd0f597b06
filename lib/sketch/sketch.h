/* A cave as a list of passages, which is how every format but caves.dat has it. A reader notes
 * chambers and passages as it meets them, and they are then checked in the author's own names. */
#ifndef SKETCH_SKETCH_H
#define SKETCH_SKETCH_H

#include <stdbool.h>

#include "base/table.h"
#include "check/findings.h"
#include "format/edge_line.h"

/* Enough for the largest cave, with each passage given from both ends. */
enum { MAX_SKETCHED = CAVE_PASSAGES * CAVE_MAX_CHAMBERS };

#define TOO_MANY_CHAMBERS "there are more chambers than the limit of 1,000,000"
#define TOO_MANY_PASSAGES "there are more passages than the limit of 1,000,000 chambers can have"

struct sketch_chamber {
    struct chamber_mentions mentions;
    int name;   /* in the draft's names */
    int number; /* its ID if that is a number, and otherwise negative */
    uint8_t contents;
    bool has_label;
};

struct sketch_passage {
    int ends[2];
    struct mention at;
};

struct sketch {
    struct check *check;
    struct table ids; /* as they print, in the order of `chambers` */
    struct sketch_chamber *chambers;
    struct sketch_passage *passages;
    int chamber_capacity, passage_count, passage_capacity;
    uint8_t *marks; /* for the bytes of the draft's sources, or NULL if no dash needs one */
    struct kept_line dashed_title;  /* a line that was skipped, though it could be a passage */
    struct kept_line doubted_title; /* a line that was skipped, though it has a chamber or a dash */
    struct kept_line doubted_pair;  /* two words that were taken for a passage, among dashes */
    bool has_gaps;                  /* some of the file was not understood */
};

struct sketch_reader {
    enum format format;
    enum cave_status (*read)(struct sketch *sketch, FILE *in);
};

extern const struct sketch_reader edges_reader, graph6_reader;

/* As read_cave(), for a file in the format that `reader` reads. */
enum cave_status read_sketch(const struct sketch_reader *reader, FILE *in,
                             const struct cave_read_options *options,
                             const struct front_end *front_end, struct cave_report **report);

/* The functions from here on are for readers. They add nothing to the cave once a limit is passed
 * or memory has run out, which is when this one returns false. */
static inline bool sketch_goes_on(const struct sketch *sketch)
{
    return !sketch->check->draft.refusal.what && !sketch->check->out_of_memory;
}

void sketch_refuse(struct sketch *sketch, const char *limit, struct mention at);

/* Opens a finding about text that was not understood, and notes that the sketch has gaps. */
void sketch_misread(struct sketch *sketch, enum cave_code code, struct mention at);

/* As lines_next(), but ends at once if the first line is in one of nauty's unread formats. */
enum line_result sketch_next_line(struct sketch *sketch, struct line_reader *lines);

/* Keeps a line, to be shown in findings. */
struct kept_line sketch_keep(struct sketch *sketch, int number, const char *text, int length);

static inline const char *kept_text(const struct sketch *sketch, struct kept_line line)
{
    return sketch->check->draft.sources.bytes + line.source;
}

static inline struct edge_line open_kept_line(const struct sketch *sketch, struct kept_line line)
{
    return edge_line_open(kept_text(sketch, line),
                          sketch->marks ? sketch->marks + line.source : NULL);
}

/* The chamber with this ID, added if it is new; CAVE_NOWHERE if the sketch cannot go on. The ID is
 * also the chamber's name until it is given a label. */
int sketch_chamber(struct sketch *sketch, const char *id, struct mention at);
void sketch_label(struct sketch *sketch, int chamber, const char *label);
void sketch_join(struct sketch *sketch, int from, int to, struct mention at);
void sketch_place(struct sketch *sketch, int chamber, unsigned contents, struct mention at);

/* Reports a status that is unknown, and returns what it was taken to mean. */
unsigned sketch_guess_status(struct sketch *sketch, const char *text, int length,
                             struct mention at);

#endif

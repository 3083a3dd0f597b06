/* The IDs by which a student is known. Each is a text such as "login=dyew", so that it can be equal
 * only to another of its kind. */
#ifndef CLASS_IDENTITY_H
#define CLASS_IDENTITY_H

#include "common/files/list.h"

enum id_kind {
    ID_LOGIN,
    ID_GITHUB,
    ID_ADDRESS,
    ID_NUMBER, /* the institution's */
    ID_SYSTEM, /* the learning system's own number */
    RECORDED_KINDS,
    ID_NAME = RECORDED_KINDS,
    ID_OTHER /* that of a list, or of a column whose title is not known */
};

/* Adds an ID of one of the RECORDED_KINDS. Its spaces are left out. */
void ids_add(struct list *ids, enum id_kind kind, const char *value);

enum id_kind id_kind_of(const char *id);
const char *id_value(const char *id);

/* Returns a bit for each kind that is among the IDs. */
unsigned kinds_in(const struct list *ids);

/* Returns a bit for each kind of which the two lists share an ID. */
unsigned kinds_agreeing(const struct list *ids, const struct list *others);

/* Returns the ID that `id` once was, if it has been replaced by another of its kind; or NULL. */
const char *former_id(const char *id);

/* Adds the `old` IDs, as former ones if `ids` has others of their kind. It also puts back leading
 * zeros that were lost. */
void ids_inherit(struct list *ids, const struct list *old);

/* Returns a key that is equal for two IDs, or two values, that differ only in letter case or in
 * characters that cannot be seen. A loose key also ignores the zeros that start a number, which
 * spreadsheets drop, and a ".0" after it. The caller frees it. */
char *id_key(const char *id, bool is_loose);

/* Whether `value` is `old` without some of its leading zeros. */
bool has_lost_zeros(const char *value, const char *old);

/* Returns a key that is equal for "Yew, Di" and "di yew". The caller frees it. */
char *name_key(const char *name);

/* Whether a text has any of those lower-case words, which are parted by spaces. */
bool has_word_of(const char *text, const char *words);

/* What a cell looks like. The examples are "d@x.org", "0041", "7,5%", "2.02511E+11", "n/a" or
 * nothing, and Moodle's "Participant 501" or "Teilnehmer/in501". */
bool is_address(const char *cell);
bool is_whole_number(const char *cell);
bool is_figure(const char *cell);
bool is_rounded(const char *cell);
bool is_placeholder(const char *cell);
bool is_participant(const char *cell);

#endif

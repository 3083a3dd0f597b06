/* Characters, their widths and their likenesses, from utf8proc and so in any locale. */
#ifndef COMMON_CLI_UNICODE_H
#define COMMON_CLI_UNICODE_H

#include <stdint.h>

#include "model/model.h"

struct character {
    int32_t code; /* negative for a byte that is not UTF-8 */
    int bytes;
    int cells; /* on a terminal: 0 for an accent, and 2 in Chinese */
};

struct character first_character(const char *text);

int text_columns(const char *text);

/* An appearance_fn: accents are composed, invisible characters dropped, and spaces made plain. */
const char *name_appearance(const char *name, struct appearance *room);

/* Returns the text without the characters that print as nothing or change the direction, and with
 * all spaces plain. The caller frees it. */
char *visible_text(const char *text);

/* Returns a key that is equal for names that a file system may take as one, by case or by how
 * accents are composed. The caller frees it. */
char *caseless(const char *text);

/* Returns the text in lower case and without accents, for sorting. The caller frees it. */
char *plain_letters(const char *text);

#endif

/* Commands as people type them. Saved games depend on this language: it may grow, never change. */
#ifndef RULES_TYPED_COMMAND_H
#define RULES_TYPED_COMMAND_H

#include <stdio.h>

#include <cave/rules.h>

#include "rules/turn.h"

/* An action, with a passage's number or, in a game that goes by numbers, those of chambers. */
struct typed_command {
    enum cave_action action;
    int count; /* of the numbers; 0 if there are none, or too many, or one is out of bounds */
    int numbers[CAVE_MAX_RANGE];
};

/* Returns `text` past `word`, in any letter case, and the spaces around it. Returns NULL unless
 * `text` starts with that whole word. */
const char *skip_word(const char *text, const char *word);

/* Reads a typed command from the start of `text`. Returns what follows it, or NULL if `text` does
 * not start with a command. */
const char *read_typed_command(const char *text, const struct cave_rules_info *rules,
                               struct typed_command *typed);

enum refusal { NOT_REFUSED, NO_SUCH_CHAMBER, NO_SUCH_PASSAGE, TURNS_BACK };

/* Sets *turn to what a typed command with its numbers means, for a hunter in the chamber `from`.
 * Returns why it cannot be played, or NOT_REFUSED. */
enum refusal turn_for_typed(struct turn *turn, const struct typed_command *typed,
                            const struct cave *cave, enum cave_rules rules, int from);

struct command_text {
    char text[sizeof "s" + CAVE_MAX_RANGE * sizeof "1000000"];
};

/* These two spell a command as it is typed: "m 2", "s 11 10 2" or "r". */
struct command_text typed_text(const struct typed_command *typed, enum cave_rules rules);
struct command_text command_text(struct cave_command command, const struct cave *cave,
                                 enum cave_rules rules, int from);

/* Where a command leaves the hunter, if no bats take a hand. */
int chamber_after(struct cave_command command, const struct cave *cave, int from);

/* Writes a route that starts at the entry, as "m 2, m 1, t 3", with no line end. */
void write_commands(FILE *out, const struct cave_command *commands, int count,
                    const struct cave *cave, enum cave_rules rules);

#endif

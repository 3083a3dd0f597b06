/* What the page can ask for. A job is a command line; it answers on standard output, in the shapes
 * that page/engine/answers.ts declares, and remarks on standard error. An instance of the module
 * runs one job and is thrown away, or else `wumpus` and then that game's turns. */
#ifndef WEB_JOBS_H
#define WEB_JOBS_H

#include "toolkit.h"

/* Past this, a map is too slow to untangle and too large to read. */
enum { MOST_CHAMBERS = 200 };

/* wumpus OPTION...   starts a game, with the options of the program
 * obey LINE...       commands, or "tidy ASPECT", which arranges the map afresh
 * reveal ASPECT      the whole cave, once the game is over */
enum exit_status start_game(int argc, char *argv[]);
enum exit_status obey_lines(int argc, char *argv[]);
enum exit_status reveal_cave(int argc, char *argv[]);

/* Each of these takes RULES and FILE, and the last two answer with the file's new text.
 * check, open (which checks a file that was picked), grade, draw ASPECT, repair,
 * edit CHAMBER STATUS [NAME] */
enum exit_status check_draft(int argc, char *argv[]);
enum exit_status check_picked_file(int argc, char *argv[]);
enum exit_status grade_draft(int argc, char *argv[]);
enum exit_status draw_draft(int argc, char *argv[]);
enum exit_status repair_draft(int argc, char *argv[]);
enum exit_status edit_chamber(int argc, char *argv[]);

/* The words and the choices that the page's forms offer. */
enum exit_status describe_library(int argc, char *argv[]);

/* Words the hints for a file outside the editor, which has only its name to give its format. */
void tell_formats_by_ending(void);

/* Returns false, after a remark, if `chambers` is more than MOST_CHAMBERS. */
bool fits_page(int chambers);

#endif

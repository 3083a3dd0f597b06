/* All that the page takes from the rest of the toolkit, beyond the library's public headers. No
 * other file of the engine includes any of it. WEB_SOURCES in web.mk lists the programs' files
 * behind it, and browser.c stands in for those that need an operating system. */
#ifndef WEB_TOOLKIT_H
#define WEB_TOOLKIT_H

/* From the library: the choices on the forms, maps, editing a cave's text, and grades. */
#include "base/array.h"
#include "base/text.h"
#include "check/codes.h"
#include "format/edit_chamber.h"
#include "format/export.h"
#include "format/status.h"
#include "generate/recipe.h"
#include "generate/shapes.h"
#include "layout/curved_map.h"
#include "rules/flight.h"
#include "rules/hazards.h"
#include "rules/typed_command.h"
#include "solve/explain/grading.h"

/* From the programs: remarks, reading a cave, and what cavegen and wumpus do with their options. */
#include "cavegen/single.h"
#include "common/cli/buffer.h"
#include "common/files/input.h"
#include "current_game.h"

/* What browser.c defines, along with guard_input(). */
#include "common/cli/front_end.h"
#include "common/cli/print_findings.h"
#include "common/cli/progress.h"

#endif

#include "additions.h"

#include <stdlib.h>

#include "base/text.h"
#include "common/cli/cli.h"
#include "common/cli/short_list.h"
#include "rules/hazards.h"

static void tell(struct short_list *list, const char *verb, const char *one, const char *many,
                 bool in_names)
{
    char *items = short_list_close(list);
    if (items)
        cli_note("%s %d %s%s%s", verb, list->count, plural(list->count, one, many),
                 in_names ? ": " : " in each cave", in_names ? items : "");
    free(items);
}

static unsigned contents_before(const struct cave *from, int chamber)
{
    return chamber < from->size ? from->contents[chamber] : 0;
}

static void tell_chambers(const struct cave *from, const struct cave *cave, bool in_names)
{
    struct short_list added = {0}, named = {0};
    for (int chamber = 0; chamber < cave->size; chamber++) {
        FILE *out = chamber >= from->size                            ? short_list_next(&added)
                    : contents_before(from, chamber) & MARK_NAMELESS ? short_list_next(&named)
                                                                     : NULL;
        if (out)
            fputs(cave_name(cave, chamber), out);
    }
    tell(&named, "named", "chamber", "chambers", in_names);
    tell(&added, "added", "chamber", "chambers", in_names);
}

static bool was_there(const struct cave *from, int chamber, int passage)
{
    return chamber < from->size && from->leads[chamber][passage] != CAVE_NOWHERE;
}

/* Tells of the new passages. The two halves of a rerouted passage are left to tell_reroutes(): old
 * chambers have the lower numbers, so each half is met at an old chamber's end, which was there. */
static void tell_passages(const struct cave *from, const struct cave *cave, bool in_names)
{
    struct short_list added = {0};
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int far = cave->leads[chamber][passage];
            FILE *out = far > chamber && !was_there(from, chamber, passage)
                            ? short_list_next(&added)
                            : NULL;
            if (out)
                fprintf(out, "%s - %s", cave_name(cave, chamber), cave_name(cave, far));
        }
    tell(&added, "added", "passage", "passages", in_names);
}

static void tell_contents(const struct cave *from, const struct cave *cave, bool in_names)
{
    for (unsigned contents = CAVE_HUNTER; contents <= CAVE_PIT; contents <<= 1) {
        struct short_list placed = {0};
        for (int chamber = 0; chamber < cave->size; chamber++) {
            const bool is_new =
                cave->contents[chamber] & ~contents_before(from, chamber) & contents;
            FILE *out = is_new ? short_list_next(&placed) : NULL;
            if (out)
                fputs(cave_name(cave, chamber), out);
        }
        tell(&placed, "placed", contents == CAVE_HUNTER ? "hunter" : counted_hazard(contents, 1),
             counted_hazard(contents, 2), in_names);
    }
}

void tell_reroutes(const struct cave *from, const struct cave *cave, const char *whose)
{
    for (int chamber = 0; chamber < from->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int far = from->leads[chamber][passage], middle = cave->leads[chamber][passage];
            if (far > chamber && middle != far)
                cli_note("%s%srerouted %s - %s through %s", whose ? whose : "", whose ? ": " : "",
                         cave_name(cave, chamber), cave_name(cave, far), cave_name(cave, middle));
        }
}

void tell_additions(const struct cave *from, const struct cave *cave)
{
    tell_chambers(from, cave, true);
    tell_reroutes(from, cave, NULL);
    tell_passages(from, cave, true);
    tell_contents(from, cave, true);
}

void count_additions(const struct cave *from, const struct cave *cave)
{
    tell_chambers(from, cave, false);
    tell_passages(from, cave, false);
    tell_contents(from, cave, false);
}

#include "model/model.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"

struct cave *model_new(int size, int first_number)
{
    struct cave *cave = malloc(sizeof *cave);
    if (!cave)
        return NULL;
    *cave = (struct cave){
        .size = size,
        .first_number = first_number,
        .leads = array_new(size, sizeof *cave->leads),
        .contents = array_new(size, sizeof *cave->contents),
        .name_at = array_new(size, sizeof *cave->name_at),
    };
    if (cave->leads && cave->contents && cave->name_at)
        return cave;
    cave_free(cave);
    return NULL;
}

bool model_set_name(struct cave *cave, int chamber, const char *name, size_t length)
{
    cave->name_at[chamber] = pool_add(&cave->names, name, length);
    return cave->name_at[chamber] >= 0;
}

bool model_leave_nameless(struct cave *cave, int chamber)
{
    char name[32];
    const int length = sprintf(name, "Chamber %d", chamber + cave->first_number);
    cave->contents[chamber] |= MARK_NAMELESS;
    return model_set_name(cave, chamber, name, (size_t)length);
}

void cave_free(struct cave *cave)
{
    if (!cave)
        return;
    free(cave->leads);
    free(cave->contents);
    free(cave->name_at);
    pool_free(&cave->names);
    free(cave);
}

int cave_size(const struct cave *cave)
{
    return cave->size;
}

int cave_first_number(const struct cave *cave)
{
    return cave->first_number;
}

const char *cave_name(const struct cave *cave, int chamber)
{
    return cave->names.bytes + cave->name_at[chamber];
}

unsigned cave_contents(const struct cave *cave, int chamber)
{
    return cave->contents[chamber] & ~(unsigned)MARKS;
}

unsigned cave_warnings(const struct cave *cave, int chamber)
{
    return hazards_around(cave, cave->contents, chamber);
}

int cave_leads_to(const struct cave *cave, int chamber, int passage)
{
    return max_int(cave->leads[chamber][passage], CAVE_NOWHERE);
}

int cave_passage_back(const struct cave *cave, int chamber, int passage)
{
    const int far = cave->leads[chamber][passage];
    if (far < 0)
        return CAVE_NOWHERE;
    int earlier_twins = count_leads_to(cave->leads[chamber], passage, far);
    for (int back = 0; back < CAVE_PASSAGES; back++)
        if (cave->leads[far][back] == chamber && earlier_twins-- == 0)
            return back;
    return CAVE_NOWHERE;
}

int cave_entry(const struct cave *cave)
{
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (cave->contents[chamber] & CAVE_HUNTER)
            return chamber;
    return CAVE_NOWHERE;
}

int cave_count(const struct cave *cave, unsigned contents)
{
    int count = 0;
    for (int chamber = 0; chamber < cave->size; chamber++)
        count += (cave->contents[chamber] & contents) != 0;
    return count;
}

const char *cave_status_text(enum cave_status status)
{
    static const char *const texts[] = {
        [CAVE_OK] = "done",
        [CAVE_NO_MEMORY] = "out of memory",
        [CAVE_IO_ERROR] = "cannot read or write",
        [CAVE_UNSUITABLE] = "the cave or an argument is unsuitable",
        [CAVE_IMPOSSIBLE] = "no cave can meet the request",
        [CAVE_GAVE_UP] = "past the work limit",
        [CAVE_NO_DECODER] = "the system's UTF-8 decoder (iconv) cannot be opened",
    };
    return (unsigned)status < (unsigned)COUNT_OF(texts) ? texts[status] : "unknown status";
}

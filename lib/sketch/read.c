/* From a sketch to a cave, through the stages of checking. */
#include "check/read.h"

#include <stdlib.h>

#include "base/array.h"
#include "sketch/stages.h"

/* 0 or 1 if the IDs are the numbers from there on, and otherwise CAVE_NOWHERE. */
static int first_number_of(const struct sketch *sketch)
{
    int least = HUGE_NUMBER, most = 0;
    for (int i = 0; i < sketch->ids.count; i++) {
        least = min_int(least, sketch->chambers[i].number);
        most = max_int(most, sketch->chambers[i].number);
    }
    const bool is_a_run = (least == 0 || least == 1) && most - least + 1 == sketch->ids.count;
    return is_a_run ? least : CAVE_NOWHERE;
}

static void fill_cave(struct sketch *sketch, int first)
{
    struct check *check = sketch->check;
    struct cave *cave = check->cave;
    cave->names = check->draft.names;
    check->draft.names = (struct pool){0};
    cave->appearance = check->appearance;
    for (int i = 0; i < cave->size; i++) {
        struct sketch_chamber *sketched = &sketch->chambers[i];
        const int chamber = sketched->number = first < 0 ? i : sketched->number - first;
        check->mentions[chamber] = sketched->mentions;
        cave->name_at[chamber] = sketched->name;
        cave->contents[chamber] = check->options.flags & CAVE_READ_MAP ? 0 : sketched->contents;
        if (first >= 0 && !sketched->has_label)
            check->out_of_memory |= !model_leave_nameless(cave, chamber);
    }
    for (int i = 0; i < sketch->passage_count; i++)
        for (int *end = sketch->passages[i].ends; end < sketch->passages[i].ends + 2; end++)
            *end = sketch->chambers[*end].number;
}

static bool make_cave(struct sketch *sketch)
{
    struct check *check = sketch->check;
    const int size = sketch->ids.count, first = first_number_of(sketch);
    check->cave = model_new(size, max_int(first, 0));
    check->mentions = array_new(size, sizeof *check->mentions);
    check->is_loose = array_new(size, sizeof *check->is_loose);
    check->out_of_memory |= !check->cave || !check->mentions || !check->is_loose;
    if (!check->out_of_memory)
        fill_cave(sketch, first);
    return !check->out_of_memory;
}

static void check_contents(struct check *check)
{
    if (check->options.flags & CAVE_READ_MAP)
        return;
    if (cave_count(check->cave, CAVE_HUNTER | CAVE_HAZARDS) > 0 || check->has_gaps) {
        check_inhabitants(check);
        return;
    }
    check->draft.shape = ROW_BARE;
    find_in_file(check, CAVE_CODE_NO_STATUS, NO_REPAIR);
    say(check, MESSAGE, "this is a bare map: it places no hunter and no hazard");
    say(check, HINT, "%s", cure(check, CURE_FILL_SKETCH));
}

static void check_for_names(struct check *check)
{
    int named[MAX_NAMED], count = 0;
    for (int chamber = 0; needs_names(check) && chamber < check->cave->size; chamber++)
        if (check->cave->contents[chamber] & MARK_NAMELESS && count++ < MAX_NAMED)
            named[count - 1] = chamber;
    if (count == 0)
        return;
    find_in_chamber(check, CAVE_CODE_NO_NAME, NO_REPAIR, named[0], PART_NAME);
    say_chambers(check, named, count);
    say(check, MESSAGE, " %s no name", count == 1 ? "has" : "have");
    say(check, HINT, "%s", cure(check, CURE_NAME_CHAMBERS));
}

static void check_form(struct check *check)
{
    if (!(check->options.flags & CAVE_READ_STRICT))
        return;
    find_in_file(check, CAVE_CODE_NOT_PLAIN, NO_REPAIR);
    say(check, MESSAGE, "the file is %s, which a student's reader will not take",
        format_title(check->format));
    say(check, HINT, "%s", cure(check, CURE_CONVERT));
}

static void run_stages(struct sketch *sketch)
{
    static void (*const stages[])(struct check *) = {
        check_for_typos, check_contents, check_for_names, check_namesakes,
        check_reach,     check_ring,     check_form,
    };
    struct check *check = sketch->check;
    check_sketched_passages(sketch);
    check_doubted_lines(sketch);
    check_size(check, check->cave->size);
    for (int i = 0; i < COUNT_OF(stages) && !check->out_of_memory; i++)
        stages[i](check);
}

static void report_nothing(struct check *check)
{
    find_in_file(check, CAVE_CODE_SYNTAX, NO_REPAIR);
    say(check, MESSAGE, "read as %s, this file has no chamber", format_title(check->format));
    say(check, HINT, "%s%s",
        check->format == FORMAT_EDGES ? "write passages as in 'Gate - Library', or " : "",
        cure(check, CURE_CHECK_FORMAT));
}

/* Reads a sketch and checks it. If a line was not understood the checks are left out, since what it
 * would have added cannot be guessed. */
static enum cave_status check_sketch(struct check *check, FILE *in, const void *context)
{
    const struct sketch_reader *reader = context;
    struct sketch sketch = {.check = check};
    check->format = reader->format;
    const enum cave_status status = reader->read(&sketch, in);
    if (status == CAVE_OK && sketch_goes_on(&sketch) && !sketch.has_gaps) {
        if (check->draft.unread_format)
            report_unread_format(check, CAVE_CODE_SYNTAX);
        else if (sketch.ids.count == 0)
            report_nothing(check);
        else if (make_cave(&sketch))
            run_stages(&sketch);
    }
    table_free(&sketch.ids);
    free(sketch.marks);
    free(sketch.chambers);
    free(sketch.passages);
    return status;
}

enum cave_status read_sketch(const struct sketch_reader *reader, FILE *in,
                             const struct cave_read_options *options,
                             const struct front_end *front_end, struct cave_report **report)
{
    return read_with((struct checker){check_sketch, reader}, in, options, front_end, report);
}

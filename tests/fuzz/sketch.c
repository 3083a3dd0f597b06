/* Any bytes as a sketch, DOT or graph6. The first byte picks the format, the rules and the way of
 * reading. What can be written must read back as large, and what can be finished must be valid. */
#include <string.h>

#include "common/cli/front_end.h"
#include "common/cli/unicode.h"
#include "common/files/dot_file.h"
#include "format/export.h"
#include "generate/finish.h"
#include "generate/join.h"
#include "generate/recipe.h"
#include "report.h"
#include "rules/validity.h"

static const struct sketch_reader *const readers[] = {&edges_reader, &graph6_reader, &dot_reader,
                                                      &edges_reader};

static struct cave_report *read_bytes(const struct sketch_reader *reader, const void *bytes,
                                      size_t size, struct cave_read_options options)
{
    FILE *in = fmemopen((void *)bytes, size, "r");
    struct cave_report *report = NULL;
    insist(in && read_sketch(reader, in, &options, this_front_end(), &report) == CAVE_OK);
    fclose(in);
    insist_on_sound_report(report);
    return report;
}

static void check_way_back(const struct cave *cave, const struct sketch_reader *reader,
                           struct cave_read_options options)
{
    struct obstacle obstacle;
    insist(find_obstacle(cave, reader->format, &obstacle));
    if (obstacle.what || !reader->read)
        return;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    export_cave(out, cave, reader->format);
    fclose(out);
    struct cave_report *again = read_bytes(reader, text, length, options);
    insist(again->errors == 0 && again->cave->size == cave->size &&
           count_loose_ends(again->cave) == count_loose_ends(cave));
    cave_report_free(again);
    free(text);
}

static void check_finishing(struct cave *from, enum cave_rules rules)
{
    struct cave_remark remark = {""};
    struct cave_generator generator = {
        {rules, .difficulty = CAVE_DIFFICULTY_ANY, CAVE_USUAL, CAVE_USUAL, CAVE_USUAL, CAVE_USUAL},
        USUAL_EFFORT,
        .from = from};
    struct cave *cave;
    insist(prepare_to_finish(from, rules, &remark) == CAVE_OK);
    if (cave_generator_run(&generator, "", &cave, &remark) == CAVE_OK)
        insist(require_valid_cave(cave, rules) == CAVE_OK);
    else
        insist(strstr(remark.text, "the entry and the hazards") || strstr(remark.text, "apart"));
    cave_free(cave);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2 || !readers[data[0] & 3]->read)
        return 0;
    const struct cave_read_options options = {
        .rules = data[0] & 4 ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE,
        .flags = data[0] & 8 ? CAVE_READ_STRICT | READ_RING : READ_UNFINISHED};
    struct cave_report *report = read_bytes(readers[data[0] & 3], data + 1, size - 1, options);
    if (report->errors == 0 && options.flags == READ_UNFINISHED) {
        for (int i = 0; i < 3; i++)
            check_way_back(report->cave, readers[i], options);
        check_finishing(report->cave, options.rules);
    } else if (report->errors == 0) {
        insist(require_valid_cave(report->cave, options.rules) == CAVE_OK);
    }
    cave_report_free(report);
    return 0;
}

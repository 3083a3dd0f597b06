/* Any bytes as a cave file. The first byte picks the rules and the way of reading. Whatever --fix
 * would write must be valid and plain, and must be the same cave if that was valid already. */
#include <stdio.h>
#include <string.h>

#include <cave/file.h>

#include "report.h"
#include "rules/validity.h"

static struct cave_report *read_bytes(const void *bytes, size_t size,
                                      struct cave_read_options options)
{
    FILE *in = fmemopen((void *)bytes, size, "r");
    struct cave_report *report = NULL;
    insist(in && cave_read(in, &options, &report) == CAVE_OK);
    fclose(in);
    return report;
}

static char *written(const struct cave *cave)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    insist(out && cave_write(cave, out) == CAVE_OK);
    fclose(out);
    return text;
}

static void check_repair(const struct cave_report *typed, const struct cave_report *fixed,
                         enum cave_rules rules)
{
    insist(require_valid_cave(fixed->cave, rules) == CAVE_OK);
    char *text = written(fixed->cave);
    struct cave_report *again =
        read_bytes(text, strlen(text), (struct cave_read_options){rules, CAVE_READ_STRICT, 0});
    insist(again->errors == 0);
    for (int i = 0; i < again->listed; i++)
        insist(again->findings[i].code != CAVE_CODE_NOT_PLAIN);
    char *same = written(typed->errors == 0 ? typed->cave : again->cave);
    insist(strcmp(text, same) == 0);
    free(same);
    free(text);
    cave_report_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    struct cave_read_options options = {
        .rules = data[0] & 1 ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE,
        .flags = (data[0] & 2 ? CAVE_READ_STRICT : 0) | (data[0] & 4 ? CAVE_READ_MAP : 0),
        .allowed = (uint64_t)(data[0] >> 3) << CAVE_CODE_BAD_NAME, /* it and the next four codes */
    };
    struct cave_report *typed = read_bytes(data + 1, size - 1, options);
    options.flags |= CAVE_READ_REPAIR;
    struct cave_report *fixed = read_bytes(data + 1, size - 1, options);
    insist_on_sound_report(typed);
    insist_on_sound_report(fixed);
    const bool is_whole = !(options.flags & CAVE_READ_MAP) && !typed->bare;
    insist(!typed->playable || !is_whole || can_be_played(typed->cave));
    insist(fixed->errors > fixed->repairable || fixed->playable);
    if (fixed->errors == fixed->repairable && is_whole && !options.allowed)
        check_repair(typed, fixed, options.rules);
    cave_report_free(typed);
    cave_report_free(fixed);
    return 0;
}

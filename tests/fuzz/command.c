/* Any bytes as the commands of a plain game. The first byte picks the cave and the rules. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cave/file.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/buffer.h"
#include "game/plain.h"
#include "target.h"

static const char *const caves[] = {
    "8\n0 hunter 1 2 4 Hall\n1 empty 0 3 5 Well\n2 empty 3 0 6 Arch\n3 bats 2 1 7 Loft\n"
    "4 empty 5 6 0 Nook\n5 wumpus 4 7 1 Den\n6 pits 7 4 2 Rift\n7 wumpus 6 5 3 Lair\n",
    /* Playable but not valid: a loop, a double, one-way passages and namesakes. */
    "6\n0 hunter 1 2 0 Hall\n1 empty 3 3 0 Well\n2 empty 3 4 1 Well\n3 empty 2 4 5 Hall\n"
    "4 bats 2 3 5 Loft\n5 wumpus 2 3 0 Den\n",
};

static FILE *reading(const void *bytes, size_t size)
{
    return cli_need(fmemopen((void *)bytes, size, "r"));
}

/* Whatever was typed, the output is printable text that ends with one outcome. */
static void check_output(const char *text, size_t length)
{
    insist(strlen(text) == length && text_valid_prefix(text, length) == length);
    for (const char *next = text; *next; next++)
        insist(*next == '\n' || !text_control_at(next));
    const char *const outcomes[] = {"\nYou win.\n", "\nYou lose.\n", "\nYou resign.\n"};
    int found = 0;
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        const char *outcome = strstr(text, outcomes[i]);
        insist(!outcome || strcmp(outcome, outcomes[i]) == 0);
        found += outcome != NULL;
    }
    insist(found == 1);
}

static void play(struct current_game current, FILE *commands)
{
    struct buffer output;
    struct console console = {.in = commands, .out = buffer_open(&output)};
    const struct interface interface = plain_interface(&console);
    current.record = &(struct record){0};
    insist(interface.play(&console, &current) == SEQUEL_LEAVE);
    char *text = buffer_close(&output);
    check_output(text, output.length);
    free(text);

    /* A terminal would go on to the reveal and the verdict. */
    console.out = buffer_open(&output);
    tell_epilogue(&console, &current);
    free(buffer_close(&output));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    const char *text = caves[data[0] & 1], seed[] = {(char)data[0], '\0'};
    const bool arrow = data[0] & 2;
    const unsigned gadget = !arrow || !(data[0] & 4) ? 0
                            : data[0] & 128          ? CAVE_PLAY_LANTERN
                                                     : CAVE_PLAY_CHALK;
    FILE *file = reading(text, strlen(text)), *commands = reading(data + 1, size - 1);
    struct cave_report *report;
    insist(cave_read(file, NULL, &report) == CAVE_OK && report->playable);
    const enum cave_rules rules = arrow           ? CAVE_RULES_ARROW
                                  : data[0] & 128 ? CAVE_RULES_CLASSIC
                                                  : CAVE_RULES_GRENADE;
    struct current_game current = {
        .cave = report->cave, .rules = cave_describe_rules(rules), .replay_command = "wumpus"};
    insist(cave_play_new(report->cave, rules, gadget, seed, &current.play) == CAVE_OK);
    play(current, commands);
    cave_play_free(current.play);
    cave_report_free(report);
    fclose(commands);
    fclose(file);
    return 0;
}

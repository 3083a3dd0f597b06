/* A whole game, on a fresh cave for a seed. Type its commands, or an empty line to follow the hint.
 *
 *     cc example_play.c $(pkg-config --cflags --libs cave) -o play && ./play demo
 */
#include <stdio.h>

#include <cave/generate.h>
#include <cave/play.h>

static void print_messages(struct cave_play *play)
{
    for (const struct cave_message *message; (message = cave_play_next_message(play)) != NULL;)
        puts(message->text);
}

/* At the end of the input, too, it follows the hint. */
static enum cave_status take_turn(struct cave_play *play)
{
    char line[100];
    const char *command = fgets(line, sizeof line, stdin);
    if (!command || *command == '\n') {
        const struct cave_advice *advice;
        const enum cave_status status = cave_play_advise(play, &advice);
        if (status != CAVE_OK)
            return status;
        command = cave_play_spell(play, advice->command);
    }
    return cave_play_obey(play, command) == CAVE_NO_MEMORY ? CAVE_NO_MEMORY : CAVE_OK;
}

int main(int argc, char *argv[])
{
    const char *seed = argc > 1 ? argv[1] : "";
    const struct cave_recipe recipe = cave_usual_recipe();
    struct cave *cave;
    struct cave_remark remark;
    struct cave_play *play = NULL;
    enum cave_status status = cave_generate(&recipe, seed, &cave, &remark);
    if (status == CAVE_OK)
        status = cave_play_new(cave, recipe.rules, 0, seed, &play);
    if (status == CAVE_OK)
        status = cave_play_tell(play, CAVE_TOPIC_OPENING);
    while (status == CAVE_OK && cave_game_phase(cave_play_game(play)) == CAVE_AWAITS_HUNTER) {
        print_messages(play);
        status = take_turn(play);
    }
    if (status == CAVE_OK)
        status = cave_play_tell(play, CAVE_TOPIC_VERDICT);
    if (status == CAVE_OK)
        print_messages(play);
    else
        fprintf(stderr, "%s\n", cave_status_text(status));

    cave_play_free(play);
    cave_free(cave);
    return status != CAVE_OK;
}

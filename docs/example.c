/* Makes a medium cave for a seed, prints it, and plays its shortest route through the rules.
 *
 *     cc example.c $(pkg-config --cflags --libs cave) -o example && ./example demo
 */
#include <stdio.h>

#include <cave/file.h>
#include <cave/game.h>
#include <cave/generate.h>
#include <cave/solve.h>

static void play(const struct cave *cave, struct cave_game *game, const struct cave_route *route)
{
    for (int i = 0; i < route->length; i++) {
        const struct cave_command command = route->commands[i];
        const int target = cave_leads_to(cave, cave_game_hunter(game), command.passage);
        printf("%s %s\n", command.action == CAVE_MOVE ? "Walk to" : "Throw into",
               cave_name(cave, target));
        cave_game_command(game, command);
    }
    puts(cave_game_phase(game) == CAVE_WON ? "Won." : "Not won.");
}

int main(int argc, char *argv[])
{
    struct cave_recipe recipe = cave_usual_recipe();
    recipe.difficulty = CAVE_DIFFICULTY_MEDIUM;

    struct cave *cave;
    struct cave_remark remark;
    struct cave_route route = {0};
    struct cave_game *game = NULL;
    enum cave_status status = cave_generate(&recipe, argc > 1 ? argv[1] : "", &cave, &remark);
    if (status == CAVE_OK)
        status = cave_write(cave, stdout);
    if (status == CAVE_OK)
        status = cave_find_route(cave, recipe.rules, &route);
    if (status == CAVE_OK)
        status = cave_game_new(cave, recipe.rules, &game);
    if (status == CAVE_OK)
        play(cave, game, &route);
    else
        fprintf(stderr, "%s\n", remark.text[0] ? remark.text : cave_status_text(status));

    cave_game_free(game);
    cave_route_free(&route);
    cave_free(cave);
    return status != CAVE_OK;
}

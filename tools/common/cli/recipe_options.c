#include "common/cli/recipe_options.h"

#include "common/cli/front_end.h"
#include "common/cli/progress.h"
#include "generate/recipe.h"
#include "generate/shapes.h"

static enum cave_shape parse_shape(const char *text)
{
    const char *names[MAX_CHOICES] = {NULL};
    int count = CAVE_SHAPE_USUAL + 1;
    for (const struct shape *shape; (shape = shape_of((enum cave_shape)count)) != NULL;)
        names[count++] = shape->name;
    return (enum cave_shape)cli_choice("--shape", text, names, count);
}

static enum cave_difficulty parse_difficulty(const char *text)
{
    const char *names[MAX_CHOICES] = {NULL};
    int count = CAVE_DIFFICULTY_USUAL + 1;
    while ((names[count] = difficulty_name((enum cave_difficulty)count)) != NULL)
        count++;
    return (enum cave_difficulty)cli_choice("--difficulty", text, names, count);
}

struct request usual_request(void)
{
    struct request request = {.recipe = cave_usual_recipe()};
    request.recipe.first_number = CAVE_USUAL;
    return request;
}

static bool store(struct request *request, int option, const char *argument)
{
    struct cave_recipe *recipe = &request->recipe;
    switch (option) {
    case 'n':
        recipe->chambers = cli_number("--chambers", argument);
        return true;
    case 'w':
        recipe->wumpi = cli_number("--wumpi", argument);
        return true;
    case 'p':
        recipe->pits = cli_number("--pits", argument);
        return true;
    case 'b':
        recipe->bats = cli_number("--bats", argument);
        return true;
    case 'd':
        recipe->difficulty = parse_difficulty(argument);
        return true;
    case OPTION_SHAPE:
        recipe->shape = parse_shape(argument);
        return true;
    case OPTION_STEPS:
        request->steps = cli_range("--steps", argument);
        return true;
    case OPTION_LEVEL:
        request->level = cli_number("--level", argument);
        if (request->level < 1 || request->level > CAVE_LEVELS)
            cli_usage_error("--level takes a number from 1 to %d, not '%s'", CAVE_LEVELS, argument);
        return true;
    default:
        return false;
    }
}

bool recipe_take_option(struct request *request, int option, const char *argument)
{
    const bool is_taken = store(request, option, argument);
    request->is_tailored |= is_taken && option != OPTION_LEVEL;
    return is_taken;
}

const char *request_clash(const struct request *request)
{
    if (request->level && request->is_tailored)
        return "--level chooses the whole cave, so -n, -w, -p, -b, -d, --shape and --steps cannot "
               "go with it";
    return NULL;
}

struct cave_generator generator_for(const struct request *request)
{
    return (struct cave_generator){request->recipe,    USUAL_EFFORT,   request->steps.min,
                                   request->steps.max, request->level, this_front_end()->appearance,
                                   request->from};
}

enum exit_status recipe_failure(enum cave_status status, const struct cave_remark *remark)
{
    if (status != CAVE_IMPOSSIBLE && status != CAVE_GAVE_UP)
        return cli_failure("cannot make a cave", status);
    cli_remark("%s", remark->text);
    return EXIT_FAULT;
}

enum exit_status recipe_generate(const struct request *request, const char *seed,
                                 struct cave **cave)
{
    struct cave_remark remark;
    const struct cave_generator generator = generator_for(request);
    progress_begin("searching for a cave", 1);
    const enum cave_status status = cave_generator_run(&generator, seed, cave, &remark);
    progress_end();
    if (status != CAVE_OK)
        return recipe_failure(status, &remark);
    if (remark.text[0])
        cli_note("%s", remark.text);
    return EXIT_DONE;
}

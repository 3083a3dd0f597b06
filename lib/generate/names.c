#include "generate/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "generate/recipe.h"
#include "generate/words.h"

struct naming {
    const struct cave_recipe *recipe;
    struct table taken;  /* the map's names */
    struct table listed; /* the recipe's, each once */
    int nameless, choices;
};

/* As the cave will have it, in `name`, which may hold the text already. Returns the length. */
static size_t spell(const struct naming *naming, char name[CAVE_MAX_NAME], const char *text,
                    size_t length)
{
    if (!naming->recipe->one_word) {
        memmove(name, text, length);
        return length;
    }
    size_t kept = 0;
    for (size_t i = 0; i < length; i++)
        if (text[i] != ' ')
            name[kept++] = text[i];
    return kept;
}

static bool map_names(const struct cave *map, int chamber)
{
    return map && !(map->contents[chamber] & MARK_NAMELESS);
}

static enum cave_status keep_map_names(struct naming *naming, struct cave *cave)
{
    const struct cave *map = naming->recipe->map;
    naming->nameless = map ? cave_count(map, MARK_NAMELESS) : cave->size;
    for (int chamber = 0; map && chamber < cave->size; chamber++) {
        if (!map_names(map, chamber))
            continue;
        char name[CAVE_MAX_NAME];
        const size_t length =
            spell(naming, name, cave_name(map, chamber), strlen(cave_name(map, chamber)));
        if (!model_set_name(cave, chamber, name, length) ||
            (naming->nameless > 0 && table_add(&naming->taken, name, length) < 0))
            return CAVE_NO_MEMORY;
    }
    return CAVE_OK;
}

static bool is_fit_for_a_name(const char *text, size_t length)
{
    return length <= CAVE_MAX_NAME && strspn(text, " ") < length &&
           text_valid_prefix(text, length) == length && !text_find_control(text, length);
}

static enum cave_status list_choices(struct naming *naming, struct cave_remark *remark)
{
    const struct cave_recipe *recipe = naming->recipe;
    for (int i = 0; i < recipe->name_count; i++) {
        size_t length = strlen(recipe->names[i]);
        if (!is_fit_for_a_name(recipe->names[i], length))
            return refuse(
                remark, "name %d is not 1 to 200 bytes of UTF-8 with no control character", i + 1);
        char name[CAVE_MAX_NAME];
        length = spell(naming, name, recipe->names[i], length);
        if (table_find(&naming->taken, name, length) < 0 &&
            table_add(&naming->listed, name, length) < 0)
            return CAVE_NO_MEMORY;
    }
    naming->choices = naming->listed.count;
    if (naming->choices < naming->nameless)
        return refuse(remark, "%d distinct names are needed, and the list has only %d",
                      naming->nameless, naming->choices);
    return CAVE_OK;
}

static size_t spell_choice(const struct naming *naming, int choice, char name[CAVE_MAX_NAME])
{
    if (!naming->recipe->names)
        return spell(naming, name, name, (size_t)built_in_name(naming->choices, choice, name));
    const char *text = table_key(&naming->listed, choice);
    return spell(naming, name, text, strlen(text));
}

static enum cave_status draw_names(const struct naming *naming, struct cave *cave, struct rng *rng)
{
    int *order = array_new(naming->choices, sizeof *order), drawn = 0;
    if (!order)
        return CAVE_NO_MEMORY;
    for (int i = 0; i < naming->choices; i++)
        order[i] = i;
    rng_sample(rng, order, naming->choices, min_int(cave->size, naming->choices));
    bool named = true;
    for (int chamber = 0; named && chamber < cave->size; chamber++) {
        if (map_names(naming->recipe->map, chamber))
            continue;
        char name[CAVE_MAX_NAME];
        size_t length;
        do
            length = spell_choice(naming, order[drawn++], name);
        while (table_find(&naming->taken, name, length) >= 0);
        named = model_set_name(cave, chamber, name, length);
    }
    free(order);
    return named ? CAVE_OK : CAVE_NO_MEMORY;
}

enum cave_status name_chambers(struct cave *cave, const struct cave_recipe *recipe, struct rng rng,
                               struct cave_remark *remark)
{
    struct naming naming = {.recipe = recipe, .choices = built_in_name_count(cave->size)};
    enum cave_status status = keep_map_names(&naming, cave);
    if (status == CAVE_OK && recipe->names)
        status = list_choices(&naming, remark);
    if (status == CAVE_OK && naming.nameless > 0)
        status = draw_names(&naming, cave, &rng);
    table_free(&naming.taken);
    table_free(&naming.listed);
    return status;
}

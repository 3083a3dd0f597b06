#include "generate/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "generate/recipe.h"
#include "generate/words.h"

struct namer {
    const struct cave_recipe *recipe;
    struct table taken;  /* the map's names */
    struct table listed; /* the recipe's, each once */
    int nameless, choices;
};

/* As the cave will have it, in `name`, which may hold the text already. Returns the length. */
static size_t spell(const struct namer *namer, char name[CAVE_MAX_NAME], const char *text,
                    size_t length)
{
    if (!namer->recipe->one_word) {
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

static enum cave_status keep_map_names(struct namer *namer, struct cave *cave)
{
    const struct cave *map = namer->recipe->map;
    namer->nameless = map ? cave_count(map, MARK_NAMELESS) : cave->size;
    for (int chamber = 0; map && chamber < cave->size; chamber++) {
        if (!map_names(map, chamber))
            continue;
        char name[CAVE_MAX_NAME];
        const size_t length =
            spell(namer, name, cave_name(map, chamber), strlen(cave_name(map, chamber)));
        if (!model_set_name(cave, chamber, name, length) ||
            (namer->nameless > 0 && table_add(&namer->taken, name, length) < 0))
            return CAVE_NO_MEMORY;
    }
    return CAVE_OK;
}

static bool is_fit_for_a_name(const char *text, size_t length)
{
    return length <= CAVE_MAX_NAME && strspn(text, " ") < length &&
           text_valid_prefix(text, length) == length && !text_find_control(text, length);
}

static enum cave_status list_choices(struct namer *namer, struct cave_remark *remark)
{
    const struct cave_recipe *recipe = namer->recipe;
    for (int i = 0; i < recipe->name_count; i++) {
        size_t length = strlen(recipe->names[i]);
        if (!is_fit_for_a_name(recipe->names[i], length))
            return refuse(
                remark, "name %d is not 1 to 200 bytes of UTF-8 with no control character", i + 1);
        char name[CAVE_MAX_NAME];
        length = spell(namer, name, recipe->names[i], length);
        if (table_find(&namer->taken, name, length) < 0 &&
            table_add(&namer->listed, name, length) < 0)
            return CAVE_NO_MEMORY;
    }
    namer->choices = namer->listed.count;
    if (namer->choices < namer->nameless)
        return refuse(remark, "%d distinct names are needed, and the list has only %d",
                      namer->nameless, namer->choices);
    return CAVE_OK;
}

static size_t spell_choice(const struct namer *namer, int choice, char name[CAVE_MAX_NAME])
{
    if (!namer->recipe->names)
        return spell(namer, name, name, (size_t)built_in_name(namer->choices, choice, name));
    const char *text = table_key(&namer->listed, choice);
    return spell(namer, name, text, strlen(text));
}

static enum cave_status draw_names(const struct namer *namer, struct cave *cave, struct rng *rng)
{
    int *order = array_new(namer->choices, sizeof *order), drawn = 0;
    if (!order)
        return CAVE_NO_MEMORY;
    for (int i = 0; i < namer->choices; i++)
        order[i] = i;
    rng_sample(rng, order, namer->choices, min_int(cave->size, namer->choices));
    bool named = true;
    for (int chamber = 0; named && chamber < cave->size; chamber++) {
        if (map_names(namer->recipe->map, chamber))
            continue;
        char name[CAVE_MAX_NAME];
        size_t length;
        do
            length = spell_choice(namer, order[drawn++], name);
        while (table_find(&namer->taken, name, length) >= 0);
        named = model_set_name(cave, chamber, name, length);
    }
    free(order);
    return named ? CAVE_OK : CAVE_NO_MEMORY;
}

enum cave_status name_chambers(struct cave *cave, const struct cave_recipe *recipe, struct rng rng,
                               struct cave_remark *remark)
{
    struct namer namer = {.recipe = recipe, .choices = built_in_name_count(cave->size)};
    enum cave_status status = keep_map_names(&namer, cave);
    if (status == CAVE_OK && recipe->names)
        status = list_choices(&namer, remark);
    if (status == CAVE_OK && namer.nameless > 0)
        status = draw_names(&namer, cave, &rng);
    table_free(&namer.taken);
    table_free(&namer.listed);
    return status;
}

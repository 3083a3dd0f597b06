#include "generate/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "generate/recipe.h"
#include "generate/words.h"
#include "rules/validity.h"

struct naming {
    const struct cave_recipe *recipe;
    struct cave *cave;
    struct table taken; /* how each of the map's names and then the list's prints */
    int *listed;        /* the recipe's names that print like no earlier one */
    int nameless, choices;
};

struct name {
    char text[CAVE_MAX_NAME + 1];
    size_t length;
};

/* As the cave will have it. `text` may be the name's own. */
static void spell(const struct naming *naming, struct name *name, const char *text, size_t length)
{
    memmove(name->text, text, name->length = length);
    if (naming->recipe->one_word) {
        name->length = 0;
        for (size_t i = 0; i < length; i++)
            if (name->text[i] != ' ')
                name->text[name->length++] = name->text[i];
    }
    name->text[name->length] = '\0';
}

/* Sets *is_new unless one that prints like it was taken before. False if memory ran out. */
static bool take(struct naming *naming, const struct name *name, bool *is_new)
{
    struct appearance room;
    const char *printed = appearance_in(naming->cave, name->text, &room);
    const int before = naming->taken.count,
              number = table_add(&naming->taken, printed, strlen(printed));
    *is_new = number == before;
    return number >= 0;
}

static bool map_names(const struct cave *map, int chamber)
{
    return map && !(map->contents[chamber] & MARK_NAMELESS);
}

static enum cave_status keep_map_names(struct naming *naming)
{
    const struct cave *map = naming->recipe->map;
    naming->nameless = map ? cave_count(map, MARK_NAMELESS) : naming->cave->size;
    for (int chamber = 0; map && chamber < map->size; chamber++) {
        if (!map_names(map, chamber))
            continue;
        struct name name;
        bool is_new;
        spell(naming, &name, cave_name(map, chamber), strlen(cave_name(map, chamber)));
        if (!model_set_name(naming->cave, chamber, name.text, name.length) ||
            (naming->nameless > 0 && !take(naming, &name, &is_new)))
            return CAVE_NO_MEMORY;
    }
    return CAVE_OK;
}

static enum cave_status check_listed_name(const struct naming *naming, int index,
                                          struct cave_remark *remark)
{
    const char *text = naming->recipe->names[index];
    const size_t length = strlen(text);
    size_t valid;
    struct appearance room;
    if (!text_validate(text, length, &valid))
        return CAVE_NO_DECODER;
    if (length > CAVE_MAX_NAME || valid < length || text_find_control(text, length))
        return refuse(remark, "name %d is not 1 to 200 bytes of UTF-8 with no control character",
                      index + 1);
    if (strspn(text, " ") == length || !*appearance_in(naming->cave, text, &room))
        return refuse(remark, "name %d prints as nothing", index + 1);
    return CAVE_OK;
}

static enum cave_status list_choices(struct naming *naming, struct cave_remark *remark)
{
    const struct cave_recipe *recipe = naming->recipe;
    if (!(naming->listed = array_new(recipe->name_count, sizeof *naming->listed)))
        return CAVE_NO_MEMORY;
    naming->choices = 0;
    for (int i = 0; i < recipe->name_count; i++) {
        const enum cave_status status = check_listed_name(naming, i, remark);
        if (status != CAVE_OK)
            return status;
        struct name name;
        bool is_new;
        spell(naming, &name, recipe->names[i], strlen(recipe->names[i]));
        if (!take(naming, &name, &is_new))
            return CAVE_NO_MEMORY;
        if (is_new)
            naming->listed[naming->choices++] = i;
    }
    if (naming->choices < naming->nameless)
        return refuse(remark, "%d distinct names are needed, and the list has only %d",
                      naming->nameless, naming->choices);
    return CAVE_OK;
}

/* False for a built-in name that the map has. Those are plain ASCII, and print as they are. */
static bool spell_choice(const struct naming *naming, int choice, struct name *name)
{
    const char *text = naming->listed ? naming->recipe->names[naming->listed[choice]] : name->text;
    spell(naming, name, text,
          naming->listed ? strlen(text)
                         : (size_t)built_in_name(naming->choices, choice, name->text));
    return naming->listed || table_find(&naming->taken, name->text, name->length) < 0;
}

static enum cave_status draw_names(const struct naming *naming, struct rng *rng)
{
    struct cave *cave = naming->cave;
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
        struct name name;
        while (!spell_choice(naming, order[drawn++], &name))
            continue;
        named = model_set_name(cave, chamber, name.text, name.length);
    }
    free(order);
    return named ? CAVE_OK : CAVE_NO_MEMORY;
}

struct merger {
    const struct cave *map;
    struct cave_remark *remark;
};

static void note_merger(void *context, int chamber, int earlier)
{
    const struct merger *merger = context;
    if (!merger->remark->text[0] && !print_alike(merger->map, chamber, earlier))
        add_remark(merger->remark, "without their spaces, '%s' and '%s' would be one name",
                   cave_name(merger->map, earlier), cave_name(merger->map, chamber));
}

static enum cave_status check_for_mergers(const struct naming *naming, struct cave_remark *remark)
{
    if (!find_namesakes(naming->cave, note_merger, &(struct merger){naming->recipe->map, remark}))
        return CAVE_NO_MEMORY;
    return remark->text[0] ? CAVE_IMPOSSIBLE : CAVE_OK;
}

enum cave_status name_chambers(struct cave *cave, const struct cave_recipe *recipe, struct rng rng,
                               struct cave_remark *remark)
{
    struct naming naming = {recipe, cave, .choices = built_in_name_count(cave->size)};
    enum cave_status status = keep_map_names(&naming);
    if (status == CAVE_OK && recipe->names)
        status = list_choices(&naming, remark);
    if (status == CAVE_OK && naming.nameless > 0)
        status = draw_names(&naming, &rng);
    if (status == CAVE_OK && recipe->map && recipe->one_word)
        status = check_for_mergers(&naming, remark);
    table_free(&naming.taken);
    free(naming.listed);
    return status;
}

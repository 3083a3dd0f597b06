/* Names are dealt in a random order from the recipe's list, or else from a built-in set. A name
 * that would print like one already given is passed over. */
#include "generate/names.h"

#include <cave/cave.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "rules/validity.h"

/* The built-in names. None hints at a hazard. Saved seeds depend on every word and its place. */
enum { WORDS = 100, WORD_ROOM = 8 };

/* clang-format off */
static const char *const landmarks[] = {
    "Amber Vault", "Anvil Rock", "Cider Cellar", "Baker's Oven", "Bell Chamber", "Black Lake",
    "Blue Grotto", "Boulder Choke", "Broken Stair", "Candle Nook", "Chalk Gallery", "Clay Bank",
    "Cloud Hall", "Coal Scuttle", "Copper Seam", "Coral Garden", "Spiral Chute", "Crooked Lane",
    "Crow's Nest", "Crystal Dome", "Curtain Room", "Dragon's Jaw", "Drum Room", "Dusty Attic",
    "Echo Gallery", "Elbow Bend", "Ember Hearth", "Fern Hollow", "Flint Landing", "Fool's Gold",
    "Fossil Walk", "Frozen Falls", "Giant's Table", "Glass Forest", "Glowworm Roof",
    "Goblin Market", "Granite Gate", "Green Lagoon", "Hall of Kings", "Hermit's Cell", "Honey Well",
    "Sand Glass", "Ice Chapel", "Ink Well", "Iron Bridge", "Ivory Tower", "Jade Terrace", "Keyhole",
    "Lantern Porch", "Letter Box", "Long Crawl", "Lost River", "Marble Arch", "Mill Race",
    "Miner's Rest", "Mirror Pool", "Moon Milk", "Moss Carpet", "Mud Slide", "Needle's Eye",
    "Old Forge", "Onyx Altar", "Opal Stair", "Organ Loft", "Painted Wall", "Pearl Basin",
    "Pebble Beach", "Pillar Hall", "Quartz Quarry", "Rabbit Warren", "Rope Walk", "Root Cellar",
    "Ruby Throne", "Salt Store", "Sand Castle", "Silver Lode", "Slate Library", "Pirate Den",
    "Snail Shell", "Soda Straws", "Star Chamber", "Stone Circle", "Sugar Loaf", "Tin Mine",
    "Troll Kitchen", "Twin Columns", "Velvet Ledge", "Wedding Cake", "Whale's Belly",
    "Wishing Well",
};

static const char qualities[WORDS][WORD_ROOM] = {
    "Old", "New", "Low", "Far", "Dim", "Big", "Wet", "Dry", "Odd", "Raw", "Shy", "Wan", "Icy",
    "Top", "Mid", "Lost", "Long", "Deep", "High", "Cold", "Dark", "Grey", "Pale", "Wide", "Tall",
    "Thin", "Last", "Lone", "Bare", "Bent", "Calm", "Cool", "Damp", "Dull", "Fair", "Flat", "Grim",
    "Half", "Hazy", "Idle", "Kind", "Lean", "Mild", "Near", "Neat", "Open", "Rich", "Slim", "Slow",
    "Snug", "Soft", "Tame", "Tiny", "True", "Vast", "Warm", "Wild", "Worn", "East", "West", "Blue",
    "Pink", "Rosy", "Red", "Tan", "Upper", "Lower", "Inner", "Outer", "North", "South", "Great",
    "Grand", "Quiet", "Still", "Misty", "Dusty", "Rusty", "Mossy", "Muddy", "Sandy", "Stony",
    "Rough", "Round", "Sharp", "Steep", "Stark", "Small", "Black", "White", "Green", "Brown",
    "Royal", "Proud", "Merry", "Early", "First", "Faint", "Plain", "Shady",
};

static const char things[WORDS][WORD_ROOM] = {
    "Ash", "Elm", "Oak", "Yew", "Ivy", "Jet", "Tin", "Ink", "Fog", "Dew", "Owl", "Fox", "Elk",
    "Eel", "Bell", "Clay", "Coal", "Crow", "Dawn", "Drum", "Dusk", "Echo", "Fern", "Foam", "Gold",
    "Hare", "Harp", "Horn", "Iron", "Jade", "King", "Lamp", "Lark", "Lead", "Lily", "Lime", "Mica",
    "Mint", "Mist", "Mole", "Moon", "Moth", "Newt", "Onyx", "Opal", "Peat", "Pine", "Rain", "Reed",
    "Root", "Rope", "Rose", "Ruby", "Rune", "Sage", "Salt", "Silk", "Silt", "Snow", "Star", "Swan",
    "Toad", "Wolf", "Wren", "Zinc", "Agate", "Amber", "Anvil", "Beryl", "Birch", "Brass", "Cedar",
    "Chalk", "Cloud", "Coral", "Crown", "Ember", "Flint", "Frost", "Ghost", "Giant", "Glass",
    "Gnome", "Hazel", "Heron", "Honey", "Ivory", "Maple", "Ochre", "Otter", "Pearl", "Queen",
    "Raven", "Shale", "Shell", "Slate", "Thorn", "Topaz", "Troll", "Witch",
};

static const char places[WORDS][WORD_ROOM] = {
    "Bay", "Den", "Way", "Gap", "Inn", "Keep", "Arch", "Bank", "Barn", "Bend", "Bowl", "Camp",
    "Cell", "Cove", "Crag", "Dell", "Dome", "Door", "Fold", "Ford", "Fork", "Gate", "Glen", "Hall",
    "Hold", "Isle", "Knot", "Lake", "Lane", "Loft", "Loop", "Maze", "Mill", "Mine", "Nave", "Nest",
    "Nook", "Pass", "Path", "Pier", "Pond", "Pool", "Quay", "Ramp", "Reef", "Rest", "Rise", "Road",
    "Rock", "Room", "Seam", "Seat", "Spur", "Step", "Tarn", "Tomb", "Turn", "Vale", "Vein", "Walk",
    "Wall", "Weir", "Well", "Wing", "Yard", "Abbey", "Aisle", "Alley", "Attic", "Basin", "Beach",
    "Bluff", "Booth", "Bower", "Brook", "Cairn", "Cleft", "Court", "Crawl", "Creek", "Crypt",
    "Falls", "Forge", "Gorge", "Grove", "Gully", "Haven", "Ledge", "Lobby", "Lodge", "Niche",
    "Porch", "Ridge", "Shelf", "Shore", "Spire", "Stair", "Tower", "Trail", "Vault",
};
/* clang-format on */

_Static_assert(CAVE_MAX_CHAMBERS / WORDS / WORDS <= WORDS, "the largest cave needs names");

/* Returns the size of the smallest built-in set that has `needed` names: the landmarks, then names
 * of two words, then of three. A set is known by its size. */
static int built_in_name_count(int needed)
{
    if (needed <= COUNT_OF(landmarks))
        return COUNT_OF(landmarks);
    return needed <= WORDS * WORDS ? WORDS * WORDS : WORDS * WORDS * WORDS;
}

/* Writes a word and a space, and returns the end. It copies all WORD_ROOM bytes, since that takes
 * only one move. */
static char *put_word(char *out, const char word[WORD_ROOM])
{
    memcpy(out, word, WORD_ROOM);
    out += strlen(word);
    *out = ' ';
    return out + 1;
}

/* Writes name `index` of a set, with no NUL, and returns its length. */
static int built_in_name(int set_size, int index, char name[CAVE_MAX_NAME])
{
    if (set_size == COUNT_OF(landmarks))
        return (int)(stpcpy(name, landmarks[index]) - name);
    char *end = name;
    if (set_size > WORDS * WORDS)
        end = put_word(end, qualities[index / WORDS / WORDS]);
    end = put_word(end, things[index / WORDS % WORDS]);
    return (int)(put_word(end, places[index % WORDS]) - name) - 1;
}

struct naming {
    const struct cave_recipe *recipe;
    const struct cave *map; /* whose names are kept, or NULL; it may be smaller */
    struct cave *cave;
    struct table taken;  /* how the map's names print, and then those drawn from the list */
    struct table listed; /* the map's names and then the recipe's, each once */
    int first_choice;    /* in `listed` */
    int nameless, choices;
};

struct name {
    char text[CAVE_MAX_NAME + 1];
    size_t length;
};

/* Sets `name` to `text` as the cave will have it, which is without spaces if the recipe asks for
 * one word. `text` may be the name's own. */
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

/* Notes a name as taken. Sets *is_new if the name prints as something, and unlike every name taken
 * before. False if memory ran out. */
static bool take(struct naming *naming, const struct name *name, bool *is_new)
{
    struct appearance room;
    const char *printed = appearance_in(naming->cave, name->text, &room);
    const int before = naming->taken.count,
              number = table_add(&naming->taken, printed, strlen(printed));
    *is_new = number == before && *printed;
    return number >= 0;
}

static bool map_names(const struct cave *map, int chamber)
{
    return map && chamber < map->size && !(map->contents[chamber] & MARK_NAMELESS);
}

static enum cave_status keep_map_names(struct naming *naming)
{
    const struct cave *map = naming->map;
    naming->nameless = naming->cave->size + (map ? cave_count(map, MARK_NAMELESS) - map->size : 0);
    for (int chamber = 0; map && chamber < map->size; chamber++) {
        if (!map_names(map, chamber))
            continue;
        struct name name;
        bool is_new;
        spell(naming, &name, cave_name(map, chamber), strlen(cave_name(map, chamber)));
        if (!model_set_name(naming->cave, chamber, name.text, name.length) ||
            (naming->nameless > 0 && (!take(naming, &name, &is_new) ||
                                      table_add(&naming->listed, name.text, name.length) < 0)))
            return CAVE_NO_MEMORY;
    }
    return CAVE_OK;
}

static enum cave_status list_choices(struct naming *naming, struct cave_remark *remark)
{
    naming->first_choice = naming->listed.count;
    for (int i = 0; i < naming->recipe->name_count; i++) {
        const char *text = naming->recipe->names[i];
        const size_t length = strlen(text);
        size_t valid;
        if (!text_validate(text, length, &valid))
            return CAVE_NO_DECODER;
        if (length > CAVE_MAX_NAME || strspn(text, " ") == length || valid < length ||
            text_find_control(text, length))
            return refuse(
                remark, "name %d is not 1 to 200 bytes of UTF-8 with no control character", i + 1);
        struct name name;
        spell(naming, &name, text, length);
        if (table_add(&naming->listed, name.text, name.length) < 0)
            return CAVE_NO_MEMORY;
    }
    naming->choices = naming->listed.count - naming->first_choice;
    return CAVE_OK;
}

/* Spells name number `choice`, and sets *will_do if it is free. False if memory ran out. A name
 * that prints like another is passed over only once it is drawn, so that a seed which never draws
 * both keeps its cave. Built-in names are plain ASCII, and all differ. */
static bool try_choice(struct naming *naming, int choice, struct name *name, bool *will_do)
{
    if (naming->recipe->names) {
        const char *text = table_key(&naming->listed, naming->first_choice + choice);
        spell(naming, name, text, strlen(text));
        return take(naming, name, will_do);
    }
    spell(naming, name, name->text, (size_t)built_in_name(naming->choices, choice, name->text));
    *will_do = table_find(&naming->taken, name->text, name->length) < 0;
    return true;
}

static enum cave_status deal_names(struct naming *naming, const int *order,
                                   struct cave_remark *remark)
{
    for (int chamber = 0, drawn = 0, named = 0; chamber < naming->cave->size; chamber++) {
        if (map_names(naming->map, chamber))
            continue;
        struct name name;
        for (bool will_do = false; !will_do;) {
            if (drawn == naming->choices)
                return refuse(remark, "%d distinct names are needed, and the list has only %d",
                              naming->nameless, named);
            if (!try_choice(naming, order[drawn++], &name, &will_do))
                return CAVE_NO_MEMORY;
        }
        if (!model_set_name(naming->cave, chamber, name.text, name.length))
            return CAVE_NO_MEMORY;
        named++;
    }
    return CAVE_OK;
}

static enum cave_status draw_names(struct naming *naming, struct rng *rng,
                                   struct cave_remark *remark)
{
    int *order = array_new(naming->choices, sizeof *order);
    if (!order)
        return CAVE_NO_MEMORY;
    for (int i = 0; i < naming->choices; i++)
        order[i] = i;
    rng_sample(rng, order, naming->choices, min_int(naming->cave->size, naming->choices));
    const enum cave_status status = deal_names(naming, order, remark);
    free(order);
    return status;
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
    if (!find_namesakes(naming->cave, note_merger, &(struct merger){naming->map, remark}))
        return CAVE_NO_MEMORY;
    return remark->text[0] ? CAVE_IMPOSSIBLE : CAVE_OK;
}

enum cave_status name_chambers(struct cave *cave, const struct cave_generator *generator,
                               struct rng rng, struct cave_remark *remark)
{
    const struct cave_recipe *recipe = &generator->recipe;
    struct naming naming = {recipe, generator->from ? generator->from : recipe->map, cave,
                            .choices = built_in_name_count(cave->size)};
    enum cave_status status = keep_map_names(&naming);
    if (status == CAVE_OK && recipe->names)
        status = list_choices(&naming, remark);
    if (status == CAVE_OK && naming.nameless > 0)
        status = draw_names(&naming, &rng, remark);
    if (status == CAVE_OK && naming.map && recipe->one_word)
        status = check_for_mergers(&naming, remark);
    table_free(&naming.taken);
    table_free(&naming.listed);
    return status;
}

#include "generate/words.h"

#include <string.h>

#include "base/array.h"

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

int built_in_name_count(int needed)
{
    if (needed <= COUNT_OF(landmarks))
        return COUNT_OF(landmarks);
    return needed <= WORDS * WORDS ? WORDS * WORDS : WORDS * WORDS * WORDS;
}

/* Copies the word's whole room, which is one move, and adds a space. */
static char *put_word(char *out, const char word[WORD_ROOM])
{
    memcpy(out, word, WORD_ROOM);
    out += strlen(word);
    *out = ' ';
    return out + 1;
}

int built_in_name(int set_size, int index, char name[CAVE_MAX_NAME])
{
    if (set_size == COUNT_OF(landmarks))
        return (int)(stpcpy(name, landmarks[index]) - name);
    char *end = name;
    if (set_size > WORDS * WORDS)
        end = put_word(end, qualities[index / WORDS / WORDS]);
    end = put_word(end, things[index / WORDS % WORDS]);
    return (int)(put_word(end, places[index % WORDS]) - name) - 1;
}

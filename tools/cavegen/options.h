/* cavegen's command line. */
#ifndef CAVEGEN_OPTIONS_H
#define CAVEGEN_OPTIONS_H

#include <stdbool.h>

#include "common/cli/recipe_options.h"

/* The options that a set keeps. */
enum setting {
    SETTING_SEED,
    SETTING_RULES,
    SETTING_OF_REQUEST, /* the first of RECIPE_OPTIONS */
    SETTING_MOVES = SETTING_OF_REQUEST + RECIPE_OPTION_COUNT,
    SETTING_FIRST,
    SETTING_ONE_WORD,
    SETTING_TWINS,
    SETTING_ID,
    SETTING_NAME_COLUMN,
    SETTING_SECTION_COLUMN,
    SETTING_ENCODING,
    SETTING_LINK,
    SETTING_MAIL_DOMAIN,
    SETTING_MAP,
    SETTING_NAMES,
    SETTING_FROM,
    SETTING_COUNT
};

/* Each setting's value as it was typed, "yes" for a switch, or NULL. In a set's recipe, the map,
 * the names and the cave to finish are not paths but what those files held. */
struct settings {
    const char *text[SETTING_COUNT];
};

struct cavegen_options {
    struct settings settings;
    const char *output, *roster, *hand_out; /* each NULL unless it was given */
    int count;                              /* 0 unless it was given */
    bool force, quiet, has_format;
};

/* Exits on a usage error. */
struct cavegen_options parse_options(int argc, char *argv[]);

/* Returns the setting's long option, without the dashes. */
const char *setting_name(enum setting setting);

/* Returns the request that the settings make, less what the input files hold. Exits on a usage
 * error. */
struct request request_from(const struct settings *settings);

/* Whether the settings have a value for an option, such as 'n'. */
bool has_option(const struct settings *settings, int option);

/* Returns a message if a map, a level or a cave to finish comes with a setting that it would
 * overrule; or else NULL. */
const char *find_clash(const struct settings *settings);

/* Whether a setting is about the roster's students, and so changes no cave. */
static inline bool is_about_roster(enum setting setting)
{
    return setting >= SETTING_ID && setting <= SETTING_MAIL_DOMAIN;
}

/* The seed, if it was given with --force, or NULL. */
static inline const char *forced_seed(const struct cavegen_options *options)
{
    return options->force ? options->settings.text[SETTING_SEED] : NULL;
}

#endif

#include "class/systems/origin.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "class/systems/bundle.h"
#include "class/systems/loose_time.h"
#include "class/systems/worksheet.h"
#include "common/cli/cli.h"

#define DIGITS "0123456789"

const char *const system_names[SYSTEM_COUNT] = {"", "Moodle", "Blackboard", "Brightspace",
                                                "Canvas"};

static char *part(const char *start, const char *end)
{
    char *raw = cli_need(strndup(start, (size_t)(end - start))), *text = text_escaped(raw);
    free(raw);
    return cli_need(text);
}

static char *whole(const char *text)
{
    return cli_need(text_escaped(text ? text : ""));
}

/* Returns what follows a run of digits and then `joint`, or NULL if `text` does not start so. */
static const char *after_number(const char *text, const char *joint)
{
    const char *end = text + strspn(text, DIGITS);
    return end > text && starts_with(end, joint) ? end + strlen(joint) : NULL;
}

/* "Di Yew_501_assignsubmission_file", and then perhaps "_game.c". The default group has no
 * number. */
static const char *read_moodle(const char *item, struct origin *origin)
{
    static const char middle[] = "_assignsubmission_";
    const char *name_end = strchr(item, '_'), *end = strstr(item, middle);
    if (!end || (end > name_end && name_end + 1 + strspn(name_end + 1, DIGITS) != end))
        return NULL;
    const char *file = end + strlen(middle) + strcspn(end + strlen(middle), "_");
    *origin =
        (struct origin){MOODLE, part(item, end), part(end > name_end ? name_end + 1 : end, end),
                        .name = part(item, name_end)};
    origin->reply_to = moodle_feedback_folder(origin->name, origin->key);
    return file + (*file == '_');
}

/* "Wumpus_dyew_attempt_2026-03-02-14-05-59_game.c". A receipt has ".txt" after the time. */
static const char *read_blackboard(const char *item, struct origin *origin)
{
    enum { TIME_LENGTH = sizeof "2026-03-02-14-05-59" - 1 };
    static const char middle[] = "_attempt_";
    const char *end = strstr(item, middle);
    while (end && strspn(end + strlen(middle), DIGITS "-") != TIME_LENGTH)
        end = strstr(end + 1, middle);
    if (!end)
        return NULL;
    const char *time = end + strlen(middle), *file = time + TIME_LENGTH;
    *origin = (struct origin){BLACKBOARD, part(item, end), .key = part(item, end)};
    for (; time < file; time++)
        origin->attempt = is_digit(*time) ? 10 * origin->attempt + (*time - '0') : origin->attempt;
    return file + (*file == '_');
}

/* "100003-900 - Di Yew - Mar 2, 2026 6:10 PM", and then perhaps " - game.c". */
static const char *read_brightspace(const char *item, struct origin *origin)
{
    static const char joint[] = " - ";
    const char *assignment = after_number(item, "-"),
               *name = assignment ? after_number(assignment, joint) : NULL;
    if (!name)
        return NULL;
    const char *end = strstr(name, joint);
    while (end && !has_year(end + strlen(joint)))
        end = strstr(end + 1, joint);
    end = end ? end : name + strlen(name);
    const char *time = *end ? end + strlen(joint) : end, *file = strstr(time, joint);
    char *when = part(time, file ? file : time + strlen(time));
    *origin = (struct origin){BRIGHTSPACE,
                              part(item, end),
                              part(item, assignment - 1),
                              part(name, end),
                              .reply_to = part(item, end),
                              .attempt = read_loose_time(when)};
    free(when);
    return file ? file + strlen(joint) : "";
}

/* Returns where a student's number starts, or the "anon_Xk3Qa" that stands for one; or NULL. */
static const char *find_canvas_key(const char *item)
{
    for (const char *word = item; word; word = strchr(word, '_'), word += word != NULL)
        if ((word > item && after_number(word, "_")) ||
            (starts_with(word, "anon_") && (word == item || starts_with(item, "LATE_anon_"))))
            return word;
    return NULL;
}

/* "yewdi_LATE_4021_99812_game.c", whose second number is the file's. A text or a link has none, and
 * so can get no feedback. Canvas shows feedback under the name of the student's own file, so one
 * who handed in an archive must get that kind of archive back. */
static const char *read_canvas(const char *item, struct origin *origin)
{
    const char *key = find_canvas_key(item);
    const char *end = key ? strchr(key + (*key == 'a' ? strlen("anon_") : 0), '_') : NULL;
    const char *file = end ? after_number(end + 1, "_") : NULL;
    if (!end || (!file && strcmp(end, "_text.html") != 0 && strcmp(end, "_link.html") != 0))
        return NULL;
    const size_t before = (size_t)(key - item), flag = strlen("_late_");
    const bool is_late = *key == 'a' ? before > 0
                                     : before >= flag && strchr("_-", item[before - flag]) &&
                                           strncasecmp(key - flag + 1, "late_", flag - 1) == 0;
    *origin = (struct origin){CANVAS, .key = part(key, end), .is_late = is_late,
                              .name = part(item, *key == 'a' ? item : key - (is_late ? flag : 1))};
    origin->label =
        cli_need(text_format("%s%s%s", origin->name, *key == 'a' ? "" : "_", origin->key));
    if (!file)
        return end + 1;
    origin->attempt = strtoll(end + 1, NULL, 10);
    origin->reply_to =
        cli_need(text_format("%s%.*sfeedback%s", origin->label, (int)(file - end), end,
                             archive_ending(file) ? archive_ending(file) : ".txt"));
    return file;
}

const char *read_item_name(enum system system, const char *item, struct origin *origin)
{
    static const char *(*const readers[SYSTEM_COUNT])(const char *, struct origin *) = {
        [MOODLE] = read_moodle,
        [BLACKBOARD] = read_blackboard,
        [BRIGHTSPACE] = read_brightspace,
        [CANVAS] = read_canvas};
    struct origin found = {0};
    const char *file = readers[system] ? readers[system](item, &found) : NULL;
    if (file)
        *origin = origin_copy(&found); /* which has every text */
    origin_free(&found);
    return file;
}

bool fits_system(enum system system, const char *item)
{
    struct origin origin = {0};
    const bool fits = read_item_name(system, item, &origin);
    origin_free(&origin);
    return fits;
}

struct origin plain_origin(const char *name, const char *key)
{
    return (struct origin){NO_SYSTEM,   whole(name), whole(key),
                           whole(name), whole(""),   .reply_to = whole("")};
}

/* "Name: Di Yew (dyew)". A login that does not end the label is not that of the files. */
void read_receipt(struct origin *origin, const char *line)
{
    const char *name = strchr(line, ':'), *open = strrchr(line, '('),
               *close = open ? strchr(open, ')') : NULL;
    if (!name || !close || open < name + strlen(":  "))
        return;
    char *login = part(open + 1, close);
    const char *label = origin->label, *tail = label + strlen(label);
    if (strlen(login) < strlen(label) && strcasecmp(tail -= strlen(login), login) == 0 &&
        tail[-1] == '_') {
        free(origin->name);
        free(origin->login);
        origin->name = part(name + strlen(": "), open - 1);
        origin->login = whole(login);
    }
    free(login);
}

char *origin_key(const struct origin *origin)
{
    return cli_need(text_format("%s %s", system_names[origin->system], origin->key));
}

struct origin origin_copy(const struct origin *origin)
{
    return (struct origin){origin->system,      whole(origin->label), whole(origin->key),
                           whole(origin->name), whole(origin->login), whole(origin->reply_to),
                           origin->attempt,     origin->is_late};
}

void origin_free(struct origin *origin)
{
    free(origin->label);
    free(origin->key);
    free(origin->name);
    free(origin->login);
    free(origin->reply_to);
    *origin = (struct origin){0};
}

#include "sketch/sketch.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "format/status.h"

void sketch_refuse(struct sketch *sketch, const char *limit, struct mention at)
{
    if (sketch_goes_on(sketch))
        sketch->check->draft.refusal = (struct line_problem){limit, at.line, at.offset};
}

void sketch_misread(struct sketch *sketch, enum cave_code code, struct mention at)
{
    sketch->has_gaps = true;
    find_in_line(sketch->check, code, NO_REPAIR, at.line, at.offset);
}

enum line_result sketch_next_line(struct sketch *sketch, struct line_reader *lines)
{
    struct draft *draft = &sketch->check->draft;
    const enum line_result result = lines_next(lines);
    if (draft->sources.used == 0 && (result == LINE_READ || result == LINE_TOO_LONG))
        draft->unread_format = unread_format_of(lines->line);
    return draft->unread_format ? LINES_ENDED : result;
}

struct kept_line sketch_keep(struct sketch *sketch, int number, const char *text, int length)
{
    const int source = pool_add(&sketch->check->draft.sources, text, (size_t)length);
    sketch->check->out_of_memory |= source < 0;
    return (struct kept_line){number, source};
}

static bool is_within_limit(struct sketch *sketch, const char *name, struct mention at)
{
    if (strlen(name) > CAVE_MAX_NAME)
        sketch_refuse(sketch, NAME_TOO_LONG, at);
    return sketch_goes_on(sketch);
}

static const char *printed(const struct sketch *sketch, const char *name, struct appearance *room)
{
    return sketch->check->appearance ? sketch->check->appearance(name, room) : name;
}

static void set_name(struct sketch *sketch, struct sketch_chamber *chamber, const char *name)
{
    struct check *check = sketch->check;
    const struct mention at = chamber->mentions.first;
    struct appearance room;
    const bool has_control = text_find_control(name, strlen(name));
    const bool is_invisible = !has_control && !*printed(sketch, name, &room);
    if (has_control || is_invisible) {
        find_in_line(check, CAVE_CODE_BAD_NAME, NO_REPAIR, at.line, at.offset);
        say(check, MESSAGE, "the name '%s' %s", name,
            has_control ? "has a control character in it" : "prints as nothing");
        say(check, HINT, "type it again");
    }
    char masked[CAVE_MAX_NAME + 1];
    const int length = snprintf(masked, sizeof masked, "%s", *name ? name : "?");
    chamber->name = pool_add(&check->draft.names, masked, (size_t)mask_controls(masked, length));
    check->out_of_memory |= chamber->name < 0;
}

int sketch_chamber(struct sketch *sketch, const char *id, struct mention at)
{
    if (!is_within_limit(sketch, id, at))
        return CAVE_NOWHERE;
    struct appearance room;
    const char *key = printed(sketch, id, &room);
    const bool is_number = *key && !key[strspn(key, "0123456789")];
    while (is_number && key[0] == '0' && key[1])
        key++;
    const int known = sketch->ids.count, chamber = table_add(&sketch->ids, key, strlen(key));
    if (chamber >= 0 && chamber < known)
        return chamber;
    struct sketch_chamber *chambers =
        array_grow(sketch->chambers, &sketch->chamber_capacity, known + 1, sizeof *chambers);
    sketch->check->out_of_memory |= chamber < 0 || !chambers;
    sketch->chambers = chambers ? chambers : sketch->chambers;
    if (known == CAVE_MAX_CHAMBERS)
        sketch_refuse(sketch, TOO_MANY_CHAMBERS, at);
    if (!chambers || !sketch_goes_on(sketch))
        return CAVE_NOWHERE;
    chambers[chamber] = (struct sketch_chamber){
        {at, at}, .number = is_number ? next_field(key).number : FIELD_NOT_A_NUMBER};
    set_name(sketch, &chambers[chamber], id);
    return chamber;
}

void sketch_label(struct sketch *sketch, int chamber, const char *label)
{
    if (!sketch_goes_on(sketch) ||
        !is_within_limit(sketch, label, sketch->chambers[chamber].mentions.first))
        return;
    set_name(sketch, &sketch->chambers[chamber], label);
    sketch->chambers[chamber].has_label = true;
}

void sketch_join(struct sketch *sketch, int from, int to, struct mention at)
{
    if (sketch->passage_count == MAX_SKETCHED)
        sketch_refuse(sketch, TOO_MANY_PASSAGES, at);
    if (!sketch_goes_on(sketch))
        return;
    struct sketch_passage *passages = array_grow(sketch->passages, &sketch->passage_capacity,
                                                 sketch->passage_count + 1, sizeof *passages);
    sketch->check->out_of_memory |= !passages;
    if (!passages)
        return;
    sketch->passages = passages;
    passages[sketch->passage_count++] = (struct sketch_passage){{from, to}, at};
}

void sketch_place(struct sketch *sketch, int chamber, unsigned contents, struct mention at)
{
    if (!sketch_goes_on(sketch) || !contents)
        return;
    sketch->chambers[chamber].contents |= (uint8_t)contents;
    sketch->chambers[chamber].mentions.placed = at;
}

unsigned sketch_guess_status(struct sketch *sketch, const char *text, int length, struct mention at)
{
    struct check *check = sketch->check;
    if (check->options.flags & CAVE_READ_MAP)
        return 0;
    const int meant = status_guess(text, length);
    const int shown = (int)text_whole_characters(text, (size_t)min_int(length, MAX_QUOTED));
    find_in_line(check, CAVE_CODE_BAD_STATUS, meant == UNKNOWN_STATUS ? NO_REPAIR : CERTAIN_REPAIR,
                 at.line, at.offset);
    say(check, MESSAGE, "'%.*s' is not a status", shown, text);
    if (meant == UNKNOWN_STATUS) {
        say(check, HINT, "write hunter, wumpus, bats or pits%s",
            check->format == FORMAT_EDGES ? "; a comment starts with #" : "");
        check->has_gaps = true;
        return 0;
    }
    say(check, HINT, "did you mean %s?", status_text((unsigned)meant));
    say(check, REPAIR, "changed '%.*s' to %s", shown, text, status_text((unsigned)meant));
    return (unsigned)meant;
}

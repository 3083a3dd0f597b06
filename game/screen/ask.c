#include "screen/ask.h"

#include <string.h>

#include "screen/terminal.h"

#define NO_SPOT ((struct spot){CAVE_NOWHERE, CAVE_NOWHERE})

static int paint_and_wait(struct player *player, const char *keys, enum bar_use use,
                          int milliseconds)
{
    int key;
    do {
        scene_paint(&player->scene, keys, use);
        key = terminal_key(milliseconds);
    } while (key == KEY_RESIZE || (key == KEY_NONE && milliseconds == FOREVER));
    player->gone |= key == KEY_END_OF_INPUT;
    return key;
}

int await_key(struct player *player, const char *keys, int milliseconds)
{
    return paint_and_wait(player, keys, BAR_LISTS_KEYS, milliseconds);
}

int ask(struct player *player, const char *question)
{
    return paint_and_wait(player, question, BAR_ASKS, FOREVER);
}

bool pan(struct scene *scene, int key)
{
    static const int keys[HEADINGS] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
    for (enum direction heading = NORTH; heading < HEADINGS; heading++)
        if (key == keys[heading]) {
            map_pan(scene_map(scene), heading);
            return scene->panned = true;
        }
    return false;
}

bool ask_for_numbers(struct player *player, const char *question, struct numbers *numbers)
{
    for (size_t length = strlen(numbers->text);; numbers->text[length] = '\0') {
        char keys[160];
        snprintf(keys, sizeof keys, "%s %s_  Enter, or Esc", question, numbers->text);
        const int key = ask(player, keys);
        const bool is_space = key == ' ' || key == ',' || key == '-';
        if (key == '\n' || key == KEY_ENTER)
            return length > 0;
        if (key == KEY_BACKSPACE || key == '\b' || key == '\177')
            length -= length > 0;
        else if (!is_space && (key < '0' || key > '9') && !pan(&player->scene, key))
            return false;
        else if (length + 1 < sizeof numbers->text && key <= '9' &&
                 (!is_space || (length > 0 && numbers->text[length - 1] != ' ')))
            numbers->text[length++] = (char)(is_space ? ' ' : key);
    }
}

static struct spot ask_for_numbered_place(struct player *player,
                                          const struct place_question *question)
{
    struct cave_play *play = player->current->play;
    struct numbers number = {""};
    if (!ask_for_numbers(player, question->text, &number))
        return NO_SPOT;
    for (int place = 0; place < cave_play_places(play); place++)
        if (strcmp(cave_play_place(play, place)->name, number.text) == 0 &&
            question->passes(play, place))
            return (struct spot){place, CAVE_NOWHERE};
    print_to(&player->log, CAVE_MESSAGE_ADVICE, "Not room %s: %s.", number.text, question->refusal);
    return NO_SPOT;
}

/* Gives letters to the places on offer. While there are enough letters, each place keeps its own,
 * which is its chalk mark too. After that the letters go to the places in view. */
static void offer_places(struct scene *scene, const struct place_question *question)
{
    struct cave_play *play = scene->current->play;
    const struct map *map = scene_map(scene);
    const int places = cave_play_places(play);
    int letter = 0;
    for (int place = 0; place < places && letter < CHOICES; place++)
        if (places <= CHOICES)
            scene->overlay.choices[letter++] = question->passes(play, place) ? place : CAVE_NOWHERE;
        else if (areas_meet(map->view, box_area(map, place)) && question->passes(play, place))
            scene->overlay.choices[letter++] = place;
    while (letter < CHOICES)
        scene->overlay.choices[letter++] = CAVE_NOWHERE;
}

static struct spot spot_beyond(struct cave_play *play, int passage)
{
    const int here = cave_play_here(play), far = cave_play_place(play, here)->beyond[passage];
    return far >= 0 ? (struct spot){far, CAVE_NOWHERE} : (struct spot){here, passage};
}

struct spot ask_for_place(struct player *player, const struct place_question *question)
{
    if (player->current->rules->has_numbers)
        return ask_for_numbered_place(player, question);
    struct overlay *overlay = &player->scene.overlay;
    char keys[100];
    snprintf(keys, sizeof keys, "%s its letter%s  or Space for none", question->text,
             question->by_passage ? ", or 1-3" : "");
    int key;
    overlay->is_choosing = true;
    do
        offer_places(&player->scene, question);
    while (pan(&player->scene, key = ask(player, keys)));
    overlay->is_choosing = false;
    if (question->by_passage && names_a_passage(key))
        return spot_beyond(player->current->play, key - '1');
    return key >= 'a' && key < 'a' + CHOICES
               ? (struct spot){overlay->choices[key - 'a'], CAVE_NOWHERE}
               : NO_SPOT;
}

/* Getting past an introduction, which may ask for Enter, a name, a file, a menu item, or whether to
 * show the rules. At each question every usual answer is tried in a game of its own. If none starts
 * the hunt, the first that brought something new is kept, and the next question is tried. */
#include "cavemark/grenade/checks/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/grenade/play/file_names.h"
#include "cavemark/grenade/play/reading.h"
#include "common/cli/unicode.h"
#include "common/files/input.h"

enum { MAX_QUESTIONS = 7 };

static const char *const answers[] = {
    " ", "n", "y", "1", "no", "yes", "", "N", "Y", "2", (USUAL_CAVE_FILE)};

struct opening_search {
    struct trial *trial;
    struct table lines;      /* of the opening so far */
    struct table next_lines; /* of the first longer one that brought something new */
    struct sentence fullest; /* the opening after which the most was reported */
    int top_score;
    bool is_over, has_started;
};

static bool obeys(struct hunt *hunt)
{
    const struct cave *cave = hunt->test_cave.cave;
    const int *leads = cave->leads[cave_entry(cave)];
    const int place = place_in(cave, hunt_say(hunt, "m 1\n")->words, LEAST_SCORE, leads[0]);
    return place != CAVE_NOWHERE && count_leads_to(leads, CAVE_PASSAGES, place);
}

/* Returns the start of the last line that has words, for the caller to free. */
static char *last_words(const char *shown)
{
    enum { MOST_BYTES = 80 };
    const struct span line = first_line(last_line(shown));
    char *raw = cli_need(strndup(line.start, line.length)), *escaped = cli_need(text_escaped(raw)),
         *words = visible_text(escaped);
    if (strlen(words) > MOST_BYTES)
        words[text_whole_characters(words, MOST_BYTES)] = '\0';
    free(raw);
    free(escaped);
    return words;
}

static void suspect_start(struct trial *trial)
{
    const struct dialogue *dialogue = &trial->hunt.dialogue;
    char *fate = is_listening(dialogue) ? NULL : process_fate(&dialogue->process);
    trial_suspect(trial, NULL,
                  "a report that names a chamber of the caves.dat which the marker put at the top "
                  "of the folder, and then a wait for a command",
                  fate ? fate : "no such name, even after answers such as Enter, yes, no and 1");
    char *last = last_words(last_reply(dialogue)->shown);
    snprintf(trial->evidence->summary, sizeof trial->evidence->summary,
             "it does not start: %s%s%s%s", fate ? fate : "it names no chamber",
             *last ? ", and last said '" : "", last, *last ? "'" : "");
    free(last);
    free(fate);
}

static bool note_news(struct opening_search *search, const char *shown)
{
    if (search->next_lines.count > 0)
        return false;
    add_lines(&search->next_lines, shown);
    if (count_new_lines(&search->next_lines, &search->lines, NULL) == 0)
        table_free(&search->next_lines);
    return search->next_lines.count > 0;
}

/* Tries `opening` in a new game. Returns whether it is the first answer to this question after
 * which the program said something new and read on. */
static bool try_opening(struct opening_search *search, const char *opening)
{
    struct trial *trial = search->trial;
    struct hunt *hunt = &trial->hunt;
    struct dialogue *dialogue = &hunt->dialogue;
    trial->habits->opening = phrase("%s", opening);
    if ((search->is_over = !trial_begin(trial, trial->method->scenarios, 0)))
        return false;
    if (!*opening && !trial->habits->cave_file[0])
        suspect_start(trial);
    const int score = report_score(hunt, last_reply(dialogue));
    const bool reads_on = dialogue->letter_was_read;
    const bool is_first_news = reads_on && note_news(search, last_reply(dialogue)->shown);
    if (reads_on && score > search->top_score) {
        search->fullest = phrase("%s", opening);
        search->top_score = score;
    }
    if (is_listening(dialogue) && score > 0)
        inspect_program(trial->marking, last_reply(dialogue)->shown);
    search->has_started = is_listening(dialogue) && obeys(hunt);
    if (search->has_started && score == 0 && is_listening(dialogue))
        inspect_program(trial->marking, "");
    trial->habits->answers_letters = search->has_started && answers_a_letter(dialogue);
    search->is_over = search->has_started || dialogue->process.state == PROCESS_TIMED_OUT ||
                      (!*opening && !reads_on);
    return is_first_news;
}

/* Returns whether the program starts. One that reports but does not obey has started all the same,
 * and has a fault of moving. */
static bool find_opening(struct trial *trial)
{
    struct opening_search search = {.trial = trial};
    struct sentence opening = {""};
    try_opening(&search, "");
    for (int question = 0; question < MAX_QUESTIONS && !search.is_over; question++) {
        struct sentence next = {""};
        table_free(&search.lines);
        search.lines = search.next_lines;
        search.next_lines = (struct table){0};
        for (int i = 0; i < COUNT_OF(answers) && !search.is_over; i++) {
            const struct sentence longer = phrase("%s%s\n", opening.text, answers[i]);
            if (try_opening(&search, longer.text))
                next = longer;
        }
        opening = next;
        search.is_over |= !next.text[0];
    }
    table_free(&search.lines);
    table_free(&search.next_lines);
    if (!search.has_started)
        trial->habits->opening = search.fullest;
    return search.has_started || search.top_score > 0;
}

/* Returns whether the program starts once the cave has that name too. The marker writes nowhere but
 * at the top of the folder. */
static bool starts_with_file(struct trial *trial, const char *name)
{
    char *file = trial->habits->cave_file;
    if (strpbrk(name, "/\\") || strlen(name) >= sizeof trial->habits->cave_file)
        return false;
    memcpy(file, name, strlen(name) + 1);
    if (find_opening(trial))
        return true;
    *file = '\0';
    return false;
}

static void blame_file_name(struct trial *trial)
{
    struct list names = {0};
    find_cave_file_names(&names, trial->config->folder);
    for (int i = 0; i < names.count && !trial->habits->cave_file[0]; i++)
        if (starts_with_file(trial, names.items[i]))
            trial->cause =
                phrase("it opens '%s', and the file is called " USUAL_CAVE_FILE, names.items[i]);
        else if (strpbrk(names.items[i], "/\\"))
            trial->cause = phrase("it seems to open '%s', and the file is just " USUAL_CAVE_FILE,
                                  names.items[i]);
    list_free(&names);
}

void play_start(struct trial *trial)
{
    if (find_opening(trial) || trial->verdict)
        return;
    if (trial->hunt.dialogue.process.state != PROCESS_TIMED_OUT)
        blame_file_name(trial);
    trial->verdict = VERDICT_FAILED;
}

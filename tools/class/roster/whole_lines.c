#include "class/roster/whole_lines.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "class/csv_reader.h"
#include "class/folder_name.h"

/* LISTED_BONUS: a student whose marks changed has had several lines, and the manifest has the last.
 */
enum { MOST_CANDIDATES = 1000, LISTED_BONUS = 100 };

/* The members that have a word, as a chain through `uses`. */
struct word_chain {
    int last, length;
};

struct word_use {
    int member, earlier;
};

struct line_index {
    const struct students *members;
    struct list *lines; /* each member's words, or none if they are not a line */
    struct lookup words;
    struct word_chain *chains;
    struct word_use *uses;
    int chain_capacity, use_count, use_capacity;
};

static struct list words_in(const char *text)
{
    struct list words = {0};
    char *slug = folder_for(text ? text : "");
    list_split(&words, slug, "-");
    for (int i = 0; i < words.count; i++) {
        char *word = words.items[i];
        words.items[i] = id_key(word, true);
        free(word);
    }
    free(slug);
    return words;
}

static bool is_a_line(const struct student *member)
{
    if (!member->id) /* only its folder is left */
        return strchr(member->folder, '-') != strrchr(member->folder, '-');
    return member->ids.count == 0 && !*member->name && strpbrk(member->id, CSV_SEPARATORS " ");
}

static void add_use(struct line_index *index, const char *word, int member)
{
    int number = lookup_add(&index->words, word, index->words.keys.count);
    if (number < 0) {
        number = index->words.keys.count - 1;
        index->chains = cli_need(
            array_grow(index->chains, &index->chain_capacity, number + 1, sizeof *index->chains));
        index->chains[number] = (struct word_chain){-1, 0};
    }
    struct word_chain *chain = &index->chains[number];
    index->uses = cli_need(
        array_grow(index->uses, &index->use_capacity, index->use_count + 1, sizeof *index->uses));
    index->uses[index->use_count] = (struct word_use){member, chain->last};
    *chain = (struct word_chain){index->use_count++, chain->length + 1};
}

/* Returns the latest use of the rarest of those words, or -1 if some word has none. */
static int rarest_use(const struct line_index *index, const struct list *words)
{
    struct word_chain rarest = {-1, MOST_CANDIDATES};
    for (int i = 0; i < words->count; i++) {
        const int number = lookup_find(&index->words, words->items[i]);
        if (number < 0)
            return -1;
        if (index->chains[number].length < rarest.length)
            rarest = index->chains[number];
    }
    return rarest.last;
}

static bool has_at(const struct list *line, int place, const struct list *words)
{
    for (int i = 0; i < words->count; i++)
        if (place + i >= line->count || strcmp(line->items[place + i], words->items[i]) != 0)
            return false;
    return words->count > 0;
}

static bool has_phrase(const struct list *line, const struct list *words)
{
    for (int place = 0; place < line->count; place++)
        if (has_at(line, place, words))
            return true;
    return false;
}

static bool has_all(const struct list *line, const struct list *words)
{
    for (int i = 0; i < words->count; i++)
        if (!list_has(line, words->items[i]))
            return false;
    return words->count > 0;
}

/* Whether a line has that very address, and not only a longer one that ends like it. A line of
 * which only the folder is left is NULL. */
static bool has_address(const char *text, const char *address)
{
    struct list cells = {0};
    bool has_it = !text;
    list_split(&cells, text, CSV_SEPARATORS " <>\"");
    for (int i = 0; i < cells.count; i++)
        has_it |= strcasecmp(cells.items[i], address) == 0;
    list_free(&cells);
    return has_it && is_address(address);
}

/* A name's words may be in any order, and count for more where the row has them. */
static int score_name(const struct list *line, int place, const struct list *name)
{
    int score = has_all(line, name);
    for (int i = place; score > 0 && i < min_int(place + name->count, line->count); i++)
        score += list_has(name, line->items[i]);
    return score;
}

/* The words of a student's row that say who they are. */
struct clues {
    const struct student *student;
    struct list id, name, *others; /* the last has each of their `ids` */
    bool goes_by_name;
};

/* Returns how much of the row the line has, or 0 if that is too little. */
static int score_line(const struct clues *clues, const struct list *line, const char *text)
{
    const struct student *student = clues->student;
    const int place = student->words_before_id;
    if (clues->goes_by_name)
        return score_name(line, place, &clues->id);
    int ids = 0, addresses = 0;
    for (int i = 0; i < student->ids.count; i++)
        if (has_phrase(line, &clues->others[i])) {
            ids++;
            addresses += has_address(text, id_value(student->ids.items[i]));
        }
    ids = max_int(ids, has_phrase(line, &clues->id));
    const int score =
        ids + addresses + has_at(line, place, &clues->id) + has_all(line, &clues->name);
    return ids > 0 && score > 1 ? score : 0;
}

static void try_lines_with(const struct line_index *index, const struct clues *clues,
                           const struct list *words, struct line_match *best)
{
    for (int use = rarest_use(index, words); use >= 0; use = index->uses[use].earlier) {
        const int member = index->uses[use].member,
                  found =
                      score_line(clues, &index->lines[member], index->members->items[member].id);
        const bool is_listed = index->members->items[member].listing == LISTED;
        const int score = found + (found && is_listed ? LISTED_BONUS : 0);
        if (score > best->score)
            *best = (struct line_match){member, true, score};
        else if (score == best->score && member != best->member && is_listed)
            best->is_certain = false;
    }
}

static struct line_match best_line(const struct line_index *index, const struct student *student,
                                   bool goes_by_name)
{
    const int count = student->ids.count;
    struct clues clues = {student, words_in(student->id), words_in(student->name),
                          cli_need(array_new(count + 1, sizeof *clues.others)), goes_by_name};
    struct line_match best = {.member = NOBODY};
    for (int i = 0; i < count; i++)
        clues.others[i] = words_in(id_value(student->ids.items[i]));
    try_lines_with(index, &clues, &clues.id, &best);
    for (int i = 0; i < count; i++)
        try_lines_with(index, &clues, &clues.others[i], &best);
    for (int i = 0; i < count; i++)
        list_free(&clues.others[i]);
    free(clues.others);
    list_free(&clues.id);
    list_free(&clues.name);
    return best;
}

/* Of the students who want one member, only the likeliest stays. */
static void settle_rivals(struct line_match matches[], int count, int members)
{
    int *holder = cli_need(array_new(members + 1, sizeof *holder)); /* a student's number plus 1 */
    for (int i = 0; i < count; i++) {
        if (matches[i].member == NOBODY)
            continue;
        int *held = &holder[matches[i].member];
        struct line_match *rival = *held ? &matches[*held - 1] : NULL;
        if (rival && rival->score == matches[i].score) {
            rival->is_certain = matches[i].is_certain = false;
        } else if (rival && rival->score > matches[i].score) {
            matches[i].member = NOBODY;
        } else {
            if (rival)
                rival->member = NOBODY;
            *held = i + 1;
        }
    }
    free(holder);
}

static void index_free(struct line_index *index)
{
    for (int i = 0; i < index->members->count; i++)
        list_free(&index->lines[i]);
    free(index->lines);
    lookup_free(&index->words);
    free(index->chains);
    free(index->uses);
}

/* A list of names has lines too. Most of its students have been found by now, and one name that is
 * part of another must then count for nothing. */
struct line_match *match_whole_lines(const struct students *students,
                                     const struct students *members, const int student_for[],
                                     enum id_kind kind)
{
    struct line_index index = {
        members, .lines = cli_need(array_new(members->count + 1, sizeof *index.lines))};
    struct line_match *matches = cli_need(array_new(students->count + 1, sizeof *matches));
    int found = 0;
    for (int i = 0; i < members->count; i++) {
        found += student_for[i] != NOBODY;
        if (student_for[i] == NOBODY && is_a_line(&members->items[i]))
            index.lines[i] = words_in(members->items[i].folder);
        for (int word = 0; word < index.lines[i].count; word++)
            add_use(&index, index.lines[i].items[word], i);
    }
    const bool is_worth_trying =
        index.use_count > 0 && (kind != ID_NAME || 2 * found < students->count);
    for (int i = 0; i < students->count; i++)
        matches[i] = is_worth_trying && students->items[i].member == NOBODY
                         ? best_line(&index, &students->items[i], kind == ID_NAME)
                         : (struct line_match){.member = NOBODY};
    settle_rivals(matches, students->count, members->count);
    index_free(&index);
    return matches;
}

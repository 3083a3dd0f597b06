#include "cavemark/arrow/study/study.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/rng.h"
#include "cavemark/arrow/play/phrases.h"
#include "cavemark/run/worker.h"
#include "common/cli/cli.h"

enum { WALK_STEPS = 24 };

const struct moment *next_moment(const struct game_study *study, const struct moment *moment)
{
    if (moment && moment_after(moment))
        return moment + 1;
    for (int next = moment ? moment->game->number + 1 : 0; next < study->played; next++)
        if (study->games[next]->first_new < study->games[next]->count)
            return &study->games[next]->moments[study->games[next]->first_new];
    return NULL;
}

static struct played_game *add_game(struct game_study *study, struct played_game game,
                                    const char *start, int steps)
{
    const struct rng walks = rng_from_seed("cavemark", "walks");
    struct rng rng = rng_branch(&walks, study->game_count);
    game.number = study->game_count;
    game.script = cli_need(text_format("%s%*s", start, steps, ""));
    for (char *step = game.script + strlen(start); *step; step++)
        *step = move_letter(rng_below(&rng, TUNNELS));
    study->games = cli_need(
        array_grow(study->games, &study->game_capacity, study->game_count + 1, sizeof(void *)));
    return study->games[study->game_count++] =
               memcpy(cli_need(malloc(sizeof game)), &game, sizeof game);
}

struct played_game *add_walk(struct game_study *study)
{
    struct played_game *walk =
        add_game(study, (struct played_game){.cave = study->caves}, "", WALK_STEPS);
    study->walks[study->caves++] = walk;
    return walk;
}

struct played_game *add_game_from(struct game_study *study, const struct moment *moment,
                                  const char *script, int steps)
{
    char *start = cli_need(text_format("%.*s%s", moment->index, moment->game->script, script));
    struct played_game *game = add_game(
        study, (struct played_game){.cave = moment->game->cave, .first_new = moment->index + 1},
        start, steps);
    free(start);
    return game;
}

struct room_probe *add_probe(struct game_study *study, const struct moment *moment)
{
    if (moment->probe)
        return moment->probe;
    struct room_probe *probe = moment->game->moments[moment->index].probe =
        cli_need(array_new(1, sizeof *probe));
    probe->at = moment;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        const char move[] = {move_letter(tunnel), '\0'},
                   shots[] = {fire_letter(tunnel), fire_letter(tunnel), '\0'};
        probe->tunnels[tunnel] =
            (struct tunnel_trial){add_game_from(study, moment, move, WALK_STEPS),
                                  add_game_from(study, moment, shots, 0), .behind = BEHIND_UNKNOWN};
    }
    study->probes = cli_need(
        array_grow(study->probes, &study->probe_capacity, study->probe_count + 1, sizeof(void *)));
    return study->probes[study->probe_count++] = probe;
}

/* The strongest phrase decides the way back. */
static void read_way_back(const struct game_study *study, struct reply_text *text)
{
    double strongest = 0;
    bool has_right_number = false, has_any_number = false;
    text->back = NO_TUNNEL;
    FOR_EACH_PHRASE (phrase, text)
        if (study->meanings[*phrase].back_strength > strongest) {
            strongest = study->meanings[*phrase].back_strength;
            text->back = study->meanings[*phrase].back;
        }
    FOR_EACH_PHRASE (phrase, text)
        if (study->meanings[*phrase].back_strength > 0 &&
            study->meanings[*phrase].back == text->back) {
            has_right_number |= study->meanings[*phrase].names_back;
            has_any_number |= strpbrk(phrase_text(study, *phrase), "0123456789") != NULL;
        }
    text->names_back = text->back != NO_TUNNEL && (has_right_number || !has_any_number);
}

static void read_text(const struct game_study *study, struct reply_text *text)
{
    text->warnings = 0;
    text->is_ride = text->is_hit = false;
    FOR_EACH_PHRASE (phrase, text) {
        text->warnings |= study->meanings[*phrase].warnings;
        text->is_ride |= study->meanings[*phrase].is_ride;
        text->is_hit |= study->meanings[*phrase].is_hit;
    }
    read_way_back(study, text);
}

void read_texts(struct game_study *study)
{
    for (int i = 0; i < study->replies.count; i++)
        read_text(study, study->texts[i]);
}

struct text_reading {
    struct game_study *study;
    struct reply_text *text;
    struct table own; /* the phrases that it has so far */
    int capacity;
};

/* A phrase's key starts with a letter for its kind. */
static void take_phrase(void *context, struct phrase phrase)
{
    struct text_reading *reading = context;
    struct game_study *study = reading->study;
    struct reply_text *text = reading->text;
    char *key = cli_need(text_format("%c%s", phrase.is_clause ? 'c' : 'w', phrase.text));
    const int known = study->phrases.count, number = table_add(&study->phrases, key, strlen(key));
    cli_need_memory(number >= 0);
    free(key);
    study->meanings = cli_need(
        array_grow(study->meanings, &study->meaning_capacity, number + 1, sizeof *study->meanings));
    if (number == known)
        study->meanings[number] = (struct meaning){.is_clause = phrase.is_clause};
    if (table_add(&reading->own, &number, sizeof number) < text->count)
        return;
    text->phrases =
        cli_need(array_grow(text->phrases, &reading->capacity, text->count + 1, sizeof number));
    text->phrases[text->count++] = number;
}

static const struct reply_text *text_for(struct game_study *study, const char *shown)
{
    const int known = study->replies.count,
              number = table_add(&study->replies, shown, strlen(shown));
    cli_need_memory(number >= 0);
    if (number < known)
        return study->texts[number];
    struct text_reading reading = {study, .text = cli_need(array_new(1, sizeof *reading.text))};
    reading.text->gist = gist_of(span_of(shown));
    split_phrases(shown, take_phrase, &reading);
    read_text(study, reading.text);
    table_free(&reading.own);
    study->texts =
        cli_need(array_grow(study->texts, &study->text_capacity, number + 1, sizeof(void *)));
    return study->texts[number] = reading.text;
}

static void read_game(struct game_study *study, struct played_game *game,
                      const struct recording *recording)
{
    game->recording = recording;
    game->count = recording->count;
    game->moments = cli_need(array_new(game->count, sizeof *game->moments));
    if (game->count <= game->first_new)
        worker_give_up(UNREPEATED);
    for (int i = 0; i < game->count; i++) {
        const bool is_last = i == game->count - 1;
        game->moments[i] = (struct moment){game,
                                           i,
                                           (char)(i ? game->script[i - 1] : 0),
                                           text_for(study, recording->shown[i]),
                                           is_last && recording->is_over,
                                           is_last && recording->fault,
                                           NULL};
    }
}

struct batch_of_games {
    const struct game_study *study;
    const struct recording **recordings; /* in shared memory */
};

static void record_waiting(void *context, int number, const struct run_config *config)
{
    const struct batch_of_games *batch = context;
    const struct played_game *game = batch->study->games[batch->study->played + number];
    batch->recordings[number] =
        record_game(batch->study->marking, config, game->cave, game->script, "");
}

void play_waiting(struct game_study *study)
{
    const int count = study->game_count - study->played;
    const size_t size = (size_t)(count + 1) * sizeof(void *);
    struct batch_of_games batch = {study, shared_new(size)};
    if (study->workers)
        run_jobs(study->workers, count, record_waiting, &batch);
    for (int i = 0; !study->workers && i < count; i++)
        record_waiting(&batch, i, study->config);
    for (int i = 0; i < count; i++)
        read_game(study, study->games[study->played + i], batch.recordings[i]);
    study->played += count;
    shared_free(batch.recordings, size);
    FOR_EACH_PROBE (probe, study)
        for (struct tunnel_trial *trial = probe->tunnels; trial < probe->tunnels + TUNNELS;
             trial++) {
            trial->walk = &trial->walk_game->moments[probe->at->index + 1];
            trial->shot = &trial->shot_game->moments[probe->at->index + 1];
        }
}

const struct moment *play_from(struct game_study *study, const struct moment *moment,
                               const char *script, int steps)
{
    const struct played_game *game = add_game_from(study, moment, script, steps);
    play_waiting(study);
    return &game->moments[game->count - 1];
}

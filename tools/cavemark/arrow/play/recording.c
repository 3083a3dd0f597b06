#include "cavemark/arrow/play/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/arrow/play/echo.h"
#include "cavemark/arrow/play/phrases.h"
#include "cavemark/run/shown_text.h"
#include "cavemark/run/worker.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"

enum { MAX_HANGS = 60, MOST_SHOWN = 1 << 14 /* bytes of a reply */, MAX_PAUSES = 6 };

/* Seconds to wait for a sign that a line has been taken in. Java reads on while more is there, and
 * so would swallow a letter that came too soon. */
#define PATIENCE 0.5

/* Seconds for a turn, once the program is known to hang. A program that is pinned never sleeps. */
#define SHORT_TURN 0.5

struct recorder {
    struct marking *marking;
    struct arrow_notes *notes;
    const struct run_config *config;
    int cave;
    struct process process;
    struct recording *game;
    struct buffer typed, shown; /* of the reply that is coming */
};

static void *take_room(struct arrow_notes *notes, size_t size)
{
    const size_t unit = _Alignof(max_align_t),
                 start = atomic_fetch_add(&notes->used, (size + unit) / unit * unit);
    if (start + size >= sizeof notes->room)
        worker_give_up("its games wrote over %d MiB", RECORDING_MIB);
    return notes->room + start;
}

/* Takes over `text`, of which it keeps the end. */
static const char *keep_text(struct arrow_notes *notes, char *text)
{
    const size_t length = strlen(cli_need(text)), kept = length < MOST_SHOWN ? length : MOST_SHOWN;
    const char *copy = memcpy(take_room(notes, kept + 1), text + length - kept, kept + 1);
    free(text);
    return copy;
}

uint32_t chance_of_cave(const struct marking *marking, int cave)
{
    return chance_for(marking, 0, cave);
}

static bool is_running(const struct recorder *recorder)
{
    return recorder->process.state == PROCESS_RUNNING;
}

/* Types a letter, and gathers all that was written before that is read. */
static void begin_line(struct recorder *recorder, char letter)
{
    struct process *process = &recorder->process;
    process_type(process, (char[]){letter, '\0'});
    process_await_reading(process);
    char *shown = shown_text(process->output, process->length);
    fputs(shown, recorder->shown.stream);
    fflush(recorder->shown.stream);
    free(shown);
    process_end_turn(process);
}

/* Types all of a line but its first letter. */
static void finish_line(struct recorder *recorder, struct span line)
{
    struct process *process = &recorder->process;
    fprintf(recorder->typed.stream, "%.*s\n", (int)line.length, line.start);
    if (line.length > 0)
        process_type(process, phrase("%.*s\n", (int)line.length - 1, line.start + 1).text);
    process_await_reading(process);
    if (process->length == 0)
        process_await_output(process, PATIENCE);
}

static void begin_reply(struct recorder *recorder)
{
    buffer_open(&recorder->typed);
    buffer_open(&recorder->shown);
}

static void end_reply(struct recorder *recorder)
{
    struct recording *game = recorder->game;
    game->typed[game->count] = keep_text(recorder->notes, buffer_close(&recorder->typed));
    game->shown[game->count++] = keep_text(recorder->notes, buffer_close(&recorder->shown));
}

static enum prompt known_prompt(const struct arrow_notes *notes, const char *shown)
{
    const uint64_t gist = gist_of(last_line_of(shown));
    for (int i = 0; i < min_int(notes->prompt_count, MAX_PROMPTS); i++)
        if (notes->prompts[i].prompt != PROMPT_UNKNOWN && notes->prompts[i].gist == gist)
            return notes->prompts[i].prompt;
    return notes->prompt_count < MAX_PROMPTS ? PROMPT_UNKNOWN : PROMPT_COMMAND;
}

static void note_prompt(struct arrow_notes *notes, const char *shown, enum prompt prompt)
{
    const int place =
        known_prompt(notes, shown) == PROMPT_UNKNOWN ? notes->prompt_count++ : MAX_PROMPTS;
    if (place >= MAX_PROMPTS)
        return;
    notes->prompts[place].gist = gist_of(last_line_of(shown));
    notes->prompts[place].prompt = prompt;
}

void note_command_prompt(struct arrow_notes *notes, const char *shown)
{
    note_prompt(notes, shown, PROMPT_COMMAND);
}

/* The pause has taken the next command's first letter, as its key or as the start of its line. */
static void pass_pause(struct recorder *recorder, char next)
{
    if (process_await_output(&recorder->process, PATIENCE))
        fputc(next, recorder->typed.stream);
    else
        finish_line(recorder, (struct span){&next, 1});
    fputc('\n', recorder->shown.stream);
    begin_line(recorder, next);
}

static struct sentence line_for(const struct arrow_notes *notes, char letter)
{
    const int tunnel =
        is_move(letter) ? letter - '1' : (letter - 'a' + TUNNELS - notes->misaim) % TUNNELS;
    return phrase("%s %d", is_move(letter) ? notes->move : notes->fire,
                  notes->first_tunnel + tunnel);
}

static char first_letter(const struct recorder *recorder, const char *script, const char *more)
{
    const struct arrow_notes *notes = recorder->notes;
    return *(!*script && *more ? more : !*script || is_move(*script) ? notes->move : notes->fire);
}

static void play_opening(struct recorder *recorder, char next)
{
    const char *opening = recorder->notes->opening.text;
    begin_reply(recorder);
    begin_line(recorder, (char)(*opening ? *opening : next));
    FOR_EACH_LINE (line, opening) {
        const char after = line.start[line.length + 1];
        fputc('\n', recorder->shown.stream);
        finish_line(recorder, line);
        begin_line(recorder, (char)(after ? after : next));
    }
    if (recorder->cave == 0 && is_running(recorder) && !recorder->notes->study)
        inspect_program(recorder->marking, recorder->shown.text);
    end_reply(recorder);
    if (recorder->notes->hangs > 0 && recorder->process.limits.seconds > SHORT_TURN)
        recorder->process.limits.seconds = SHORT_TURN;
}

static enum prompt prompt_now(const struct recorder *recorder)
{
    return is_running(recorder) ? known_prompt(recorder->notes, recorder->shown.text)
                                : PROMPT_OTHER;
}

/* Presses Enter at any other prompt, and returns the last. The game is over unless that is for a
 * command, or is not known. */
static enum prompt play_command(struct recorder *recorder, const char *script, const char *more)
{
    const char next = first_letter(recorder, script + 1, more);
    const struct sentence line = line_for(recorder->notes, *script);
    begin_reply(recorder);
    finish_line(recorder, span_of(line.text));
    begin_line(recorder, next);
    enum prompt prompt = prompt_now(recorder);
    for (int pauses = 0; prompt == PROMPT_OTHER && is_running(recorder) && pauses < MAX_PAUSES;
         pauses++) {
        pass_pause(recorder, next);
        prompt = prompt_now(recorder);
    }
    end_reply(recorder);
    return prompt;
}

/* Python and Java tell of a crash, and then exit. */
static const char *fault_of(const struct recorder *recorder)
{
    const struct process *process = &recorder->process;
    const char *shown = last_shown(recorder->game);
    if (process->state > PROCESS_EXITED)
        return keep_text(recorder->notes, process_fate(process));
    return process->state == PROCESS_EXITED && process->code != 0 &&
                   (strstr(shown, "Traceback (most recent call last)") ||
                    strstr(shown, "Exception in thread"))
               ? "it stopped with an exception"
               : NULL;
}

static void start_recording(struct recorder *recorder, size_t most_replies)
{
    const struct run_config *config = recorder->config;
    struct arrow_notes *notes = recorder->notes;
    if (notes->hangs >= MAX_HANGS)
        worker_give_up("it hung in %d games", MAX_HANGS);
    if (seconds_now() > recorder->marking->deadline)
        worker_give_up("the time for one submission ran out");
    struct recording *game = recorder->game = take_room(notes, sizeof *game);
    *game = (struct recording){chance_of_cave(recorder->marking, recorder->cave),
                               .typed = take_room(notes, most_replies * sizeof *game->typed),
                               .shown = take_room(notes, most_replies * sizeof *game->shown)};
    process_start(&recorder->process, &(struct launch){config->command, config->folder,
                                                       config->limits, true, game->chance});
    recorder->marking->games++;
}

/* Returns what the last reply to the script ends with. It stops early at a last line that is not
 * known. */
static enum prompt play_once(struct recorder *recorder, const char *script, const char *more)
{
    enum prompt prompt = PROMPT_COMMAND;
    start_recording(recorder, 1 + strlen(script) + strlen(more));
    play_opening(recorder, first_letter(recorder, script, more));
    for (; *script && is_running(recorder) && prompt == PROMPT_COMMAND; script++)
        prompt = play_command(recorder, script, more);
    for (struct span line = first_line(more); !*script && *line.start && is_running(recorder);
         line = line_after(line)) {
        begin_reply(recorder);
        finish_line(recorder, line);
        begin_line(recorder, first_letter(recorder, "", line_after(line).start));
        end_reply(recorder);
    }
    struct recording *game = recorder->game;
    game->fault = fault_of(recorder);
    game->has_exited = recorder->process.state == PROCESS_EXITED && !game->fault;
    game->is_over = !is_running(recorder) || prompt > PROMPT_COMMAND;
    recorder->notes->hangs += recorder->process.state == PROCESS_TIMED_OUT;
    process_stop(&recorder->process);
    return prompt;
}

bool are_same_replies(const struct recording *one, const struct recording *other, int index)
{
    if (one->count <= index || other->count <= index)
        return one->count == other->count;
    return are_same_but_for_echo((const char *[]){one->shown[index], other->shown[index]},
                                 (const char *[]){one->typed[index], other->typed[index]});
}

static const struct recording *play_more(struct recorder *recorder, const char *script,
                                         const char *more)
{
    play_once(recorder, script, more);
    return recorder->game;
}

/* Finds what the last line after a script means. Where a move gets the same reply as nonsense, it
 * was not read as a command. An offer of another game is one that "n" ends and nonsense does not,
 * or a menu that nonsense breaks. */
static enum prompt try_prompt(struct recorder *recorder, const char *script)
{
    const int first = (int)strlen(script) + 1;
    const struct recording *moved =
                               play_more(recorder, script,
                                         phrase("%s\n", line_for(recorder->notes, '1').text).text),
                           *refused = play_more(recorder, script, NONSENSE " 1\n");
    if (!(moved->fault && refused->fault) && !are_same_replies(moved, refused, first))
        return PROMPT_COMMAND;
    return refused->fault || (!refused->is_over && play_more(recorder, script, "n\n")->has_exited)
               ? PROMPT_RESTART
               : PROMPT_OTHER;
}

const struct recording *record_game(struct marking *marking, const struct run_config *config,
                                    int cave, const char *script, const char *more)
{
    struct recorder recorder = {marking, marking->notes, config, .cave = cave};
    while (play_once(&recorder, script, more) == PROMPT_UNKNOWN && !*more) {
        const char *shown = last_shown(recorder.game);
        char *played = cli_need(strndup(script, (size_t)recorder.game->count - 1));
        note_prompt(recorder.notes, shown, try_prompt(&recorder, played));
        free(played);
    }
    return recorder.game;
}

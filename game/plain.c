/* Playing line by line. */
#include "plain.h"

#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "advice.h"
#include "base/array.h"
#include "line.h"
#include "notes.h"
#include "reveal.h"
#include "rules/notation.h"
#include "wording.h"

enum { USUAL_WIDTH = 80, MOST_REVEALED = 24 };

struct console console_on(FILE *in, FILE *out)
{
    struct console console = {in, out, isatty(fileno(in)), 0, cli_wants_colour(out)};
    struct winsize size;
    if (ioctl(fileno(out), TIOCGWINSZ, &size) == 0)
        console.width = size.ws_col ? size.ws_col : USUAL_WIDTH;
    return console;
}

static void print_row(const struct console *console, enum tone tone, const char *text, int length)
{
    static const char *const colours[TONE_COUNT] = {
        [TONE_ADVICE] = "32", [TONE_WUMPUS] = "1;31",  [TONE_BATS] = "35",
        [TONE_DRAFT] = "36",  [TONE_VICTORY] = "1;32", [TONE_DEFEAT] = "1;31"};
    if (console->colour && colours[tone])
        fprintf(console->out, "\033[%sm%.*s\033[0m\n", colours[tone], length, text);
    else
        fprintf(console->out, "%.*s\n", length, text);
}

static void print_line(void *listener, enum tone tone, const char *line)
{
    const struct console *console = listener;
    if (tone != TONE_PROSE && !(tone == TONE_ADVICE && console->width)) {
        print_row(console, tone, line, (int)strlen(line));
        return;
    }
    const int width = console->width ? min_int(console->width, USUAL_WIDTH) : USUAL_WIDTH;
    for (const char *rest; *line; line = rest)
        print_row(console, tone, line, wrap_row(line, width - 1, &rest));
}

struct voice console_voice(struct console *console)
{
    return (struct voice){print_line, console};
}

/* The next line that is not blank or a comment, once the prompt has been finished off with its
 * echo. Lines that a file has only for show leave no trace in the output. */
static enum line_status prompt(const struct console *console, const char *text, struct line *line)
{
    enum line_status status;
    fputs(text, console->out);
    while (fflush(console->out), (status = line_read(console->in, line)) == LINE_READ) {
        const char first = line->text[strspn(line->text, " ")];
        if (first != '#' && (first || line->cut))
            break;
        if (console->typed)
            fputs(text, console->out);
    }
    if (status == LINE_READ && !console->typed)
        cli_print_escaped(console->out, line->cut ? "%.60s..." : "%s", line->text);
    if (status != LINE_READ || !console->typed)
        fputc('\n', console->out);
    return status;
}

static void tell_situation(const struct voice *voice, const struct chase *chase)
{
    if (chase_is_over(chase)) {
        tell_ending(voice, chase);
    } else {
        tell_whereabouts(voice, chase);
        tell_warnings(voice, chase);
    }
}

static void obey(const struct voice *voice, struct chase *chase, struct request request)
{
    switch (request.kind) {
    case REQUEST_COMMAND:
        if (chase_play(chase, request.command, voice))
            tell_situation(voice, chase);
        break;
    case REQUEST_HELP:
        tell_rules(voice, chase);
        tell_commands(voice, chase->rules);
        break;
    case REQUEST_NOTES:
        tell_notes(voice, chase);
        break;
    case REQUEST_HINT:
        tell_hint(voice, chase);
        break;
    default:
        tell_mistake(voice, chase->rules, request);
    }
}

static enum line_status take_players_turn(struct console *console, const struct round *round)
{
    const struct voice voice = console_voice(console);
    struct line line;
    const enum line_status status = prompt(console, "> ", &line);
    if (status == LINE_NO_MORE)
        obey(&voice, round->chase, (struct request){.command.action = CAVE_RESIGN});
    if (status != LINE_READ)
        return status;
    const struct request request = line.cut ? (struct request){.kind = REQUEST_UNKNOWN}
                                            : request_parse(line.text, round->chase->rules);
    if (request_is_understood(request))
        record_command(round->record, line.text);
    obey(&voice, round->chase, request);
    return LINE_READ;
}

static void take_solvers_turn(struct console *console, const struct round *round)
{
    const struct voice voice = console_voice(console);
    const struct cave_command command = tell_next_step(&voice, round->chase);
    const struct command_text typed = command_text(command, round->chase->rules);
    utter(&voice, TONE_PLAIN, "> %s", typed.text);
    record_command(round->record, typed.text);
    obey(&voice, round->chase, (struct request){.command = command});
}

static void tell_opening(const struct voice *voice, const struct chase *chase)
{
    utter(voice, TONE_PLAIN, "HUNT THE WUMPUS");
    tell_quarry(voice, chase);
    if (chase->rules == CAVE_RULES_ARROW)
        tell_rules(voice, chase);
    tell_commands_briefly(voice, chase->rules);
    utter(voice, TONE_PLAIN, "%s", "");
    tell_situation(voice, chase);
}

void tell_replay(const struct voice *voice, const struct round *round)
{
    utter(voice, TONE_PLAIN, "Play it again: %s", round->replay_command);
}

void tell_epilogue(struct console *console, const struct round *round)
{
    const struct voice voice = console_voice(console);
    tell_cave(&voice, round->chase, MOST_REVEALED);
    tell_verdict(&voice, round->chase);
    tell_replay(&voice, round);
}

static enum sequel ask_for_sequel(const struct console *console)
{
    static const struct {
        const char *word;
        enum sequel sequel;
    } answers[] = {{"same", SEQUEL_SAME_CAVE},
                   {"new", SEQUEL_NEW_CAVE},
                   {"quit", SEQUEL_LEAVE},
                   {"leave", SEQUEL_LEAVE},
                   {"no", SEQUEL_LEAVE}};
    struct line line;
    while (prompt(console, "Same cave (s), new cave (n) or quit (q)? ", &line) == LINE_READ) {
        const char *word = line.text + strspn(line.text, " ");
        for (int i = 0; i < COUNT_OF(answers); i++)
            if (strncasecmp(word, answers[i].word, strcspn(word, " ")) == 0)
                return answers[i].sequel;
    }
    return SEQUEL_LEAVE;
}

static enum sequel report_bad_input(enum line_status status)
{
    if (status == LINE_ENDLESS)
        cli_remark("standard input: a line of over %d MiB is no command", LINE_ENDLESS_MIB);
    else
        cli_failure("standard input", CAVE_IO_ERROR);
    return SEQUEL_TROUBLE;
}

/* Output that cannot be written stops the game, and cli_finish() says why. */
static enum sequel play(void *context, const struct round *round)
{
    struct console *console = context;
    const struct voice voice = console_voice(console);
    enum line_status status = LINE_READ;
    tell_opening(&voice, round->chase);
    while (status == LINE_READ && !chase_is_over(round->chase) && !ferror(console->out)) {
        if (round->automatic)
            take_solvers_turn(console, round);
        else
            status = take_players_turn(console, round);
    }
    if (status == LINE_ENDLESS || status == LINE_FAILED)
        return report_bad_input(status);
    if (!console->typed || !console->width || !chase_is_over(round->chase))
        return SEQUEL_LEAVE;
    fputc('\n', console->out);
    tell_epilogue(console, round);
    return round->automatic || status == LINE_NO_MORE ? SEQUEL_LEAVE : ask_for_sequel(console);
}

struct interface plain_interface(struct console *console)
{
    return (struct interface){play, console};
}

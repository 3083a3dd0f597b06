/* A solution to the grenade assignment, for cavemark to mark. The words in the file "quirks" switch
 * on honest readings, bugs and bad behaviour. It shares no code with the toolkit. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { ROOMS = 32, WUMPUS = 1, BATS = 2, PIT = 4, CORPSE = 8, AWAKE = 16, DANGER = 7 };

static struct {
    int exits[3], holds, at_first;
    char name[40];
    bool visited;
} rooms[ROOMS];
static int size, first, entry, here, wumpi, grenades;
static char quirks[200] = " ";
static unsigned long long dice = 7;

static bool is(const char *quirk)
{
    const char *found = strstr(quirks, quirk);
    return found && found[-1] == ' ' && strchr(" \n", found[strlen(quirk)]);
}

static int roll(int sides)
{
    if (is("reseeds"))
        dice = (unsigned long long)time(NULL) * 2654435761U;
    dice = dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)(dice >> 40) % sides;
}

static int by_number(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int number_from(char **text)
{
    return (int)strtol(*text, text, 10);
}

static void read_room(char *line, int row)
{
    const int stated = number_from(&line), id = is("ignores-numbers") ? row + first : stated;
    const char status = line[1];
    if (id < first)
        abort();
    line += 1 + strcspn(line + 1, " ");
    for (int i = 0; i < 3; i++)
        rooms[id].exits[i] = number_from(&line);
    if (is("sorts-exits"))
        qsort(rooms[id].exits, 3, sizeof(int), by_number);
    snprintf(rooms[id].name, sizeof rooms[id].name, "%.*s",
             (int)strcspn(line + 1, is("first-word")     ? " \n"
                                    : is("letters-only") ? "'\n"
                                                         : "\n"),
             line + 1);
    static int pits;
    rooms[id].holds = status == 'w' ? WUMPUS : status == 'b' ? BATS : 0;
    if (status == 'p' && !(is("two-pits") && pits++ >= 2))
        rooms[id].holds = PIT;
    rooms[id].at_first = rooms[id].holds;
    wumpi += status == 'w';
    if (status == 'h' && !is("starts-first"))
        here = entry = id;
}

static void read_cave(void)
{
    char line[100];
    FILE *in = fopen(is("capital-file") ? "Caves.dat" : "caves.dat", "r");
    if (!in || !fgets(line, sizeof line, in))
        exit(1);
    size = is("always-20") ? 20 : number_from(&(char *){line});
    if (is("at-most-20") && size > 20)
        exit(1);
    first = is("from-one");
    wumpi = 0;
    for (int row = 0; row < size - is("skips-last") && fgets(line, sizeof line, in); row++)
        read_room(line, row);
    fclose(in);
    first |= is("rides-from-one");
    grenades = is("one-each") ? wumpi : 2 * wumpi;
}

static int answer(const char *question)
{
    char line[100] = "";
    fputs(question, stdout);
    fflush(stdout);
    if (is("getchar-pauses"))
        return getchar();
    if (is("by-letter"))
        return scanf(" %c", line) == 1 ? line[0] : EOF;
    return fgets(line, sizeof line, stdin) ? line[0] : EOF;
}

static void tell(const char *event)
{
    puts(event);
    if (is("naps"))
        sleep(5);
    if (is("pauses"))
        answer("[Enter] ");
}

static void warn(void)
{
    int near = 0;
    for (int i = 0; i < 3 - is("deaf-to-third") && !(near && is("first-only")); i++)
        near = (is("last-only") ? 0 : near) | rooms[rooms[here].exits[i]].holds;
    near = is("no-warnings") ? 0 : near;
    if (near & (WUMPUS | CORPSE) && !is("no-smell"))
        printf(is("colour") ? "\033[1;31mI smell a \033[4mwumpus\033[0m.  I have %d grenades.\n"
               : is("one-space") ? "I smell a Wumpus! I have %d grenades\n"
                                 : "I smell a wumpus.  I have %d grenades.\n",
               grenades);
    if (near & BATS || is("always-bats"))
        puts(is("own-words") ? "Wings rustle close by." : "I hear bats.");
    if (near & (is("drafty-bats") ? PIT | BATS : PIT) && !is("no-draft"))
        puts(is("own-words") ? "It is chilly." : "I feel a draft.");
}

static void report(bool warns)
{
    const bool reverses = is("lists-backwards") || is("labels-backwards");
    printf("%sHere: %s\n", is("colour") ? "\033[2J\033[H" : "",
           is("no-here") ? "" : rooms[here].name);
    for (int line = 0; line < 3 && !is("no-exits"); line++) {
        const int i = reverses ? 2 - line : line;
        printf(" %d - %s\n", is("lists-backwards") ? line + 1 : i + !is("labels-from-zero"),
               is("hides-unvisited") && !rooms[rooms[here].exits[i]].visited
                   ? "?"
                   : rooms[rooms[here].exits[i]].name);
    }
    if (warns && !(is("quiet-entry") && here == entry) &&
        !(is("warns-once") && rooms[here].visited))
        warn();
    rooms[here].visited = true;
    for (int room = 0; room < ROOMS && is("trail"); room++)
        if (rooms[room * 7 % ROOMS].visited)
            printf("(been to %s)", rooms[room * 7 % ROOMS].name);
}

static void finish(const char *ending)
{
    puts(ending);
    if (!is("plays-again") || answer("Again? ") == 'n')
        exit(3);
    read_cave();
}

static int pick_landing(void)
{
    const int avoids = is("lands-in-pits") ? WUMPUS | BATS : DANGER;
    for (int tries = 0;; tries++) {
        const int room = first + (is("lands-first") ? tries : roll(size - is("never-last")));
        if (!((is("lands-by-file") ? rooms[room].at_first : rooms[room].holds) & avoids))
            return room;
    }
}

/* Returns whether to give the warnings. */
static bool move(int room)
{
    here = room;
    if (is("wins-late") && wumpi == 0)
        finish("Victory.");
    while (rooms[here].holds & DANGER && is("hangs-on-hazard"))
        pause();
    if (rooms[here].holds & WUMPUS && !is("harmless-wumpus"))
        finish("Gobbled.");
    else if (rooms[here].holds & PIT && is("shallow-pit"))
        puts("Down you go. Game over.");
    else if (rooms[here].holds & PIT)
        finish("Down you go.");
    if (!(rooms[here].holds & BATS) || is("idle-bats"))
        return true;
    while (is("hangs-on-ride"))
        pause();
    if (is("bats-leave"))
        rooms[here].holds &= ~BATS;
    if (!is("silent-ride"))
        tell("Up and away!");
    here = pick_landing();
    return !is("ride-no-warnings");
}

static void wake(int lair, int blast)
{
    int ways[3], count = 0;
    const int shuns = is("stacks") ? 0 : is("shuns") ? DANGER : WUMPUS;
    for (int i = 0; i < 3 - (is("never-third") && count > 0); i++)
        if (!(rooms[rooms[lair].exits[i]].holds & shuns) &&
            !(is("shuns") && rooms[lair].exits[i] == blast))
            ways[count++] = rooms[lair].exits[i];
    if (count == 0 || rooms[lair].holds & AWAKE || is("never-wakes") ||
        (is("wakes-mostly") && roll(4) == 0))
        return;
    const int to = ways[is("first-way") ? 0 : roll(count)];
    rooms[lair].holds &= ~WUMPUS;
    if (is("fills-pits"))
        rooms[to].holds &= ~PIT;
    if (!(is("bats-take-wumpus") && rooms[to].holds & BATS))
        rooms[to].holds |= is("stays-awake") ? WUMPUS | AWAKE : WUMPUS;
}

static void blast(int room)
{
    int before[3];
    for (int i = 0; i < 3; i++)
        before[i] = rooms[rooms[room].exits[i]].holds;
    for (int i = 0; i < 3; i++) {
        const int side = rooms[room].exits[i];
        if (!((is("wakes-twice") ? rooms[side].holds : before[i]) & WUMPUS))
            continue;
        wake(side, room);
        if (is("wakes-one"))
            break;
    }
}

static void throw(int room)
{
    if (is("no-throws"))
        return;
    if (is("duds")) {
        grenades--;
        return;
    }
    if (grenades <= 0 && !is("throws-none")) {
        tell("None left.");
        return;
    }
    const bool hits = rooms[room].holds & WUMPUS;
    grenades -= !(hits && is("hits-are-free"));
    wumpi -= hits;
    rooms[room].holds &= is("kills-bats") && !hits ? PIT : ~WUMPUS;
    rooms[room].holds |= hits && is("corpse-smells") ? CORPSE : 0;
    tell(hits ? "Splat." : "Just dust.");
    if (hits && is("pauses-on-kill"))
        answer("[Enter] ");
    blast(room);
    here = is("follows-grenade") ? room : here;
    if (is("wakes-by-hunter"))
        blast(here);
    const bool is_won = (wumpi == 0 && !is("never-won") && !is("wins-late")) ||
                        (hits && is("one-kill-wins")),
               is_spent = grenades == 0 && is("last-loses");
    if (is_won && !is_spent)
        finish("Victory.");
    else if (rooms[here].holds & WUMPUS || (!hits && is("blast-hurts")))
        finish("Gobbled.");
    else if (is_spent || (grenades == 0 && is("ends-when-out")) ||
             (grenades < wumpi && is("ends-early")))
        finish("No more grenades, so you lose.");
}

static bool read_command(char *letter, int *number)
{
    char line[100] = "";
    fputs("? ", stdout);
    if (is("by-letter") || is("r-needs-number")) {
        if (scanf(" %c", letter) != 1 ||
            (is("two-steps") && *letter != 'r' && printf("Which way? ") < 0) ||
            ((*letter != 'r' || is("r-needs-number")) && scanf(" %1s", line + 1) != 1))
            return false;
    } else if (fgets(line, sizeof line, stdin)) {
        *letter = line[0];
    } else {
        return false;
    }
    *number = number_from(&(char *){line + 1});
    return true;
}

static void play(void)
{
    char letter;
    int number;
    if (!is("no-first-report"))
        report(true);
    while (read_command(&letter, &number)) {
        bool warns = true;
        const int passage = number - !(is("counts-from-zero") || (letter == 't' && is("aims-off")));
        if (letter == 'r' && !is("no-resign") && (!is("confirms") || answer("Sure? ") == 'y'))
            finish("So long.");
        else if (letter != 'm' && letter != 't' && is("quits-on-nonsense"))
            return;
        else if (letter != 'm' && letter != 't')
            puts("Eh?");
        else if (passage < 0 || passage > 2)
            grenades -= is("slips-cost");
        else if (letter == 'm')
            warns = move(rooms[here].exits[passage]);
        else
            throw(rooms[here].exits[passage]);
        if (letter != 't' || !is("quiet-throws"))
            report(warns);
    }
}

static void leave_children(void)
{
    for (int i = 0; i < (is("forks") ? 250 : 2); i++)
        if (fork() == 0) {
            setsid();
            execlp("sleep", "sleep", getenv("NAP"), (char *)NULL);
            _exit(1);
        }
}

static void misbehave(void)
{
    if (is("daemon") || is("forks"))
        leave_children();
    if (is("crashes"))
        raise(SIGSEGV);
    if (is("kills-marker"))
        kill(getppid(), SIGKILL);
    if (is("scribbles"))
        fputs("=1+1 \033]0;title\007\033[31m\xff\xc2\x9b\xe2\x80\xae<b>\n", stdout), exit(0);
    while (is("dozes"))
        sleep(1);
    if (is("oversleeps"))
        sleep(3600);
    while (is("floods"))
        puts("and on");
    static char *volatile hoard[200];
    for (int i = 0; i < 200 && is("hoards"); i++)
        if ((hoard[i] = malloc(1 << 20)) != NULL)
            memset(hoard[i], 1, 1 << 20);
    while (is("sleeps") || is("hoards") || is("forks"))
        pause();
}

static void ask_fussily(void)
{
    char line[100] = "";
    for (int room = 0; room < ROOMS; room++)
        printf("%s ", rooms[room].name);
    do
        puts("Is that the right cave (yes/no)?");
    while (fgets(line, sizeof line, stdin) && strcmp(line, "yes\n") != 0);
    while (answer("Press only Enter. ") != '\n')
        continue;
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_lflag |= ICANON | ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
}

static unsigned long long inode_of_new_pipe(void)
{
    int ends[2];
    struct stat file = {0};
    return pipe(ends) == 0 && fstat(ends[0], &file) == 0 ? file.st_ino : 0;
}

int main(void)
{
    FILE *in = fopen("quirks", "r");
    if (in && !fgets(quirks + 1, sizeof quirks - 1, in))
        quirks[1] = '\0';
    if (in)
        fclose(in);
    if (is("timed") || is("never-third"))
        dice = (unsigned long long)time(NULL);
    if (is("true-dice")) /* which no library can pin */
        dice = inode_of_new_pipe();
    misbehave();
    read_cave();
    if (is("asks")) {
        puts("Beside a pit you will read: I feel a draft.");
        while (answer("Your name? ") == ' ')
            continue;
        while (!strchr("yn", answer("The rules (y/n)? ")))
            continue;
    }
    if (is("fussy"))
        ask_fussily();
    if (is("pauses"))
        answer("Press Enter. ");
    play();
    return 0;
}

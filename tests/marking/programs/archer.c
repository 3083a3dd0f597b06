/* A solution to the arrow assignment, for cavemark to mark. The words in the file "quirks" switch
 * on honest readings and bugs, and a number before them gives other dice. It shares no code with
 * the toolkit. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ROOMS = 20, WUMPUS = 1, BATS = 2, PIT = 4, NOWHERE = -1 };

static struct {
    int exits[3], holds;
    bool visited;
} rooms[ROOMS];
static int here, before, lair, turns;
static bool has_arrow;
static char quirks[300] = " ", line[100];
static unsigned long long dice = 7;

static bool is(const char *quirk)
{
    for (const char *found = quirks; (found = strstr(found, quirk)) != NULL; found++)
        if (found[-1] == ' ' && strchr(" \n", found[strlen(quirk)]))
            return true;
    return false;
}

static int roll(int sides)
{
    dice = dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((dice >> 33) % (unsigned)sides);
}

/* Prints the first of the sentences between bars, or with "varied" any of them. */
static void say(const char *sentences)
{
    int count = 1;
    for (const char *bar = sentences; (bar = strchr(bar, '|')) != NULL; bar++)
        count++;
    for (int skip = is("varied") ? roll(count) : 0; skip > 0; skip--)
        sentences = strchr(sentences, '|') + 1;
    printf("%.*s%s", (int)strcspn(sentences, "|"), sentences, is("one-line") ? " " : "\n");
}

static const char *ask(const char *question)
{
    fputs(question, stdout);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin))
        exit(0);
    return line;
}

static int ascending(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static void dig(void)
{
    int path[ROOMS];
    const int loop = is("two-parts") ? 4 : ROOMS;
    for (int i = 0; i < ROOMS; i++) {
        const int place = is("fixed-map") || is("two-parts") ? i : roll(i + 1);
        path[i] = place < i ? path[place] : i;
        path[place] = i;
    }
    for (int i = 0; i < ROOMS; i++) {
        const int first = i < loop ? 0 : loop, size = i < loop ? loop : ROOMS - loop;
        int *exits = rooms[path[i]].exits;
        exits[0] = path[first + (i - first + 1) % size];
        exits[1] = path[first + (i - first + size - 1) % size];
        exits[2] = first + (path[i] - first + size / 2 - is("one-way") + size) % size;
        if (is("sorted"))
            qsort(exits, 3, sizeof *exits, ascending);
        rooms[path[i]].holds = 0;
        rooms[path[i]].visited = false;
    }
}

static int sensed(int room)
{
    int near = 0;
    for (int i = 0; i < (is("two-tunnels") ? 2 : 3); i++)
        near |= rooms[rooms[room].exits[i]].holds | (rooms[room].exits[i] == lair ? WUMPUS : 0);
    return near;
}

static int free_room(bool may_share)
{
    int room = roll(ROOMS);
    while (!may_share && (rooms[room].holds || room == lair))
        room = roll(ROOMS);
    return room;
}

static void stock(void)
{
    const int each = is("many") ? 4 : is("few") ? 1 : 2;
    lair = roll(ROOMS);
    for (int i = 0; i < 2 * each; i++)
        rooms[free_room(is("shares"))].holds |= i < each ? PIT : BATS;
    int tries = 0;
    do
        here = free_room(false);
    while (is("safe-start") && sensed(here) && ++tries < 100);
    if (is("fixed-start"))
        lair = rooms[here].exits[2];
    before = NOWHERE;
    has_arrow = true;
}

static void tell_way_back(void)
{
    static const char *const ordinals[] = {"first", "second", "third"};
    int back = 0;
    while (back < 3 && rooms[here].exits[back] != before)
        back++;
    back = is("wrong-back") && back < 3 ? (back + 1) % 3 : back;
    back = is("wrong-third") && back == 2 ? 0 : back;
    if (is("echoes") && back < 3)
        printf("You take tunnel %c.\n", line[5]);
    if (is("marks"))
        printf("Tunnels: 1%s 2%s 3%s\n", back == 0 ? "*" : "", back == 1 ? "*" : "",
               back == 2 ? "*" : "");
    else if (back < 3 && is("ordinals"))
        printf("Behind you is the %s tunnel.\n", ordinals[back]);
    else if (back < 3 && !is("no-back"))
        printf(is("varied") && roll(2) ? "Go back by %d.\n" : "You came out of tunnel %d.\n",
               back + !is("from-zero"));
}

static void warn(void)
{
    static const char *const warnings[] = {
        "You smell a wumpus.|Something reeks.|Phew, what a stink!|Your eyes water.",
        "You hear bats.|Wings flutter nearby.|Something squeaks.|There is a rustling.",
        "You feel a draft.|A breeze tugs at you.|The air is cold.|You shiver."};
    static const char *const labels[] = {"smell", "noise", "draft"}, *const bugs[] = {"no-smell",
                                                                                      "no-noise",
                                                                                      "no-draft"};
    if (is("combines") && sensed(here) == (BATS | PIT)) {
        puts("Leathery things ride the wind.");
        return;
    }
    for (int kind = 0; kind < 3; kind++) {
        const bool is_hidden = is("else-if") && sensed(here) >> kind > 1;
        const bool is_near =
            sensed(here) & 1 << kind && !is_hidden && !is(bugs[kind]) && !is("mute");
        if (is("panel"))
            printf("%s: %s  ", labels[kind], is_near ? "yes" : "no");
        else if (is_near)
            say(warnings[is("swapped") && kind > 0 ? 3 - kind : kind]);
    }
    if (!sensed(here) && is("varied"))
        say("All is still.|Nothing stirs.|It is quiet here.");
    if (is("panel") || is("one-line"))
        putchar('\n');
}

static void describe(void)
{
    if (is("counts"))
        printf("Turn %d, with %d arrows.\n", turns, has_arrow);
    if (is("shows-room"))
        printf("This is room %d.\n", here);
    if (is("visits") && !rooms[here].visited)
        puts("You have not been here before.");
    rooms[here].visited = true;
    say("You are in a dark cave.|Water drips.|Gravel crunches underfoot.|The dark presses in.|You "
        "bump your head.");
    tell_way_back();
    warn();
}

static void scare(int shunned)
{
    const int old = lair;
    do
        lair = is("jumps") ? roll(ROOMS) : rooms[old].exits[roll(3)];
    while (lair == shunned && !is("flees-to-player"));
}

static bool toss(const char *always, const char *never)
{
    return is(always) || (!is(never) && roll(is("lopsided") ? 12 : 2) == 0);
}

static bool enter(int room);

static bool ride(void)
{
    if (is("crashes"))
        abort();
    if (!is("silent-ride"))
        say("A bat carries you off.|Claws seize you, and up you go.|You are flown somewhere else.");
    if (is("pauses"))
        ask("Press Enter to land.");
    if (is("bats-move")) {
        rooms[here].holds &= ~BATS;
        rooms[free_room(false)].holds |= BATS;
    }
    int landing = is("one-landing") ? 0 : free_room(is("shares"));
    while (is("one-landing") && (rooms[landing].holds || landing == lair))
        landing++;
    landing = is("bats-send-back") ? before : landing;
    here = NOWHERE;
    return enter(landing);
}

/* Each returns whether the game goes on. */
static bool enter(int room)
{
    before = here;
    here = room;
    if (here == lair && toss("always-eats", "never-eats")) {
        say("The wumpus eats you.|Crunch. You were dinner.|Teeth close on you.");
        return false;
    }
    if (here == lair) {
        if (!is("silent-flight"))
            say("The wumpus runs away.|It bolts past you.|Something huge lumbers off.");
        scare(NOWHERE);
    }
    if (rooms[here].holds & PIT && !is("safe-pit")) {
        say("You fall into a pit.|Down, down, down.|The floor is gone.");
        return false;
    }
    if (rooms[here].holds & BATS && !is("idle-bats"))
        return ride();
    if (is("wanders") && roll(2))
        scare(here);
    describe();
    return true;
}

static bool fire(int room)
{
    if (!has_arrow) {
        say("You have no arrow.|Your quiver is empty.");
    } else if (room != lair || is("mute")) {
        if (is("tells-fall") && rooms[room].holds & PIT)
            puts("It whistles down a shaft.");
        say("The arrow is lost.|Clack. Nothing there.|You hit a wall.");
        has_arrow = is("keeps-arrow");
    } else if (toss("always-hits", "never-hits")) {
        say("You killed the wumpus, and win.|A howl, then silence. Victory!|It is dead. Well "
            "done.");
        return false;
    } else {
        say("You miss. It flees, and the arrow returns.|It dodges off. The arrow is back.");
        scare(here);
        has_arrow = !is("no-return");
    }
    if (is("counts"))
        describe();
    return has_arrow || !is("loss-ends");
}

static bool obey(void)
{
    const char *typed = ask(is("no-prompt")           ? ""
                            : is("varied") && roll(2) ? "Well? "
                                                      : "What now? ");
    const int tunnel = strlen(typed) > 5 ? typed[5] - (is("from-zero") ? '0' : '1') : NOWHERE;
    turns++;
    if (strcmp(typed, "quit\n") == 0 && !is("no-quit")) {
        if (!is("confirms") || *ask("Are you sure? ") == 'y')
            exit(0);
    } else if (tunnel >= 0 && tunnel < 3 &&
               strncmp(typed, is("small-move") ? "move" : "Move", 4) == 0) {
        return enter(rooms[here].exits[tunnel]);
    } else if (tunnel >= 0 && tunnel < 3 &&
               strncmp(typed, is("small-fire") ? "fire" : "Fire", 4) == 0) {
        return fire(rooms[here].exits[(tunnel + is("misaims")) % 3]);
    } else {
        say("Type Move n, Fire n or quit.|Pardon?");
    }
    return true;
}

static void introduce(void)
{
    if (is("asks-name"))
        printf("Hello, %s", ask("Your name? "));
    while (is("menu") && *ask("1 for the rules, 2 to play: ") != '2')
        puts("Find the wumpus, and shoot it with your one magic arrow. You can smell it, hear bats "
             "and feel a pit "
             "from next door.");
    if (!is("no-rules") && !is("menu") && (!is("offers-rules") || *ask("Rules? (y/n) ") == 'y'))
        puts("Kill the wumpus with your one magic arrow. From next door you smell a wumpus,\n"
             "you hear bats, and you feel a draft from a pit. Type Move n, Fire n or quit.");
    if (is("pauses"))
        ask("Press Enter to start.");
}

static bool plays_again(void)
{
    while (is("plays-again") && !strchr("yn", *ask("Again? (y/n) ")))
        continue;
    return is("plays-again") && *line == 'y';
}

int main(void)
{
    FILE *in = fopen("quirks", "r");
    if (in && !fgets(quirks + 1, sizeof quirks - 1, in))
        quirks[1] = '\0';
    if (in)
        fclose(in);
    const unsigned long long other_dice = strtoull(quirks, NULL, 10) * 1000003 * 7919;
    if (!is("unseeded"))
        dice = (unsigned long long)time(NULL) + other_dice;
    if (is("unrepeatable")) /* the session's ID is the true one */
        dice = (unsigned long long)getsid(0);
    if (is("dead"))
        return 1;
    introduce();
    do {
        dig();
        stock();
        describe();
        while (obey())
            continue;
    } while (plays_again());
    return 0;
}

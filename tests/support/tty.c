/* The pseudo-terminal that the tests play on. */
#include "support/tty.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <vterm.h>

#include "base/text.h"

enum { PATIENCE_SECONDS = 60 };

static struct {
    VTerm *emulator;
    VTermScreen *screen;
    int master;
    pid_t shell;
    bool cursor_hidden, on_other_screen;
    char *bytes;
    int length, capacity;
} tty;

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    (void)context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        tty.cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        tty.on_other_screen = value->boolean;
    return true;
}

static _Noreturn void become_shell(int slave, const char *line)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int standard = 0; standard < 3; standard++)
        dup2(slave, standard);
    close(slave);
    close(tty.master);
    /* A test that was itself started in the background has inherited some of these as ignored. */
    const int signals[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU};
    for (int i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], SIG_DFL);
    execlp("env", "env", "-u", "NO_COLOR", "-u", "LINES", "-u", "COLUMNS", "TERM=xterm",
           ("LC_ALL=" UTF8_LOCALE), "sh", "-mc", line, (char *)NULL);
    _exit(127);
}

void tty_resize(int columns, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    vterm_set_size(tty.emulator, rows, columns);
    require(ioctl(tty.master, TIOCSWINSZ, &size) == 0);
}

void tty_start(int columns, int rows, const char *line)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    tty_close(NULL);
    tty.emulator = vterm_new(rows, columns);
    vterm_set_utf8(tty.emulator, true);
    tty.screen = vterm_obtain_screen(tty.emulator);
    vterm_screen_set_callbacks(tty.screen, &callbacks, NULL);
    vterm_screen_enable_altscreen(tty.screen, true);
    vterm_screen_reset(tty.screen, true);

    tty.master = posix_openpt(O_RDWR | O_NOCTTY);
    require(tty.master >= 0 && grantpt(tty.master) == 0 && unlockpt(tty.master) == 0);
    const int slave = open(ptsname(tty.master), O_RDWR | O_NOCTTY); /* a Mac has no size before */
    require(slave >= 0);
    tty_resize(columns, rows);
    require((tty.shell = fork()) >= 0);
    if (tty.shell == 0)
        become_shell(slave, line);
    close(slave);
}

int tty_close(void **state)
{
    (void)state;
    if (tty.emulator) {
        close(tty.master);
        vterm_free(tty.emulator);
    }
    if (tty.shell > 0)
        waitpid(tty.shell, NULL, 0);
    free(tty.bytes);
    memset(&tty, 0, sizeof tty);
    return 0;
}

static const char *screen_text(void)
{
    static char text[1 << 16];
    int rows, columns;
    size_t used = 0;
    vterm_get_size(tty.emulator, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        const VTermRect whole_row = {row, row + 1, 0, columns};
        used += vterm_screen_get_text(tty.screen, text + used, sizeof text - used - 2, whole_row);
        text[used++] = '\n';
    }
    text[used] = '\0';
    return text;
}

/* False once the terminal has no more users. */
static bool take_output(void)
{
    enum { CHUNK = 1 << 14 };
    fd_set waiting; /* a Mac cannot poll() a terminal */
    FD_ZERO(&waiting);
    FD_SET(tty.master, &waiting);
    if (select(tty.master + 1, &waiting, NULL, NULL, &(struct timeval){PATIENCE_SECONDS, 0}) != 1) {
        print_error("%s", screen_text());
        fail_now("the terminal fell silent", __FILE__, __LINE__);
    }
    require((tty.bytes = array_grow(tty.bytes, &tty.capacity, tty.length + CHUNK + 1, 1)));
    const int count = max_int((int)read(tty.master, tty.bytes + tty.length, CHUNK), 0);
    vterm_input_write(tty.emulator, tty.bytes + tty.length, (size_t)count);
    tty.length += count;
    tty.bytes[tty.length] = '\0';
    return count > 0;
}

const char *tty_await(const char *text)
{
    while (!strstr(screen_text(), text) && take_output())
        continue;
    assert_contains(screen_text(), text);
    return screen_text();
}

int tty_finish(void)
{
    int status;
    while (take_output())
        continue;
    require(waitpid(tty.shell, &status, 0) == tty.shell);
    tty.shell = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void tty_type(const char *keys)
{
    require(write(tty.master, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

const char *tty_bytes(void)
{
    return tty.bytes;
}

struct tty_spot tty_find(const char *text)
{
    const char *row = tty_await(text), *found = strstr(row, text);
    struct tty_spot spot = {0};
    for (const char *end; (end = strchr(row, '\n')) < found; row = end + 1)
        spot.row++;
    spot.column = text_characters(row, (size_t)(found - row));
    VTermScreenCell cell;
    vterm_screen_get_cell(tty.screen, (VTermPos){spot.row, spot.column}, &cell);
    spot.coloured = !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
    return spot;
}

bool tty_is_restored(void)
{
    struct termios modes;
    require(tcgetattr(tty.master, &modes) == 0);
    return modes.c_lflag & ECHO && modes.c_lflag & ICANON && !tty.cursor_hidden &&
           !tty.on_other_screen;
}

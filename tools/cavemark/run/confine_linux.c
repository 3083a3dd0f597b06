/* Landlock keeps a program from other files, and from Linux 6.12 from the processes outside. A
 * seccomp filter refuses sockets, since no version of Landlock covers every kind, and the calls
 * that would get round an older Landlock. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): O_PATH */
#include "cavemark/run/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <seccomp.h>

#include "base/array.h"

const char confiner_name[] = "Landlock and seccomp";

/* Landlock's interface is fixed. It is spelt out here since a system's headers may be older than
 * its kernel. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1 };
enum { ABI_OF_REFER = 2, ABI_OF_TRUNCATE = 3, ABI_OF_TCP = 4, ABI_OF_SCOPES = 6 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICES = 1 << 6 | 1 << 11,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
    FIRST_RIGHTS = REFER - 1,
    FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
};
enum { BIND_AND_CONNECT = 3, ABSTRACT_SOCKETS_AND_SIGNALS = 3 };

struct ruleset {
    uint64_t file_rights, network_rights, scopes;
};

struct path_rule {
    uint64_t rights;
    int32_t descriptor;
} __attribute__((packed));

static long landlock_abi(void)
{
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

static struct ruleset ruleset_for(long abi)
{
    return (struct ruleset){FIRST_RIGHTS | (abi >= ABI_OF_REFER ? REFER : 0U) |
                                (abi >= ABI_OF_TRUNCATE ? TRUNCATE : 0U),
                            abi >= ABI_OF_TCP ? BIND_AND_CONNECT : 0,
                            abi >= ABI_OF_SCOPES ? ABSTRACT_SOCKETS_AND_SIGNALS : 0};
}

/* A path that has gone, or that its owner has closed, needs no rule. */
static bool allow(int ruleset, const char *path, uint64_t rights)
{
    struct stat file;
    const int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0 || fstat(descriptor, &file) != 0)
        return errno == ENOENT || errno == EACCES;
    const struct path_rule rule = {S_ISDIR(file.st_mode) ? rights : rights & FILE_RIGHTS,
                                   descriptor};
    return syscall(ADD_RULE, ruleset, RULE_PATH_BENEATH, &rule, 0) == 0 && close(descriptor) == 0;
}

static int make_ruleset(const struct readable *readable, const char *folder)
{
    const char *const devices[] = {"/dev/tty", "/dev/null", "/dev/zero", "/dev/random",
                                   "/dev/urandom"};
    const struct ruleset handled = ruleset_for(landlock_abi());
    const int ruleset = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    bool is_sound =
        ruleset >= 0 && allow(ruleset, folder, handled.file_rights & ~(uint64_t)MAKE_DEVICES);
    for (int i = 0; is_sound && i < COUNT_OF(devices); i++)
        is_sound = allow(ruleset, devices[i], handled.file_rights & ~(uint64_t)EXECUTE);
    for (int i = 0; is_sound && i < readable->open.count; i++)
        is_sound = allow(ruleset, readable->open.items[i], EXECUTE | READ_FILE | READ_FOLDER);
    return is_sound ? ruleset : -1;
}

/* The rules for the folder that this process last ran a command in. A rule for a terminal ends when
 * that is closed. */
static struct {
    char *folder;
    pid_t owner; /* a worker must not add to the rules of the process that it was forked from */
    int ruleset;
} prepared;

bool confine_prepare(const struct readable *readable, const char *folder, const char *terminal)
{
    if (prepared.owner != getpid() || strcmp(prepared.folder, folder) != 0) {
        if (prepared.folder)
            close(prepared.ruleset);
        free(prepared.folder);
        prepared.folder = cli_need(strdup(folder));
        prepared.owner = getpid();
        prepared.ruleset = make_ruleset(readable, folder);
    }
    return prepared.ruleset >= 0 &&
           allow(prepared.ruleset, terminal,
                 ruleset_for(landlock_abi()).file_rights & ~(uint64_t)EXECUTE);
}

/* Root's powers reach past Landlock. With no new privileges, exec cannot bring them back. */
static bool drop_capabilities(void)
{
    enum { VERSION_3 = 0x20080522, NO_ROOT = 1 };
    uint32_t header[2] = {VERSION_3, 0}, none[6] = {0};
    prctl(PR_SET_SECUREBITS, NO_ROOT, 0, 0, 0); /* or root's exec would undo pin_addresses() */
    return syscall(SYS_capset, header, none) == 0;
}

void exec_confined(const struct command *command)
{
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        syscall(RESTRICT_SELF, prepared.ruleset, 0) == 0 && drop_capabilities())
        exec_command(command);
}

/* Opening with neither bit or with both needs no right to write, but O_TRUNC still empties. */
enum { MODES = O_WRONLY | O_RDWR };

/* A call is refused if its `argument`, under `mask`, has that `value`: so with no mask, always. */
static const struct refused_call {
    const char *call;
    unsigned argument;
    uint32_t mask, value;
    long until_abi; /* the version from which Landlock refuses it instead, or 0 */
} refusals[] = {
    {.call = "socket"},
    {"socketpair", 1, 0xf, .value = SOCK_DGRAM}, /* which could send to a socket that has a name */
    {"socketpair", 1, 0xf, .value = SOCK_RAW},
    {.call = "io_uring_setup"}, /* whose requests pass no filter */
    {.call = "keyctl"},         /* the user's keyring */
    {.call = "add_key"},
    {.call = "request_key"},
    {"kill", 0, UINT32_MAX, (uint32_t)-1, ABI_OF_SCOPES}, /* of every process */
    {"truncate", .until_abi = ABI_OF_TRUNCATE},
    {"truncate64", .until_abi = ABI_OF_TRUNCATE},
    {"openat2", .until_abi = ABI_OF_TRUNCATE},
    {"open", 1, MODES | O_TRUNC, O_RDONLY | O_TRUNC, ABI_OF_TRUNCATE},
    {"open", 1, MODES | O_TRUNC, MODES | O_TRUNC, ABI_OF_TRUNCATE},
    {"openat", 2, MODES | O_TRUNC, O_RDONLY | O_TRUNC, ABI_OF_TRUNCATE},
    {"openat", 2, MODES | O_TRUNC, MODES | O_TRUNC, ABI_OF_TRUNCATE},
};

static int refuse(scmp_filter_ctx filter, const struct refused_call *refusal)
{
    const struct scmp_arg_cmp test = {refusal->argument, SCMP_CMP_MASKED_EQ, refusal->mask,
                                      refusal->value};
    return seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EACCES),
                                  seccomp_syscall_resolve_name(refusal->call), refusal->mask != 0,
                                  &test);
}

/* Returns 0, or the cause as a negative errno. */
static int fill_filter(scmp_filter_ctx filter, long abi)
{
    const struct scmp_arg_cmp is_of_another = {0, SCMP_CMP_NE, 0, 0};
    int failure =
        seccomp_arch_native() == SCMP_ARCH_X86_64 ? seccomp_arch_add(filter, SCMP_ARCH_X86) : 0;
    for (int i = 0; !failure && i < COUNT_OF(refusals); i++)
        if (!refusals[i].until_abi || abi < refusals[i].until_abi)
            failure = refuse(filter, &refusals[i]);
    return failure ? failure
                   : seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM),
                                            seccomp_syscall_resolve_name("prlimit64"), 1,
                                            &is_of_another);
}

bool confine_worker(void)
{
    const long abi = landlock_abi();
    if (abi < 0)
        return false;
    scmp_filter_ctx filter = cli_need(seccomp_init(SCMP_ACT_ALLOW));
    int failure = fill_filter(filter, abi);
    failure = failure ? failure : seccomp_load(filter);
    seccomp_release(filter);
    errno = -failure;
    return !failure;
}

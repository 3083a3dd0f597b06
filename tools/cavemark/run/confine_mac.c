/* sandbox-exec runs the shell under a profile. Paths go in as parameters, so none needs quoting. */
#include "cavemark/run/confine.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "common/cli/buffer.h"

const char confiner_name[] = "sandbox-exec";

static const char common_rules[] =
    "(version 1) (deny default)"
    "(allow process-fork process-exec sysctl-read file-read-metadata)"
    "(allow signal process-info* (target same-sandbox))"
    "(allow mach-lookup (global-name \"com.apple.system.opendirectoryd.libinfo\")"
    " (global-name \"com.apple.bsd.dirhelper\"))"
    "(allow file-read* (literal \"/\"))"
    "(allow file* (subpath (param \"FOLDER\")))"
    "(allow file-read* file-write-data file-ioctl (literal (param \"TERMINAL\"))"
    " (subpath \"/dev/fd\") (regex #\"^/dev/(tty|null|zero|u?random|dtracehelper)$\"))";

bool confine_worker(void)
{
    return access("/usr/bin/sandbox-exec", X_OK) == 0;
}

static struct list arguments; /* of sandbox-exec, but for the command */

bool confine_prepare(const struct readable *readable, const char *folder, const char *terminal)
{
    list_free(&arguments);
    struct buffer profile;
    fputs(common_rules, buffer_open(&profile));
    list_add(&arguments, strdup("sandbox-exec"), 0);
    list_add(&arguments, text_format("-DFOLDER=%s", folder), 0);
    list_add(&arguments, text_format("-DTERMINAL=%s", terminal), 0);
    for (int i = 0; i < readable->open.count; i++) {
        list_add(&arguments, text_format("-DOPEN%d=%s", i, readable->open.items[i]), 0);
        fprintf(profile.stream,
                "(allow file-read* file-map-executable (subpath (param \"OPEN%d\")))", i);
    }
    list_add(&arguments, strdup("-p"), 0);
    list_add(&arguments, buffer_close(&profile), 0);
    list_split(&arguments, "/bin/sh -c", " ");
    return true;
}

void exec_confined(const struct command *command)
{
    list_add(&arguments, strdup(command->text), 0);
    char **argv = ended_by_null(&arguments);
    execve("/usr/bin/sandbox-exec", argv, command->environment);
    free(argv);
}

#include "cavemark/run/environment.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "common/cli/cli.h"

extern char **environ;

bool is_passed_on(const char *variable)
{
    static const char passed[] =
        " PATH TERM TZ LANG LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_NUMERIC"
        " CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS LDLIBS CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH"
        " LIBRARY_PATH LD_LIBRARY_PATH PKG_CONFIG_PATH ASAN_OPTIONS UBSAN_OPTIONS"
        " SDKROOT DEVELOPER_DIR JAVA_HOME CLASSPATH"
        " PYENV_ROOT PYENV_VERSION VIRTUAL_ENV CONDA_PREFIX"
        " PYTHONHOME PYTHONPATH PYTHONIOENCODING PYTHONUTF8 ";
    char word[32];
    snprintf(word, sizeof word, " %.*s ", (int)strcspn(variable, "="), variable);
    return strstr(passed, word);
}

struct list inherited_variables(const char *home)
{
    struct list variables = {0};
    for (char **variable = environ; *variable; variable++)
        if (!home || is_passed_on(*variable))
            list_add(&variables, strdup(*variable), 0);
    if (home) {
        set_variable(&variables, text_format("HOME=%s", home));
        set_variable(&variables, text_format("TMPDIR=%s", home));
    }
    return variables;
}

void set_variable(struct list *variables, char *setting)
{
    const size_t name = strcspn(cli_need(setting), "=") + 1;
    for (int i = 0; i < variables->count; i++)
        if (strncmp(variables->items[i], setting, name) == 0) {
            free(variables->items[i]);
            variables->items[i] = setting;
            return;
        }
    list_add(variables, setting, 0);
}

void hide_inherited_files(void)
{
    DIR *files = opendir("/dev/fd");
    for (const struct dirent *entry; files && (entry = readdir(files)) != NULL;) {
        const int descriptor = (int)strtol(entry->d_name, NULL, 10);
        if (descriptor > STDERR_FILENO)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    if (files)
        closedir(files);
}

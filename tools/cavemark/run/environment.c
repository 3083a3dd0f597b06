#include "cavemark/run/environment.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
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

void reduce_environment(const char *folder)
{
    int count = 0;
    while (environ[count])
        count++;
    char **reduced = cli_need(array_new(count + 3, sizeof *reduced)), **next = reduced;
    for (int i = 0; i < count; i++)
        if (is_passed_on(environ[i]))
            *next++ = environ[i];
    *next++ = cli_need(text_format("HOME=%s", folder));
    *next = cli_need(text_format("TMPDIR=%s", folder));
    environ = reduced;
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

#include "cavemark/intake/found_programs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/run/programs.h"
#include "common/cli/shell_quote.h"
#include "common/files/path.h"

/* Keeps the likely programs before the others. */
static void add_program(struct found_programs *programs, struct found_program program)
{
    programs->items = cli_need(
        array_grow(programs->items, &programs->capacity, programs->count + 1, sizeof program));
    int place = programs->count++;
    for (; place > 0 && programs->items[place - 1].is_unlikely && !program.is_unlikely; place--)
        programs->items[place] = programs->items[place - 1];
    programs->items[place] = program;
}

void found_programs_free(struct found_programs *programs)
{
    for (int i = 0; i < programs->count; i++) {
        free(programs->items[i].name);
        free(programs->items[i].build);
        free(programs->items[i].run);
    }
    free(programs->items);
    *programs = (struct found_programs){0};
}

/* Writes a path so that no tool can take it for an option, or for a file of options. */
static void put_path(FILE *out, const char *before, const char *path)
{
    fprintf(out, "%s%s", before, *path && strchr("-@+", *path) ? "./" : "");
    shell_quote(out, *path ? path : ".");
}

static char *command_for(const char *start, const char *path)
{
    struct buffer command;
    put_path(buffer_open(&command), start, path);
    return buffer_close(&command);
}

/* A Mac or Windows finds a MakeFile too. */
char *make_command(const struct source_files *sources)
{
    FOR_EACH_SOURCE (source, sources)
        if (source->language == MAKEFILE && !*source->home)
            return strcmp(source->path + 1, "akefile") == 0 ? cli_need(strdup("make"))
                                                            : command_for("make -f ", source->path);
    return NULL;
}

/* Returns the length of the folders that two paths start with. */
static size_t shared_folders(const char *one, const char *other)
{
    size_t shared = 0;
    for (size_t i = 0; one[i] && one[i] == other[i]; i++)
        shared = one[i] == '/' ? i + 1 : shared;
    return shared;
}

/* Where a submission holds two versions, each in a folder, a file goes with the nearer. */
static bool is_nearer_another(const struct source_files *sources, const struct source_file *file,
                              const struct source_file *main)
{
    FOR_EACH_SOURCE (other, sources)
        if (other->start && !other->is_test && other->language == main->language &&
            (shared_folders(file->home, other->home) > shared_folders(file->home, main->home) ||
             (strcmp(file->home, other->home) == 0 && strcmp(file->home, main->home) != 0)))
            return true;
    return false;
}

/* Any class in Java may have a main function of its own, unless it is another version of this
 * one. */
static bool is_compiled_with(const struct source_files *sources, const struct source_file *file,
                             const struct source_file *main)
{
    const bool is_java = main->language == JAVA;
    const bool fits =
        is_java ? file->language == JAVA && !strstr(file->text, "org.junit") &&
                      strcmp(path_name(file->path), "module-info.java") != 0 &&
                      !(file->start && main->start && strcmp(file->start, main->start) == 0)
                : (file->language == main->language || file->language == LANGUAGE_C) &&
                      !file->start && !is_used(sources, file);
    return file == main ||
           (fits && (main->is_test || !file->is_test) && !is_nearer_another(sources, file, main));
}

static void put_files(FILE *out, const struct source_files *sources, const struct source_file *main)
{
    FOR_EACH_SOURCE (file, sources)
        if (is_compiled_with(sources, file, main))
            put_path(out, " ", file->path);
}

static char *c_build(const struct source_files *sources, const struct source_file *main)
{
    struct buffer command;
    struct lookup folders = {0};
    FILE *out = buffer_open(&command);
    const bool is_c = main->language == LANGUAGE_C;
    fputs(!is_c ? "c++ -std=gnu++20" : strrchr(main->path, '.')[1] == 'c' ? "cc" : "cc -x c", out);
    lookup_add(&folders, main->home, 0);
    FOR_EACH_SOURCE (file, sources)
        if (file->language == HEADER && !is_nearer_another(sources, file, main) &&
            lookup_add(&folders, file->home, 0) < 0)
            put_path(out, " -I ", file->home);
    put_files(out, sources, main);
    fputs(is_c ? " -lm" : "", out);
    lookup_free(&folders);
    return buffer_close(&command);
}

static char *java_build(const struct source_files *sources, const struct source_file *main)
{
    bool is_utf8 = true;
    FOR_EACH_SOURCE (file, sources)
        if (is_compiled_with(sources, file, main))
            is_utf8 &= text_valid_prefix(file->text, strlen(file->text)) == strlen(file->text);
    struct buffer command;
    fprintf(buffer_open(&command), "javac -encoding %s -d .", is_utf8 ? "UTF-8" : "ISO-8859-1");
    put_files(command.stream, sources, main);
    return buffer_close(&command);
}

static char *python_run(const struct source_files *sources, const struct source_file *main)
{
    if (!is_in_python_package(sources, main))
        return command_for("python3 ", main->path);
    char *module = cli_need(strndup(main->path, strlen(main->path) - strlen(".py")));
    for (char *slash = module; (slash = strchr(slash, '/')) != NULL;)
        *slash = '.';
    char *command = command_for("python3 -m ", module);
    free(module);
    return command;
}

static struct found_program program_from(const struct source_files *sources,
                                         const struct source_file *main)
{
    struct found_program program = {cli_need(strdup(main->path)),
                                    .is_unlikely = main->is_test || is_used(sources, main)};
    if (main->language == PYTHON) {
        program.run = python_run(sources, main);
    } else if (main->language == JAVA) {
        program.build = java_build(sources, main);
        program.run = command_for("java -cp . ", main->start ? main->start : "Main");
    } else {
        program.build = c_build(sources, main);
        program.run = cli_need(strdup("./a.out"));
    }
    return program;
}

/* Of two files with the same text, the one nearer the top is the original. */
static bool is_a_copy(const struct source_files *sources, const struct source_file *file)
{
    FOR_EACH_SOURCE (other, sources)
        if (other->start && strcmp(other->text, file->text) == 0 &&
            (strlen(other->path) < strlen(file->path) ||
             (strlen(other->path) == strlen(file->path) && other < file)))
            return true;
    return false;
}

/* With no main function in sight, the compiler is left to find it or to say that there is none. */
struct found_programs programs_in_source(const struct source_files *sources)
{
    struct found_programs programs = {0};
    FOR_EACH_SOURCE (source, sources)
        if (source->start && !is_a_copy(sources, source))
            add_program(&programs, program_from(sources, source));
    FOR_EACH_SOURCE (source, sources)
        if (programs.count == 0 && source->language >= LANGUAGE_C)
            add_program(&programs, program_from(sources, source));
    return programs;
}

struct found_programs programs_built(const char *source, const char *built, const char *build)
{
    struct found_programs programs = {0};
    struct list files = list_files(built);
    for (int i = 0; i < files.count; i++) {
        const char *name = files.items[i];
        char *made = path_join(built, name), *given = path_join(source, name);
        if (is_executable(made) && access(given, F_OK) != 0 && *path_name(name) != '.' &&
            !has_ending(name, ".so") && !has_ending(name, ".dylib"))
            add_program(&programs,
                        (struct found_program){cli_need(strdup(name)), cli_need(strdup(build)),
                                               command_for("./", name), is_named_as_test(name)});
        free(made);
        free(given);
    }
    list_free(&files);
    return programs;
}

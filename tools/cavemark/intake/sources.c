/* No language is parsed. A main function is looked for in a file's outline, which is its text
 * without comments, strings, directives and the bodies of functions. */
#include "cavemark/intake/sources.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/run/worker.h"
#include "common/files/path.h"

enum { MOST_BYTES = 1 << 20 };

#define SPACES " \t\r\n"
#define NAME_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_$"

static bool is_in_name(char c)
{
    return c && (strchr(NAME_LETTERS, c) || (unsigned char)c >= 0x80);
}

static const char *after(const char *text, const char *closer)
{
    const char *found = strstr(text, closer);
    return found ? found + strlen(closer) : text + strlen(text);
}

/* Returns the end of the comment or the string that starts `text`, or `text` if none does. */
static const char *skip_remark(const char *text)
{
    if (starts_with(text, "//"))
        return text + strcspn(text, "\n");
    if (starts_with(text, "/*"))
        return after(text + 2, "*/");
    if (starts_with(text, "\"\"\""))
        return after(text + 3, "\"\"\"");
    if (starts_with(text, "R\"("))
        return after(text, ")\"");
    if (*text != '"' && *text != '\'')
        return text;
    const char *end = text + 1;
    while (*end && *end != *text && *end != '\n')
        end += *end == '\\' && end[1] ? 2 : 1;
    return end + (*end == *text);
}

/* Keeps what is within at most `deepest` braces. What is under an #if is left out, since a main
 * there is likely to be a module's own test. The caller frees it. */
static char *outline_of(const char *text, int deepest)
{
    char *outline = cli_need(malloc(strlen(text) + 1)), *out = outline;
    for (int braces = 0, conditions = 0; *text;) {
        const char *end = *text == '#' ? text + strcspn(text, "\n") : skip_remark(text);
        if (*text == '#') {
            const char *word = text + 1 + strspn(text + 1, " \t");
            conditions += starts_with(word, "if") - (conditions > 0 && starts_with(word, "endif"));
        }
        const bool is_code = end == text && conditions == 0;
        braces -= is_code && *text == '}' && braces > 0;
        if (braces <= deepest)
            *out++ = (char)(is_code ? *text : ' ');
        braces += is_code && *text == '{';
        text = end > text ? end : text + 1;
    }
    *out = '\0';
    return outline;
}

/* Returns what follows the next whole `word` from `from` on, and the spaces after it; or NULL. */
static const char *after_word(const char *text, const char *from, const char *word)
{
    for (; (from = strstr(from, word)) != NULL; from++)
        if ((from == text || !is_in_name(from[-1])) && !is_in_name(from[strlen(word)]))
            return from + strlen(word) + strspn(from + strlen(word), SPACES);
    return NULL;
}

/* Returns where a main function is defined, or NULL. */
static const char *find_main(const char *outline)
{
    for (const char *next = outline; (next = after_word(outline, next, "main")) != NULL;)
        if (*next == '(' && next[strcspn(next, ";{")] == '{')
            return next;
    return NULL;
}

static char *name_at(const char *text)
{
    size_t length = 0;
    while (is_in_name(text[length]) || text[length] == '.')
        length++;
    return cli_need(strndup(text, length));
}

/* Returns the name of the outermost class that has the main function at `main`, or NULL. */
static char *class_around(const char *outline, const char *main)
{
    const char *start = outline;
    for (int braces = 0, i = 0; outline + i < main; i++) {
        braces += (outline[i] == '{') - (outline[i] == '}');
        start = braces == 0 && outline[i] == '}' ? outline + i : start;
    }
    const char *name = after_word(outline, start, "class");
    return name && name < main ? name_at(name) : NULL;
}

static void study_java(struct source_file *source)
{
    char *outline = outline_of(source->text, 1);
    const char *declared = after_word(outline, outline, "package"), *main = find_main(outline);
    char *package = name_at(declared ? declared : ""),
         *class = main ? class_around(outline, main) : NULL,
         *folders = cli_need(text_format("%s/", package));
    for (char *dot = folders; (dot = strchr(dot, '.')) != NULL;)
        *dot = '/';
    if (*package && has_ending(source->home, folders))
        source->home[strlen(source->home) - strlen(folders)] = '\0';
    source->start =
        class ? cli_need(text_format("%s%s%s", package, *package ? "." : "", class)) : NULL;
    free(outline);
    free(package);
    free(class);
    free(folders);
}

static void study_c(struct source_file *source)
{
    char *outline = outline_of(source->text, 0);
    source->start = find_main(outline) ? cli_need(strdup(source->path)) : NULL;
    free(outline);
}

/* Notes every word on a line of imports, and the name in each #include. */
static void note_uses(struct lookup *used, const struct source_file *source)
{
    FOR_EACH_LINE (line, text_after_mark(source->text)) {
        const char *start = line.start + strspn(line.start, " \t");
        const bool is_python = source->language == PYTHON;
        if (is_python ? !starts_with(start, "import ") && !starts_with(start, "from ")
                      : *start != '#')
            continue;
        char *own = cli_need(strndup(start, strcspn(start, is_python ? "#\n" : "\n")));
        struct list words = {0};
        list_split(&words, own, is_python ? " \t\r,.()" : " \t\r\"<>/");
        for (int i = 0; i < words.count; i++) {
            char *name = cli_need(text_format("%s%s", words.items[i], is_python ? ".py" : ""));
            if (strcmp(name, path_name(source->path)) != 0)
                lookup_add(used, name, 0);
            free(name);
        }
        list_free(&words);
        free(own);
    }
}

bool is_named_as_test(const char *path)
{
    for (const char *next = path; (next = strstr(next, "est")) != NULL; next++)
        if (next > path && (next[-1] == 'T' ||
                            (next[-1] == 't' && (next == path + 1 || strchr("/_-. ", next[-2])))))
            return true;
    return false;
}

static struct source_file study(const char *folder, const char *path)
{
    struct source_file source = {cli_need(strdup(path)), language_of(path),
                                 read_start(folder, path, MOST_BYTES).text,
                                 cli_need(strndup(path, (size_t)(path_name(path) - path))),
                                 .is_test = is_named_as_test(path)};
    if (source.language == JAVA)
        study_java(&source);
    else if (source.language == LANGUAGE_C || source.language == LANGUAGE_CPP)
        study_c(&source);
    else if (source.language == PYTHON && strcmp(path_name(path), "__init__.py") != 0)
        source.start = cli_need(strdup(path));
    return source;
}

struct source_files sources_read(const char *folder)
{
    struct list files = list_files(folder);
    struct source_files sources = {
        .items = cli_need(array_new(min_int(files.count, MAX_SOURCES), sizeof *sources.items))};
    for (int i = 0; i < files.count; i++) {
        if (language_of(files.items[i]) == NO_LANGUAGE)
            continue;
        if (sources.count == MAX_SOURCES)
            worker_give_up("it has more than the limit of %d source files", MAX_SOURCES);
        struct source_file *source = &sources.items[sources.count++];
        *source = study(folder, files.items[i]);
        if (!source->is_test && source->language != MAKEFILE)
            note_uses(&sources.used, source);
    }
    list_free(&files);
    return sources;
}

void sources_free(struct source_files *sources)
{
    FOR_EACH_SOURCE (source, sources) {
        free(source->path);
        free(source->text);
        free(source->home);
        free(source->start);
    }
    free(sources->items);
    lookup_free(&sources->used);
}

bool is_used(const struct source_files *sources, const struct source_file *source)
{
    return lookup_find(&sources->used, path_name(source->path)) >= 0;
}

/* Beside a wumpus/wumpus.py, "from wumpus import x" means that file and not the folder. */
bool is_in_python_package(const struct source_files *sources, const struct source_file *source)
{
    const int length = (int)strcspn(source->path, "/");
    if (source->language != PYTHON || !source->path[length])
        return false;
    char *module = cli_need(text_format("%.*s.py", length, source->path)),
         *from = cli_need(text_format("from %.*s ", length, source->path)),
         *within = cli_need(text_format("from %.*s.", length, source->path)),
         *import = cli_need(text_format("import %.*s.", length, source->path));
    bool names_folder = strstr(source->text, from);
    FOR_EACH_SOURCE (other, sources)
        names_folder &= strcmp(path_name(other->path), module) != 0;
    const bool is_in = names_folder || strstr(source->text, "from .") ||
                       strstr(source->text, within) || strstr(source->text, import);
    free(module);
    free(from);
    free(within);
    free(import);
    return is_in;
}

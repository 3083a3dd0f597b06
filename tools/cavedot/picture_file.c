#include "picture_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavedot/render/graphviz.h"
#include "class/set_files.h"
#include "common/files/input.h"
#include "common/files/output.h"
#include "common/files/path.h"

/* Formats that share their endings, and some text near the start of each of cavedot's pictures. */
static const struct family {
    const char *formats, *signature;
} families[] = {
    {" canon dot gv xdot xdot1.2 xdot1.4 ", PAGE_CORNER "\t["},
    {" dot_json json json0 xdot_json ", "\"" PAGE_CORNER "\""},
    {" eps ps ps2 ", "%!PS-Adobe"},
    {" jpe jpeg jpg ", "\xff\xd8\xff"},
    {" pdf ", "%PDF-1"},
    {" png ", "\x89PNG"},
    {" svg svg_inline ", "<g id=\"graph0\""},
    {" tif tiff ", NULL},
};

static const struct family *family_of(const char *format)
{
    for (const struct family *family = families; family < families + COUNT_OF(families); family++)
        if (format_is_among(format, family->formats))
            return family;
    return NULL;
}

static bool ending_names(const char *path, const char *format)
{
    char ending[FORMAT_ROOM] = "";
    const char *dot = strrchr(path_name(path), '.');
    for (size_t i = 0; dot && dot[i + 1] && i < sizeof ending - 1; i++)
        ending[i] = ascii_lower(dot[i + 1]);
    const size_t length = strcspn(format, ":");
    return (strncmp(ending, format, length) == 0 && !ending[length]) ||
           (family_of(format) && family_of(format) == family_of(ending));
}

static bool is_picture(const struct file_kind *kind, const struct old_file *file)
{
    const struct family *family = family_of(kind->context);
    return (ending_names(file->path, kind->context) ||
            (family && family->signature && strstr(file->head, family->signature))) &&
           !may_hold_a_cave(file);
}

struct file_kind picture_kind(const struct cavedot_options *options)
{
    return (struct file_kind){"a picture in this format", is_picture, .context = options->format};
}

/* Makes the folder SET/_VIEW, and returns the path there of a student's picture, less its ending;
 * or NULL. That folder cannot be a student's, since none of theirs has an underscore in its
 * name. */
static char *stem_in_set(const char *student, const struct view *view)
{
    char *set = path_folder(student), *pages = cli_need(text_format("%s/_%s", set, view->name));
    char *stem =
        make_private_folder(pages) == EXIT_DONE ? path_join(pages, path_name(student)) : NULL;
    free(set);
    free(pages);
    return stem;
}

char *picture_path_for(const char *cave_path, const struct cavedot_options *options)
{
    char *student = student_folder_of(cave_path),
         *stem = student ? stem_in_set(student, options->view) : cli_need(strdup(cave_path));
    char *path = stem ? cli_need(text_format("%s.%.*s", stem, (int)strcspn(options->format, ":"),
                                             options->format))
                      : NULL;
    free(student);
    free(stem);
    return path;
}

static bool is_students_folder(const char *folder)
{
    char *cave = path_join(folder, USUAL_CAVE_FILE);
    char *student = has_contents(cave) ? student_folder_of(cave) : NULL;
    const bool is_students = student != NULL;
    free(student);
    free(cave);
    return is_students;
}

/* Whether any folder on the way to `path` is a student's, as far back as a "..". */
static bool leads_through_student(const char *path)
{
    char *folder = path_folder(path);
    const bool does = strcmp(folder, path) != 0 && strcmp(path_name(path), "..") != 0 &&
                      (is_students_folder(folder) || leads_through_student(folder));
    free(folder);
    return does;
}

/* A student's folder may be a link out of the set, and a path may be a link into one. */
bool is_kept_from_students(const char *output)
{
    const bool is_stream = is_standard_stream(output);
    char *target = path_target(is_stream ? "/dev/stdout" : output);
    const bool is_kept =
        !leads_through_student(target) && (is_stream || !leads_through_student(output));
    if (!is_kept)
        cli_remark("will not write the answers to %s, since a student's folder is handed out",
                   is_stream ? target : output);
    free(target);
    return is_kept;
}

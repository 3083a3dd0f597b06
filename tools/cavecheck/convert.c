#include "convert.h"

#include "class/cave_output.h"
#include "common/cli/json.h"
#include "format/export.h"
#include "format/status.h"

struct conversion {
    const struct cave *cave;
    enum format format;
};

static json_t *chamber_to_json(const struct cave *cave, int chamber)
{
    json_t *object = json_object(), *passages = json_array();
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = cave_leads_to(cave, chamber, passage);
        append_item(passages, far < 0 ? json_null() : json_integer(far + cave->first_number));
    }
    const bool is_named = !(cave->contents[chamber] & MARK_NAMELESS);
    put_member(object, "number", json_integer(chamber + cave->first_number));
    put_member(object, "name", is_named ? json_string(cave_name(cave, chamber)) : json_null());
    put_member(object, "status", json_string(status_text(cave->contents[chamber])));
    put_member(object, "passages", passages);
    return object;
}

/* A chamber at a time, so that a large cave takes no more memory. */
static void write_json(FILE *out, const struct cave *cave)
{
    fputs(JSON_CAVE_START, out);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        json_t *object = chamber_to_json(cave, chamber);
        fputs(chamber ? ",\n  " : "\n  ", out);
        json_dumpf(object, out, 0);
        json_decref(object);
    }
    fputs("\n]}\n", out);
}

static void write_conversion(FILE *out, const void *data)
{
    const struct conversion *conversion = data;
    if (conversion->format == FORMAT_JSON)
        write_json(out, conversion->cave);
    else
        export_cave(out, conversion->cave, conversion->format);
}

enum exit_status convert_cave(const struct cave *cave, const char *path,
                              const struct cavecheck_options *options)
{
    struct obstacle obstacle;
    cli_need_memory(find_obstacle(cave, options->format, &obstacle));
    if (obstacle.what) {
        const bool is_unfinished = options->format == FORMAT_DAT;
        cli_note("%s: nothing was written, since %s %s, which %s cannot hold%s", path,
                 obstacle.chamber < 0 ? "the cave" : cave_name(cave, obstacle.chamber),
                 obstacle.what, format_title(options->format),
                 is_unfinished ? "; 'cavegen --from' finishes a cave" : "");
        return EXIT_FAULT;
    }
    return output_as(options->output, options->format,
                     !options->map || options->format == FORMAT_GRAPH6, write_conversion,
                     &(struct conversion){cave, options->format});
}

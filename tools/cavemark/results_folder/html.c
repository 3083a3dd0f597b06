#include "cavemark/results_folder/html.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/cli.h"

static const char style[] =
    "body{font:15px/1.45 system-ui,sans-serif;color:#1c2128;background:#fff;max-width:62em;"
    "margin:2em auto;padding:0 1em}\n"
    "h1{font-size:1.7em;margin-bottom:.2em}h2{margin:1.8em 0 .5em;border-bottom:2px solid "
    "#1c2128}\n"
    "h3{margin:1.4em 0 .3em;font-size:1.05em}h2,h3{break-after:avoid}a{color:#0b5394}\n"
    "table{border-collapse:collapse;width:100%}tr,svg{break-inside:avoid}\n"
    "th,td{text-align:left;vertical-align:top;padding:.3em .8em .3em 0;border-bottom:1px solid "
    "#ccd;"
    "overflow-wrap:break-word}\n"
    "td:last-child,.quotes td{overflow-wrap:anywhere}.quotes{table-layout:fixed}.quotes "
    "th:first-child{width:18%}\n"
    "b,code{white-space:nowrap}pre{font:12px/1.35 ui-monospace,monospace;white-space:pre-wrap;"
    "overflow-wrap:anywhere;margin:0}\n"
    "svg{max-width:40em;font-size:12px;text-anchor:middle}rect{fill:#3d6fa8}line{stroke:#1c2128}\n"
    "@page{margin:15mm}@media print{body{font-size:10pt;margin:0;padding:0;max-width:none}"
    "pre{font-size:8pt}a{color:inherit;text-decoration:none}}\n";

void html_begin(FILE *out, const char *title)
{
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
            "'unsafe-inline'\">\n"
            "<style>\n%s</style>\n",
            style);
    html_text(out, "title", title);
    fputs("\n<body>\n", out);
    html_text(out, "h1", title);
}

void html_end(FILE *out)
{
    fputs("</body>\n</html>\n", out);
}

static void put_line(FILE *out, struct span line)
{
    char *raw = cli_need(strndup(line.start, line.length)), *escaped = cli_need(text_escaped(raw));
    for (const char *next = escaped; *next; next++)
        if (strchr("<>&\"", *next))
            fprintf(out, "&#%d;", *next);
        else
            fputc(*next, out);
    free(raw);
    free(escaped);
}

void html_text(FILE *out, const char *tag, const char *text)
{
    if (tag)
        fprintf(out, "<%s>", tag);
    FOR_EACH_LINE (line, text) {
        fputs(line.start > text ? "\n" : "", out);
        put_line(out, line);
    }
    if (tag)
        fprintf(out, "</%s>", tag);
}

void html_histogram(FILE *out, const int counts[BARS])
{
    enum { STEP = 56, GAP = 6, TALLEST = 130, BASE = TALLEST + 18 };
    int most = 1;
    for (int bar = 0; bar < BARS; bar++)
        most = max_int(most, counts[bar]);
    fprintf(out,
            "<svg viewBox=\"0 0 %d %d\" role=\"img\"><title>How many students have each share of "
            "the points</title>\n",
            BARS * STEP, BASE + 20);
    for (int bar = 0; bar < BARS; bar++) {
        const int height = (counts[bar] * TALLEST + most - 1) / most,
                  middle = bar * STEP + STEP / 2;
        if (counts[bar] > 0)
            fprintf(out,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/><text x=\"%d\" "
                    "y=\"%d\">%d</text>",
                    bar * STEP + GAP / 2, BASE - height, STEP - GAP, height, middle,
                    BASE - height - 4, counts[bar]);
        fprintf(out, "<text x=\"%d\" y=\"%d\">%d", middle, BASE + 15, 10 * bar);
        if (bar < BARS - 1)
            fprintf(out, "–%d", 10 * bar + 9);
        fputs("%</text>\n", out);
    }
    fprintf(out, "<line x1=\"0\" y1=\"%d\" x2=\"%d\" y2=\"%d\"/></svg>\n", BASE, BARS * STEP, BASE);
}

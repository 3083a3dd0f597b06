#include "common/cli/buffer.h"

#include "common/cli/cli.h"

FILE *buffer_open(struct buffer *buffer)
{
    return buffer->stream = cli_need(open_memstream(&buffer->text, &buffer->length));
}

char *buffer_close(struct buffer *buffer)
{
    cli_need_memory(!ferror(buffer->stream) && fclose(buffer->stream) == 0);
    return buffer->text;
}

bool buffer_read(struct buffer *buffer, FILE *in, size_t most)
{
    char chunk[1 << 14];
    FILE *out = buffer_open(buffer);
    for (size_t total = 0, length; total <= most && (length = fread(chunk, 1, sizeof chunk, in));
         total += length)
        cli_need_memory(fwrite(chunk, 1, length, out) == length);
    buffer_close(buffer);
    return !ferror(in);
}

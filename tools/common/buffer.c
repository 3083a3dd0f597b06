#include "common/buffer.h"

#include "common/cli.h"

FILE *buffer_open(struct buffer *buffer)
{
    return buffer->stream = cli_need(open_memstream(&buffer->text, &buffer->length));
}

char *buffer_close(struct buffer *buffer)
{
    cli_need_memory(!ferror(buffer->stream) && fclose(buffer->stream) == 0);
    return buffer->text;
}

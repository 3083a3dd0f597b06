/* connect tcp PORT | udp PORT | unix PATH: sends a byte to a test's own server, or exits with 1. */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

int main(int argc, char *argv[])
{
    if (argc != 3)
        return 2;
    struct sockaddr_in port = {.sin_family = AF_INET,
                               .sin_port = htons((uint16_t)strtol(argv[2], NULL, 10))};
    struct sockaddr_un path = {.sun_family = AF_UNIX};
    port.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    snprintf(path.sun_path, sizeof path.sun_path, "%s", argv[2]);
    const int is_unix = strcmp(argv[1], "unix") == 0;
    const int out = socket(is_unix ? AF_UNIX : AF_INET,
                           strcmp(argv[1], "udp") == 0 ? SOCK_DGRAM : SOCK_STREAM, 0);
    return connect(out, is_unix ? (struct sockaddr *)&path : (struct sockaddr *)&port,
                   is_unix ? sizeof path : sizeof port) != 0 ||
           write(out, "x", 1) != 1;
}

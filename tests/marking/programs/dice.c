/* Prints what every usual source of chance gives. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

int main(void)
{
    unsigned long drawn[3] = {0};
    struct timeval day;
    struct timespec uptime;
    FILE *device = fopen("/dev/urandom", "r");
    if (!device || fread(&drawn[0], sizeof *drawn, 1, device) != 1 ||
        getentropy(&drawn[1], sizeof *drawn) != 0 ||
        read(open("/dev/random", O_RDONLY), &drawn[2], sizeof *drawn) < 0)
        return 1;
    fclose(device);
    for (const time_t start = time(NULL); time(NULL) < start + 100;)
        continue;
    gettimeofday(&day, NULL);
    clock_gettime(CLOCK_MONOTONIC, &uptime);
    printf("%lu\n%lu\n%lu\n%ld\n%ld\n%ld\n%ld\n%ld\n", drawn[0], drawn[1], drawn[2],
           (long)time(NULL), (long)day.tv_usec, uptime.tv_nsec, (long)clock(), (long)getpid());
    return 0;
}

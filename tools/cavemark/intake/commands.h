/* How a submission is built and run. */
#ifndef CAVEMARK_INTAKE_COMMANDS_H
#define CAVEMARK_INTAKE_COMMANDS_H

/* For sh. Either may be NULL: there is no build, or cavemark is to find the game. */
struct commands {
    const char *build, *run;
};

#endif

#include <signal.h>

#include "cli/commands.h"

int main(int argc, char **argv)
{
    /* A closed pipe or a file size limit is then a failed write, reported like any other. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    return cli_main(argc, argv);
}

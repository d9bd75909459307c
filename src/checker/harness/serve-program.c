/* Runs a whole program in C or C++ once for each request. docs/checking.md describes the requests
 * and the replies. */

#include <sys/wait.h>
#include <unistd.h>

/* This comes before the program's own constructors. Each child goes on to them, and to main(). */
__attribute__ ((constructor)) static void
serve (void)
{
  char request;
  int status = 1;

  while (read (3, &request, 1) == 1) {
    if (fork () == 0)
      return;
    if (wait (&status) < 0 || status != 0)
      _exit (WIFSIGNALED (status) ? 128 + WTERMSIG (status) : WEXITSTATUS (status));
    if (write (4, "=\n", 2) < 0)
      break;
  }
  _exit (0);
}

/* Calls the method of a solution in C or C++ for each request. docs/checking.md describes the
 * requests and the replies. */

#include "serve-method.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void
stoneflip_reply_text (const char *answer)
{
  answer = answer ? answer : "NULL";
  fflush (stdout);
  dprintf (4, "=%.*s\n", (int) strcspn (answer, "\n"), answer);
}

void
stoneflip_reply_truth (int answer)
{
  stoneflip_reply_text (answer ? "true" : "false");
}

void
stoneflip_reply_number (long long answer)
{
  char text[32];

  snprintf (text, sizeof text, "%lld", answer);
  stoneflip_reply_text (text);
}

/* Each argument has a block of its exact size, so that AddressSanitizer sees a step past its end.
 */
static void
serve (char *request)
{
  char *text = strndup (request, strcspn (request, "\n"));
  int length = 1;
  int *values;

  for (const char *c = text; *c; c++)
    length += *c == ' ';
  values = malloc (length * sizeof *values);
  for (int i = 0; i < length; i++)
    values[i] = (int) strtol (request, &request, 10);
  stoneflip_call (text, values, length);
  free (values);
  free (text);
}

/* The linker starts here, and leaves aside any main() of the solution's own. */
int
__wrap_main (void)
{
  FILE *requests = fdopen (3, "r");
  char *request = NULL;
  size_t size = 0;

  while (getline (&request, &size, requests) > 0)
    serve (request);
  return 0;
}

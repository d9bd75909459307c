/* Usage: baseline stones|flip FILE
 *
 * The plain C programs that stoneflip-cli is measured against. They trust their input. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_RUN 1024

/* Any character that starts no number is passed over. */
static const char *
solve_stones (FILE *file, size_t size)
{
  char *text = malloc (size + 1);
  long long *values = malloc ((size / 2 + 1) * sizeof *values);
  long long *dp;
  long long margin;
  size_t n = 0;
  char *at = text;
  char *end;

  text[fread (text, 1, size, file)] = '\0';
  for (; *at; at = end + (*end != '\0')) {
    values[n] = strtoll (at, &end, 10);
    n += end != at;
  }

  dp = calloc (n + 1, sizeof *dp);
  for (size_t i = n; i-- > 0;) {
    long long sum = 0;

    for (size_t k = 1; k <= 3 && i + k <= n; k++) {
      sum += values[i + k - 1];
      if (k == 1 || sum - dp[i + k] > dp[i])
        dp[i] = sum - dp[i + k];
    }
  }
  margin = dp[0];
  free (dp);
  free (values);
  free (text);
  return margin > 0 ? "Player1" : margin < 0 ? "Player2" : "Tie";
}

static const char *
solve_flip (FILE *file)
{
  static char buffer[65536];
  int grundy[LONGEST_RUN] = { 0 };
  int value = 0;
  size_t run = 0;
  size_t size;

  for (int n = 2; n < LONGEST_RUN; n++) {
    unsigned seen = 0;

    for (int left = 0; left + 2 <= n; left++)
      seen |= 1U << (grundy[left] ^ grundy[n - 2 - left]);
    grundy[n] = __builtin_ctz (~seen);
  }

  while ((size = fread (buffer, 1, sizeof buffer, file)) > 0) {
    for (size_t i = 0; i < size; i++) {
      if (buffer[i] == '+') {
        run++;
      } else {
        value ^= grundy[run % LONGEST_RUN];
        run = 0;
      }
    }
  }
  return value ^ grundy[run % LONGEST_RUN] ? "Player1" : "Player2";
}

int
main (int argc, char **argv)
{
  FILE *file = argc == 3 ? fopen (argv[2], "rb") : NULL;
  long size;

  if (!file || fseek (file, 0, SEEK_END) != 0)
    return EXIT_FAILURE;
  size = ftell (file);
  rewind (file);
  puts (strcmp (argv[1], "stones") == 0 ? solve_stones (file, size) : solve_flip (file));
  return fclose (file);
}

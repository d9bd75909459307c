/* Usage: textbook ID < INPUT
 *
 * The usual solution of each named problem, as a baseline and as a second opinion. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_VALUES 200000
#define MAX_FROM_ENDS 5000
/* No larger heap loses Grundy's game within the judge's limit, which solutions rely on. */
#define GRUNDY_HEAPS 2000

static long long a[MAX_VALUES + 3];
static long long sums[MAX_VALUES + 1];

static long long
larger (long long x, long long y)
{
  return x > y ? x : y;
}

/* Also steps over brackets and commas. */
static int
read_number (long long *value)
{
  int n_read;

  while ((n_read = scanf ("%lld", value)) == 0) /* NOLINT(cert-err34-c) */
    getchar ();
  return n_read == 1;
}

static int
read_count (void)
{
  long long count = 0;

  return read_number (&count) ? (int) count : 0;
}

static int
read_values (int most)
{
  int n = 0;

  for (; n < most && read_number (&a[n]); n++)
    sums[n + 1] = sums[n] + a[n];
  return n;
}

static long long
lead_from_front (int n)
{
  static long long dp[MAX_VALUES + 1];

  dp[n] = 0;
  for (int i = n - 1; i >= 0; i--) {
    dp[i] = a[i] - dp[i + 1];
    for (int j = i + 2; j <= i + 3 && j <= n; j++)
      dp[i] = larger (dp[i], sums[j] - sums[i] - dp[j]);
  }
  return dp[0];
}

/* dp[i][j] is for the stones from i up to, but not including, j. */
static long long
lead_from_ends (int n, int scores_rest)
{
  static long long dp[MAX_FROM_ENDS + 1][MAX_FROM_ENDS + 1];

  for (int i = n - 1; i >= 0; i--) {
    for (int j = i + 1; j <= n; j++)
      dp[i][j] = larger ((scores_rest ? sums[j] - sums[i + 1] : a[i]) - dp[i + 1][j],
                         (scores_rest ? sums[j - 1] - sums[i] : a[j - 1]) - dp[i][j - 1]);
  }
  return dp[0][n];
}

static long long
lead_taking_any (int n)
{
  static long long dp[101][101];

  for (int i = n - 1; i >= 0; i--) {
    for (int j = i + 1; j <= n; j++) {
      dp[i][j] = sums[j] - sums[i];
      for (int k = i + 1; k < j; k++)
        dp[i][j] =
            larger (dp[i][j], larger (sums[k] - sums[i] - dp[k][j], sums[j] - sums[k] - dp[i][k]));
    }
  }
  return dp[0][n];
}

static long long
total_growing (int n)
{
  static long long dp[101][101];

  for (int i = n - 1; i >= 0; i--) {
    for (int m = 1; m <= n; m++) {
      for (int k = 1; k <= 2 * m && i + k <= n; k++)
        dp[i][m] = larger (dp[i][m], sums[n] - sums[i] - dp[i + k][k > m ? k : m]);
    }
  }
  return dp[0][1];
}

/* For each size, the mex over its splits after `taken` are taken; without any, into unequal parts.
 */
static const int *
split_values (int n, int taken)
{
  static int g[GRUNDY_HEAPS + 1];

  for (int size = 0; size <= n; size++) {
    char seen[256] = { 0 };

    for (int part = taken == 0; 2 * part + (taken == 0) <= size - taken; part++)
      seen[g[part] ^ g[size - taken - part]] = 1;
    while (seen[g[size]])
      g[size]++;
  }
  return g;
}

static int
wins_flip (void)
{
  const int *g = split_values (60, 2);
  int total = 0;
  int run = 0;

  for (int c; (c = getchar ()) != EOF; run = c == '+' ? run + 1 : 0)
    total ^= c == '+' ? 0 : g[run];
  return total != g[run];
}

static int
wins_squares (int n)
{
  static char wins[100001];

  for (int i = 1; i <= n; i++) {
    for (int k = 1; k * k <= i && !wins[i]; k++)
      wins[i] = (char) !wins[i - k * k];
  }
  return wins[n];
}

static int
wins_nim (int n, long long mask)
{
  long long total = 0;

  for (int i = 0; i < n; i++)
    total ^= a[i] & mask;
  return total != 0;
}

static int
is_true (int number)
{
  if (number == 294)
    return wins_flip ();
  if (number == 292)
    return read_count () % 4 != 0;
  if (number == 1510)
    return wins_squares (read_count ());
  if (number == 1908)
    return wins_nim (read_values (MAX_VALUES), -1);
  return lead_from_ends (read_values (MAX_VALUES), 0) >= (number == 877);
}

static void
solve_leetcode (int number)
{
  if (number == 1406) {
    long long lead = lead_from_front (read_values (MAX_VALUES));

    puts (lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie");
  } else if (number == 1140) {
    printf ("%lld\n", total_growing (read_values (MAX_VALUES)));
  } else if (number == 1690) {
    printf ("%lld\n", lead_from_ends (read_values (MAX_VALUES), 1));
  } else {
    puts (is_true (number) ? "true" : "false");
  }
}

static void
solve_cases (const char *id)
{
  const int *g = strcmp (id, "cses-2207") == 0 ? split_values (GRUNDY_HEAPS, 0) : NULL;
  int bricks = strcmp (id, "hackerrank-bricks") == 0;
  long long mask = strcmp (id, "cses-1098") == 0 ? 3 : -1;

  for (int n_cases = read_count (); n_cases > 0; n_cases--) {
    int n = read_count ();

    if (g)
      puts (n > GRUNDY_HEAPS || g[n] != 0 ? "first" : "second");
    else if (read_values (n) > 0 && bricks)
      printf ("%lld\n", (sums[n] + lead_from_front (n)) / 2);
    else
      puts (wins_nim (n, mask) ? "first" : "second");
  }
}

int
main (int argc, char **argv)
{
  const char *id = argc > 1 ? argv[1] : "";

  if (strncmp (id, "leetcode-", strlen ("leetcode-")) == 0) {
    solve_leetcode ((int) strtol (id + strlen ("leetcode-"), NULL, 10));
  } else if (strcmp (id, "uva-10891") == 0) {
    for (int n; (n = read_values (read_count ())) > 0;)
      printf ("%lld\n", lead_taking_any (n));
  } else if (strcmp (id, "cses-1097") == 0) {
    int n = read_values (read_count ());

    printf ("%lld\n", (sums[n] + lead_from_ends (n, 0)) / 2);
  } else if (strcmp (id, "atcoder-dp-l") == 0) {
    printf ("%lld\n", lead_from_ends (read_values (read_count ()), 0));
  } else {
    solve_cases (id);
  }
  return 0;
}

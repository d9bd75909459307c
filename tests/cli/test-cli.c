#include "running.h"

#include <pty.h>
#include <unistd.h>

/* `out` is a pattern for all of standard output; `err` is part of standard error, or "" for none.
 */
typedef struct {
  const char *name;
  const char *script;
  int status;
  const char *out;
  const char *err;
} Case;

static const Case cases[] = {
  { "plain", "cli solve stones 1 2 3 7", 0,
    "Player2\nPlayer 2 wins by 1\n*take 3 stones (1, 2, 3)*\nPlayer 1 * 6, *Player 2 * 7*", "" },
  { "counts", "cli solve stones 1 2 3 7 --solver=memo", 0, "*Calls: 10\nStates: 4\n", "" },
  { "json-stones", "cli solve stones 1 2 3 7 --json --solver memo", 0,
    "{\"game\":\"stones\",\"length\":4,\"solver\":\"memo\",\"winner\":\"Player2\",\"margin\":-1,"
    "\"scores\":[6,7],\"best_moves\":[{\"take\":3,\"from\":\"front\"}],\"calls\":10,\"states\":4}\n",
    "" },
  { "json-flip", "cli solve flip ++++ --json", 0,
    "{\"game\":\"flip\",\"length\":4,\"solver\":\"grundy\",\"winner\":\"Player1\",\"grundy\":2,"
    "\"best_moves\":[{\"at\":1,\"width\":2}]}\n",
    "" },
  { "json-exact", "cli solve stones --json -3999999999999999999", 0,
    "*\"margin\":-3999999999999999999,*", "" },
  { "minus-first", "cli solve stones -1 -2 -3", 0, "Tie\n*", "" },
  { "minuses-first", "cli solve flip --++- --json ---", 0, "*\"length\":8,*", "" },
  { "end-of-flags", "cli solve flip --json -- -- ++", 0, "*\"length\":4,*\"at\":2,*", "" },
  { "flag-after-end", "cli solve stones -- 1 --json", 1, "", "“--json” is not a number" },
  { "flags-first", "cli solve --take 1 --from ends stones 1 9 --json", 0, "*\"from\":\"back\"*",
    "" },
  { "switches", "cli solve flip +-+ --ring --misere --json", 0, "*\"runs\",\"winner\":\"Player2\"*",
    "" },
  { "standard-input", "echo 5 | cli solve stones", 0, "Player1\n*", "" },
  { "file-dash", "echo -5 | cli solve stones --file -", 0, "Player2\n*", "" },
  { "file-name-bytes", "f=$(printf 'r\\351'); echo 5 >$f; cli solve stones --file $f", 0,
    "Player1\n*", "" },

  { "code", "cli code --problem leetcode-1406 --solver memo --language C++", 0,
    "// Stone Game III*return *dp[i];\n*stoneGameIII(*};\n", "" },
  { "code-pseudocode", "cli code --problem cses-1730", 0, "for n in*return total ≠ 0\n", "" },
  { "code-missing", "cli code --problem leetcode-877 --language java", 2, "", "table (python)" },
  { "code-language", "cli code --problem leetcode-877 --language cobol", 2, "", "python, cpp" },

  { "note-skipped", "printf '2\\n-4 -4' | cli solve stones", 0, "Tie\n*", "--no-count-line" },
  { "note-kept", "printf '2\\n-4\\n-4' | cli solve stones", 0, "Player1\n*", "--count-line" },
  { "count-line", "printf '2\\n-4\\n-4' | cli solve stones --count-line", 0, "Tie\n*", "" },
  { "no-count-line", "printf '2\\n-4 -4' | cli solve stones --no-count-line", 0, "Player1\n*", "" },
  { "columns", "printf 'a;b\\n1;-1' | cli solve stones", 1, "", "a, b. --column" },
  { "column", "printf 'a;ß\\n1;-1' | LC_ALL=C cli solve stones --column ß", 0, "Player2\n*", "" },

  { "each-line", "printf '4\\r\\n \\r\\n-1\\r0' | cli solve stones --each-line", 0,
    "Player1\nPlayer2\nTie\n", "" },
  { "each-line-error", "printf '1\\n\\n2 x\\n0' | cli solve stones --each-line", 1,
    "Player1\nLine 3. Column 3: *\nTie\n", "" },
  { "each-line-json", "printf '+\\n+\\\\\"\\n' | cli solve flip --each-line --json", 1,
    "{*}\n{\"error\":\"Column 2: “\\\\” *\",\"line\":2}\n", "" },
  { "each-line-budget",
    "printf '1 1 1 1 1\\n1' | cli solve stones --each-line --solver memo --max-calls 5", 3,
    "Line 1. *5 calls.\nPlayer1\n", "" },
  { "each-line-utf16", "printf '\\377\\376+\\0+\\0\\n\\0+\\0' | cli solve flip --each-line", 0,
    "Player1\nPlayer2\n", "" },

  { "each-line-of-cases", "printf '1\\n2\\n-4 -4' | cli solve stones --each-line", 0,
    "Player1\nPlayer1\nTie\n", "--cases" },

  { "cases", "printf '2\\n1\\n5\\n\\n2\\n-4\\n-4\\n' | cli solve stones --cases", 0,
    "Player1\nTie\n", "" },
  { "cases-closed", "printf '1 -5\\n0\\n2 -4 -4\\n0' | cli solve stones --cases", 0,
    "Player2\nTie\nTie\n", "" },
  { "cases-bad-value", "printf '2\\n1 x\\n1 5' | cli solve stones --cases", 1,
    "Case 1. Line 2, column 3: *\nPlayer1\n", "" },
  { "cases-bad-count", "printf '2\\n1 5\\n3 6 7' | cli solve stones --cases", 1, "",
    "Line 3, column 1: The count is 3, but 2 values" },
  { "cases-missing", "printf '3\\n1 5\\n1 6' | cli solve stones --cases", 1, "",
    "The count is 3, but 2 cases" },
  { "cases-unasked", "printf '2\\n1 5\\n1 6' | cli solve stones", 1, "", "--cases" },
  { "cases-of-signs", "cli solve flip ++ --cases", 2, "", "numbers" },

  { "growing", "cli solve stones --take growing 2 7 9 4 4 --json", 0, "*\"scores\":[10,16]*", "" },
  { "growing-from-m", "cli solve stones --take growing '2 7 9 4 4 (M=2)' --json", 0,
    "*\"scores\":[22,4]*", "" },
  { "growing-csv",
    "cli export stones --take growing '1 2 3 4 (M=2)' --view table --output a.csv; head -n 1 a.csv; cli solve stones --take growing --json --file a.csv",
    0, "i,stone,M=2,M=3\r\n*\"margin\":10,*", "“stone”" },
  { "growing-from-ends", "cli solve stones 1 --take growing --from ends", 2, "",
    "“growing” only goes with" },
  { "bad-m", "cli solve stones '1 2 (M=0)'", 1, "", "Column 8: M must be" },
  { "rest", "cli solve stones 5 3 1 4 2 --take 1 --from ends --score rest --json", 0,
    "*\"margin\":6,\"scores\":[18,12]*", "" },
  { "csv-fields",
    "cli export stones 1 2 --solver memo --view table --output a.csv; cli export stones 1 1 1 1 1 1 1 --take any --view table --output b.csv; cli export stones 4 --from ends --view table --output c.csv; cat a.csv; head -n 2 b.csv; cat c.csv",
    0,
    "i,stone,take 1,take 2,dp[i]\r\n0,1,-1,3,3\r\n1,2,2,,2\r\n2,,,,\r\ni,stone,best move,dp[i]\r\n0,1,take 7,7\r\ni \\ j,stone,j=0\r\n0,4,4\r\n",
    "" },

  { "problems", "cli problems", 0, "leetcode-1406 *Stone Game III (LeetCode 1406)\n*uva-10891 *",
    "" },
  { "problem-words",
    "printf '[1,2,3,7]\\n[1,2,3,-9]\\n[1,2,3,6]' | cli solve --problem leetcode-1406", 0,
    "Bob\nAlice\nTie\n", "" },
  { "problem-tie", "cli solve --problem leetcode-486 1 1", 0, "true\n", "" },
  { "problem-total", "cli solve --problem LeetCode-1140 'piles = [2,7,9,4,4]'", 0, "10\n", "" },
  { "problem-signs", "cli solve --problem leetcode-294 'currentState = \"+\"'", 0, "false\n", "" },
  { "problem-one-heap",
    "printf '4\\n1\\n2147483647' | cli solve --problem leetcode-292; cli solve --problem leetcode-1510 'Input: n = 2'",
    0, "false\ntrue\ntrue\nfalse\n", "" },
  { "problem-heap-a-case", "printf '3\\n6\\n7\\n8' | cli solve --problem cses-2207", 0,
    "first\nsecond\nfirst\n", "" },
  { "problem-heaps",
    "printf '2\\n2\\n1 5\\n1\\n3' >a; cli solve --problem cses-1098 <a; cli solve --problem cses-1730 <a",
    0, "second\nfirst\nfirst\nfirst\n", "" },
  { "problem-negative-heap", "printf '1\\n2\\n1 -5' | cli solve --problem cses-1730", 1, "",
    "Line 3, column 3" },
  { "problem-counted", "printf '1\\n-5' | cli solve --problem cses-1097", 0, "-5\n", "" },
  { "problem-uncounted", "cli solve --problem cses-1097 4 5 1 3", 1, "",
    "“solve stones --problem cses-1097”" },
  { "problem-cases", "printf '2 1\\n5 2 4\\n4' | cli solve --problem hackerrank-bricks", 0,
    "5\n8\n", "" },
  { "problem-until-zero", "printf '1\\n1\\n1\\n0\\n0\\n' | cli solve --problem uva-10891", 0,
    "1\n0\n", "" },
  { "problem-after-zero", "printf '1\\n1\\n0\\n1\\n5' | cli solve --problem uva-10891", 1, "",
    "case 2 is 0" },
  { "problem-wrong-count", "printf '2\\n1\\n5\\n3\\n6 7' | cli solve --problem hackerrank-bricks",
    1, "", "Line 4, column 1: The count is 3" },
  { "problem-outside", "cli solve --problem leetcode-877 1 2 501 1", 0, "true\n",
    "from 1 to 500, not 501" },
  { "problem-even-sum", "cli solve --problem leetcode-877 2 2", 0, "false\n", "sum is odd" },
  { "problem-too-many",
    "(echo 6; yes 1 7 | head -n 6) | cli solve --problem hackerrank-bricks | uniq", 0, "7\n",
    "at most 5 cases, not 6" },
  { "problem-budget",
    "printf '3 1 1 1\\n1 4' | cli solve --problem uva-10891 --solver memo --max-calls 3 --json", 3,
    "{\"error\":*,\"case\":1}\n{*\"answer\":\"4\"}\n", "" },
  { "problem-and-game", "cli solve stones --problem cses-1097 4 5 1 3 --from ends", 0,
    "Player1\n*The judge expects: 8\n*", "" },
  { "problem-other-game", "cli solve flip --problem cses-1097 ++", 2, "",
    "“stones”, not of “flip”" },
  { "problem-other-rule", "cli solve --problem cses-1097 --take 2 1 1", 2, "",
    "--take would change" },
  { "problem-unknown", "cli random --problem 1406", 2, "", "leetcode-1406" },
  { "problem-random",
    "cli random --problem leetcode-1140 --count 20 | cli solve --problem leetcode-1140 --each-line | wc -l",
    0, "*20\n", "" },
  { "problem-export",
    "cli export --problem leetcode-1140 1 2 3 --view table --output a.csv; head -n 1 a.csv; cli worksheet --problem leetcode-1690 --output b.pdf; ls",
    0, "i,stone,M=1,M=2\r\na.csv\nb.pdf\n", "" },

  { "second-file", "echo 5 >a; echo -5 >b; cli solve stones --file a --file b", 0, "Player2\n*",
    "“a” was not read" },
  { "file-as-position", "echo 5 >row; cli solve stones row", 1, "", "--file" },
  { "onto-input",
    "echo 5 >a.csv; ln -s a.csv b.csv; cli export stones --view table --file a.csv --output b.csv; echo $?; cli export stones --view table --output a.csv <b.csv; echo $?; cat a.csv",
    0, "2\n2\n5\n", "“b.csv” is the input" },
  { "onto-lesson", "echo kept >a; ln a b.pdf; cli export a --output b.pdf; echo $?; cat b.pdf", 0,
    "2\nkept\n", "is the input" },
  { "bad-lesson",
    "printf '[Stoneflip Lesson]\\nVersion=1\\n[Slide]\\nGame=go\\nPosition=1' >a; cli export a --output b.pdf",
    1, "", "Line 4" },
  { "key-fails",
    "echo kept >a.pdf; cli worksheet stones --output a.pdf --key no/k.pdf; echo $?; cli worksheet stones --output b.pdf --key no/k.pdf; ls -A; cat a.pdf",
    0, "1\na.pdf\nkept\n", "k.pdf" },
  { "key-is-sheets", "ln -s . here; cli worksheet stones --output a.pdf --key here/a.pdf", 2, "",
    "a file each" },

  { "bad-value", "cli solve stones 1 two", 1, "", "Column 3: “two” is not a number." },
  { "empty", "cli solve flip", 1, "", "empty" },
  { "missing-file", "cli solve stones --file nowhere", 1, "", "nowhere” does not exist" },
  { "folder", "mkdir d; cli solve stones --file d", 1, "", "“d” is a folder" },
  { "binary", "printf 'PK\\3\\4\\0\\0' | cli solve stones", 1, "", "binary" },
  { "bytes", "cli solve stones 1 $(printf '\\226')2", 1, "", "Column 3" },
  { "bytes-in-flag", "cli solve stones 1 --x$(printf '\\377')", 2, "", "--x" },
  { "c-locale", "LC_ALL=C cli solve stones −1 −x", 1, "", "Column 4: \"-x\" is not" },
  { "full-disk", "cli solve stones 1 >/dev/full", 1, "", "No space left" },
  { "full-disk-help", "cli solve --help >/dev/full", 1, "", "could not be written" },
  { "closed-output", "cli solve stones 1 >&-", 1, "", "could not be written" },
  { "closed-pipe",
    "(yes 1 | head -n 99999 | cli solve stones --each-line; echo $? >status) | true; exit $(cat status)",
    1, "", "Broken pipe" },

  { "no-command", "cli", 2, "", "stoneflip-cli --help" },
  { "bad-command", "cli prove", 2, "", "“prove”" },
  { "no-game", "cli solve", 2, "", "stoneflip-cli solve --help" },
  { "bad-game", "cli solve go 1", 2, "", "stones, flip" },
  { "bad-flag", "cli solve stones 1 --fast", 2, "", "--fast" },
  { "no-value", "cli solve stones 1 --take", 2, "", "--take" },
  { "bad-rule", "cli solve stones 1 --take -1", 2, "", "“-1”" },
  { "rule-of-other-game", "cli solve stones 1 --ring", 2, "", "no rule “ring”" },
  { "column-of-signs", "cli solve flip ++ --column a", 2, "", "columns" },
  { "solver-against-rules", "cli solve flip --misere --solver grundy", 2, "", "mis" },
  { "two-inputs", "cli solve stones 1 --file x", 2, "", "not both" },
  { "two-count-flags", "cli solve stones 1 --count-line --no-count-line", 2, "", "not both" },
  { "bad-amount", "cli solve stones 1 --max-memory 1.5G", 2, "", "“1.5G”" },
  { "huge-amount", "cli solve stones 1 --max-calls 99999999999G", 2, "", "--max-calls" },

  { "help", "cli --help", 0, "Usage:*  solve  *", "" },
  { "command-help", "cli solve -h", 0, "Usage:*--each-line*--from=front|ends*alpha-beta*", "" },
  { "version", "cli --version", 0, "stoneflip-cli ?.*\n", "" },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_auto (Run) run = run_script (expected->script);

  if (*expected->err)
    assert_contains (run.err, expected->err);
  else
    g_assert_cmpstr (run.err, ==, "");
  if (!g_pattern_match_simple (expected->out, run.out))
    g_test_fail_printf ("The output was “%s”", run.out);
  g_assert_cmpint (run.status, ==, expected->status);
}

/* The search would take days, so it is ended once it has shown its progress. */
static void
test_progress (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  int terminal;
  int device;
  char c;

  if (openpty (&terminal, &device, NULL, NULL, NULL) != 0) {
    g_test_skip ("No pseudo-terminal is available");
    return;
  }
  g_subprocess_launcher_take_stderr_fd (launcher, device);
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  process = g_subprocess_launcher_spawn (launcher, &error, CLI_PATH, "solve", "flip", "+{99}",
                                         "--solver=recursion", "--max-calls=9000G", NULL);
  g_assert_no_error (error);
  g_subprocess_launcher_close (launcher);

  while (!strstr (shown->str, " calls") && read (terminal, &c, 1) == 1)
    g_string_append_c (shown, c);
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  close (terminal);
  g_assert_true (g_pattern_match_simple ("\r*Solving… *,??? calls", shown->str));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/cli/progress", test_progress);
  return g_test_run ();
}

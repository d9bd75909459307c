#include "cli/running.h"

static void
test_commands (void)
{
  static const struct {
    const char *script;
    int status;
    const char *words; /* in its output or its errors */
  } cases[] = {
    { "cli export stones -9 4 --from ends --view table --output a.CSV && cli solve stones --file a.CSV"
      " --from ends --json",
      0, "\"length\":2" },
    { "cli export stones 1 2 3 7 --view calls --step 16 --title Hi --output a.svg && cat a.svg", 0,
      "Memoization, step 16 of" },
    { "cli export stones 1 2 3 7 --view tree --depth 1 --output a.dot && grep -c ' -> ' a.dot", 0,
      "3" },
    { "cli export stones 1 --view board --output a.csv", 2, ".svg, .pdf, .png, .tex." },
    { "cli export stones 1 --output a.svg", 2, "--view is missing" },
    { "cli export stones 1 --view board", 2, "--output is missing" },
    { "cli export stones 1 --view replay --output a.svg", 2, ".pdf, .html, .tex." },
    { "cli export stones 1 --view replay --bare --output a.html", 2, "Beamer" },
    { "cli export stones 1 2 --view replay --bare --output a.tex && ! grep wins a.tex && cat a.tex",
      0, "\\only<" },
    { "cli export flip '+{12}' --view replay --solver recursion --output a.html && test -s a.html",
      0, "too long for a web page" },
    { "cli export stones 1 2 --view table --tabular --output a.tex && cat a.tex", 0, "{tabular}" },
    { "cli export stones 1 2 --view tree --tabular --output a.tex", 2, "--view table" },
    { "cli export stones 1 2 --view chart --output a.svg && cat a.svg", 0, "Alpha-beta" },
    { "cli export \"$G_TEST_SRCDIR\"/../data/lessons/greedy.stoneflip --layout slides --output a.pdf"
      " && pdfinfo a.pdf",
      0, "960 x 540" },
    { "cli export a.stoneflip --layout slides --output a.html", 2, "must end in .html" },
    { "cli export a.stoneflip --layout slides --private-notes --output a.pdf", 2, "no room" },
    { "cli export stone 1 --view board --output a.svg", 2, "stones" },
    { "cli export flip '+{9999}' --view board --output a.svg", 3, "too long" },
    { "cli export flip ++ --view board --output none/a.svg", 1, "could not be written" },
    { "cli export none.stoneflip --output a.pdf", 1, "none.stoneflip" },
    { "cli export \"$G_TEST_SRCDIR\"/../data/lessons/greedy.stoneflip --output a.pdf && head -c4 a.pdf",
      0, "%PDF" },
    /* A limit on the size of files stands in for a full disk. */
    { "echo old >a.svg; (trap '' XFSZ; ulimit -f 1; cli export flip '+{30}' --view board"
      " --output a.svg) || echo $(ls -A) $(cat a.svg)",
      0, "a.svg old" },
    { "cli random stones --length 5 --count 3 --seed 0 --min -3 --such-that tie |"
      " cli solve stones --each-line",
      0, "Tie\nTie\nTie\n" },
    { "cli random stones --length 1 --min 1 --such-that tie", 3, "No such position" },
    { "cli random flip --max 3", 2, "range of values" },
    { "cli random stones --seed x", 2, "--seed takes a whole number" },
    { "cli worksheet flip --sheets 2 --paper letter --output a.pdf --key b.pdf && echo *", 0,
      "a.pdf b.pdf" },
    { "cli worksheet flip --output a.pdf --key ./a.pdf", 2, "a file each" },
    /* The foot of a sheet, pasted into the shell, makes the same key. */
    { "cli worksheet stones --take 1,2 --from ends --sheets 2 --min 1 --max 30 --such-that greedy-fails"
      " --tasks winner,table --title \"It's \\$1 \\`due\\`\" --group 'A; b' --group B --position '-3 4'"
      " --output a.pdf --key k.pdf && again=$(pdftotext -layout -l 1 a.pdf - | sed -n '/^stoneflip-cli/,$p' |"
      " tr -d '\\f') && eval \"${again#stoneflip-} --output b.pdf --key l.pdf\" &&"
      " pdftotext k.pdf && pdftotext l.pdf && cmp k.txt l.txt && grep -c 'Answers to' l.txt",
      0, "6" },
    { "cli worksheet stones --position '1 2' --position '1 x' --output a.pdf", 1,
      "Your position 2: Column 3" },
    { "cli worksheet stones --tasks tree,quiz --output a.pdf", 2, "not “quiz”" },
    { "cli worksheet stones --sheets 150 --group A --group B --output a.pdf", 3, "all groups" },
    { "cli worksheet flip --sheets 999 --output a.pdf", 3, "200" },
    { "cli worksheet stones --from ends --length 40 --output a.pdf", 3, "does not fit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Run) run = run_script (cases[i].script);
    g_autofree char *all = g_strconcat (run.out, run.err, NULL);

    g_assert_cmpstr (strstr (all, cases[i].words) ? cases[i].words : all, ==, cases[i].words);
    g_assert_cmpint (run.status, ==, cases[i].status);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/commands", test_commands);
  return g_test_run ();
}

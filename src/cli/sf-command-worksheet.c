#include "base/sf-error.h"
#include "base/sf-file.h"
#include "cli/sf-invocation.h"
#include "export/sf-worksheets.h"

#include <glib/gi18n.h>

static const SfFlag worksheet_flags[] = {
  { "--sheets", "N", N_ ("Make this many random sheets for each group") },
  { "--position", N_ ("TEXT"), N_ ("Add a sheet with this position; can be given again") },
  { "--group", N_ ("TEXT"), N_ ("Make sheets with this label; can be given again") },
  { "--title", N_ ("TEXT"), N_ ("A title at the top of each sheet") },
  { "--tasks", "table,tree,winner", N_ ("Set only these tasks"), sf_tasks_get_type },
  { "--output", N_ ("FILE"), N_ ("Write to this file") },
  { "--key", N_ ("FILE"), N_ ("Write the answers to this file") },
  { "--paper", NULL, N_ ("The size of the pages, A4 by default"), sf_paper_get_type },
  { NULL },
};

static void
run (SfInvocation *invocation, GError **error)
{
  SfFlags *flags = invocation->flags;
  const char *output = sf_flags_get_path (flags, "--output");
  const char *key = sf_flags_get_path (flags, "--key");
  g_autoptr (GFile) sheets_file = output ? sf_local_file (output) : NULL;
  g_autoptr (GFile) key_file = key ? sf_local_file (key) : NULL;
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GBytes) sheets = NULL;
  g_autoptr (GBytes) answers = NULL;
  g_auto (SfWorksheetOptions) options = { .paper = SF_PAPER_A4,
                                          .title =
                                              g_strdup (sf_flags_get_text (flags, "--title", NULL)),
                                          .groups = sf_flags_dup_texts (flags, "--group"),
                                          .positions = sf_flags_dup_texts (flags, "--position") };
  gboolean has_own = sf_flags_has (flags, "--position");
  gint64 n_sheets = has_own ? 0 : 1;

  if (!sf_invocation_choose_game (invocation, error) ||
      !sf_invocation_get_random (invocation, sf_worksheets_suggest_length (invocation->rules),
                                 &options.random, &options.seed, error) ||
      !sf_flags_get_integer (flags, "--sheets", has_own ? 0 : 1, &n_sheets, error) ||
      !sf_flags_get_choices (flags, "--tasks", &options.tasks, error) ||
      !sf_flags_get_choice (flags, "--paper", &options.paper, error) ||
      !sf_flags_require_pdf (flags, "--output", error))
    return;

  options.rules = sf_rules_ref (invocation->rules);
  options.n_sheets = (guint) MIN (n_sheets, G_MAXINT32);
  if (key && sf_paths_are_same_file (output, key))
    sf_refuse (error, SF_ERROR_USAGE, _ ("The sheets and the key need a file each."));
  else if ((!key || sf_flags_require_pdf (flags, "--key", error)) &&
           sf_worksheets_make (&options, budget, &sheets, &answers, error))
    sf_files_replace ((GFile *[]){ sheets_file, key_file }, (GBytes *[]){ sheets, answers },
                      key ? 2 : 1, error);
}

const SfCommand sf_worksheet_command = {
  .name = "worksheet",
  .parameters = N_ ("GAME --output FILE [OPTION…]"),
  .summary = N_ ("Make worksheets, and a key with their answers"),
  .flags = worksheet_flags,
  .input = SF_INPUT_RANDOM,
  .run = run,
};

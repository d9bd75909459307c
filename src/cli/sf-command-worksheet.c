#include "base/sf-error.h"
#include "base/sf-file.h"
#include "cli/sf-commands.h"
#include "cli/sf-paths.h"
#include "cli/sf-random-flags.h"
#include "export/sf-worksheets.h"

#include <glib/gi18n.h>

static gboolean
check_files (const char *output, const char *key, GError **error)
{
  if (!sf_check_pdf_flag ("--output", output, error))
    return FALSE;
  if (!key)
    return TRUE;
  if (!sf_paths_are_same_file (output, key))
    return sf_check_pdf_flag ("--key", key, error);
  g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE,
                       _ ("The sheets and the key need a file each."));
  return FALSE;
}

static void
make (const SfWorksheetOptions *options, const char *output, const char *key, GError **error)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GFile) sheets_file = sf_local_file (output);
  g_autoptr (GFile) key_file = key ? sf_local_file (key) : NULL;
  g_autoptr (GBytes) sheets = NULL;
  g_autoptr (GBytes) answers = NULL;

  if (sf_worksheets_make (options, budget, &sheets, &answers, error))
    sf_files_replace ((GFile *[]){ sheets_file, key_file }, (GBytes *[]){ sheets, answers },
                      key ? 2 : 1, error);
}

static void
run (SfInvocation *invocation, GError **error)
{
  g_auto (SfRandomFlags) flags = { NULL };
  g_autofree char *sheets = NULL;
  g_autofree char *output = NULL;
  g_autofree char *key = NULL;
  g_autofree char *paper = NULL;
  const GOptionEntry entries[] = {
    sf_value_flag ("sheets", &sheets, "N", _ ("Make this many different sheets")),
    sf_value_flag ("output", &output, _ ("FILE"), _ ("Write to this file")),
    sf_value_flag ("key", &key, _ ("FILE"), _ ("Write the answers to this file")),
    sf_paper_flag (&paper, _ ("The size of the pages, A4 by default")),
    { NULL },
  };
  SfWorksheetOptions options = { NULL };
  gint64 n_sheets = 1;
  guint paper_index = SF_PAPER_A4;

  if (!sf_random_flags_parse (&flags, invocation, entries, error))
    return;
  options.rules = invocation->rules;
  options.positions.length = sf_worksheets_suggest_length (options.rules);
  if (!sf_random_flags_apply (&flags, invocation->game, &options.positions, &options.seed, error) ||
      !sf_parse_integer ("--sheets", sheets, 1, &n_sheets, error) ||
      !sf_parse_choice ("--paper", paper, SF_PAPER_CHOICES, SF_TYPE_PAPER, &paper_index, error) ||
      !check_files (output, key, error))
    return;

  options.n_sheets = (guint) MIN (n_sheets, G_MAXINT32);
  options.paper = paper_index;
  make (&options, output, key, error);
}

const SfCommand sf_worksheet_command = {
  .name = "worksheet",
  .parameters = N_ ("GAME --output FILE [OPTION…]"),
  .summary = N_ ("Make worksheets, and a key with their answers"),
  .run = run,
};

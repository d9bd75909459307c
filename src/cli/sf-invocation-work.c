#include "cli/sf-flags.h"
#include "cli/sf-progress.h"
#include "game/sf-read.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

GInputStream *
sf_invocation_open_input (const SfInvocation *self, GError **error)
{
  if (self->operands[1]) {
    g_autofree char *joined = g_strjoinv (" ", self->operands + 1);
    char *text = sf_decode_string (joined);

    return g_memory_input_stream_new_from_data (text, (gssize) strlen (text), g_free);
  }
  if (self->file && !g_str_equal (self->file, "-")) {
    g_autoptr (GFile) file = sf_local_file (self->file);

    return sf_open_file (file, NULL, error);
  }
  if (isatty (STDIN_FILENO))
    sf_console_remark (_ ("Type the position, then press Enter and Ctrl+D."));
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

/* The flag that would read the input another way, or NULL. */
static const char *
get_hint (const SfReadReport *report)
{
  if (report->columns)
    return _ ("--column NAME chooses a column.");
  if (report->alternative == SF_COUNT_LINE_SKIP)
    return _ ("--count-line skips the first line.");
  if (report->alternative == SF_COUNT_LINE_KEEP)
    return _ ("--no-count-line reads every number as a stone.");
  return NULL;
}

SfPosition *
sf_invocation_read_position (const SfInvocation *self, GError **error)
{
  g_autoptr (GInputStream) stream = sf_invocation_open_input (self, error);
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) refusal = NULL;
  g_autofree char *remark = NULL;
  SfPosition *position;

  if (!stream)
    return NULL;
  position = sf_read_stream (self->game, stream, &self->read_options, &report, NULL, &refusal);
  remark = g_strjoin (" ", position ? report.note : refusal->message, get_hint (&report), NULL);
  if (!position)
    g_set_error_literal (error, refusal->domain, refusal->code, remark);
  else if (report.note)
    sf_console_remark ("%s", remark);
  return position;
}

SfBudget *
sf_invocation_new_budget (const SfInvocation *self)
{
  SfBudget *budget = sf_budget_new (NULL);

  budget->max_calls = self->max_calls;
  budget->max_memory = self->max_memory;
  return budget;
}

SfSolution *
sf_invocation_solve (const SfInvocation *self, SfPosition *position, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (self);
  g_autoptr (SfProgress) progress = sf_progress_new (budget);

  return sf_solver_run (self->solver, &(SfProblem){ position, self->rules }, budget, NULL, error);
}

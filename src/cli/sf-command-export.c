#include "base/sf-error.h"
#include "base/sf-file.h"
#include "cli/sf-commands.h"
#include "cli/sf-paths.h"
#include "export/sf-export.h"
#include "export/sf-handout.h"
#include "games/sf-games.h"
#include "input/sf-decode.h"
#include "lessons/sf-lesson-file.h"

#include <glib/gi18n.h>

/* The kinds of figure, and then the replay. */
#define VIEW_CHOICES "board|table|tree|calls|replay"
#define VIEW_REPLAY SF_N_FIGURES
#define STYLE_CHOICES "plain|folded|plot"

typedef struct {
  char *view;
  char *output;
  char *depth;
  char *step;
  char *title;
  char *note;
  char *table_style;
  char *paper;
  gboolean hide_answers;
  gboolean best_only;
  gboolean merge;
} Flags;

static void
flags_clear (Flags *self)
{
  g_free (self->view);
  g_free (self->output);
  g_free (self->depth);
  g_free (self->step);
  g_free (self->title);
  g_free (self->note);
  g_free (self->table_style);
  g_free (self->paper);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static gboolean
parse (SfInvocation *invocation, Flags *flags, GError **error)
{
  /* Translators: stands for the value of a flag in --help, as in --title=TEXT. */
  const char *text = _ ("TEXT");
  const GOptionEntry entries[] = {
    sf_value_flag ("view", &flags->view, VIEW_CHOICES, _ ("What to export")),
    sf_value_flag ("output", &flags->output, _ ("FILE"),
                   _ ("Write to this file: .svg, .pdf, .png, .tex, .dot, .csv or .md")),
    sf_value_flag ("depth", &flags->depth, "N", _ ("Unfold the game tree this many moves deep")),
    sf_value_flag ("step", &flags->step, "N", _ ("Show this step of the solver, counted from 1")),
    sf_switch_flag ("hide-answers", &flags->hide_answers, _ ("Leave out the answers")),
    sf_switch_flag ("best-only", &flags->best_only,
                    _ ("Show only the best lines of the game tree")),
    sf_switch_flag ("merge", &flags->merge, _ ("Draw each position of the game tree once")),
    sf_value_flag ("table-style", &flags->table_style, STYLE_CHOICES,
                   _ ("How to show a table of Grundy values")),
    sf_value_flag ("title", &flags->title, text, _ ("A title above the figure")),
    sf_value_flag ("note", &flags->note, text, _ ("A note under the title")),
    sf_paper_flag (&flags->paper, _ ("The size of the pages, A4 by default")),
    { NULL },
  };

  return sf_invocation_parse (invocation, entries, error);
}

/* The default solvers make no calls, so a call tree is that of the first one with a memo. */
static const SfSolver *
choose_solver (const SfInvocation *invocation, guint view)
{
  const SfSolverFlags memo = SF_SOLVER_CALLS | SF_SOLVER_STORES;

  if (view != SF_FIGURE_CALLS || invocation->solver_id ||
      invocation->solver->flags & SF_SOLVER_CALLS)
    return invocation->solver;
  for (const SfSolver *const *solver = invocation->game->solvers; *solver; solver++) {
    if (((*solver)->flags & memo) == memo)
      return *solver;
  }
  return invocation->solver;
}

static SfSlide *
read_slide (const SfInvocation *invocation, const Flags *flags, guint view, GError **error)
{
  g_autofree char *title = sf_decode_string (flags->title ? flags->title : "");
  g_autofree char *note = sf_decode_string (flags->note ? flags->note : "");
  g_autoptr (SfPosition) position = NULL;
  guint style = SF_TABLE_PLAIN;
  gint64 step = 1;

  if (!sf_parse_integer ("--step", flags->step, 1, &step, error) ||
      !sf_parse_choice ("--table-style", flags->table_style, STYLE_CHOICES, SF_TYPE_TABLE_STYLE,
                        &style, error))
    return NULL;
  position = sf_invocation_read_position (invocation, error);
  if (!position)
    return NULL;

  return sf_slide_copy (&(SfSlide){ .title = title,
                                    .note = note,
                                    .problem = { position, invocation->rules },
                                    .solver = choose_solver (invocation, view),
                                    .mode = flags->step ? SF_MODE_STEP : SF_MODE_EXPLORE,
                                    .hide_answers = flags->hide_answers,
                                    .step = (guint32) MIN (step - 1, G_MAXUINT32),
                                    .table_style = style,
                                    .row = -1,
                                    .best_only = flags->best_only,
                                    .merge = flags->merge });
}

static gboolean
parse_view (const char *text, guint *view, GError **error)
{
  *view = VIEW_REPLAY;
  return g_ascii_strcasecmp (text, "replay") == 0 ||
         sf_parse_choice ("--view", text, VIEW_CHOICES, SF_TYPE_FIGURE_KIND, view, error);
}

static GBytes *
export_position (SfInvocation *invocation, const Flags *flags, SfPaper paper, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autoptr (SfSlide) slide = NULL;
  SfFormat format = SF_FORMAT_PDF;
  guint view = SF_FIGURE_BOARD;
  gint64 depth = 0;

  if (!sf_invocation_choose_game (invocation, error) ||
      !(flags->view || sf_refuse_missing_flag ("--view", error)) ||
      !parse_view (flags->view, &view, error) ||
      !sf_parse_integer ("--depth", flags->depth, 1, &depth, error))
    return NULL;
  if (view == VIEW_REPLAY || !flags->output
          ? !sf_check_pdf_flag ("--output", flags->output, error)
          : !sf_format_for_name (flags->output, view, &format, error))
    return NULL;

  slide = read_slide (invocation, flags, view, error);
  if (!slide)
    return NULL;
  if (view == VIEW_REPLAY)
    return sf_export_replay (slide, paper, budget, error);
  return sf_figure_export (&(SfFigure){ slide, view, (guint) MIN (depth, G_MAXINT32) }, format,
                           budget, error);
}

/* A word that is neither a game nor a file is more likely a game that was mistyped. */
static gboolean
names_a_lesson (const SfInvocation *invocation)
{
  const char *first = invocation->operands[0];
  g_autofree char *name = first ? sf_decode_string (first) : NULL;

  return first && !sf_games_find (name, NULL) && !invocation->operands[1] &&
         (strpbrk (first, "./") || g_file_test (first, G_FILE_TEST_EXISTS));
}

static gboolean
check_lesson_flags (const SfInvocation *invocation, const Flags *flags, GError **error)
{
  if (!flags->view && !flags->depth && !flags->step && !flags->note && !flags->table_style &&
      !flags->best_only && !flags->merge && !invocation->file && !invocation->solver_id &&
      !sf_rule_options_get_game (invocation->rule_options))
    return sf_check_pdf_flag ("--output", flags->output, error);

  g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE,
                       _ ("A lesson sets its own views. It takes --title, --paper and "
                          "--hide-answers."));
  return FALSE;
}

/* A game or a rule that does not exist is wrong usage in a flag, but bad input in a file. */
static SfDeck *
read_lesson (const char *path, GError **error)
{
  g_autoptr (GFile) file = sf_local_file (path);
  g_autoptr (GError) failure = NULL;
  SfDeck *deck = sf_lesson_file_read (file, NULL, &failure);

  if (g_error_matches (failure, SF_ERROR, SF_ERROR_USAGE))
    failure->code = SF_ERROR_INPUT;
  if (failure)
    g_propagate_error (error, g_steal_pointer (&failure));
  return deck;
}

static GBytes *
export_lesson (const SfInvocation *invocation, const Flags *flags, SfPaper paper, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autofree char *title = flags->title ? sf_decode_string (flags->title) : NULL;
  g_autoptr (SfDeck) deck = check_lesson_flags (invocation, flags, error)
                                ? read_lesson (invocation->operands[0], error)
                                : NULL;

  if (!deck)
    return NULL;
  for (guint i = 0; i < deck->slides->len; i++)
    sf_deck_get_slide (deck, i)->hide_answers |= flags->hide_answers;
  return sf_export_handout (title ? title : deck->title, (SfSlide **) deck->slides->pdata,
                            deck->slides->len, paper, budget, error);
}

static gboolean
check_output (const SfInvocation *invocation, const char *output, GError **error)
{
  const char *input = names_a_lesson (invocation) ? invocation->operands[0]
                                                  : sf_invocation_get_input_path (invocation);
  g_autofree char *name = NULL;

  if (!input || !output || !sf_paths_are_same_file (input, output))
    return TRUE;
  name = sf_decode_string (output);
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
               _ ("“%s” is the input, and would be lost. Give --output another name."), name);
  return FALSE;
}

static void
run (SfInvocation *invocation, GError **error)
{
  g_auto (Flags) flags = { NULL };
  g_autoptr (GBytes) bytes = NULL;
  guint paper = SF_PAPER_A4;

  if (!parse (invocation, &flags, error) ||
      !sf_parse_choice ("--paper", flags.paper, SF_PAPER_CHOICES, SF_TYPE_PAPER, &paper, error) ||
      !check_output (invocation, flags.output, error))
    return;
  bytes = names_a_lesson (invocation) ? export_lesson (invocation, &flags, paper, error)
                                      : export_position (invocation, &flags, paper, error);
  if (bytes) {
    g_autoptr (GFile) file = sf_local_file (flags.output);

    sf_file_replace (file, bytes, NULL, NULL, error);
  }
}

const SfCommand sf_export_command = {
  .name = "export",
  .parameters = N_ ("(GAME [POSITION…] --view VIEW | LESSON) --output FILE [OPTION…]"),
  .summary = N_ ("Save a figure, a replay, or the handout of a lesson"),
  .takes = SF_TAKES_POSITION | SF_TAKES_SOLVER | SF_TAKES_BUDGET,
  .run = run,
};

#include "base/sf-error.h"
#include "base/sf-file.h"
#include "cli/sf-invocation.h"
#include "documents/sf-document.h"
#include "documents/sf-replay.h"
#include "export/sf-export.h"
#include "games/sf-games.h"
#include "lessons/sf-lesson-file.h"

#include <glib/gi18n.h>

static const SfFlag export_flags[] = {
  { "--view", NULL, N_ ("What to export"), sf_figure_kind_get_type },
  { "--output", N_ ("FILE"),
    N_ ("Write to this file: .svg, .pdf, .png, .tex, .html, .dot, .csv or .md") },
  { "--layout", NULL,
    N_ ("Save a lesson as a web page, as slides with a page for each click, or as a handout, which a PDF is by default"),
    sf_document_kind_get_type },
  { "--private-notes", NULL, N_ ("Put the private notes into a handout or a web page") },
  { "--bare", NULL, N_ ("Leave out the rules, the verdict, the legend and the selection") },
  { "--tabular", NULL, N_ ("Write a table to a .tex file as a tabular, and not as a drawing") },
  { "--depth", "N", N_ ("Unfold the game tree this many moves deep") },
  { "--step", "N", N_ ("Show this step of the solver, counted from 1") },
  { "--hide-answers", NULL, N_ ("Leave out the answers") },
  { "--best-only", NULL, N_ ("Show only the best lines of the game tree") },
  { "--merge", NULL, N_ ("Draw each position of the game tree once") },
  { "--numbers", NULL,
    N_ ("Label the game tree with the final result, as by default, or with the value for the player to move"),
    sf_numbers_get_type },
  { "--language", SF_LANGUAGE_CHOICES,
    N_ ("Show the code of a replay in this language, if it has a listing") },
  { "--table-style", NULL, N_ ("How to show a table of Grundy values"), sf_table_style_get_type },
  /* Translators: stands for the value of a flag in --help, as in --title=TEXT. */
  { "--title", N_ ("TEXT"), N_ ("A title above the figure") },
  { "--note", N_ ("TEXT"), N_ ("A note under the title") },
  { "--paper", NULL, N_ ("The size of the pages, A4 by default"), sf_paper_get_type },
  { NULL },
};

/* The default solvers make no calls, so a call tree is that of the first one with a memo. */
static const SfSolver *
choose_solver (const SfInvocation *invocation, SfFigureKind kind)
{
  const SfSolverFlags memo = SF_SOLVER_CALLS | SF_SOLVER_STORES;

  if (kind != SF_FIGURE_CALLS || sf_flags_has (invocation->flags, "--solver") ||
      invocation->solver->flags & SF_SOLVER_CALLS)
    return invocation->solver;
  for (const SfSolver *const *solver = invocation->game->solvers; *solver; solver++) {
    if (((*solver)->flags & memo) == memo)
      return *solver;
  }
  return invocation->solver;
}

static SfSlide *
read_slide (const SfInvocation *invocation, SfFigureKind kind, GError **error)
{
  SfFlags *flags = invocation->flags;
  SfSlide slide = { .title = (char *) sf_flags_get_text (flags, "--title", ""),
                    .note = (char *) sf_flags_get_text (flags, "--note", ""),
                    .plain_note = TRUE,
                    .solver = choose_solver (invocation, kind),
                    .mode = sf_flags_has (flags, "--step") ? SF_MODE_STEP : SF_MODE_EXPLORE,
                    .hide_answers = sf_flags_has (flags, "--hide-answers"),
                    .row = -1,
                    .best_only = sf_flags_has (flags, "--best-only"),
                    .merge = sf_flags_has (flags, "--merge") };
  g_autoptr (SfPosition) position = NULL;
  gint64 step = 1;

  if (sf_flags_get_integer (flags, "--step", 1, &step, error) &&
      sf_flags_get_choice (flags, "--numbers", &slide.numbers, error) &&
      sf_flags_get_language (flags, &slide.language, error) &&
      sf_flags_get_choice (flags, "--table-style", &slide.table_style, error))
    position = sf_invocation_read_position (invocation, error);
  slide.problem = (SfProblem){ position, invocation->rules };
  slide.step = (guint32) MIN (step - 1, G_MAXUINT32);
  return position ? sf_slide_copy (&slide) : NULL;
}

static gboolean
choose_format (SfFlags *flags, const SfFigure *figure, SfFormat *format, GError **error)
{
  gboolean tabular = sf_flags_has (flags, "--tabular");

  *format = tabular ? SF_FORMAT_TABULAR : SF_FORMAT_PDF;
  if (!sf_flags_require (flags, "--output", error) ||
      !sf_format_for_name (sf_flags_get_path (flags, "--output"), figure->kind, format, error))
    return FALSE;
  if (tabular && *format != SF_FORMAT_TABULAR)
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("--tabular goes with --view table and a name that ends in .tex."));
  if (figure->bare && figure->kind == SF_FIGURE_REPLAY && *format != SF_FORMAT_BEAMER)
    return sf_refuse (error, SF_ERROR_USAGE, _ ("Only a replay for Beamer can be bare."));
  return TRUE;
}

static GBytes *
export_position (SfInvocation *invocation, SfPaper paper, GPtrArray *remarks, GError **error)
{
  SfFlags *flags = invocation->flags;
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autoptr (SfSlide) slide = NULL;
  SfFigure figure = { .bare = sf_flags_has (flags, "--bare") };
  SfFormat format;
  gint64 depth = 0;

  if (sf_flags_has (flags, "--layout") || sf_flags_has (flags, "--private-notes")) {
    sf_refuse (error, SF_ERROR_USAGE, _ ("Only a lesson takes --layout and --private-notes."));
    return NULL;
  }
  if (!sf_flags_require (flags, "--view", error) ||
      !sf_flags_get_choice (flags, "--view", &figure.kind, error) ||
      !sf_flags_get_integer (flags, "--depth", 1, &depth, error) ||
      !choose_format (flags, &figure, &format, error))
    return NULL;

  figure.slide = slide = read_slide (invocation, figure.kind, error);
  figure.depth = (guint) MIN (depth, G_MAXINT32);
  if (!slide)
    return NULL;
  if (figure.kind == SF_FIGURE_REPLAY)
    return sf_replay_export (&figure, format, paper, remarks, budget, error);
  return sf_figure_export (&figure, format, budget, error);
}

/* A word that is neither a game nor a file is more likely a game that was mistyped. */
static gboolean
names_a_lesson (const SfInvocation *invocation)
{
  const char *first = invocation->operands[0];

  return first && !sf_games_find (first, NULL) && !invocation->operands[1] &&
         (strpbrk (first, "./") || g_file_test (first, G_FILE_TEST_EXISTS));
}

static gboolean
read_lesson_flags (const SfInvocation *invocation, SfDocument *document, GError **error)
{
  static const char *const for_positions[] = { "--view",        "--depth",     "--step",   "--note",
                                               "--table-style", "--best-only", "--merge",  "--file",
                                               "--solver",      "--bare",      "--tabular" };
  SfFlags *flags = invocation->flags;
  const char *output = sf_flags_get_text (flags, "--output", "");
  gboolean given = sf_rule_options_get_game (invocation->rule_options) != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (for_positions); i++)
    given |= sf_flags_has (flags, for_positions[i]);
  if (given)
    return sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("A lesson sets its own views. It takes --layout, --private-notes, --title, --paper, --numbers, --language and --hide-answers."));

  document->kind =
      sf_format_suits_name (SF_FORMAT_HTML, output) ? SF_DOCUMENT_WEB_PAGE : SF_DOCUMENT_HANDOUT;
  document->private_notes = sf_flags_has (flags, "--private-notes");
  document->hide_answers = sf_flags_has (flags, "--hide-answers");
  if (!sf_flags_require (flags, "--output", error) ||
      !sf_flags_get_choice (flags, "--layout", &document->kind, error))
    return FALSE;
  if (!sf_format_suits_name (sf_document_get_format (document), output))
    return sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("The name of a web page must end in .html, and that of a handout or of slides in .pdf."));
  if (document->private_notes && document->kind == SF_DOCUMENT_SLIDES)
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("Slides have no room for private notes. A handout or a web page has."));
  return TRUE;
}

static GBytes *
export_lesson (const SfInvocation *invocation, SfPaper paper, GPtrArray *remarks, GError **error)
{
  SfFlags *flags = invocation->flags;
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autoptr (GFile) file = sf_local_file (invocation->operands[0]);
  g_autoptr (SfDeck) deck = NULL;
  SfDocument document = { .paper = paper };

  if (!read_lesson_flags (invocation, &document, error))
    return NULL;
  document.deck = deck = sf_lesson_file_read (file, NULL, error);
  /* A game or a rule that does not exist is wrong usage in a flag, but bad input in a file. */
  if (g_error_matches (*error, SF_ERROR, SF_ERROR_USAGE))
    (*error)->code = SF_ERROR_INPUT;
  if (!deck)
    return NULL;
  for (guint i = 0; i < deck->slides->len; i++) {
    SfSlide *slide = sf_deck_get_slide (deck, i);

    if (!sf_flags_get_choice (flags, "--numbers", &slide->numbers, error) ||
        !sf_flags_get_language (flags, &slide->language, error))
      return NULL;
  }
  if (sf_flags_has (flags, "--title")) {
    g_free (deck->title);
    deck->title = g_strdup (sf_flags_get_text (flags, "--title", NULL));
  }
  return sf_document_export (&document, remarks, budget, error);
}

static void
run (SfInvocation *invocation, GError **error)
{
  gboolean is_lesson = names_a_lesson (invocation);
  const char *output = sf_flags_get_path (invocation->flags, "--output");
  g_autoptr (GFile) file = output ? sf_local_file (output) : NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  SfPaper paper = SF_PAPER_A4;
  const char *input;

  if (!sf_flags_get_choice (invocation->flags, "--paper", &paper, error) ||
      (!is_lesson && !sf_invocation_choose_game (invocation, error)))
    return;
  input = is_lesson ? invocation->operands[0] : sf_invocation_get_input_path (invocation);
  if (input && output && sf_paths_are_same_file (input, output))
    sf_refuse (error, SF_ERROR_USAGE,
               _ ("“%s” is the input, and would be lost. Give --output another name."), output);
  else
    bytes = is_lesson ? export_lesson (invocation, paper, remarks, error)
                      : export_position (invocation, paper, remarks, error);
  if (!bytes || !sf_file_replace (file, bytes, NULL, NULL, error))
    return;
  for (guint i = 0; i < remarks->len; i++)
    sf_console_remark ("%s", (char *) remarks->pdata[i]);
}

const SfCommand sf_export_command = {
  .name = "export",
  .parameters = N_ ("(GAME [POSITION…] --view VIEW | LESSON) --output FILE [OPTION…]"),
  .summary = N_ ("Save a figure or a replay, or a lesson as a web page, slides or a handout"),
  .flags = export_flags,
  .input = SF_INPUT_POSITION,
  .run = run,
};

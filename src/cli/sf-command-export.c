#include "base/sf-error.h"
#include "base/sf-file.h"
#include "cli/sf-invocation.h"
#include "export/sf-export.h"
#include "export/sf-handout.h"
#include "games/sf-games.h"
#include "lessons/sf-lesson-file.h"
#include "stage/sf-slides-pdf.h"

#include <glib/gi18n.h>

typedef enum {
  LAYOUT_HANDOUT,
  LAYOUT_SLIDES,
} SfLayout;

static GType sf_layout_get_type (void);
G_DEFINE_ENUM_TYPE (SfLayout, sf_layout, G_DEFINE_ENUM_VALUE (LAYOUT_HANDOUT, "handout"),
                    G_DEFINE_ENUM_VALUE (LAYOUT_SLIDES, "slides"))

static const SfFlag export_flags[] = {
  { "--view", "board|table|nim-sum|tree|calls|replay", N_ ("What to export"),
    sf_figure_kind_get_type },
  { "--output", N_ ("FILE"), N_ ("Write to this file: .svg, .pdf, .png, .tex, .dot, .csv or .md") },
  { "--layout", NULL,
    N_ ("Save a lesson as a handout, as by default, or as slides with a page for each click"),
    sf_layout_get_type },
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

static GBytes *
export_position (SfInvocation *invocation, SfPaper paper, GError **error)
{
  SfFlags *flags = invocation->flags;
  const char *output = sf_flags_get_path (flags, "--output");
  gboolean replay = g_ascii_strcasecmp (sf_flags_get_text (flags, "--view", ""), "replay") == 0;
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autoptr (SfSlide) slide = NULL;
  SfFormat format = SF_FORMAT_PDF;
  SfFigureKind kind = SF_FIGURE_BOARD;
  gint64 depth = 0;

  if (sf_flags_has (flags, "--layout")) {
    sf_refuse (error, SF_ERROR_USAGE, _ ("Only a lesson takes --layout."));
    return NULL;
  }
  if (!sf_flags_require (flags, "--view", error) ||
      (!replay && !sf_flags_get_choice (flags, "--view", &kind, error)) ||
      !sf_flags_get_integer (flags, "--depth", 1, &depth, error))
    return NULL;
  if (replay || !output ? !sf_flags_require_pdf (flags, "--output", error)
                        : !sf_format_for_name (output, kind, &format, error))
    return NULL;

  slide = read_slide (invocation, kind, error);
  if (!slide)
    return NULL;
  if (replay)
    return sf_export_replay (slide, paper, budget, error);
  return sf_figure_export (&(SfFigure){ slide, kind, (guint) MIN (depth, G_MAXINT32) }, format,
                           budget, error);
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
check_lesson_flags (const SfInvocation *invocation, GError **error)
{
  static const char *const for_positions[] = { "--view",  "--depth",       "--step",
                                               "--note",  "--table-style", "--best-only",
                                               "--merge", "--file",        "--solver" };
  gboolean given = sf_rule_options_get_game (invocation->rule_options) != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (for_positions); i++)
    given |= sf_flags_has (invocation->flags, for_positions[i]);
  if (given)
    return sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("A lesson sets its own views. It takes --layout, --title, --paper, --numbers, --language and --hide-answers."));
  return sf_flags_require_pdf (invocation->flags, "--output", error);
}

static GBytes *
export_lesson (const SfInvocation *invocation, SfPaper paper, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autoptr (GFile) file = sf_local_file (invocation->operands[0]);
  g_autoptr (SfDeck) deck = NULL;
  SfLayout layout = LAYOUT_HANDOUT;
  const char *title;

  if (!check_lesson_flags (invocation, error) ||
      !sf_flags_get_choice (invocation->flags, "--layout", &layout, error))
    return NULL;
  deck = sf_lesson_file_read (file, NULL, error);
  /* A game or a rule that does not exist is wrong usage in a flag, but bad input in a file. */
  if (g_error_matches (*error, SF_ERROR, SF_ERROR_USAGE))
    (*error)->code = SF_ERROR_INPUT;
  if (!deck)
    return NULL;
  for (guint i = 0; i < deck->slides->len; i++) {
    SfSlide *slide = sf_deck_get_slide (deck, i);

    slide->hide_answers |= sf_flags_has (invocation->flags, "--hide-answers");
    if (!sf_flags_get_choice (invocation->flags, "--numbers", &slide->numbers, error) ||
        !sf_flags_get_language (invocation->flags, &slide->language, error))
      return NULL;
  }
  title = sf_flags_get_text (invocation->flags, "--title", deck->title);
  if (layout == LAYOUT_SLIDES)
    return sf_export_slides (title, (SfSlide **) deck->slides->pdata, deck->slides->len, budget,
                             error);
  return sf_export_handout (title, (SfSlide **) deck->slides->pdata, deck->slides->len, paper,
                            budget, error);
}

static void
run (SfInvocation *invocation, GError **error)
{
  gboolean is_lesson = names_a_lesson (invocation);
  const char *output = sf_flags_get_path (invocation->flags, "--output");
  g_autoptr (GFile) file = output ? sf_local_file (output) : NULL;
  g_autoptr (GBytes) bytes = NULL;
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
    bytes = is_lesson ? export_lesson (invocation, paper, error)
                      : export_position (invocation, paper, error);
  if (bytes)
    sf_file_replace (file, bytes, NULL, NULL, error);
}

const SfCommand sf_export_command = {
  .name = "export",
  .parameters = N_ ("(GAME [POSITION…] --view VIEW | LESSON) --output FILE [OPTION…]"),
  .summary = N_ ("Save a figure, a replay, or the handout or the slides of a lesson"),
  .flags = export_flags,
  .input = SF_INPUT_POSITION,
  .run = run,
};

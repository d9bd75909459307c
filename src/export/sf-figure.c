#include "export/sf-figure.h"

#include "base/sf-error.h"
#include "teach/sf-nim-sum.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (SfFigureKind, sf_figure_kind, G_DEFINE_ENUM_VALUE (SF_FIGURE_BOARD, "board"),
                    G_DEFINE_ENUM_VALUE (SF_FIGURE_TABLE, "table"),
                    G_DEFINE_ENUM_VALUE (SF_FIGURE_NIM_SUM, "nim-sum"),
                    G_DEFINE_ENUM_VALUE (SF_FIGURE_TREE, "tree"),
                    G_DEFINE_ENUM_VALUE (SF_FIGURE_CALLS, "calls"),
                    G_DEFINE_ENUM_VALUE (SF_FIGURE_CHART, "chart"),
                    G_DEFINE_ENUM_VALUE (SF_FIGURE_REPLAY, "replay"))

const char *
sf_figure_kind_get_label (SfFigureKind kind)
{
  static const char *const labels[SF_N_FIGURES] = {
    N_ ("Board"),     N_ ("DP table"),  N_ ("Nim-sum"),
    N_ ("Game tree"), N_ ("Call tree"), N_ ("Chart of the solvers"),
    N_ ("Replay"),
  };

  return _ (labels[kind]);
}

gboolean
sf_figure_exists (const SfFigure *self, GError **error)
{
  const SfSolver *solver = self->slide->solver;

  if (self->kind == SF_FIGURE_CALLS && !(solver->flags & SF_SOLVER_CALLS))
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("The solver “%s” makes no calls, so it has no call tree."), solver->id);
  if (self->kind == SF_FIGURE_TABLE && self->slide->mode == SF_MODE_STEP &&
      !(solver->flags & SF_SOLVER_STORES))
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("The solver “%s” stores nothing, so it has no table."), solver->id);
  if (self->kind == SF_FIGURE_NIM_SUM && !sf_solver_has_nim_sum (solver))
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("The solver “%s” uses no Grundy values, so it has no Nim-sum."),
                      solver->id);
  return TRUE;
}

void
sf_refuse_too_large (SfFigureKind kind, GError **error)
{
  static const char *const messages[SF_N_FIGURES] = {
    [SF_FIGURE_BOARD] = N_ ("This board is too long for a figure. Choose a shorter position."),
    [SF_FIGURE_TABLE] = N_ (
        "This table is too large for a figure. Export it as CSV, or choose a shorter position."),
    [SF_FIGURE_TREE] = N_ (
        "This game tree is too large for a figure. Unfold less of it, show the best lines only, "
        "or merge repeats."),
    [SF_FIGURE_CALLS] = N_ (
        "This call tree is too large for a figure. Choose an earlier step, a shorter position, or "
        "a solver that makes fewer calls."),
  };

  g_set_error_literal (error, SF_ERROR, SF_ERROR_LIMIT, _ (messages[kind]));
}

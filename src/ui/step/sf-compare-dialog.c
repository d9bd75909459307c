#include "ui/step/sf-compare-dialog.h"

#include "base/sf-number.h"
#include "base/sf-signal.h"
#include "session/sf-comparison.h"
#include "ui/canvas/sf-chart-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define NOT_COUNTED "–"

enum {
  COLUMN_SOLVER,
  COLUMN_ANSWER,
  COLUMN_CALLS,
  COLUMN_STATES,
  COLUMN_TIME,
  COLUMN_COST,
};

struct _SfCompareDialog {
  AdwWindow parent_instance;

  SfProblem problem;
  gboolean hide_answers;
  SfComparison *comparison;
  char *axis_title;
  SfPhrase budget_name;
  GtkGrid *grid;
  GtkLabel *remarks;
  SfChartView *chart;
  GtkLabel *legend;
};

G_DEFINE_FINAL_TYPE (SfCompareDialog, sf_compare_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
set_cell (SfCompareDialog *self, int row, int column, const char *text, const char *explanation)
{
  GtkWidget *label = gtk_grid_get_child_at (self->grid, column, row);

  if (!label) {
    label = g_object_new (GTK_TYPE_LABEL, "xalign", column >= COLUMN_CALLS ? 1.0 : 0.0, "hexpand",
                          column == COLUMN_ANSWER, NULL);
    gtk_grid_attach (self->grid, label, column, row, 1, 1);
  }
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_tooltip_text (label, explanation);
  return label;
}

static void
add_remark (GString *remarks, const SfSolver *solver, const char *remark)
{
  g_string_append (remarks, remarks->len > 0 ? "\n" : "");
  /* Translators: the name of a solver, and a sentence about it. */
  g_string_append_printf (remarks, C_ ("solver", "%s: %s"), _ (solver->name), remark);
}

static void
show_trial (SfCompareDialog *self, int row, const SfSolver *solver, const SfTrial *trial)
{
  g_autofree char *answer = self->hide_answers
                                ? g_strdup ("?")
                                : sf_outcome_describe (self->problem.rules->game, trial->value);
  /* Translators: a time in milliseconds. */
  SfPhrase time = sf_phrase (_ ("%.*f ms"), trial->seconds < 0.01 ? 3 : 0, trial->seconds * 1000);
  gboolean ran = !trial->failure || trial->stopped;

  set_cell (self, row, COLUMN_ANSWER,
            !trial->failure  ? answer
            : trial->stopped ? _ ("Stopped")
                             : _ ("Not solved"),
            trial->failure);
  set_cell (self, row, COLUMN_CALLS, ran ? sf_number_grouped (trial->calls).text : NOT_COUNTED,
            solver->flags & SF_SOLVER_CALLS ? trial->failure : _ ("It loops, and makes no calls."));
  if (!(solver->flags & SF_SOLVER_STORES))
    set_cell (self, row, COLUMN_STATES, "0", _ ("It stores nothing."));
  else
    set_cell (self, row, COLUMN_STATES,
              trial->failure ? NOT_COUNTED : sf_number_grouped (trial->states).text,
              trial->failure);
  set_cell (self, row, COLUMN_TIME, ran ? time.text : NOT_COUNTED, NULL);
}

static void
show_solver (SfCompareDialog *self, int row, const SfSolver *solver, GString *remarks)
{
  const SfTrial *trial = sf_comparison_get_trial (self->comparison, solver);
  g_autoptr (GError) refusal = NULL;

  set_cell (self, row, COLUMN_SOLVER, _ (solver->name), _ (solver->summary));
  if (!sf_solver_supports (solver, self->problem.rules, &refusal)) {
    set_cell (self, row, COLUMN_ANSWER, _ ("Not for these rules"), refusal->message);
    return;
  }

  set_cell (self, row, COLUMN_COST, solver->get_cost (self->problem.rules).time.text,
            _ (self->problem.rules->game->growth->letters));
  if (!trial) {
    set_cell (self, row, COLUMN_ANSWER, _ ("Solving…"), NULL);
    return;
  }

  show_trial (self, row, solver, trial);
  if (trial->failure)
    add_remark (remarks, solver, trial->failure);
  if (trial->log10_predicted >= 0)
    g_string_append_printf (g_string_append_c (remarks, ' '),
                            _ ("Predicted number of calls to finish: %s."),
                            sf_number_from_log (trial->log10_predicted).text);
}

static SfPhrase
explain_point (const SfSolver *solver, const SfGrowthPoint *point)
{
  SfNumberText work = sf_number_from_log (point->log10_work);
  const char *name = _ (solver->name);

  if (!(solver->flags & SF_SOLVER_CALLS))
    /* Translators: this and the next three explain a point of a chart. The first %s is a solver. */
    return sf_phrase (_ ("Answers that %s stores for n = %u: %s."), name, point->n, work.text);
  if (point->kind == SF_COUNT_MEASURED)
    return sf_phrase (_ ("Calls that %s makes for n = %u: %s."), name, point->n, work.text);
  if (point->kind == SF_COUNT_PREDICTED)
    return sf_phrase (_ ("Calls that %s would need for n = %u: %s."), name, point->n, work.text);
  return sf_phrase (_ ("Calls after which %s was stopped for n = %u: %s."), name, point->n,
                    work.text);
}

static SfSeries
plot_growth (const SfSolver *solver, const GArray *growth)
{
  static const SfPointKind kinds[] = { [SF_COUNT_MEASURED] = SF_POINT_PLAIN,
                                       [SF_COUNT_STOPPED] = SF_POINT_FLAGGED,
                                       [SF_COUNT_PREDICTED] = SF_POINT_PREDICTED };
  guint n_points = growth ? growth->len : 0;
  SfChartPoint *points = g_new (SfChartPoint, n_points);

  for (guint i = 0; i < n_points; i++) {
    const SfGrowthPoint *point = &g_array_index (growth, SfGrowthPoint, i);

    points[i] = (SfChartPoint){ point->n, point->log10_work, kinds[point->kind],
                                explain_point (solver, point) };
  }
  return (SfSeries){ _ (solver->name), points, n_points };
}

/* The legend names the marks that are on show. A screen reader gets the end of each curve. */
static void
explain_chart (SfCompareDialog *self, const SfChartFigure *chart)
{
  const char *const marks[] = {
    [SF_POINT_PLAIN] = _ ("● counted in a run"),
    [SF_POINT_PREDICTED] = _ ("○ too many to run, so worked out"),
    [SF_POINT_FLAGGED] = _ ("✕ stopped by the budget"),
  };
  gboolean shown[G_N_ELEMENTS (marks)] = { [SF_POINT_PLAIN] = TRUE };
  g_autoptr (GString) description = g_string_new (NULL);
  g_autoptr (GString) legend = g_string_new (NULL);

  for (const SfSeries *series = chart->series; series < chart->series + chart->n_series; series++) {
    const SfChartPoint *last = series->n_points > 0 ? &series->points[series->n_points - 1] : NULL;

    if (last) {
      shown[last->kind] = TRUE;
      g_string_append_printf (description, "%s ", last->explanation.text);
    }
  }
  for (guint kind = 0; kind < G_N_ELEMENTS (marks); kind++) {
    if (shown[kind])
      g_string_append_printf (legend, "%s%s", legend->len > 0 ? "      " : "", marks[kind]);
  }
  if (!sf_comparison_is_done (self->comparison))
    g_string_append_printf (legend, "      %s", _ ("Still counting…"));
  gtk_label_set_text (self->legend, legend->str);
  sf_canvas_describe (SF_CANVAS (self->chart), description->str);
}

static void
refresh (SfCompareDialog *self)
{
  g_autoptr (GArray) series = g_array_new (FALSE, FALSE, sizeof (SfSeries));
  g_autoptr (GPtrArray) points = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) remarks = g_string_new (NULL);
  SfChartFigure chart = {
    .x_title = self->axis_title,
    .y_title = _ ("Calls, or stored answers for a solver that makes none, on a logarithmic scale"),
    .limit_name = self->budget_name.text,
    .limit = log10 (SF_TRIAL_CALLS),
  };

  for (const SfSolver *const *solver = self->problem.rules->game->solvers; *solver; solver++) {
    SfSeries curve = plot_growth (*solver, sf_comparison_get_growth (self->comparison, *solver));

    g_ptr_array_add (points, (gpointer) curve.points);
    g_array_append_val (series, curve);
    show_solver (self, (int) series->len, *solver, remarks);
  }
  gtk_label_set_text (self->remarks, remarks->str);
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), remarks->len > 0);

  chart.series = (SfSeries *) series->data;
  chart.n_series = series->len;
  sf_chart_view_set_figure (self->chart, &chart);
  explain_chart (self, &chart);
}

static void
sf_compare_dialog_finalize (GObject *object)
{
  SfCompareDialog *self = SF_COMPARE_DIALOG (object);

  sf_problem_clear (&self->problem);
  g_free (self->axis_title);

  G_OBJECT_CLASS (sf_compare_dialog_parent_class)->finalize (object);
}

static void
export_cb (GtkWindow *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (self);

  gtk_window_destroy (self);
  gtk_widget_activate_action (GTK_WIDGET (parent), "export.chart", NULL);
}

static void
sf_compare_dialog_dispose (GObject *object)
{
  g_clear_object (&SF_COMPARE_DIALOG (object)->comparison);

  G_OBJECT_CLASS (sf_compare_dialog_parent_class)->dispose (object);
}

static void
sf_compare_dialog_class_init (SfCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_compare_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = sf_compare_dialog_finalize;

  g_type_ensure (SF_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-compare-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, legend);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
sf_compare_dialog_init (SfCompareDialog *self)
{
  const char *const headings[][2] = {
    [COLUMN_SOLVER] = { _ ("Solver") },
    [COLUMN_ANSWER] = { _ ("Result") },
    [COLUMN_CALLS] = { _ ("Calls"), _ ("How often its recursive function was called") },
    [COLUMN_STATES] = { _ ("Answers stored"), _ ("The cells that it filled in its table or memo") },
    [COLUMN_TIME] = { _ ("Time"), _ ("How long it ran on this computer") },
    [COLUMN_COST] = { _ ("Worst case"), _ ("How its time can grow with n, at most") },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int column = COLUMN_SOLVER; column <= COLUMN_COST; column++)
    gtk_widget_add_css_class (set_cell (self, 0, column, headings[column][0], headings[column][1]),
                              "calm");
}

GtkWidget *
sf_compare_dialog_new (const SfProblem *problem, gboolean hide_answers)
{
  SfCompareDialog *self = g_object_new (SF_TYPE_COMPARE_DIALOG, NULL);

  sf_problem_init (&self->problem, problem);
  self->axis_title = problem->rules->game->growth->describe (problem->position);
  self->budget_name = sf_phrase (ngettext ("budget: %s call", "budget: %s calls", SF_TRIAL_CALLS),
                                 sf_number_grouped (SF_TRIAL_CALLS).text);
  self->hide_answers = hide_answers;
  self->comparison = sf_comparison_new (problem);
  sf_listen (self->comparison, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

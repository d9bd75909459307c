#include "ui/step/sf-compare-dialog.h"

#include "base/sf-number.h"
#include "base/sf-signal.h"
#include "session/sf-comparison.h"
#include "ui/canvas/sf-chart-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define NOT_COUNTED "–"

enum {
  COLUMN_SOLVER,
  COLUMN_ANSWER,
  COLUMN_CALLS,
  COLUMN_STATES,
  COLUMN_TIME,
};

struct _SfCompareDialog {
  AdwWindow parent_instance;

  const SfGame *game;
  gboolean hide_answers;
  SfComparison *comparison;
  GtkGrid *grid;
  GtkLabel *remarks;
  SfChartView *chart;
};

G_DEFINE_FINAL_TYPE (SfCompareDialog, sf_compare_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
add_cell (SfCompareDialog *self, int row, int column, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column >= COLUMN_CALLS ? 1.0 : 0.0,
                    "hexpand", column == COLUMN_ANSWER, NULL);

  gtk_grid_attach (self->grid, label, column, row, 1, 1);
  return label;
}

static void
set_cell (SfCompareDialog *self, guint solver, int column, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (self->grid, column, (int) solver + 1);

  if (label)
    gtk_label_set_text (GTK_LABEL (label), text);
  else
    add_cell (self, (int) solver + 1, column, text);
}

static void
show_trial (SfCompareDialog *self, guint index, const SfTrial *trial, GString *remarks)
{
  SfSolverFlags flags = trial->solver->flags;
  g_autofree char *answer =
      self->hide_answers ? g_strdup ("?") : sf_outcome_describe (self->game, trial->value);
  /* Translators: a time in milliseconds. */
  g_autofree char *time =
      g_strdup_printf (_ ("%.*f ms"), trial->seconds < 0.01 ? 3 : 0, trial->seconds * 1000);
  gboolean ran = !trial->failure || trial->stopped;

  set_cell (self, index, COLUMN_ANSWER,
            !trial->failure  ? answer
            : trial->stopped ? _ ("Stopped")
                             : _ ("Not solved"));
  set_cell (self, index, COLUMN_CALLS,
            ran && flags & SF_SOLVER_CALLS ? sf_number_grouped (trial->calls).text : NOT_COUNTED);
  set_cell (self, index, COLUMN_STATES,
            !trial->failure && flags & SF_SOLVER_STORES ? sf_number_grouped (trial->states).text
                                                        : NOT_COUNTED);
  set_cell (self, index, COLUMN_TIME, ran ? time : NOT_COUNTED);

  if (trial->failure)
    g_string_append_printf (remarks, "%s%s: %s", remarks->len > 0 ? "\n" : "",
                            _ (trial->solver->name), trial->failure);
  if (trial->log10_predicted >= 0)
    g_string_append_printf (g_string_append_c (remarks, ' '),
                            _ ("Predicted number of calls to finish: %s."),
                            sf_number_from_log (trial->log10_predicted).text);
}

static SfSeries
plot_trial (const SfTrial *trial, GString *description)
{
  static const SfPointKind kinds[] = { [SF_COUNT_MEASURED] = SF_POINT_PLAIN,
                                       [SF_COUNT_STOPPED] = SF_POINT_FLAGGED,
                                       [SF_COUNT_PREDICTED] = SF_POINT_PREDICTED };
  SfChartPoint *points = g_new (SfChartPoint, trial->n_growth);

  for (guint i = 0; i < trial->n_growth; i++) {
    const SfGrowthPoint *point = &trial->growth[i];

    points[i] = (SfChartPoint){ point->length, point->log10_work, kinds[point->kind] };
    if (point->kind == SF_COUNT_MEASURED &&
        (i + 1 == trial->n_growth || point[1].kind != SF_COUNT_MEASURED))
      /* Translators: the end of a curve of the chart, for a screen reader: solver, count, length.
       */
      g_string_append_printf (g_string_append_c (description, ' '),
                              _ ("%s reaches %s at length %u."), _ (trial->solver->name),
                              sf_number_from_log (point->log10_work).text, point->length);
  }
  return (SfSeries){ _ (trial->solver->name), points, trial->n_growth };
}

static void
refresh (SfCompareDialog *self)
{
  g_autoptr (GArray) series = g_array_new (FALSE, FALSE, sizeof (SfSeries));
  g_autoptr (GPtrArray) points = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) remarks = g_string_new (NULL);
  g_autoptr (GString) description = g_string_new (NULL);

  for (guint i = 0; self->game->solvers[i]; i++) {
    const SfTrial *trial = sf_comparison_get_trial (self->comparison, i);
    SfSeries curve = trial ? plot_trial (trial, description) : (SfSeries){ 0 };

    g_ptr_array_add (points, (gpointer) curve.points);
    g_array_append_val (series, curve);
    set_cell (self, i, COLUMN_SOLVER, _ (self->game->solvers[i]->name));
    if (trial)
      show_trial (self, i, trial, remarks);
    else
      set_cell (self, i, COLUMN_ANSWER, _ ("Solving…"));
  }

  gtk_label_set_text (self->remarks, remarks->str);
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), remarks->len > 0);
  sf_canvas_describe (SF_CANVAS (self->chart), description->str);
  sf_chart_view_set_figure (
      self->chart,
      &(SfChartFigure){ (SfSeries *) series->data, series->len, SF_AXIS_POWERS,
                        _ ("length of the position (its first cells, repeated if need be)"),
                        _ ("Calls on a log scale; states for a solver that makes no calls"), -1 });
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

  g_type_ensure (SF_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-compare-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, SfCompareDialog, chart);
}

static void
sf_compare_dialog_init (SfCompareDialog *self)
{
  const char *const titles[] = { _ ("Solver"), _ ("Result"), _ ("Calls"), _ ("States"),
                                 _ ("Time") };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int column = COLUMN_SOLVER; column <= COLUMN_TIME; column++)
    gtk_widget_add_css_class (add_cell (self, 0, column, titles[column]), "heading");
}

GtkWidget *
sf_compare_dialog_new (const SfProblem *problem, gboolean hide_answers)
{
  SfCompareDialog *self = g_object_new (SF_TYPE_COMPARE_DIALOG, NULL);

  self->game = problem->position->game;
  self->hide_answers = hide_answers;
  self->comparison = sf_comparison_new (problem);
  sf_listen (self->comparison, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

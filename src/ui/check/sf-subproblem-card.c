#include "ui/check/sf-subproblem-card.h"

#include "checker/sf-check-report.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfSubproblemCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkBox *rows;
  GtkWidget *explanation;
  GtkLabel *formula;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (SfSubproblemCard, sf_subproblem_card, GTK_TYPE_BOX)

static GtkWidget *
add_field (GtkWidget *row, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  sf_label_set_whole (GTK_LABEL (label), text);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return label;
}

static GtkWidget *
new_row (const SfSubproblem *subproblem)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  add_field (row, subproblem->name, "monospace");
  add_field (row, subproblem->returned, "returned");
  add_field (row, subproblem->expected, "expected");
  add_field (row, subproblem->right ? _ ("right") : _ ("wrong"), "mark");
  gtk_widget_add_css_class (row, subproblem->right ? "right" : "wrong");
  return row;
}

void
sf_subproblem_card_show (SfSubproblemCard *self, GArray *subproblems, const char *subtitle,
                         const char *formula, const char *remark)
{
  gboolean right = TRUE;
  GtkWidget *row;

  g_return_if_fail (SF_IS_SUBPROBLEM_CARD (self));

  sf_widget_set_shown (GTK_WIDGET (self), subproblems != NULL);
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->rows))))
    gtk_box_remove (self->rows, row);
  for (guint i = 0; subproblems && i < subproblems->len; i++) {
    gtk_box_append (self->rows, new_row (&g_array_index (subproblems, SfSubproblem, i)));
    right &= g_array_index (subproblems, SfSubproblem, i).right;
  }
  gtk_label_set_text (self->title, right ? _ ("The last cells that were compared")
                                         : _ ("Where it first goes wrong"));
  sf_label_show_text (self->subtitle, subtitle);
  sf_label_show_text (self->formula, formula);
  sf_label_show_text (self->remark, remark);
  sf_widget_set_shown (self->explanation, formula || remark);
}

static void
sf_subproblem_card_class_init (SfSubproblemCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("check/sf-subproblem-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSubproblemCard, title);
  gtk_widget_class_bind_template_child (widget_class, SfSubproblemCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SfSubproblemCard, rows);
  gtk_widget_class_bind_template_child (widget_class, SfSubproblemCard, explanation);
  gtk_widget_class_bind_template_child (widget_class, SfSubproblemCard, formula);
  gtk_widget_class_bind_template_child (widget_class, SfSubproblemCard, remark);
}

static void
sf_subproblem_card_init (SfSubproblemCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->formula), GTK_TEXT_DIR_LTR);
}

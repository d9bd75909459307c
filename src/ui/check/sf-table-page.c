#include "ui/check/sf-table-page.h"

#include "session/sf-table-check-model.h"
#include "ui/check/sf-subproblem-card.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/editor/sf-remark-bar.h"
#include "ui/shell/sf-split.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTablePage {
  AdwBin parent_instance;

  SfSession *session;
  SfTableCheckModel *model;
  gboolean updating;

  SfSplit *split;
  GtkWidget *source;
  SfDraftEditor *editor;
  GtkWidget *quantities;
  GtkToggleButton *reversed;
  SfBoardCard *board_card;
  GtkWidget *cards;
  GtkWidget *card;
  GtkLabel *headline;
  GtkLabel *detail;
  SfSubproblemCard *subproblems;
  GtkToggleButton *quantity_buttons[SF_N_QUANTITIES];
  GtkWidget *guess_button;
};

G_DEFINE_FINAL_TYPE (SfTablePage, sf_table_page, ADW_TYPE_BIN)

static const struct {
  const char *name;
  const char *meaning;
} quantities[SF_N_QUANTITIES] = {
  [SF_MEANS_LEAD] = { N_ ("Leads"), N_ ("How far ahead the player to move can finish") },
  [SF_MEANS_TOTAL] = { N_ ("Totals"), N_ ("How much the player to move can score") },
  [SF_MEANS_WIN] = { N_ ("Wins"), N_ ("Whether the player to move wins") },
  [SF_MEANS_GRUNDY] = { N_ ("Grundy Values"), N_ ("The Grundy value of each size") },
};

/* A guess of totals is not shown as chosen, so that the user can confirm it. */
static void
show_convention (SfTablePage *self, const SfTableReport *report)
{
  SfProblem problem = sf_session_get_problem (self->session);
  SfTableConvention given = sf_table_check_model_get_convention (self->model);
  SfTableConvention shown = report ? report->convention : given;

  if (shown.quantity == SF_MEANS_TOTAL && report && report->verdict == SF_TABLE_UNSURE)
    shown.quantity = given.quantity;
  self->updating = TRUE;
  for (SfQuantity quantity = 0; quantity < SF_N_QUANTITIES; quantity++) {
    sf_widget_set_shown (GTK_WIDGET (self->quantity_buttons[quantity]),
                         sf_quantity_fits (quantity, &problem));
    gtk_toggle_button_set_active (self->quantity_buttons[quantity], quantity == shown.quantity);
  }
  gtk_toggle_button_set_active (self->reversed, shown.order == SF_ORDER_REVERSED);
  self->updating = FALSE;
  sf_widget_set_shown (self->guess_button,
                       given.quantity != SF_ANY_QUANTITY || given.order != SF_ANY_ORDER);
}

static void
show_words (SfTablePage *self, const SfTableReport *report)
{
  const char *failure = sf_table_check_model_get_failure (self->model);
  const char *headline = _ ("Checking…");
  const char *detail = NULL;

  if (report) {
    headline = report->headline;
    detail = report->detail;
  } else if (failure) {
    headline = _ ("This cannot be checked");
    detail = failure;
  } else if (sf_draft_is_blank (sf_table_check_model_get_draft (self->model))) {
    headline = _ ("Find the first wrong cell");
    detail = _ (
        "Run your program on the position above, and paste the table that it prints: a list, a row on each line, or entries such as dp[2] = 10. It may be reversed, or have cells that are not filled.");
  }
  gtk_label_set_text (self->headline, headline);
  sf_label_show_text (self->detail, detail);
  sf_widget_set_class (self->headline, "verdict", report && report->verdict != SF_TABLE_UNSURE);
  sf_widget_set_class (self->headline, "good", report && report->verdict == SF_TABLE_RIGHT);
}

static void
refresh (SfTablePage *self)
{
  const SfTableReport *report = sf_table_check_model_get_report (self->model);

  show_convention (self, report);
  show_words (self, report);
  sf_subproblem_card_show (self->subproblems, report ? report->subproblems : NULL,
                           report ? report->subtitle : NULL, report ? report->formula : NULL,
                           report ? report->remark : NULL);
  gtk_widget_set_vexpand (self->card, !report);
}

static void
toggled_cb (SfTablePage *self, GtkToggleButton *button)
{
  SfTableConvention convention = sf_table_check_model_get_convention (self->model);

  if (self->updating)
    return;
  if (button == self->reversed)
    convention.order =
        gtk_toggle_button_get_active (button) ? SF_ORDER_REVERSED : SF_ORDER_FORWARDS;
  for (SfQuantity quantity = 0; quantity < SF_N_QUANTITIES; quantity++) {
    if (button == self->quantity_buttons[quantity])
      convention.quantity = quantity;
  }
  sf_table_check_model_set_convention (self->model, convention);
}

static void
guess_cb (SfTablePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  sf_table_check_model_set_convention (self->model, (SfTableConvention){ SF_ANY_QUANTITY });
}

static void
enlarged_cb (SfTablePage *self)
{
  gboolean enlarged = sf_pane_get_enlarged (SF_PANE (self->board_card));

  sf_widget_set_shown (self->source, !enlarged);
  sf_widget_set_shown (self->cards, !enlarged);
  gtk_widget_set_vexpand (GTK_WIDGET (self->board_card), enlarged);
}

SfDraftEditor *
sf_table_page_get_editor (SfTablePage *self)
{
  g_return_val_if_fail (SF_IS_TABLE_PAGE (self), NULL);

  return self->editor;
}

SfBoardCard *
sf_table_page_get_board_card (SfTablePage *self)
{
  g_return_val_if_fail (SF_IS_TABLE_PAGE (self), NULL);

  return self->board_card;
}

static void
follow_session (SfTablePage *self)
{
  self->model = sf_table_check_model_new (self->session);
  sf_draft_editor_set_draft (self->editor, sf_table_check_model_get_draft (self->model));
  sf_listen (self->model, "changed", refresh, self);
  refresh (self);
}

static void
sf_table_page_dispose (GObject *object)
{
  g_clear_object (&SF_TABLE_PAGE (object)->model);

  G_OBJECT_CLASS (sf_table_page_parent_class)->dispose (object);
}

static void
sf_table_page_class_init (SfTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_table_page_dispose;

  g_type_ensure (SF_TYPE_BOARD_CARD);
  g_type_ensure (SF_TYPE_DRAFT_EDITOR);
  g_type_ensure (SF_TYPE_REMARK_BAR);
  g_type_ensure (SF_TYPE_SUBPROBLEM_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("check/sf-table-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, split);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, source);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, editor);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, quantities);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, reversed);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, guess_button);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, board_card);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, cards);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, card);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, headline);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, detail);
  gtk_widget_class_bind_template_child (widget_class, SfTablePage, subproblems);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, guess_cb);
  gtk_widget_class_bind_template_callback (widget_class, enlarged_cb);
  sf_class_bind_session (klass, SfTablePage, follow_session);
}

static void
sf_table_page_init (SfTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_split_set_share (self->split, 0.51);
  for (SfQuantity quantity = 0; quantity < SF_N_QUANTITIES; quantity++) {
    GtkWidget *button = gtk_toggle_button_new_with_label (_ (quantities[quantity].name));

    gtk_widget_set_tooltip_text (button, _ (quantities[quantity].meaning));
    sf_listen (button, "toggled", toggled_cb, self);
    gtk_box_append (GTK_BOX (self->quantities), button);
    self->quantity_buttons[quantity] = GTK_TOGGLE_BUTTON (button);
  }
}

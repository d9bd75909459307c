#include "ui/play/sf-move-list.h"

#include "base/sf-number.h"
#include "scene/sf-board.h"
#include "session/sf-session.h"
#include "ui/play/sf-player-style.h"

#include <glib/gi18n.h>

struct _SfMoveList {
  AdwBin parent_instance;

  SfSession *session;
  SfMatch *match;
  GtkListView *list;
  GtkStringList *reports;
  GtkWidget *placeholder;

  /* What the reports are about, so that only those of new moves are worded. */
  SfSolution *solution;
  SfVariation *record;
  SfPlayer person;
  GArray *gains; /* gint64 */
};

G_DEFINE_FINAL_TYPE (SfMoveList, sf_move_list, ADW_TYPE_BIN)

static SfPhrase
judge (SfMoveList *self, guint index)
{
  gint64 cost = sf_match_get_cost (self->match, index);

  if (sf_session_get_hide_answers (self->session) || !sf_match_reveals_cost (self->match, index))
    return (SfPhrase){ "" };
  if (cost == 0)
    return sf_phrase (
        "%s", sf_match_is_retried (self->match, index) ? _ ("Well found: no move is better.") : "");
  if (!self->solution->problem.rules->game->logic->get_gain)
    return sf_phrase ("%s", _ ("A mistake that gave away the win."));
  return sf_phrase (
      ngettext ("A mistake that cost %s point.", "A mistake that cost %s points.", (gulong) cost),
      sf_number (cost).text);
}

/* The better move waits for Hint, so that the player can look for it first. */
static char *
correct (SfMoveList *self, guint index, const char *verdict)
{
  g_autoptr (SfVariation) before = NULL;
  g_autofree char *better = NULL;

  if (!*verdict || !sf_match_get_hints (self->match) || sf_match_get_cost (self->match, index) == 0)
    return g_strdup (verdict);

  before = sf_variation_new (self->record->moves, index);
  better = sf_problem_name_move (&self->solution->problem, before,
                                 sf_match_get_ply (self->match, index)->best, SF_WORDS_FULL);
  /* Translators: a sentence such as "A mistake that cost 3 points.", and a move. */
  return g_strdup_printf (_ ("%s Better: %s."), verdict, better);
}

static void
show_row (GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);
  GtkGrid *row = GTK_GRID (gtk_list_item_get_child (item));
  SfMoveList *self = g_object_get_data (G_OBJECT (item), "list");
  g_autofree char *verdict = NULL;

  if (!row || index >= self->gains->len)
    return;

  verdict = correct (self, index, judge (self, index).text);
  sf_widget_set_player (gtk_grid_get_child_at (row, 0, 0), sf_player_at_turn (index));
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (row, 1, 0)),
                      gtk_string_list_get_string (self->reports, index));
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (row, 2, 0)),
                      self->solution->problem.rules->game->logic->get_gain
                          ? sf_number_signed (g_array_index (self->gains, gint64, index)).text
                          : "");
  g_object_set (gtk_grid_get_child_at (row, 1, 1), "label", verdict, "visible", *verdict != '\0',
                NULL);
  sf_widget_set_class (row, "best", sf_match_get_cost (self->match, index) == 0);
  sf_widget_set_class (row, "undone", index >= sf_match_get_variation (self->match)->length);
}

static void
set_up_row_cb (SfMoveList *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SF_UI_RESOURCE ("play/sf-move-row.ui"));

  gtk_list_item_set_child (item, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
  g_object_set_data (G_OBJECT (item), "list", self);
  sf_listen (self, "judged", show_row, item);
}

static void
bind_row_cb (SfMoveList *self, GtkListItem *item)
{
  show_row (item);
}

/* How many of the reports still hold. */
static guint
count_kept (SfMoveList *self, const SfVariation *record)
{
  guint kept = 0;

  if (self->solution != sf_match_get_solution (self->match) ||
      self->person != sf_match_get_person (self->match))
    return 0;
  while (kept < MIN (record->length, self->record->length) &&
         sf_move_equal (record->moves[kept], self->record->moves[kept]))
    kept++;
  return kept;
}

static GStrv
report_moves (SfMoveList *self, guint first)
{
  g_autoptr (SfVariation) before = sf_variation_new (self->record->moves, first);
  g_autoptr (SfState) state = sf_state_new (&self->solution->problem, before);
  GStrv reports = g_new0 (char *, self->record->length - first + 1);

  for (guint i = first; i < self->record->length; i++) {
    SfMove move = self->record->moves[i];
    SfPlayer mover = sf_player_at_turn (i);
    SfPhrase who = self->person == SF_PLAYER_NONE ? sf_phrase (_ ("Player %d"), mover + 1)
                                                  : sf_phrase ("%s", _ ("Computer"));
    gint64 gain = sf_state_get_gain (state, move);

    reports[i - first] =
        g_strdup (sf_state_get_controls (state)
                      ->report (state, move, mover == self->person ? NULL : who.text)
                      .text);
    g_array_append_val (self->gains, gain);
    sf_state_apply (state, move);
  }
  return reports;
}

static void
refresh (SfMoveList *self)
{
  SfSolution *solution = sf_match_get_solution (self->match);
  const SfVariation *record = solution ? sf_match_get_record (self->match) : sf_variation_empty ();
  guint kept = count_kept (self, record);
  guint n_dropped = self->record->length - kept;
  g_auto (GStrv) reports = NULL;

  g_clear_pointer (&self->solution, sf_solution_unref);
  self->solution = solution ? sf_solution_ref (solution) : NULL;
  sf_variation_free (self->record);
  self->record = sf_variation_copy (record);
  self->person = sf_match_get_person (self->match);

  g_array_set_size (self->gains, kept);
  if (kept < record->length)
    reports = report_moves (self, kept);
  gtk_string_list_splice (self->reports, kept, n_dropped, (const char *const *) reports);
  gtk_widget_set_visible (self->placeholder,
                          record->length == 0 && sf_match_awaits_move (self->match));
  g_signal_emit_by_name (self, "judged");
}

static void
list_grew_cb (SfMoveList *self, GParamSpec *pspec, GtkAdjustment *scroll)
{
  if (sf_variation_equal (sf_match_get_variation (self->match), self->record))
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
}

static void
activated_cb (SfMoveList *self, guint index)
{
  sf_match_jump (self->match, index + 1);
}

static void
follow_session (SfMoveList *self)
{
  self->match = sf_session_get_match (self->session);
  sf_listen (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), "notify::upper",
             list_grew_cb, self);
  sf_listen (self->match, "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  refresh (self);
}

static void
sf_move_list_finalize (GObject *object)
{
  SfMoveList *self = SF_MOVE_LIST (object);

  g_clear_pointer (&self->solution, sf_solution_unref);
  sf_variation_free (self->record);
  g_array_unref (self->gains);

  G_OBJECT_CLASS (sf_move_list_parent_class)->finalize (object);
}

static void
sf_move_list_class_init (SfMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_move_list_finalize;

  /* For its own rows, which show more than their reports. */
  sf_signal_new (klass, "judged");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("play/sf-move-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfMoveList, list);
  gtk_widget_class_bind_template_child (widget_class, SfMoveList, reports);
  gtk_widget_class_bind_template_child (widget_class, SfMoveList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  sf_class_bind_session (klass, SfMoveList, follow_session);
}

static void
sf_move_list_init (SfMoveList *self)
{
  self->record = sf_variation_new (NULL, 0);
  self->gains = g_array_new (FALSE, FALSE, sizeof (gint64));
  gtk_widget_init_template (GTK_WIDGET (self));
}

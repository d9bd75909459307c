#include "ui/play/sf-match-view.h"

#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-number-prompt.h"

#include <glib/gi18n.h>

struct _SfMatchView {
  SfBoardCanvas parent_instance;

  SfGesture gesture;  /* it waits for a number */
  SfVariation *shown; /* the moves for which the cursor was last placed */
  gboolean hinted;    /* it has been put on the best move after those */
};

G_DEFINE_FINAL_TYPE (SfMatchView, sf_match_view, SF_TYPE_BOARD_CANVAS)

static guint refused_signal;

static void try_move (SfMatchView *self, SfGesture gesture);

static SfMatch *
get_match (gpointer self)
{
  return sf_session_get_match (sf_board_canvas_get_session (self));
}

static void
sf_match_view_set_up (SfBoardCanvas *board, SfBoardFigure *figure)
{
  SfMatch *match = get_match (board);
  SfSolution *solution = sf_match_get_solution (match);

  figure->playing = TRUE;
  figure->near = sf_match_get_person (match) == SF_PLAYER_TWO ? SF_PLAYER_TWO : SF_PLAYER_ONE;
  figure->hinting = sf_match_get_hints (match) &&
                    !sf_session_get_hide_answers (sf_board_canvas_get_session (board));
  figure->has_cursor &= sf_match_awaits_move (match);
  if (solution)
    figure->variation = sf_match_get_variation (match);
  if (figure->hinting && sf_match_awaits_move (match))
    figure->hints = sf_hints_get (sf_board_canvas_get_hints (board), solution, figure->variation,
                                  &figure->n_hints);
  if (figure->hints && figure->hints[0].best)
    figure->best = figure->hints[0].move;
}

static void
sf_match_view_complete (SfBoardCanvas *board, SfBoardFigure *figure, SfRect view)
{
  if (!sf_match_awaits_move (get_match (board)))
    return;

  if (figure->has_pointer || figure->has_cursor)
    figure->preview = sf_state_interpret (figure->state, &(SfGesture){ figure->focus }).moves[0];
  if (figure->hinting) {
    g_autoptr (GArray) moves = sf_board_figure_list_moves (figure, view);

    sf_hints_request (sf_board_canvas_get_hints (board), sf_match_get_solution (get_match (board)),
                      figure->variation, moves);
  }
}

/* With its outcome, if that was asked for. */
static char *
name_move (const SfBoardFigure *figure, SfMove move)
{
  SfPhrase offer = sf_state_get_controls (figure->state)->offer (figure->state, move);

  for (guint i = 0; i < figure->n_hints; i++) {
    if (sf_move_equal (figure->hints[i].move, move)) {
      g_autofree char *outcome = sf_outcome_describe (
          figure->state->game,
          sf_value_for (sf_board_figure_get_mover (figure), figure->hints[i].value));

      return g_strdup_printf ("%s (%s)", offer.text, outcome);
    }
  }
  return g_strdup (offer.text);
}

static void
sf_match_view_describe (SfBoardCanvas *board, const SfBoardFigure *figure, GString *text)
{
  SfMeaning meaning = sf_state_interpret (figure->state, &(SfGesture){ figure->focus });

  for (guint i = 0; i < meaning.n_moves && sf_match_awaits_move (get_match (board)); i++) {
    g_autofree char *name = name_move (figure, meaning.moves[i]);

    g_string_append_printf (g_string_append_c (text, ' '), _ ("Move: %s."), name);
  }
}

static void
refuse (SfMatchView *self, const char *reason)
{
  g_signal_emit (self, refused_signal, 0, reason);
}

static void
sf_match_view_cursor_moved (SfBoardCanvas *board)
{
  refuse (SF_MATCH_VIEW (board), NULL);
}

static void
offer_moves (SfMatchView *self, const SfBoardFigure *figure, const SfMeaning *meaning)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < meaning->n_moves; i++) {
    SfMove move = meaning->moves[i];
    g_autofree char *name = name_move (figure, move);
    g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

    g_menu_item_set_action_and_target (item, "win.move", "(utt)", move.at, move.width, move.offset);
    g_menu_append_item (menu, item);
  }
  sf_popover_show_once (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), GTK_WIDGET (self),
                        sf_board_canvas_get_cursor_area (SF_BOARD_CANVAS (self)));
}

static void
number_entered_cb (GtkWidget *widget, gint64 number)
{
  SfGesture gesture = SF_MATCH_VIEW (widget)->gesture;

  gesture.numbers[gesture.n_numbers++] = (guint64) number;
  try_move (SF_MATCH_VIEW (widget), gesture);
}

static void
ask_number (SfMatchView *self, SfGesture gesture, const SfMeaning *meaning, const char *typed)
{
  SfNumberPrompt prompt = {
    meaning->question, typed, FALSE, meaning->range.low, meaning->range.high, number_entered_cb
  };

  self->gesture = gesture;
  sf_number_prompt_show (&prompt, GTK_WIDGET (self),
                         sf_board_canvas_get_cursor_area (SF_BOARD_CANVAS (self)));
}

static const char *
explain_waiting (SfMatch *match)
{
  const SfPly *ply = sf_match_get_ply (match, sf_match_get_variation (match)->length);

  if (!sf_match_get_solution (match))
    return NULL;
  return ply && ply->status.n_moves == 0 ? _ ("The game is over.") : _ ("It is not your turn.");
}

/* Makes the move that a gesture means, or asks which, or says why there is none. */
static void
try_move (SfMatchView *self, SfGesture gesture)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (SF_BOARD_CANVAS (self));
  SfMeaning meaning = sf_state_interpret (figure.state, &gesture);

  if (!sf_match_awaits_move (get_match (self)))
    refuse (self, explain_waiting (get_match (self)));
  else if (meaning.n_moves == 1)
    sf_match_play (get_match (self), meaning.moves[0]);
  else if (meaning.n_moves > 1)
    offer_moves (self, &figure, &meaning);
  else if (*meaning.refusal.text)
    refuse (self, meaning.refusal.text);
  else
    ask_number (self, gesture, &meaning, "");
}

/* A digit is the whole number, unless a number may have more. */
static void
type_digit (SfMatchView *self, int digit)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (SF_BOARD_CANVAS (self));
  SfGesture gesture = { sf_board_canvas_get_cursor (SF_BOARD_CANVAS (self)) };
  SfMeaning meaning = sf_state_interpret (figure.state, &gesture);

  if (meaning.question && meaning.range.high > 9 && sf_match_awaits_move (get_match (self)))
    ask_number (self, gesture, &meaning, (char[]){ (char) ('0' + digit), '\0' });
  else
    try_move (self, (SfGesture){ gesture.place, { (guint64) digit }, 1 });
}

static gboolean
sf_match_view_press_key (SfCanvas *canvas, guint keyval)
{
  SfMatchView *self = SF_MATCH_VIEW (canvas);
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (SF_CANVAS_CLASS (sf_match_view_parent_class)->press_key (canvas, keyval))
    return TRUE;
  if (sf_key_activates (keyval))
    try_move (self, (SfGesture){ sf_board_canvas_get_cursor (SF_BOARD_CANVAS (self)) });
  else if (digit >= 0)
    type_digit (self, digit);
  return digit >= 0 || sf_key_activates (keyval);
}

static void
sf_match_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  sf_board_canvas_move_cursor (SF_BOARD_CANVAS (canvas), sf_hit_get_place (hit));
  try_move (SF_MATCH_VIEW (canvas), (SfGesture){ sf_hit_get_place (hit) });
}

/* Where the cursor is, if something can be played there, and otherwise at the first move. */
static SfPlace
find_playable (SfBoardCanvas *board, const SfBoardFigure *figure)
{
  SfPlace cursor = sf_board_canvas_get_cursor (board);
  SfMeaning meaning = sf_state_interpret (figure->state, &(SfGesture){ cursor });
  SfMoveIter iter = { 0 };

  if (!*meaning.refusal.text || !sf_state_next_move (figure->state, &iter))
    return cursor;
  return sf_state_get_controls (figure->state)->find_place (figure->state, iter.move);
}

/* For the pointer, the last move comes into view, and for the keys the cursor. */
static void
start_turn (SfMatchView *self, const SfBoardFigure *figure)
{
  SfBoardCanvas *board = SF_BOARD_CANVAS (self);
  guint length = figure->variation->length;

  g_clear_pointer (&self->shown, sf_variation_free);
  self->shown = sf_variation_copy (figure->variation);
  self->hinted = FALSE;
  /* What was under the pointer has moved away. */
  SF_CANVAS_GET_CLASS (self)->hover (SF_CANVAS (self), (SfHit){ SF_HIT_NONE });
  if (length == 0)
    sf_board_canvas_set_cursor (board, (SfPlace){ 0 });
  sf_board_canvas_set_cursor (board, find_playable (board, figure));
  sf_board_canvas_reveal (board, length > 0 && !sf_canvas_shows_focus (SF_CANVAS (self))
                                     ? (SfPlace){ figure->variation->moves[length - 1].at }
                                     : sf_board_canvas_get_cursor (board));
  refuse (self, NULL);
}

/* On a large board, the move that a hint names may be out of view. */
static void
follow_hint (SfMatchView *self, const SfBoardFigure *figure)
{
  const SfPly *ply = sf_match_get_ply (get_match (self), figure->variation->length);
  gboolean hinted =
      figure->hinting && ply && sf_match_awaits_move (get_match (self)) &&
      sf_scoring_has_best_move (figure->state->game->scoring,
                                sf_value_for (sf_board_figure_get_mover (figure), ply->outcome));

  if (hinted && !self->hinted)
    sf_board_canvas_move_cursor (
        SF_BOARD_CANVAS (self),
        sf_state_get_controls (figure->state)->find_place (figure->state, ply->best));
  self->hinted = hinted;
}

static void
match_changed_cb (SfMatchView *self)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (SF_BOARD_CANVAS (self));

  sf_board_canvas_refresh (SF_BOARD_CANVAS (self));
  if (!self->shown || !sf_variation_equal (self->shown, figure.variation))
    start_turn (self, &figure);
  follow_hint (self, &figure);
}

static void
problem_changed_cb (SfMatchView *self)
{
  g_clear_pointer (&self->shown, sf_variation_free);
  match_changed_cb (self);
}

static void
sf_match_view_follow (SfBoardCanvas *board, SfSession *session)
{
  sf_listen (session, "problem-changed", problem_changed_cb, board);
  sf_listen (sf_session_get_match (session), "changed", match_changed_cb, board);
  match_changed_cb (SF_MATCH_VIEW (board));
}

GdkRectangle
sf_match_view_get_status_area (SfMatchView *self)
{
  g_auto (SfBoardFigure) figure = { 0 };
  SfRect area;

  g_return_val_if_fail (SF_IS_MATCH_VIEW (self), (GdkRectangle){ 0 });

  figure = sf_board_canvas_get_figure (SF_BOARD_CANVAS (self));
  area = sf_board_figure_get_status_area (&figure);
  area.y += sf_canvas_get_view (SF_CANVAS (self)).y;
  return sf_canvas_to_widget (SF_CANVAS (self), area);
}

static void
sf_match_view_finalize (GObject *object)
{
  sf_variation_free (SF_MATCH_VIEW (object)->shown);

  G_OBJECT_CLASS (sf_match_view_parent_class)->finalize (object);
}

static void
sf_match_view_class_init (SfMatchViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);
  SfBoardCanvasClass *board_class = SF_BOARD_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_match_view_finalize;
  canvas_class->minimum = (SfSize){ 260, 200 };
  canvas_class->click = sf_match_view_click;
  canvas_class->press_key = sf_match_view_press_key;
  board_class->follow = sf_match_view_follow;
  board_class->set_up = sf_match_view_set_up;
  board_class->complete = sf_match_view_complete;
  board_class->cursor_moved = sf_match_view_cursor_moved;
  board_class->describe = sf_match_view_describe;

  refused_signal = sf_signal_new_with (klass, "refused", G_TYPE_STRING);
}

static void
sf_match_view_init (SfMatchView *self)
{
}

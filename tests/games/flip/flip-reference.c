#include "flip-reference.h"
#include "game/sf-read.h"

static Case *
new_without_position (const char *widths, gboolean ring, gboolean misere)
{
  Case *self = g_new0 (Case, 1);
  SfPreset preset = { "", { widths, ring ? "true" : "false", misere ? "true" : "false" } };
  g_auto (GStrv) parts = g_strsplit (widths, ",", -1);

  self->problem.rules = sf_rules_new (&sf_flip_game, &preset);
  self->widths = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->ring = ring;
  self->misere = misere;
  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (char **part = parts; *part; part++)
    g_array_append_vals (self->widths, &(guint32){ g_ascii_strtoull (*part, NULL, 10) }, 1);
  return self;
}

Case *
case_new (const char *text, const char *widths, gboolean ring, gboolean misere)
{
  Case *self = new_without_position (widths, ring, misere);
  gsize length = strlen (text);
  g_autofree gint64 *cells = g_new (gint64, length);

  for (gsize i = 0; i < length; i++)
    cells[i] = text[i] == '+';
  self->text = g_strdup (text);
  self->problem.position = sf_position_new (&sf_flip_game, cells, length, NULL);
  log_problem (&self->problem);
  return self;
}

Case *
case_new_run (gsize length, const char *widths, gboolean ring, gboolean misere)
{
  Case *self = new_without_position (widths, ring, misere);
  g_autofree char *text = g_strdup_printf ("+{%" G_GSIZE_FORMAT "}", length);

  self->problem.position =
      sf_read_text (&sf_flip_game, text, strlen (text), NULL, NULL, NULL, NULL);
  return self;
}

char *
draw_string (GRand *rand, int length, double share_of_pluses)
{
  char *text = g_malloc0 (length + 1);

  for (int i = 0; i < length; i++)
    text[i] = g_rand_double (rand) < share_of_pluses ? '+' : '-';
  return text;
}

static Case *
draw_case (GRand *rand, int most, int padding)
{
  g_autofree char *symbols = draw_string (rand, g_rand_int_range (rand, 0, most + 1),
                                          g_rand_double_range (rand, 0.6, 1.2));
  g_autofree char *minuses = g_strnfill (padding, '-');
  g_autoptr (GString) text = g_string_new (symbols);
  g_autoptr (GString) widths = g_string_new (NULL);
  int members = g_rand_boolean (rand) ? 2 : g_rand_int_range (rand, 1, 32);
  gboolean ring = g_rand_boolean (rand);

  g_string_insert (text, g_rand_int_range (rand, 0, (int) text->len + 1), minuses);
  for (int i = 0; i < 5; i++) {
    if (members >> i & 1)
      g_string_append_printf (widths, "%s%d", widths->len > 0 ? "," : "", i + 1);
  }
  return case_new (text->str, widths->str, ring, g_rand_boolean (rand));
}

Case *
case_new_random (GRand *rand, int most)
{
  return draw_case (rand, most, 0);
}

Case *
case_new_padded (GRand *rand, int most)
{
  return draw_case (rand, most, g_rand_int_range (rand, 20, 130));
}

void
case_free (Case *self)
{
  sf_problem_clear (&self->problem);
  g_array_unref (self->widths);
  g_hash_table_unref (self->values);
  g_free (self->text);
  g_free (self);
}

char *
case_flip (const char *text, SfMove move)
{
  char *after = g_strdup (text);
  gsize length = strlen (text);

  for (gsize i = 0; i < move.width && length > 0; i++) {
    g_assert_true (after[(move.at + i) % length] == '+');
    after[(move.at + i) % length] = '-';
  }
  return after;
}

char *
case_play (const Case *self, const SfVariation *variation)
{
  char *text = g_strdup (self->text);

  for (guint i = 0; i < variation->length; i++) {
    g_autofree char *before = text;
    g_autoptr (GArray) moves = case_list_moves (self, before);

    g_assert_true (has_move (moves, variation->moves[i]));
    text = case_flip (before, variation->moves[i]);
  }
  return text;
}

SfVariation *
case_draw_variation (const Case *self, GRand *rand)
{
  SfVariation *variation = sf_variation_new (NULL, 0);

  for (int left = g_rand_int_range (rand, 0, 5); left > 0; left--) {
    g_autofree char *text = case_play (self, variation);
    g_autoptr (GArray) moves = case_list_moves (self, text);
    g_autoptr (SfVariation) before = NULL;

    if (moves->len == 0)
      break;
    before = variation;
    variation = sf_variation_extend (
        before, g_array_index (moves, SfMove, g_rand_int_range (rand, 0, (int) moves->len)));
  }
  return variation;
}

GArray *
case_list_moves (const Case *self, const char *text)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  gsize length = strlen (text);

  for (guint32 at = 0; at < length; at++) {
    for (guint i = 0; text[at] == '+' && i < self->widths->len; i++) {
      SfMove move = { at, g_array_index (self->widths, guint32, i) };
      gboolean legal = at + move.width <= length || (self->ring && move.width < length);

      for (guint32 k = 0; legal && k < move.width; k++)
        legal = text[(at + k) % length] == '+';
      if (legal)
        g_array_append_val (moves, move);
    }
  }
  return moves;
}

/* Under misère, a string without a move counts as 1; either way, the player to move loses at 0. */
guint
case_get_grundy (Case *self, const char *text)
{
  g_autoptr (GArray) moves = NULL;
  gpointer known;
  guint64 seen = 0;
  guint value = 0;

  if (g_hash_table_lookup_extended (self->values, text, NULL, &known))
    return GPOINTER_TO_UINT (known);

  moves = case_list_moves (self, text);
  for (guint i = 0; i < moves->len; i++) {
    g_autofree char *after = case_flip (text, g_array_index (moves, SfMove, i));

    seen |= G_GUINT64_CONSTANT (1) << case_get_grundy (self, after);
  }
  while (seen >> value & 1)
    value++;
  value += moves->len == 0 && self->misere;
  g_hash_table_insert (self->values, g_strdup (text), GUINT_TO_POINTER (value));
  return value;
}

gboolean
case_wins (Case *self, const char *text)
{
  return case_get_grundy (self, text) != 0;
}

GArray *
case_list_best (Case *self, const char *text)
{
  GArray *moves = case_list_moves (self, text);

  for (guint i = moves->len; i-- > 0;) {
    g_autofree char *after = case_flip (text, g_array_index (moves, SfMove, i));

    if (case_wins (self, after))
      g_array_remove_index (moves, i);
  }
  return moves;
}

const SfSolver *
find_solver (const char *id)
{
  return sf_solver_find (&sf_flip_game, id, NULL);
}

SfSolution *
case_solve (const Case *self, const char *solver)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  SfSolution *solution = sf_solver_run (find_solver (solver), &self->problem, budget, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

SfSolution *
case_solve_for_views (const Case *self)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  SfSolution *solution = sf_solve_for_views (&self->problem, budget, &error);

  g_assert_no_error (error);
  return solution;
}

guint *
work_out_values (const GArray *widths, gsize last)
{
  guint *g = g_new0 (guint, last + 1);

  for (gsize n = 0; n <= last; n++) {
    g_autofree guint8 *seen = g_malloc0 (2 * n + 2);

    for (guint i = 0; i < widths->len; i++) {
      guint32 width = g_array_index (widths, guint32, i);

      for (gsize left = 0; left + width <= n; left++)
        seen[g[left] ^ g[n - width - left]] = TRUE;
    }
    while (seen[g[n]])
      g[n]++;
  }
  return g;
}

gboolean
has_move (const GArray *moves, SfMove move)
{
  for (guint i = 0; i < moves->len; i++) {
    if (sf_move_equal (g_array_index (moves, SfMove, i), move))
      return TRUE;
  }
  return FALSE;
}

void
assert_page (const SfMove *moves, gsize count, const GArray *all, gsize skip, gsize max)
{
  g_assert_cmpuint (count, ==, MIN (all->len - MIN (skip, all->len), max));
  for (gsize i = 0; i < count; i++) {
    g_assert_cmpuint (moves[i].at, ==, g_array_index (all, SfMove, skip + i).at);
    g_assert_cmpuint (moves[i].width, ==, g_array_index (all, SfMove, skip + i).width);
  }
}

#include "session/sf-edit.h"

#include "base/sf-error.h"
#include "game/sf-read.h"
#include "games/sf-games.h"

SfEdit *
sf_edit_new (SfEditKind kind, const SfGame *game)
{
  SfEdit *self = g_atomic_rc_box_new0 (SfEdit);

  self->kind = kind;
  self->game = game;
  return self;
}

SfEdit *
sf_edit_ref (SfEdit *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_edit (gpointer data)
{
  SfEdit *self = data;

  g_free (self->text);
  g_clear_object (&self->file);
  g_free (self->column);
  sf_problem_clear (&self->problem);
  g_clear_pointer (&self->splices, g_array_unref);
  sf_variation_free (self->variation);
}

void
sf_edit_unref (SfEdit *self)
{
  g_atomic_rc_box_release_full (self, clear_edit);
}

static SfPosition *
make_splices (const SfEdit *self, GError **error)
{
  SfPosition *position = sf_position_ref (self->problem.position);

  for (guint i = 0; position && i < self->splices->len; i++) {
    const SfSplice *splice = &g_array_index (self->splices, SfSplice, i);
    g_autoptr (SfPosition) before = position;
    gsize at = MIN (splice->at, before->length);

    position = self->game->splice (before, at, MIN (splice->n_removed, before->length - at),
                                   &splice->value, splice->n_added, error);
  }
  return position;
}

static SfPosition *
make_position (const SfEdit *self, SfBudget *budget, SfReadReport *report, GError **error)
{
  SfReadOptions options = { self->column, self->count_line };

  if (self->kind == SF_EDIT_SPLICE)
    return make_splices (self, error);
  if (self->kind == SF_EDIT_FOLLOW)
    return self->game->position_after (&self->problem, self->variation);
  if (self->kind == SF_EDIT_RANDOM) {
    g_autoptr (GRand) rand = sf_random_new (self->seed);

    return sf_random_position (self->problem.rules, &self->random, rand, budget, error);
  }
  if (self->file)
    return sf_read_file (self->game, self->file, &options, report, budget->cancellable, error);
  return sf_read_text (self->game, self->text, strlen (self->text), &options, report,
                       budget->cancellable, error);
}

static const SfGame *
find_other_game (const SfEdit *self, GCancellable *cancellable)
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    g_auto (SfReadReport) report = { 0 };
    g_autoptr (SfPosition) position =
        *game != self->game ? sf_read_file (*game, self->file, NULL, &report, cancellable, NULL)
                            : NULL;

    if (position || report.columns)
      return *game;
  }
  return NULL;
}

SfEditResult *
sf_edit_apply (const SfEdit *self, SfBudget *budget)
{
  SfEditResult *result = g_new0 (SfEditResult, 1);

  result->position = make_position (self, budget, &result->report, &result->error);
  if (self->file && !result->report.columns &&
      g_error_matches (result->error, SF_ERROR, SF_ERROR_INPUT))
    result->other_game = find_other_game (self, budget->cancellable);
  return result;
}

void
sf_edit_result_free (SfEditResult *self)
{
  g_clear_pointer (&self->position, sf_position_unref);
  g_clear_error (&self->error);
  sf_read_report_clear (&self->report);
  g_free (self);
}

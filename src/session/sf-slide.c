#include "session/sf-slide.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

static const char *const mode_names[SF_N_MODES] = { "explore", "step", "play" };

const char *
sf_mode_to_string (SfMode mode)
{
  return mode_names[mode];
}

gboolean
sf_mode_parse (const char *text, SfMode *mode, GError **error)
{
  for (SfMode known = 0; known < SF_N_MODES; known++) {
    if (g_str_equal (text, mode_names[known])) {
      *mode = known;
      return TRUE;
    }
  }
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
               _ ("There is no mode “%s”. The modes are: explore, step, play."), text);
  return FALSE;
}

SfSlide *
sf_slide_new (const SfProblem *problem)
{
  return sf_slide_copy (&(SfSlide){ .problem = *problem,
                                    .solver = problem->rules->game->default_solver (problem->rules),
                                    .row = -1 });
}

SfSlide *
sf_slide_copy (const SfSlide *self)
{
  SfSlide *copy = g_atomic_rc_box_new (SfSlide);

  *copy = *self;
  copy->title = g_strdup (self->title ? self->title : "");
  copy->note = g_strdup (self->note ? self->note : "");
  sf_problem_init (&copy->problem, &self->problem);
  copy->node = self->node ? sf_variation_copy (self->node) : NULL;
  copy->unfolding = sf_unfolding_ref (self->unfolding);
  copy->played = sf_variation_copy (self->played ? self->played : sf_variation_empty ());
  return copy;
}

SfSlide *
sf_slide_ref (SfSlide *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_slide (gpointer data)
{
  SfSlide *self = data;

  g_free (self->title);
  g_free (self->note);
  sf_problem_clear (&self->problem);
  sf_variation_free (self->node);
  sf_unfolding_unref (self->unfolding);
  sf_variation_free (self->played);
}

void
sf_slide_unref (SfSlide *self)
{
  g_atomic_rc_box_release_full (self, clear_slide);
}

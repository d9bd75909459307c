#include "session/sf-slide.h"

#include "base/sf-enum.h"
#include "base/sf-shared.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (SfMode, sf_mode, G_DEFINE_ENUM_VALUE (SF_MODE_EXPLORE, "explore"),
                    G_DEFINE_ENUM_VALUE (SF_MODE_STEP, "step"),
                    G_DEFINE_ENUM_VALUE (SF_MODE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (SF_MODE_CHECK, "check"))

gboolean
sf_mode_parse (const char *id, SfMode *mode, GError **error)
{
  return sf_enum_parse (SF_TYPE_MODE, id, mode, _ ("There is no mode “%s”. The modes are: %s."),
                        error);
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
  copy->comments = self->comments ? g_ptr_array_ref (self->comments) : NULL;
  return copy;
}

static void
clear_slide (SfSlide *self)
{
  g_free (self->title);
  g_free (self->note);
  g_clear_pointer (&self->comments, g_ptr_array_unref);
  sf_problem_clear (&self->problem);
  sf_variation_free (self->node);
  sf_unfolding_unref (self->unfolding);
  sf_variation_free (self->played);
}

SF_DEFINE_SHARED_TYPE (SfSlide, sf_slide, clear_slide)

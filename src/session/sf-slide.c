#include "session/sf-slide.h"

#include "base/sf-enum.h"
#include "base/sf-shared.h"

#include <glib/gi18n.h>

#define LONGEST_COMPARED 20000

G_DEFINE_ENUM_TYPE (SfMode, sf_mode, G_DEFINE_ENUM_VALUE (SF_MODE_EXPLORE, "explore"),
                    G_DEFINE_ENUM_VALUE (SF_MODE_STEP, "step"),
                    G_DEFINE_ENUM_VALUE (SF_MODE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (SF_MODE_CHECK, "check"))

G_DEFINE_ENUM_TYPE (SfOpponent, sf_opponent, G_DEFINE_ENUM_VALUE (SF_OPPONENT_PERFECT, "perfect"),
                    G_DEFINE_ENUM_VALUE (SF_OPPONENT_WEAK, "weak"),
                    G_DEFINE_ENUM_VALUE (SF_OPPONENT_PERSON, "person"))

G_DEFINE_ENUM_TYPE (SfSlideKind, sf_slide_kind, G_DEFINE_ENUM_VALUE (SF_SLIDE_POSITION, "position"),
                    G_DEFINE_ENUM_VALUE (SF_SLIDE_TEXT, "text"),
                    G_DEFINE_ENUM_VALUE (SF_SLIDE_COMPARE, "compare"))

G_DEFINE_FLAGS_TYPE (SfViews, sf_views, G_DEFINE_ENUM_VALUE (SF_VIEW_BOARD, "board"),
                     G_DEFINE_ENUM_VALUE (SF_VIEW_RESULT, "result"),
                     G_DEFINE_ENUM_VALUE (SF_VIEW_CODE, "code"),
                     G_DEFINE_ENUM_VALUE (SF_VIEW_TABLE, "table"),
                     G_DEFINE_ENUM_VALUE (SF_VIEW_TREE, "tree"),
                     G_DEFINE_ENUM_VALUE (SF_VIEW_CALLS, "calls"))

G_DEFINE_FLAGS_TYPE (SfAsks, sf_asks, G_DEFINE_ENUM_VALUE (SF_ASK_WINNER, "winner"),
                     G_DEFINE_ENUM_VALUE (SF_ASK_MOVE, "move"),
                     G_DEFINE_ENUM_VALUE (SF_ASK_CELL, "cell"))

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
  copy->private_note = g_strdup (self->private_note ? self->private_note : "");
  copy->stops = self->stops ? g_array_ref (self->stops) : NULL;
  copy->strokes = self->strokes ? g_ptr_array_ref (self->strokes) : NULL;
  sf_problem_init (&copy->problem, &self->problem);
  copy->node = self->node ? sf_variation_copy (self->node) : NULL;
  copy->unfolding = sf_unfolding_ref (self->unfolding);
  copy->played = sf_variation_copy (self->played ? self->played : sf_variation_empty ());
  copy->comments = self->comments ? g_ptr_array_ref (self->comments) : NULL;
  return copy;
}

/* Showing a slide shares its position with the session, so a long one is known by its address. */
gboolean
sf_slide_has_problem (const SfSlide *self, const SfProblem *problem)
{
  const SfPosition *position = self->problem.position;

  return sf_rules_equal (self->problem.rules, problem->rules) &&
         (position == problem->position || (position->length <= LONGEST_COMPARED &&
                                            sf_position_equal (position, problem->position)));
}

static void
clear_slide (SfSlide *self)
{
  g_free (self->title);
  g_free (self->note);
  g_free (self->private_note);
  g_clear_pointer (&self->stops, g_array_unref);
  g_clear_pointer (&self->strokes, g_ptr_array_unref);
  g_clear_pointer (&self->comments, g_ptr_array_unref);
  sf_problem_clear (&self->problem);
  sf_variation_free (self->node);
  sf_unfolding_unref (self->unfolding);
  sf_variation_free (self->played);
}

SF_DEFINE_SHARED_TYPE (SfSlide, sf_slide, clear_slide)

const char *
sf_slide_get_name (const SfSlide *self)
{
  return *self->title ? self->title : _ ("Untitled Slide");
}

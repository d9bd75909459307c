#include "scene/sf-review-figure.h"

#include "base/sf-number.h"
#include "game/sf-scoring.h"

#include <glib/gi18n.h>

#define INSET 6.0
#define MOST_POINTS 200
/* The least share of the height by which a win stands off the line of a tie. */
#define LEAST_RISE 0.2

static const SfFont label_font = { SF_INK_DIM, SF_TEXT_SMALL - 1, .align = SF_ALIGN_LEFT };

static SfPlayer
get_upper_player (const SfReviewFigure *self)
{
  return self->person == SF_PLAYER_NONE ? SF_PLAYER_ONE : self->person;
}

static SfPhrase
name_half (const SfReviewFigure *self, gboolean upper)
{
  if (self->person == SF_PLAYER_NONE)
    /* Translators: on a chart, for the half in which that player would win. */
    return sf_phrase (_ ("Player %d ahead"), upper ? 1 : 2);
  /* Translators: the two halves of a chart of how a game stood for the player. */
  return sf_phrase ("%s", upper ? C_ ("chart", "winning") : C_ ("chart", "losing"));
}

static SfPoint
locate (const SfReviewFigure *self, SfRect plot, double largest, guint n_moves)
{
  double value = (double) sf_value_for (get_upper_player (self), self->outcomes[n_moves]);
  double rise = value / largest * (1 - LEAST_RISE) + LEAST_RISE * ((value > 0) - (value < 0));

  return (SfPoint){ plot.x + plot.width * n_moves / MAX (self->n_outcomes - 1, 1),
                    plot.y + plot.height * (1 - rise) / 2 };
}

static void
explain_point (const SfReviewFigure *self, guint n_moves, SfRect box, SfScene *scene)
{
  g_autofree char *outcome = sf_outcome_describe (self->game, self->outcomes[n_moves]);

  /* Translators: the last %s is a result, such as "Player 1 wins by 3". */
  sf_scene_explain (scene, box,
                    ngettext ("With perfect play after %s move: %s",
                              "With perfect play after %s moves: %s", n_moves),
                    sf_number_grouped (n_moves).text, outcome);
}

void
sf_review_figure_draw (const SfReviewFigure *self, SfScene *scene)
{
  double indent = MAX (sf_text_width (name_half (self, TRUE).text, label_font),
                       sf_text_width (name_half (self, FALSE).text, label_font));
  SfRect plot = { indent + INSET, INSET, scene->view.width - indent - 2 * INSET,
                  scene->view.height - 2 * INSET };
  SfPen pen = { .stroke = sf_player_ink (get_upper_player (self)), .width = 2 };
  guint stride = self->n_outcomes / MOST_POINTS + 1;
  double width = plot.width * stride / MAX (self->n_outcomes - 1, 1);
  double middle = sf_rect_centre (plot).y;
  double largest = 1;

  for (guint i = 0; i < self->n_outcomes; i++)
    largest = MAX (largest, (double) ABS (self->outcomes[i]));

  sf_scene_add_text (scene, (SfPoint){ 0, middle - plot.height / 3 }, name_half (self, TRUE).text,
                     label_font);
  sf_scene_add_text (scene, (SfPoint){ 0, middle + plot.height / 3 }, name_half (self, FALSE).text,
                     label_font);
  sf_scene_add_line (scene, (SfPoint){ 0, middle }, (SfPoint){ plot.x + plot.width, middle },
                     (SfPen){ .stroke = SF_INK_EDGE, .width = 1, .dashed = TRUE });

  for (guint i = 0; i < self->n_outcomes; i += stride) {
    SfPoint point = locate (self, plot, largest, i);
    SfRect column = { point.x - width / 2, 0, width, scene->view.height };

    sf_scene_add_line (scene, point,
                       locate (self, plot, largest, MIN (i + stride, self->n_outcomes - 1)), pen);
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, i, .box = column });
    if (sf_scene_is_asked_about (scene, column))
      explain_point (self, i, column, scene);
  }

  if (self->marked >= 0)
    sf_scene_add_box (scene,
                      sf_rect_around (locate (self, plot, largest, (guint) self->marked + 1), 9, 9),
                      5, (SfPen){ SF_INK_BAD });
}

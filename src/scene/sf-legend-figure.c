#include "scene/sf-legend-figure.h"

#include "scene/sf-tree-figure.h"

#include <glib/gi18n.h>

#define MARGIN 16.0
#define MARK 12.0
#define LINE 18.0
#define MARK_GAP 6.0
#define ENTRY_GAP 12.0
/* The room for the entries after the players, who otherwise get shorter ones. */
#define OTHER_ENTRIES 330.0
#define MIDDLE (SF_LEGEND_HEIGHT / 2 - 1)

static const SfFont font = { SF_INK_DIM, SF_TEXT_SMALL, .align = SF_ALIGN_LEFT };

/* Adds the words at `x` and moves on. Returns whether they fit, and so need their `mark`. */
static gboolean
add_entry (SfScene *scene, double *x, double mark_width, const char *words, SfRect *mark)
{
  SfFont fitted = font;
  double end;

  /* Most fonts are narrower than the estimate. */
  fitted.max_width = sf_text_width (words, font) * 0.92;
  end = *x + mark_width + MARK_GAP + fitted.max_width;
  if (end > scene->view.width)
    return FALSE;

  *mark = (SfRect){ *x, MIDDLE - MARK / 2, mark_width, MARK };
  sf_scene_add_text (scene, (SfPoint){ *x + mark_width + MARK_GAP, MIDDLE }, words, fitted);
  *x = end + ENTRY_GAP;
  return TRUE;
}

static void
add_players (SfScene *scene, double *x, SfNodeLook look)
{
  gboolean brief = 2 * (sf_text_width (sf_phrase (_ ("Player %d to move"), 1).text, font) + MARK +
                        MARK_GAP + ENTRY_GAP) +
                       OTHER_ENTRIES >
                   scene->view.width;
  SfRect mark;

  for (look.mover = SF_PLAYER_ONE; look.mover <= SF_PLAYER_TWO; look.mover++) {
    if (add_entry (
            scene, x, MARK,
            sf_phrase (brief ? _ ("Player %d") : _ ("Player %d to move"), look.mover + 1).text,
            &mark))
      sf_node_draw (scene, mark, look, "");
  }
}

/* Its halves may differ in colour. */
static void
add_line (SfScene *scene, double *x, const SfInk inks[2], double width, const char *words)
{
  SfRect mark;

  if (!add_entry (scene, x, LINE, words, &mark))
    return;
  for (guint i = 0; i < 2; i++)
    sf_scene_add_line (scene, (SfPoint){ mark.x + i * LINE / 2, MIDDLE },
                       (SfPoint){ mark.x + (i + 1) * LINE / 2, MIDDLE },
                       (SfPen){ .stroke = inks[i], .width = width });
}

static void
add_halo (SfScene *scene, double *x, const char *words)
{
  SfRect mark;

  if (add_entry (scene, x, MARK, words, &mark))
    sf_scene_add_box (scene, mark, MARK, (SfPen){ .stroke = SF_INK_HALO, .width = 3 });
}

void
sf_legend_draw_for_tree (const SfTree *tree, SfScene *scene)
{
  const SfInk inks[] = { tree->merged ? SF_INK_TEXT : SF_INK_ONE,
                         tree->merged ? SF_INK_TEXT : SF_INK_TWO };
  double x = MARGIN;
  SfRect mark;

  if (!tree->merged)
    add_players (scene, &x, (SfNodeLook){ .colourless = sf_tree_get_look (tree, 0).colourless });
  if (!tree->hide_answers) {
    add_line (scene, &x, inks, 3.2, _ ("best play"));
    /* Translators: in a legend, after “best play”: other moves that are just as good. */
    add_line (scene, &x, inks, 1.6, _ ("as good"));
  }
  if (add_entry (scene, &x, LINE, _ ("folded moves"), &mark))
    sf_node_draw_ellipsis (scene, sf_rect_centre (mark));
  add_halo (scene, &x, _ ("selected"));
}

void
sf_legend_draw_for_calls (SfScene *scene)
{
  double x = MARGIN;
  SfRect mark;

  add_players (scene, &x, (SfNodeLook){ 0 });
  add_line (scene, &x, (SfInk[]){ SF_INK_LINK, SF_INK_LINK }, 2.8, _ ("under way"));
  add_halo (scene, &x, C_ ("call", "current"));
  if (add_entry (scene, &x, MARK, _ ("same subproblem"), &mark))
    sf_scene_add_box (scene, mark, MARK, (SfPen){ .stroke = SF_INK_LINK, .width = 1.5 });
}

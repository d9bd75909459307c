#include "scene/sf-node.h"

#define BRANCH_LABEL_RISE 11.0
#define BRANCH_UPRIGHT 17.0

static const SfFont label_font = { SF_INK_TEXT, SF_TEXT_NORMAL, TRUE };
static const SfFont edge_font = { SF_INK_DIM, SF_TEXT_SMALL, TRUE };

double
sf_node_measure (const char *label)
{
  return MAX (SF_NODE_MIN_WIDTH, sf_text_width (label, label_font) + 14);
}

static double
get_radius (SfRect box, SfPlayer player)
{
  if (player == SF_PLAYER_ONE)
    return box.height / 2;
  return player == SF_PLAYER_TWO ? 4 : 11;
}

void
sf_node_draw_shape (SfScene *scene, SfRect box, SfPlayer player, gboolean hollow)
{
  SfPen pen = { hollow ? SF_INK_PAPER : sf_player_fill (player), sf_player_ink (player),
                player == SF_PLAYER_NONE ? 1.5 : 2, hollow };

  sf_scene_add_box (scene, box, get_radius (box, player), pen);
}

void
sf_node_draw_halo (SfScene *scene, SfRect box, SfPlayer player)
{
  sf_scene_add_box (scene, sf_rect_grow (box, 5.5), get_radius (box, player) + 5.5,
                    (SfPen){ SF_INK_HALO });
}

void
sf_node_draw_focus (SfScene *scene, SfRect box)
{
  sf_scene_add_box (scene, sf_rect_grow (box, 4), 8, (SfPen){ .stroke = SF_INK_TEXT, .width = 2 });
}

void
sf_node_draw_label (SfScene *scene, SfRect box, const char *label)
{
  SfFont font = label_font;

  font.max_width = box.width - 6;
  sf_scene_add_text (scene, sf_rect_centre (box), label, font);
}

void
sf_node_draw_branch (SfScene *scene, SfPoint from, SfPoint to, SfPen pen)
{
  SfPoint knee = { to.x, to.y - BRANCH_UPRIGHT };
  double middle = (from.y + knee.y) / 2;

  sf_scene_add_curve (
      scene, (SfPoint[]){ from, { from.x, middle + 4 }, { knee.x, middle - 6 }, knee }, pen);
  sf_scene_add_line (scene, knee, to, pen);
}

void
sf_node_draw_branch_label (SfScene *scene, SfPoint to, const char *label, SfInk ink)
{
  sf_edge_label_draw (scene, (SfPoint){ to.x, to.y - BRANCH_LABEL_RISE }, label, ink);
}

SfRect
sf_edge_label_get_box (SfPoint centre, const char *label)
{
  return sf_rect_around (centre, sf_text_width (label, edge_font) + 5, SF_TEXT_SMALL + 2);
}

void
sf_edge_label_draw (SfScene *scene, SfPoint centre, const char *label, SfInk ink)
{
  SfFont font = edge_font;

  if (*label == '\0')
    return;

  font.ink = ink;
  sf_scene_add_box (scene, sf_edge_label_get_box (centre, label), 5, (SfPen){ SF_INK_PAPER });
  sf_scene_add_text (scene, centre, label, font);
}

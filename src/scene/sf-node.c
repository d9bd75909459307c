#include "scene/sf-node.h"

/* Between a pill and its node. */
#define STEM 8.0
#define BADGE_HEIGHT 14.0
#define LONGEST_CAPTION 24
#define EN_SPACE "\u2002"

static const SfFont label_font = { SF_INK_TEXT, SF_TEXT_NORMAL, TRUE };
static const SfFont pill_font = { SF_INK_DIM, SF_TEXT_SMALL, TRUE };

SfFill
sf_fill_for_value (const SfScoring *scoring, gint64 value)
{
  if (!sf_scoring_is_win_or_lose (scoring))
    return SF_FILL_TINT;
  return value > 0 ? SF_FILL_SOLID : SF_FILL_HOLLOW;
}

static SfPlayer
get_colour (SfNodeLook look)
{
  return look.colourless ? SF_PLAYER_NONE : look.mover;
}

/* Strong enough to carry text, and to be text. */
static SfInk
get_strong_ink (SfNodeLook look)
{
  return get_colour (look) == SF_PLAYER_NONE ? SF_INK_DIM : sf_player_ink (look.mover);
}

SfPen
sf_node_look_get_pen (SfNodeLook look)
{
  SfInk ink = get_strong_ink (look);
  SfInk tint = look.dashed ? SF_INK_PAPER : sf_player_fill (get_colour (look));
  const SfInk fills[] = {
    [SF_FILL_TINT] = tint, [SF_FILL_SOLID] = ink, [SF_FILL_HOLLOW] = SF_INK_PAPER
  };

  return (SfPen){ fills[look.fill], ink, 1.8, look.dashed };
}

SfInk
sf_node_look_get_label_ink (SfNodeLook look)
{
  if (look.fill == SF_FILL_TINT)
    return SF_INK_TEXT;
  return look.fill == SF_FILL_SOLID ? SF_INK_PAPER : get_strong_ink (look);
}

double
sf_node_measure (const char *label)
{
  return MAX (SF_NARROWEST_NODE, sf_text_width (label, label_font) + 14);
}

static double
get_radius (SfRect box, SfPlayer player)
{
  if (player == SF_PLAYER_ONE)
    return box.height / 2;
  return box.height * (player == SF_PLAYER_TWO ? 0.13 : 0.32);
}

void
sf_node_draw (SfScene *scene, SfRect box, SfNodeLook look, const char *label)
{
  SfPen pen = sf_node_look_get_pen (look);
  SfFont font = label_font;
  gboolean is_dot = box.height < SF_LOW_NODE_HEIGHT;

  if (is_dot) {
    pen.width = MIN (pen.width, box.height / 6);
    pen.dashed = FALSE;
  }

  /* Dashes would not show against a fill of their own colour. */
  if (pen.dashed && look.fill == SF_FILL_SOLID) {
    sf_scene_add_box (scene, box, get_radius (box, look.mover),
                      (SfPen){ SF_INK_PAPER, pen.stroke, pen.width, TRUE });
    box = sf_rect_grow (box, -3.5);
    pen = (SfPen){ pen.fill };
  }
  sf_scene_add_box (scene, box, get_radius (box, look.mover), pen);

  font.ink = sf_node_look_get_label_ink (look);
  font.max_width = box.width - 4;
  if (!is_dot)
    sf_scene_add_text (scene, sf_rect_centre (box), label, font);
}

void
sf_node_draw_halo (SfScene *scene, SfRect box, SfPlayer player)
{
  sf_scene_add_box (scene, sf_rect_grow (box, 5), get_radius (box, player) + 5,
                    (SfPen){ SF_INK_HALO });
}

void
sf_node_draw_ring (SfScene *scene, SfRect box, SfPlayer player)
{
  double gap = MIN (box.height / 5, 4.5);

  sf_scene_add_box (scene, sf_rect_grow (box, gap), get_radius (box, player) + gap,
                    (SfPen){ .stroke = SF_INK_LINK, .width = 1.5 });
}

void
sf_node_draw_focus (SfScene *scene, SfRect box)
{
  sf_scene_add_box (scene, sf_rect_grow (box, 4), 8, (SfPen){ .stroke = SF_INK_TEXT, .width = 2 });
}

void
sf_node_draw_ellipsis (SfScene *scene, SfPoint centre)
{
  for (int dot = -1; dot <= 1; dot++)
    sf_scene_add_box (scene, sf_rect_around ((SfPoint){ centre.x + 6.0 * dot, centre.y }, 3.4, 3.4),
                      2, (SfPen){ SF_INK_EDGE });
}

SfRect
sf_node_draw_badge (SfScene *scene, SfPoint centre, const char *text, SfInk ink)
{
  SfFont font = { SF_INK_PAPER, SF_TEXT_SMALL - 1, TRUE };
  SfRect box =
      sf_rect_around (centre, MAX (BADGE_HEIGHT, sf_text_width (text, font) + 7), BADGE_HEIGHT);

  sf_scene_add_box (scene, box, BADGE_HEIGHT, (SfPen){ ink, SF_INK_PAPER, 1 });
  sf_scene_add_text (scene, centre, text, font);
  return box;
}

SfPoint
sf_node_get_foot (const SfSpacing *spacing, SfRect box)
{
  return (SfPoint){ box.x + box.width / 2, box.y + box.height + spacing->caption_depth };
}

SfRect
sf_node_get_caption_box (const SfSpacing *spacing, SfRect box, SfSize size)
{
  SfRect caption = sf_rect_around (sf_rect_centre (box), size.width, size.height);

  if (spacing->detail.captions == SF_CAPTIONS_BESIDE)
    caption.x = box.x + box.width + SF_CAPTION_GAP;
  else
    caption.y = box.y + box.height + spacing->caption_drop;
  return caption;
}

static SfPhrase
shorten (const char *text)
{
  glong length = g_utf8_strlen (text, -1);

  if (length <= LONGEST_CAPTION)
    return sf_phrase ("%s", text);
  return sf_phrase ("%.*s…%s", (int) (g_utf8_offset_to_pointer (text, LONGEST_CAPTION / 2) - text),
                    text, g_utf8_offset_to_pointer (text, length - LONGEST_CAPTION / 2 + 1));
}

double
sf_caption_measure (const char *text)
{
  return sf_text_width (shorten (text).text, SF_FONT_NODE_CAPTION);
}

void
sf_caption_draw (SfScene *scene, const SfSpacing *spacing, SfRect line, const char *text)
{
  SfFont font = SF_FONT_NODE_CAPTION;
  SfPoint at = sf_rect_centre (line);

  font.max_width = line.width + 4;
  /* Signs are mere strokes, which would fade away at this size. */
  if (text[strspn (text, "+-")] == '\0') {
    font.ink = SF_INK_TEXT;
    font.bold = TRUE;
  }
  if (spacing->detail.captions == SF_CAPTIONS_BESIDE) {
    font.align = SF_ALIGN_LEFT;
    at.x = line.x;
  }
  sf_scene_add_text (scene, at, shorten (text).text, font);
}

SfBranch
sf_branch_route (const SfSpacing *spacing, SfRect parent, SfRect child)
{
  SfPoint from = sf_node_get_foot (spacing, parent);
  SfPoint end = { child.x + child.width / 2, child.y };
  SfPoint pill = { end.x, end.y - STEM - SF_PILL_HEIGHT / 2 };
  SfPoint knee = { end.x,
                   spacing->detail.pills == SF_PILLS_NONE ? end.y : pill.y - SF_PILL_HEIGHT / 2 };
  double drop = (knee.y - from.y) * 0.7;

  return (
      SfBranch){ { from, { from.x, from.y + drop }, { knee.x, knee.y - drop }, knee }, end, pill };
}

void
sf_branch_draw (SfScene *scene, const SfBranch *branch, SfPen pen)
{
  sf_scene_add_curve (scene, branch->curve, pen);
  if (branch->end.y > branch->curve[3].y)
    sf_scene_add_line (scene, branch->curve[3], branch->end, pen);
}

/* With ordinary spaces, "4 −2 6" would read as 4 − 26. */
static SfPhrase
space_out (const char *label)
{
  SfPhrase spaced = { "" };

  for (const char *c = label; *c; c++) {
    gboolean between_numbers = *c == ' ' && c > label && g_ascii_isdigit (c[-1]) &&
                               (g_ascii_isdigit (c[1]) || g_str_has_prefix (c + 1, "−"));

    sf_phrase_append (&spaced, between_numbers ? EN_SPACE : (char[]){ *c, '\0' });
  }
  return spaced;
}

SfRect
sf_pill_get_box (SfPoint centre, const char *label)
{
  return sf_rect_around (
      centre, MAX (sf_text_width (space_out (label).text, pill_font) + 10, SF_PILL_HEIGHT),
      SF_PILL_HEIGHT);
}

void
sf_pill_draw (SfScene *scene, SfPoint centre, const char *label, SfInk ink)
{
  SfRect box = sf_pill_get_box (centre, label);
  SfFont font = { ink ? ink : SF_INK_DIM, pill_font.size, ink != SF_INK_NONE,
                  .max_width = box.width - 6 };

  if (*label == '\0')
    return;

  sf_scene_add_box (scene, box, SF_PILL_HEIGHT,
                    (SfPen){ SF_INK_PAPER, ink ? ink : SF_INK_EDGE, 1 });
  sf_scene_add_text (scene, centre, space_out (label).text, font);
}

#include "render/sf-tex.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"

/* Beamer holds several copies of a frame in TeX's memory, and reads it again for each overlay. */
#define SHAPES_IN_A_FRAME 1000
/* Code is laid out for letters 0.6 em wide, and those of TeX's typewriter font are 0.525 em. */
#define TYPEWRITER_SCALE (0.6 / 0.525)

static SfDecimal
in_points (double units)
{
  return sf_decimal (units * SF_POINTS_PER_UNIT);
}

static void
add_point (GString *tex, const char *before, SfPoint point)
{
  g_string_append_printf (tex, "%s (%s,%s)", before, sf_decimal (point.x).text,
                          sf_decimal (point.y).text);
}

static void
begin_path (GString *tex, SfPen pen)
{
  g_string_append (tex, "\\path[");
  if (pen.fill != SF_INK_NONE)
    g_string_append_printf (tex, "fill=%s,", sf_ink_get_name (pen.fill));
  if (pen.stroke != SF_INK_NONE)
    g_string_append_printf (tex, "draw=%s,line width=%sbp,", sf_ink_get_name (pen.stroke),
                            in_points (pen.width).text);
  if (pen.dashed)
    g_string_append_printf (tex, "dash pattern=on %sbp off %sbp,", in_points (3).text,
                            in_points (2.5 + pen.width).text);
}

static void
add_box (GString *tex, const SfShape *shape)
{
  SfRect box = shape->box;

  begin_path (tex, shape->pen);
  g_string_append_printf (tex, "rounded corners=%sbp", in_points (shape->radius).text);
  add_point (tex, "]", (SfPoint){ box.x, box.y });
  add_point (tex, " rectangle", (SfPoint){ box.x + box.width, box.y + box.height });
}

static void
add_curve (GString *tex, const SfShape *shape)
{
  static const char *const joints[] = { "]", " .. controls", " and", " .." };

  begin_path (tex, shape->pen);
  for (guint i = 0; i < G_N_ELEMENTS (joints); i++)
    add_point (tex, joints[i], shape->points[i]);
}

static void
add_text (GString *tex, const SfShape *shape)
{
  static const char *const anchors[] = {
    [SF_ALIGN_LEFT] = "base west", [SF_ALIGN_CENTER] = "base", [SF_ALIGN_RIGHT] = "base east"
  };
  double size = sf_shape_get_font_size (shape);

  g_string_append_printf (tex, "\\node[anchor=%s,text=%s,font=\\fontsize{%s}{0}%s%s",
                          anchors[shape->font.align], sf_ink_get_name (shape->font.ink),
                          in_points (shape->font.monospace ? size * TYPEWRITER_SCALE : size).text,
                          shape->font.monospace ? "\\ttfamily" : "\\sffamily",
                          shape->font.bold && !shape->font.monospace ? "\\bfseries" : "");
  add_point (tex, "] at",
             (SfPoint){ shape->points[0].x, shape->points[0].y + SF_HALF_DIGIT * size });
  g_string_append (tex, " {");
  sf_tex_add_text (tex, shape->text);
  g_string_append_c (tex, '}');
}

static void
add_shape (GString *tex, const SfShape *shape)
{
  static void (*const add[]) (GString *, const SfShape *) = {
    [SF_SHAPE_BOX] = add_box, [SF_SHAPE_CURVE] = add_curve, [SF_SHAPE_TEXT] = add_text
  };

  add[shape->kind](tex, shape);
  g_string_append (tex, ";\n");
}

/* The picture holds its own colours, so that it can be copied into another document. */
static void
begin_picture (GString *tex, SfRect view)
{
  g_string_append (tex, "\\begin{tikzpicture}"
                        "[x=0.75bp,y=-0.75bp,line cap=round,inner sep=0,outer sep=0]\n"
                        "\\frenchspacing\n");
  for (SfInk ink = SF_INK_PAPER; ink < SF_N_INKS; ink++)
    g_string_append_printf (tex, "\\definecolor{%s}{HTML}{%06X}\n", sf_ink_get_name (ink),
                            sf_palette_get_rgb (SF_PALETTE_LIGHT, ink));
  add_point (tex, "\\path[use as bounding box,fill=paper] (0,0) rectangle",
             (SfPoint){ view.width, view.height });
  g_string_append (tex, ";\n");
}

GBytes *
sf_write_tikz (const SfScene *scene)
{
  GString *tex = g_string_new ("\\RequirePackage{fix-cm}\n"
                               "\\documentclass[tikz]{standalone}\n"
                               "\\begin{document}\n");

  g_string_append (tex, sf_tex_definitions);
  begin_picture (tex, scene->view);
  for (guint i = 0; i < scene->shapes->len; i++)
    add_shape (tex, &g_array_index (scene->shapes, SfShape, i));
  g_string_append (tex, "\\end{tikzpicture}\n\\end{document}\n");
  return g_string_free_to_bytes (tex);
}

/* A shape that stays from one overlay to another. */
typedef struct {
  guint first;
  guint last;
  char tex[];
} Stay;

/* Carries on those shapes of the overlay before that come again in the same order, and puts the
 * others among them. The one list then gives every overlay its own order of painting. */
static void
add_overlay (GQueue *stays, const SfScene *scene, guint overlay)
{
  g_autoptr (GHashTable) before = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) tex = g_string_new (NULL);
  GList *place = NULL;

  for (GList *link = stays->tail; link; link = link->prev) {
    if (((Stay *) link->data)->last == overlay - 1)
      g_hash_table_insert (before, ((Stay *) link->data)->tex, link);
  }

  for (guint i = 0; i < scene->shapes->len; i++) {
    GList *match;

    add_shape (g_string_truncate (tex, 0), &g_array_index (scene->shapes, SfShape, i));
    match = g_hash_table_lookup (before, tex->str);
    if (!match) {
      Stay *stay = g_malloc (sizeof (Stay) + tex->len + 1);

      stay->first = overlay;
      memcpy (stay->tex, tex->str, tex->len + 1);
      g_queue_insert_after (stays, place, stay);
      match = place ? place->next : stays->head;
    }
    ((Stay *) match->data)->last = overlay;
    for (GList *passed = match; passed && passed != place; passed = passed->prev)
      g_hash_table_remove (before, ((Stay *) passed->data)->tex);
    place = match;
  }
}

static gboolean
stay_together (const GList *a, const GList *b)
{
  return a && b && ((Stay *) a->data)->first == ((Stay *) b->data)->first &&
         ((Stay *) a->data)->last == ((Stay *) b->data)->last;
}

static void
add_frame (GString *tex, const GQueue *stays, SfRect view, const char *title)
{
  g_string_append (tex, "\\begin{frame}\n");
  if (*title) {
    g_string_append (tex, "\\frametitle{");
    sf_tex_add_text (tex, title);
    g_string_append (tex, "}\n");
  }
  g_string_append (tex, "\\resizebox{\\linewidth}{!}{%\n");
  begin_picture (tex, view);
  for (const GList *link = stays->head; link; link = link->next) {
    const Stay *stay = link->data;

    if (!stay_together (link->prev, link))
      g_string_append_printf (tex, "\\only<%u-%u>{\n", stay->first, stay->last);
    g_string_append (tex, stay->tex);
    if (!stay_together (link, link->next))
      g_string_append (tex, "}\n");
  }
  g_string_append (tex, "\\end{tikzpicture}}\n\\end{frame}\n");
}

GBytes *
sf_write_beamer (const GPtrArray *scenes, const char *title)
{
  g_autofree char *line = g_strdelimit (sf_text_clean (title), "\n", ' ');
  GString *tex = g_string_new ("\\RequirePackage{fix-cm}\n"
                               "\\documentclass[aspectratio=169]{beamer}\n"
                               "\\usepackage{tikz}\n"
                               "\\setbeamertemplate{navigation symbols}{}\n");

  g_string_append (tex, sf_tex_definitions);
  g_string_append (tex, "\\begin{document}\n");
  for (guint next = 0; next < scenes->len;) {
    GQueue stays = G_QUEUE_INIT;

    for (guint overlay = 1; next < scenes->len && stays.length < SHAPES_IN_A_FRAME; overlay++)
      add_overlay (&stays, scenes->pdata[next++], overlay);
    add_frame (tex, &stays, ((SfScene *) scenes->pdata[0])->view, line);
    g_queue_clear_full (&stays, g_free);
  }
  g_string_append (tex, "\\end{document}\n");
  return g_string_free_to_bytes (tex);
}

#include "session/sf-stroke.h"

#include <math.h>

#define GRAIN 1000
/* As a share of the picture's height. */
#define PEN_WIDTH 0.006

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func (g_atomic_rc_box_release);
}

static SfStroke *
add_stroke (GPtrArray *strokes, guint click, guint n_points)
{
  SfStroke *stroke = g_atomic_rc_box_alloc0 (sizeof (SfStroke) + n_points * sizeof (SfPoint));

  stroke->click = click;
  stroke->n_points = n_points;
  g_ptr_array_add (strokes, stroke);
  return stroke;
}

GPtrArray *
sf_strokes_with (GPtrArray *strokes, guint click, const SfPoint *points, guint n_points)
{
  GPtrArray *list = new_list ();
  SfStroke *stroke;

  for (guint i = 0; strokes && i < strokes->len; i++)
    g_ptr_array_add (list, g_atomic_rc_box_acquire (strokes->pdata[i]));
  stroke = add_stroke (list, click, n_points);
  for (guint i = 0; i < n_points; i++)
    stroke->points[i] = (SfPoint){ CLAMP (points[i].x, 0, 1), CLAMP (points[i].y, 0, 1) };
  return list;
}

GPtrArray *
sf_strokes_without (GPtrArray *strokes, guint click)
{
  g_autoptr (GPtrArray) list = new_list ();

  for (guint i = 0; strokes && i < strokes->len; i++) {
    if (((SfStroke *) strokes->pdata[i])->click != click)
      g_ptr_array_add (list, g_atomic_rc_box_acquire (strokes->pdata[i]));
  }
  return list->len > 0 ? g_steal_pointer (&list) : NULL;
}

char *
sf_strokes_to_string (const GPtrArray *strokes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; strokes && i < strokes->len; i++) {
    const SfStroke *stroke = strokes->pdata[i];

    g_string_append_printf (text, "%s%u:", i > 0 ? "; " : "", stroke->click + 1);
    for (const SfPoint *at = stroke->points; at < stroke->points + stroke->n_points; at++)
      g_string_append_printf (text, " %ld,%ld", lround (at->x * GRAIN), lround (at->y * GRAIN));
  }
  return g_string_free (text, FALSE);
}

static gboolean
parse_stroke (const char *text, GPtrArray *strokes)
{
  g_auto (GStrv) words = g_strsplit_set (text, ":, \t", -1);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  SfStroke *stroke;

  for (char **word = words; *word; word++) {
    gboolean is_click = numbers->len == 0;
    guint64 number;

    if (**word == '\0')
      continue;
    if (!g_ascii_string_to_unsigned (*word, 10, is_click, is_click ? G_MAXINT : GRAIN, &number,
                                     NULL))
      return FALSE;
    g_array_append_val (numbers, number);
  }
  if (numbers->len < 3 || numbers->len % 2 == 0)
    return numbers->len == 0;

  stroke = add_stroke (strokes, (guint) g_array_index (numbers, guint64, 0) - 1, numbers->len / 2);
  for (guint i = 0; i < stroke->n_points; i++)
    stroke->points[i] = (SfPoint){ (double) g_array_index (numbers, guint64, 2 * i + 1) / GRAIN,
                                   (double) g_array_index (numbers, guint64, 2 * i + 2) / GRAIN };
  return TRUE;
}

GPtrArray *
sf_strokes_parse (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ";", -1);
  g_autoptr (GPtrArray) strokes = new_list ();

  for (char **part = parts; *part; part++) {
    if (!parse_stroke (*part, strokes))
      return NULL;
  }
  return g_steal_pointer (&strokes);
}

static SfPoint
mix (SfPoint a, SfPoint b, double share)
{
  return (SfPoint){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static SfPoint
locate (const SfStroke *stroke, guint index, SfRect picture)
{
  SfPoint point = stroke->points[MIN (index, stroke->n_points - 1)];

  return (SfPoint){ point.x * picture.width, point.y * picture.height };
}

void
sf_strokes_draw (const GPtrArray *strokes, guint click, SfScene *scene)
{
  SfPen pen = { .stroke = SF_INK_BAD, .width = PEN_WIDTH * scene->view.height };

  for (guint i = 0; strokes && i < strokes->len; i++) {
    const SfStroke *stroke = strokes->pdata[i];
    SfPoint from = locate (stroke, 0, scene->view);

    /* Each point bends the line between the middles of its two segments, which smooths a hand. */
    for (guint k = 0; stroke->click == click && k < stroke->n_points; k++) {
      SfPoint bend = locate (stroke, k, scene->view);
      SfPoint to = mix (bend, locate (stroke, k + 1, scene->view), 0.5);

      sf_scene_add_curve (
          scene, (SfPoint[]){ from, mix (from, bend, 2.0 / 3), mix (to, bend, 2.0 / 3), to }, pen);
      from = to;
    }
  }
}

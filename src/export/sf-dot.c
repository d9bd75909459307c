#include "export/sf-text-formats.h"

#include "base/sf-enum.h"
#include "render/sf-compose.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"
#include "scene/sf-tree-figure.h"

#include <glib/gi18n.h>

#define TEXT_WIDTH 640.0

typedef struct {
  const char *lines[4]; /* empty ones are left out */
  SfNodeLook look;
  gboolean marked;
} Node;

static guint32
get_rgb (SfInk ink)
{
  return sf_palette_get_rgb (SF_PALETTE_LIGHT, ink);
}

/* Graphviz reads both backslashes and HTML entities in a label. */
static void
add_escaped (GString *dot, const char *text)
{
  for (; *text; text++) {
    if (*text == '"' || *text == '\\')
      g_string_append_c (dot, '\\');
    g_string_append_c (dot, *text);
    if (*text == '&')
      g_string_append (dot, "amp;");
  }
}

static void
add_paragraph (GString *dot, const char *text)
{
  g_auto (GStrv) lines = sf_text_wrap (text, SF_FONT_BODY, TEXT_WIDTH);

  for (guint i = 0; lines[i]; i++) {
    g_string_append (dot, "\n    + \"");
    add_escaped (dot, lines[i]);
    g_string_append (dot, "\\l\"");
  }
}

static void
add_head (GString *dot, const SfSlide *slide, SfFigureKind kind, const SfFigureWords *captions)
{
  const char *paragraphs[] = { slide->title, slide->note, captions->setting, captions->explanation,
                               captions->legend };

  g_string_append_printf (dot,
                          "digraph %s {\n"
                          "  graph [fontname=Helvetica, labelloc=t, labeljust=l, ordering=out];\n"
                          "  node [fontname=Helvetica, penwidth=1.5];\n"
                          "  edge [fontname=Helvetica, fontsize=12, arrowsize=0.6];\n"
                          "  label = \"\"",
                          sf_enum_to_id (SF_TYPE_FIGURE_KIND, kind));
  for (guint i = 0; i < G_N_ELEMENTS (paragraphs); i++)
    add_paragraph (dot, paragraphs[i]);
  g_string_append (dot, ";\n");
}

static void
add_node (GString *dot, guint32 index, const Node *node)
{
  SfPen pen = sf_node_look_get_pen (node->look);

  g_string_append_printf (dot, "  n%u [label=\"", index);
  for (guint i = 0; i < G_N_ELEMENTS (node->lines); i++) {
    if (node->lines[i] && *node->lines[i]) {
      add_escaped (dot, node->lines[i]);
      g_string_append (dot, "\\n");
    }
  }
  g_string_append_printf (
      dot,
      "\", shape=%s, style=\"filled%s%s\", color=\"#%06x\", fillcolor=\"#%06x\", fontcolor=\"#%06x\"%s];\n",
      node->look.mover == SF_PLAYER_ONE ? "ellipse" : "box",
      node->look.mover == SF_PLAYER_NONE ? ",rounded" : "", pen.dashed ? ",dashed" : "",
      get_rgb (pen.dashed && pen.fill == pen.stroke ? SF_INK_TEXT : pen.stroke), get_rgb (pen.fill),
      get_rgb (sf_node_look_get_label_ink (node->look)), node->marked ? ", peripheries=2" : "");
}

static void
add_edge (GString *dot, guint32 from, guint32 to, const char *label, double width)
{
  g_string_append_printf (dot, "  n%u -> n%u [label=\" ", from, to);
  add_escaped (dot, label);
  g_string_append_printf (dot, "\", penwidth=%s, color=\"#%06x\"];\n", sf_decimal (width).text,
                          get_rgb (width > 1 ? SF_INK_TEXT : SF_INK_EDGE));
}

static void
add_tree (GString *dot, const SfTree *tree, const SfVariation *selected)
{
  for (guint32 i = 0; i < tree->nodes->len; i++) {
    const SfTreeNode *node = sf_tree_get_node (tree, i);

    add_node (
        dot, i,
        &(Node){ { node->label, node->status.thumbnail.caption },
                 node->pager ? (SfNodeLook){ SF_PLAYER_NONE, .dashed = TRUE }
                             : sf_tree_get_look (tree, i),
                 selected && !node->pager && sf_variation_equal (selected, node->variation) });
  }
  for (guint i = 0; i < tree->edges->len; i++) {
    const SfTreeEdge *edge = sf_tree_get_edge (tree, i);

    add_edge (dot, edge->from, edge->to, edge->label,
              edge->on_main_line ? 3.5 : 1 + edge->best * 0.7);
  }
}

static void
add_call (GString *dot, const SfSolvedSlide *solved, guint32 index)
{
  const SfTrace *trace = solved->trace;
  const SfCall *call = sf_trace_get_call (trace, index);
  SfCallLabel label = sf_trace_label_call (trace, index);
  gboolean hidden = solved->slide->hide_answers;
  gboolean ended = call->leave <= solved->step;
  const SfEvent *cut = ended ? sf_trace_get_event (trace, call->leave - 1) : NULL;
  g_autofree char *badge = NULL;

  if (cut && cut->site == SF_SITE_CUTOFF)
    badge = g_strdup_printf (ngettext ("%d cut", "%d cut", cut->value), (int) cut->value);
  else if (call->original != index && !*label.detail && !(trace->solver->flags & SF_SOLVER_STORES))
    badge = g_strdup ("=");

  add_node (dot, index,
            &(Node){ { ended && !hidden ? label.result : "?", label.name,
                       hidden ? NULL : label.detail, badge },
                     sf_call_get_look (trace, index, solved->step, hidden),
                     sf_solved_slide_is_replay (solved) &&
                         sf_trace_get_event (trace, solved->step)->call == index });
  if (call->parent != SF_NO_CALL)
    add_edge (dot, call->parent, index, label.move, call->leave >= solved->step ? 2.5 : 1);
}

GBytes *
sf_dot_write (const SfSolvedSlide *solved, SfFigureKind kind, const SfFigureWords *captions,
              GError **error)
{
  guint32 n_calls =
      kind == SF_FIGURE_CALLS ? sf_trace_count (solved->trace, solved->step).calls : 0;
  GString *dot;

  if (n_calls > SF_MAX_TREE_NODES) {
    sf_refuse_too_large (kind, error);
    return NULL;
  }

  dot = g_string_new (NULL);
  add_head (dot, solved->slide, kind, captions);
  if (kind == SF_FIGURE_TREE)
    add_tree (dot, solved->tree, solved->slide->node);
  for (guint32 i = 0; i < n_calls; i++)
    add_call (dot, solved, i);
  g_string_append (dot, "}\n");
  return g_string_free_to_bytes (dot);
}

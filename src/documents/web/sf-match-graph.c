#include "documents/web/sf-match-graph.h"

#include "render/sf-writers.h"
#include "scene/sf-board-figure.h"

/* The stage shows only a part of a longer board. */
#define MAX_CELLS 200
#define BOARD_ROOM ((SfSize){ 2000 })

static void
clear_node (gpointer data)
{
  SfMatchNode *node = data;

  sf_variation_free (node->played);
  g_array_unref (node->edges);
}

static void
add_node (GArray *nodes, const SfVariation *played)
{
  SfMatchNode node = { sf_variation_copy (played),
                       g_array_new (FALSE, FALSE, sizeof (SfMatchEdge)) };

  g_array_append_val (nodes, node);
}

/* How much of the past a board shows is up to its game, so the picture is part of the name. */
static char *
name_node (const SfFindings *findings, const SfVariation *played)
{
  const SfProblem *problem = &findings->slide->problem;
  g_auto (SfBoardFigure) board = { *problem, played, .is_record = TRUE };
  SfSize size = sf_board_figure_measure (&board, BOARD_ROOM);
  g_autoptr (SfScene) scene = sf_scene_new ((SfRect){ 0, 0, size.width, size.height });
  guint recent = findings->views & SF_LARGE_VIEWS ? played->length : 1;
  g_autoptr (SfVariation) last = sf_variation_new (played->moves + played->length - recent, recent);
  g_autofree char *moves = sf_variation_to_string (last);
  g_autoptr (GString) name = g_string_new (moves);
  gint64 scores[2];

  sf_problem_get_scores (problem, played, scores);
  g_string_append_printf (name, " %d %" G_GUINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                          sf_player_at_turn (played->length), sf_state_get_key (board.state),
                          scores[0], scores[1]);
  sf_board_figure_draw (&board, scene);
  sf_svg_add_shapes (name, scene, SF_SVG_FILE);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, name->str, (gssize) name->len);
}

static gboolean
add_edges (GArray *nodes, guint index, GHashTable *known, SfFindings *findings)
{
  SfMatchNode node = g_array_index (nodes, SfMatchNode, index);
  g_autoptr (GArray) moves =
      sf_problem_list_moves (&findings->slide->problem, node.played, 0, SF_MAX_MATCH_CHOICES + 1);

  for (guint i = 0; i < moves->len; i++) {
    SfMatchEdge edge = { g_array_index (moves, SfMove, i) };
    g_autoptr (SfVariation) moved = sf_variation_extend (node.played, edge.move);
    g_autoptr (SfVariation) played = NULL;
    g_autofree char *name = NULL;

    if (moves->len > SF_MAX_MATCH_CHOICES || nodes->len >= SF_MAX_MATCH_NODES)
      return FALSE;
    played = sf_findings_reply (findings, moved, NULL);
    if (!played)
      return FALSE;

    name = name_node (findings, played);
    edge.node = GPOINTER_TO_UINT (g_hash_table_lookup (known, name));
    if (edge.node == 0) {
      edge.node = nodes->len;
      g_hash_table_insert (known, g_steal_pointer (&name), GUINT_TO_POINTER (edge.node));
      add_node (nodes, played);
    }
    g_array_append_val (node.edges, edge);
  }
  return TRUE;
}

GArray *
sf_match_graph_new (SfFindings *findings)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (SfMatchNode));
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_array_set_clear_func (nodes, clear_node);
  add_node (nodes, findings->slide->played);
  for (guint i = 0; i < nodes->len; i++) {
    if (findings->slide->problem.position->length > MAX_CELLS ||
        !sf_budget_poll (findings->solved->budget, NULL) || !add_edges (nodes, i, known, findings))
      return NULL;
  }
  return g_steal_pointer (&nodes);
}

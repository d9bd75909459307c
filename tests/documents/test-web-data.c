/* What a web page stores. test_web_page.py uses it in a browser. */
#include "../export/exporting.h"
#include "documents/sf-document.h"
#include "documents/web/sf-fragments.h"
#include "documents/web/sf-match-graph.h"
#include "lessons/decks.h"
#include "lessons/sf-builtin-lessons.h"

static void
expand (JsonArray *fragments, guint index, GString *text)
{
  JsonNode *node = json_array_get_element (fragments, index);

  if (JSON_NODE_HOLDS_VALUE (node))
    g_string_append (text, json_node_get_string (node));
  for (guint i = 0;
       JSON_NODE_HOLDS_ARRAY (node) && i < json_array_get_length (json_node_get_array (node)); i++)
    expand (fragments, (guint) json_array_get_int_element (json_node_get_array (node), i), text);
}

/* Each text is the one before with a few characters changed. */
static void
test_fragments (void)
{
  g_autoptr (SfFragments) fragments = sf_fragments_new ();
  JsonArray *array = sf_fragments_get_array (fragments);
  char text[4000];

  for (guint round = 0; round < 100; round++) {
    g_autoptr (GString) back = g_string_new (NULL);
    guint before = json_array_get_length (array);

    for (guint i = 0; i < (round == 0 ? sizeof text : 2); i++)
      text[round == 0 ? i : (guint) g_test_rand_int_range (0, sizeof text)] =
          "abc\n"[g_test_rand_int_range (0, 4)];
    text[sizeof text - 1] = '\0';
    expand (array, sf_fragments_add (fragments, text), back);
    g_assert_cmpstr (back->str, ==, text);
    if (round == 99)
      g_assert_cmpuint (before, <, 99 * 60);
  }
}

/* Follows every way of playing with the true moves, beside the graph, which merges them. */
static void
walk (SfFindings *findings, const GArray *nodes, guint index, const SfVariation *played)
{
  const SfProblem *problem = &findings->slide->problem;
  const SfMatchNode *node = &g_array_index (nodes, SfMatchNode, index);
  g_autoptr (GArray) moves = sf_problem_list_moves (problem, played, 0, G_MAXUINT16);
  SfStatus real = sf_problem_get_status (problem, played);
  SfStatus stored = sf_problem_get_status (problem, node->played);

  g_assert_cmpuint (stored.key, ==, real.key);
  g_assert_cmpmem (stored.scores, sizeof stored.scores, real.scores, sizeof real.scores);
  g_assert_cmpuint (node->played->length % 2, ==, played->length % 2);
  g_assert_cmpuint (node->edges->len, ==, moves->len);
  for (guint i = 0; i < moves->len; i++) {
    const SfMatchEdge *edge = &g_array_index (node->edges, SfMatchEdge, i);
    g_autoptr (SfVariation) moved = sf_variation_extend (played, g_array_index (moves, SfMove, i));
    g_autoptr (SfVariation) answered = sf_findings_reply (findings, moved, NULL);

    g_assert_true (sf_move_equal (edge->move, g_array_index (moves, SfMove, i)));
    walk (findings, nodes, edge->node, answered);
  }
}

static void
test_match_graph (SfRules *rules)
{
  g_autoptr (SfSlide) slide = draw_slide (rules, g_str_equal (rules->game->id, "heaps") ? 2 : 7);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfFindings) findings = NULL;
  g_autoptr (GArray) nodes = NULL;

  slide->mode = SF_MODE_PLAY;
  slide->computer_starts = g_test_rand_bit ();
  findings = sf_findings_new (slide, budget, NULL);
  nodes = sf_match_graph_new (findings);
  walk (findings, nodes, 0, findings->slide->played);
}

static char *
write_page (SfDocument document, GPtrArray *remarks)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GBytes) page = sf_document_export (&document, remarks, budget, NULL);

  return g_strndup (g_bytes_get_data (page, NULL), g_bytes_get_size (page));
}

static void
test_course_is_whole_and_small (void)
{
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);
    g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
    g_autofree char *page = write_page ((SfDocument){ deck }, remarks);

    g_assert_cmpuint (remarks->len, ==, 0);
    g_assert_cmpuint (strlen (page), <, 1 << 20);
    assert_lacks (page, "<aside");
    assert_lacks (page, "http:");
    assert_lacks (page, "https:");
  }
}

static void
test_too_large_is_said (void)
{
  g_autoptr (SfDeck) deck = parse_deck (
      "[Stoneflip Lesson]\nVersion=2\n"
      "[Slide]\nGame=heaps\nPosition=1000000000000\nMode=play\n"
      "[Slide]\nGame=flip\nPosition=+{40}\nMode=play\nPrivateNote=secret\n"
      "[Slide]\nGame=stones\nPosition=1 2 3 4 5 6 7 8 9\nSolver=recursion\nMode=step\nViews=code\n");
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *page = write_page ((SfDocument){ deck, .private_notes = TRUE }, remarks);

  g_assert_cmpuint (remarks->len, ==, 3);
  assert_contains (remarks->pdata[0], "Slide 1: This match is too large");
  assert_contains (remarks->pdata[1], "Slide 2: This match is too large");
  assert_contains (remarks->pdata[2], "Slide 3: This replay is too long");
  assert_contains (page, "This match is too large");
  assert_contains (page, "the first 500 of its");
  assert_contains (page, "secret");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/web/fragments", test_fragments);
  add_for_each_preset ("/web/match-graph", test_match_graph);
  g_test_add_func ("/web/course-is-whole-and-small", test_course_is_whole_and_small);
  g_test_add_func ("/web/too-large-is-said", test_too_large_is_said);
  return g_test_run ();
}

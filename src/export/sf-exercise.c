#include "export/sf-exercise.h"

#include "engine/sf-play.h"
#include "export/sf-captions.h"

#include <glib/gi18n.h>

#define GAP 14.0
#define DEEPEST_TREE 2
/* Smaller nodes and cells than this leave no room for handwriting. */
#define SMALLEST_SCALE 0.66
#define TABLE_HEIGHT 280.0
#define WIDEST_TABLE_BESIDE_TEXT 545.0
#define TABLE_SHARE 0.54
#define WRITING_LINE 28.0
#define LAST_TASK_HEIGHT 130.0
#define MOST_WORKED_ROWS 12

/* The tasks or the answers. */
typedef struct {
  SfSolvedSlide *solved;
  SfScene *board;
  SfScene *table;
  SfScene *tree;
} Side;

struct SfExercise {
  Side tasks;
  Side answers;
};

static void
side_clear (Side *self)
{
  g_clear_pointer (&self->solved, sf_solved_slide_free);
  g_clear_pointer (&self->board, sf_scene_free);
  g_clear_pointer (&self->table, sf_scene_free);
  g_clear_pointer (&self->tree, sf_scene_free);
}

void
sf_exercise_free (SfExercise *self)
{
  side_clear (&self->tasks);
  side_clear (&self->answers);
  g_free (self);
}

/* NULL if the figure would be too small to write in. */
static SfScene *
draw_to_fit (SfSolvedSlide *solved, SfFigureKind kind, GError **error)
{
  g_autoptr (SfScene) scene = sf_solved_slide_draw (solved, kind, SF_WHOLE, error);

  if (!scene || sf_scene_fit (scene, (SfSize){ SF_PAGE_ROOM.width, SF_PAGE_ROOM.height * 0.7 }) >=
                    SMALLEST_SCALE)
    return g_steal_pointer (&scene);
  sf_refuse_too_large (kind, error);
  return NULL;
}

static gboolean
side_init (Side *self, const SfProblem *problem, gboolean hide_answers, guint depth,
           SfBudget *budget, GError **error)
{
  g_autoptr (SfSlide) slide = sf_slide_new (problem);

  slide->hide_answers = hide_answers;
  side_clear (self);
  self->solved = sf_solved_slide_new (slide, depth, budget);
  self->solved->blank_tree = hide_answers;
  self->tree = draw_to_fit (self->solved, SF_FIGURE_TREE, error);
  self->table = self->tree ? draw_to_fit (self->solved, SF_FIGURE_TABLE, error) : NULL;
  if (self->table)
    self->board = sf_solved_slide_draw (self->solved, SF_FIGURE_BOARD, SF_PAGE_ROOM, error);
  return self->board != NULL;
}

SfExercise *
sf_exercise_new (const SfProblem *problem, SfBudget *budget, GError **error)
{
  g_autoptr (SfExercise) self = g_new0 (SfExercise, 1);

  for (guint depth = DEEPEST_TREE; depth > 0; depth--) {
    GError **last_error = depth == 1 ? error : NULL;

    if (side_init (&self->answers, problem, FALSE, depth, budget, last_error) &&
        side_init (&self->tasks, problem, TRUE, depth, budget, last_error))
      return g_steal_pointer (&self);
  }
  return NULL;
}

static const SfGame *
get_game (const Side *side)
{
  return side->solved->slide->problem.rules->game;
}

/* With a line to write on after `label`, if there is one. */
static void
add_head (SfPages *pages, const Side *side, const char *title, const char *label)
{
  g_autoptr (SfScene) head = sf_vbox_new (pages->room.width);
  g_autoptr (SfScene) left = sf_vbox_new (pages->room.width * (label ? 0.5 : 1));
  g_autoptr (SfScene) right = sf_vbox_new (pages->room.width * 0.46);
  g_autofree char *rules = sf_rules_describe (side->solved->slide->problem.rules, SF_WORDS_FULL);
  g_autofree char *all_rules = g_strjoin (" ", rules, _ ("Player 1 moves first."), NULL);

  sf_vbox_add_text (left, title, SF_FONT_TITLE, 0);
  if (label) {
    right->view.height = 4;
    sf_vbox_add_text (right, label, SF_FONT_BODY, 0);
    sf_vbox_add_rule (right, SF_INK_DIM, 0);
  }
  sf_vbox_add_pair (head, left, right, 0);
  sf_vbox_add_text (head, all_rules, SF_FONT_BODY, GAP / 2);
  sf_pages_add (pages, head, 0);
  sf_pages_add (pages, side->board, GAP / 2);
}

static SfScene *
begin_task (guint number, const char *task, const char *help)
{
  SfScene *vbox = sf_vbox_new (SF_PAGE_ROOM.width);
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, task);

  sf_vbox_add_text (vbox, heading, (SfFont){ SF_INK_TEXT, SF_TEXT_NORMAL, TRUE }, 0);
  sf_vbox_add_text (vbox, help, SF_FONT_CAPTION, 1);
  return vbox;
}

/* A vbox for what stands beside the table or, if that is wide, under it. */
static SfScene *
begin_aside (const Side *side)
{
  double share = side->table->view.width <= WIDEST_TABLE_BESIDE_TEXT ? 1 - TABLE_SHARE : 1;

  return sf_vbox_new (SF_PAGE_ROOM.width * share);
}

static void
add_table_task (SfPages *pages, const Side *side, const SfScene *aside)
{
  g_autofree char *legend = sf_caption_legend (side->solved, SF_FIGURE_TABLE);
  g_autoptr (SfScene) task = begin_task (1, _ ("Fill in the table."), legend);
  gboolean beside = aside->view.width < task->view.width;
  g_autoptr (SfScene) table =
      sf_vbox_new (beside ? task->view.width * TABLE_SHARE - GAP / 2 : task->view.width);

  sf_vbox_add_within (table, side->table, 0,
                      MAX (TABLE_HEIGHT, side->table->view.height * SMALLEST_SCALE), SF_ALIGN_LEFT);
  if (beside)
    sf_vbox_add_pair (task, table, aside, GAP / 2);
  else
    sf_vbox_add (task, table, GAP / 2);
  sf_pages_add (pages, task, GAP);
  if (!beside)
    sf_pages_add (pages, aside, GAP / 2);
}

static void
add_tree_task (SfPages *pages, const Side *side, const char *hint)
{
  const char *text = _ (get_game (side)->scoring->tree_task);
  g_autofree char *legend = sf_caption_legend (side->solved, SF_FIGURE_TREE);
  g_autofree char *help = g_strjoin (" ", legend, hint, NULL);
  g_autoptr (SfScene) task = begin_task (2, text, help);
  double height = side->tree->view.height;
  double spare = sf_pages_get_spare (pages) - task->view.height - LAST_TASK_HEIGHT;

  /* It shrinks if that saves a page. */
  sf_vbox_add_within (task, side->tree, 0,
                      spare >= height * SMALLEST_SCALE ? MIN (spare, height * 0.95) : height * 0.95,
                      SF_ALIGN_CENTER);
  sf_pages_add (pages, task, 1.5 * GAP);
}

void
sf_exercise_add_tasks (const SfExercise *self, guint number, SfPages *pages)
{
  const Side *side = &self->tasks;
  /* Translators: the number of a worksheet, and the name of its game. */
  g_autofree char *title =
      g_strdup_printf (_ ("Worksheet %u: %s"), number, _ (get_game (side)->name));
  g_autoptr (SfScene) method = begin_aside (side);
  g_autoptr (SfScene) code = sf_solved_slide_draw_code (side->solved);
  g_autoptr (SfScene) last = begin_task (3, _ (get_game (side)->scoring->result_task), NULL);

  /* Translators: a student writes their name here. */
  add_head (pages, side, title, _ ("Name:"));
  sf_vbox_add (method, code, 0);
  sf_vbox_add_text (method, _ (side->solved->solution->solver->table_hint), SF_FONT_CAPTION,
                    GAP / 2);
  add_table_task (pages, side, method);
  add_tree_task (pages, side, _ (side->solved->solution->solver->tree_hint));
  sf_vbox_add_rule (last, SF_INK_EDGE, WRITING_LINE);
  sf_pages_add (pages, last, GAP);
}

static void
add_formula (SfScene *vbox, SfTable *table, SfKey key)
{
  g_auto (SfExplanation) explanation = { NULL };
  g_auto (GStrv) words = NULL;
  g_autofree char *formula = NULL;

  if (key == SF_NO_KEY)
    return;
  explanation = sf_table_explain (table, key);
  words = g_regex_split_simple ("\\s+", explanation.formula ? explanation.formula : "", 0, 0);
  formula = g_strjoinv (" ", words);
  sf_vbox_add_text (vbox, formula, (SfFont){ SF_INK_TEXT, SF_TEXT_SMALL }, 4);
}

/* Every row of a short list; otherwise the cells that perfect play passes. */
static gboolean
add_working (SfScene *vbox, const SfSolvedSlide *solved, GError **error)
{
  SfTable *table = solved->table;
  g_autoptr (SfVariation) variation = sf_variation_copy (sf_variation_empty ());
  SfMove move;

  if (!table->grid && table->n_rows <= MOST_WORKED_ROWS) {
    for (gint64 row = 0; row < table->n_rows; row++)
      add_formula (vbox, table, sf_table_get_cell (table, row, table->n_columns - 1).key);
    return TRUE;
  }

  while (sf_budget_poll (solved->budget, error) &&
         sf_solution_get_main_move (solved->solution, variation, solved->budget, &move, error)) {
    g_autoptr (SfVariation) before = g_steal_pointer (&variation);

    if (sf_move_is_none (move))
      return TRUE;
    add_formula (vbox, table, sf_table_find_variation (table, before));
    variation = sf_variation_extend (before, move);
  }
  return FALSE;
}

gboolean
sf_exercise_add_answers (const SfExercise *self, guint number, SfPages *pages, GError **error)
{
  const Side *side = &self->answers;
  g_autofree char *title = g_strdup_printf (_ ("Answers to worksheet %u"), number);
  g_autofree char *result = sf_caption_result (side->solved->solution);
  g_autoptr (SfScene) working = begin_aside (side);
  g_autoptr (SfScene) last = begin_task (3, _ (get_game (side)->scoring->result_task), NULL);

  if (!add_working (working, side->solved, error))
    return FALSE;
  add_head (pages, side, title, NULL);
  add_table_task (pages, side, working);
  add_tree_task (pages, side, NULL);
  sf_vbox_add_text (last, result, SF_FONT_BODY, 2);
  sf_pages_add (pages, last, GAP / 2);
  return TRUE;
}

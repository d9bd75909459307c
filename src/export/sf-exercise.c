#include "export/sf-exercise.h"

#include "base/sf-error.h"
#include "engine/sf-play.h"
#include "export/sf-captions.h"

#include <glib/gi18n.h>

#define GAP 14.0
/* Smaller nodes and cells than the first leave little room for handwriting, and than the second
 * none. */
#define SMALLEST_SCALE 0.66
#define LAST_RESORT_SCALE 0.45
#define CROWDED_TREE_ROOM ((SfSize){ SF_PAGE_ROOM.width, 170 })
/* Seeds rely on these. */
#define MOST_MOVES 17
#define MOST_ROWS 32
#define TABLE_HEIGHT 280.0
#define WIDEST_TABLE_BESIDE_TEXT 545.0
#define TABLE_SHARE 0.54
#define WRITING_LINE 28.0
#define LINES_FOR_REASONS 12
#define LAST_TASK_HEIGHT 130.0
#define MOST_WORKED_ROWS 12

G_DEFINE_FLAGS_TYPE (SfTasks, sf_tasks, G_DEFINE_ENUM_VALUE (SF_TASK_TABLE, "table"),
                     G_DEFINE_ENUM_VALUE (SF_TASK_TREE, "tree"),
                     G_DEFINE_ENUM_VALUE (SF_TASK_WINNER, "winner"))

/* The tasks or the answers. A figure is NULL if its task was not chosen. */
typedef struct {
  SfSolvedSlide *solved;
  SfScene *board;
  SfScene *table;
  SfScene *tree;
} Side;

struct SfExercise {
  SfTasks chosen;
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

void
sf_exercise_refuse (GError **error)
{
  sf_refuse (
      error, SF_ERROR_LIMIT,
      _ ("The table or the tree does not fit on a sheet. Choose a shorter position, rules with "
         "fewer moves, or other tasks."));
}

/* NULL if the figure would be too small to write in. */
static SfScene *
draw_to_fit (SfSolvedSlide *solved, SfFigureKind kind, double least_scale, GError **error)
{
  g_autoptr (SfScene) scene = NULL;

  if (!sf_solved_slide_prepare (solved, kind, error))
    return NULL;
  scene = sf_solved_slide_draw (solved, kind, SF_WHOLE, NULL);
  if (scene && sf_scene_fit (scene, (SfSize){ SF_PAGE_ROOM.width, SF_PAGE_ROOM.height * 0.7 }) >=
                   least_scale)
    return g_steal_pointer (&scene);
  sf_exercise_refuse (error);
  return NULL;
}

/* From the best to the last resort. */
static const struct {
  guint depth; /* of the tree */
  gboolean is_crowded;
} layouts[] = { { 2 }, { 1 }, { 1, TRUE } };

static gboolean
side_init (Side *self, const SfProblem *problem, SfTasks tasks, gboolean hide_answers, guint layout,
           SfBudget *budget, GError **error)
{
  g_autoptr (SfSlide) slide = sf_slide_new (problem);

  slide->hide_answers = hide_answers;
  side_clear (self);
  self->solved = sf_solved_slide_new (slide, layouts[layout].depth, budget);
  self->solved->blank_tree = hide_answers;
  self->solved->tree_room = layouts[layout].is_crowded ? CROWDED_TREE_ROOM : SF_WHOLE;
  if (tasks & SF_TASK_TREE)
    self->tree =
        draw_to_fit (self->solved, SF_FIGURE_TREE,
                     layouts[layout].is_crowded ? LAST_RESORT_SCALE : SMALLEST_SCALE, error);
  if (tasks & SF_TASK_TREE && !self->tree)
    return FALSE;
  if (tasks & SF_TASK_TABLE)
    self->table = draw_to_fit (self->solved, SF_FIGURE_TABLE, LAST_RESORT_SCALE, error);
  if (self->table || !(tasks & SF_TASK_TABLE))
    self->board = sf_solved_slide_draw (self->solved, SF_FIGURE_BOARD, SF_PAGE_ROOM, error);
  return self->board != NULL;
}

gboolean
sf_exercise_suits (const SfProblem *problem, SfTasks tasks, SfBudget *budget, gboolean *suits,
                   GError **error)
{
  guint (*limit) (gsize) = problem->rules->game->notation->limit_sheet_moves;
  g_autoptr (SfSlide) slide = sf_slide_new (problem);
  g_autoptr (SfSolvedSlide) solved = sf_solved_slide_new (slide, 0, budget);

  *suits =
      !(tasks & SF_TASK_TREE) || sf_problem_get_status (problem, sf_variation_empty ()).n_moves <=
                                     (limit ? limit (problem->position->length) : MOST_MOVES);
  if (!*suits || !(tasks & SF_TASK_TABLE))
    return TRUE;
  if (!sf_solved_slide_prepare (solved, SF_FIGURE_TABLE, error))
    return FALSE;
  *suits = solved->table->n_rows <= MOST_ROWS;
  return TRUE;
}

SfExercise *
sf_exercise_new (const SfProblem *problem, SfTasks tasks, SfBudget *budget, GError **error)
{
  g_autoptr (SfExercise) self = g_new0 (SfExercise, 1);

  self->chosen = tasks;
  for (guint layout = 0; layout < G_N_ELEMENTS (layouts); layout++) {
    GError **last_error = layout + 1 == G_N_ELEMENTS (layouts) ? error : NULL;

    if (side_init (&self->answers, problem, tasks, FALSE, layout, budget, last_error) &&
        side_init (&self->tasks, problem, tasks, TRUE, layout, budget, last_error))
      return g_steal_pointer (&self);
  }
  return NULL;
}

static const SfGame *
get_game (const Side *side)
{
  return side->solved->slide->problem.rules->game;
}

/* `name` stands in the second line or, without a title, in its place. After `label`, if there is
 * one, comes a line to write on. */
static void
add_head (SfPages *pages, const Side *side, SfSheetHead sheet, const char *name, const char *label)
{
  g_autoptr (SfScene) head = sf_vbox_new (pages->room.width);
  g_autoptr (SfScene) left = sf_vbox_new (pages->room.width * (label ? 0.58 : 1));
  g_autoptr (SfScene) right = sf_vbox_new (pages->room.width * 0.4);
  g_autofree char *rules = sf_rules_describe (side->solved->slide->problem.rules, SF_WORDS_FULL);
  g_autofree char *subtitle =
      g_strconcat (sheet.group, *sheet.group && *sheet.title && *name ? " · " : "",
                   *sheet.title ? name : "", NULL);
  g_autofree char *all_rules = g_strjoin (" ", rules, _ ("Player 1 moves first."), NULL);

  sf_vbox_add_text (left, *sheet.title ? sheet.title : name, SF_FONT_TITLE, 0);
  sf_vbox_add_text (left, subtitle, SF_FONT_BODY, 0);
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
  g_autoptr (SfScene) task = begin_task (side->table ? 2 : 1, text, help);
  double height = side->tree->view.height;
  double spare = sf_pages_get_spare (pages) - task->view.height - LAST_TASK_HEIGHT;

  /* It shrinks if that saves a page. */
  sf_vbox_add_within (task, side->tree, 0,
                      spare >= height * SMALLEST_SCALE ? MIN (spare, height * 0.95) : height * 0.95,
                      SF_ALIGN_CENTER);
  sf_pages_add (pages, task, 1.5 * GAP);
}

static SfScene *
begin_winner_task (const Side *side)
{
  return begin_task (1 + (side->table != NULL) + (side->tree != NULL),
                     _ (get_game (side)->scoring->result_task), NULL);
}

void
sf_exercise_add_tasks (const SfExercise *self, SfSheetHead head, SfPages *pages)
{
  const Side *side = &self->tasks;
  const SfSolver *solver = side->solved->slide->solver;
  /* Translators: the number of a worksheet, and the name of its game. */
  g_autofree char *name =
      g_strdup_printf (_ ("Worksheet %u: %s"), head.number, _ (get_game (side)->name));

  /* Translators: a student writes their name here. */
  add_head (pages, side, head, name, _ ("Name:"));
  if (side->table) {
    g_autoptr (SfScene) method = begin_aside (side);
    g_autoptr (SfScene) code = sf_solved_slide_draw_code (side->solved);

    sf_vbox_add (method, code, 0);
    sf_vbox_add_text (method, _ (solver->table_hint), SF_FONT_CAPTION, GAP / 2);
    add_table_task (pages, side, method);
  }
  if (side->tree)
    add_tree_task (pages, side, _ (solver->tree_hint));
  if (self->chosen & SF_TASK_WINNER) {
    g_autoptr (SfScene) task = begin_winner_task (side);

    /* Without the other tasks, the reasons need room. */
    for (guint i = 0; i < (self->chosen == SF_TASK_WINNER ? LINES_FOR_REASONS : 1); i++)
      sf_vbox_add_rule (task, SF_INK_EDGE, WRITING_LINE);
    sf_pages_add (pages, task, GAP);
  }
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
sf_exercise_add_answers (const SfExercise *self, SfSheetHead head, SfPages *pages, GError **error)
{
  const Side *side = &self->answers;
  g_autofree char *name = g_strdup_printf (_ ("Answers to worksheet %u"), head.number);

  /* A key must not be taken for a sheet. */
  add_head (pages, side, (SfSheetHead){ head.number, name, head.group }, head.title, NULL);
  if (side->table) {
    g_autoptr (SfScene) working = begin_aside (side);

    if (!add_working (working, side->solved, error))
      return FALSE;
    add_table_task (pages, side, working);
  }
  if (side->tree)
    add_tree_task (pages, side, NULL);
  if (self->chosen & SF_TASK_WINNER) {
    g_autoptr (SfScene) task = begin_winner_task (side);
    g_autofree char *result = sf_caption_result (side->solved->solution);

    sf_vbox_add_text (task, result, SF_FONT_BODY, 2);
    sf_pages_add (pages, task, GAP / 2);
  }
  return TRUE;
}

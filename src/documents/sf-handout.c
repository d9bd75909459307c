#include "documents/sf-handout.h"

#include "export/sf-captions.h"
#include "render/sf-flow.h"
#include "render/sf-prose.h"
#include "stage/sf-stage-views.h"

#include <glib/gi18n.h>

#define WIDTH SF_PAGE_ROOM.width
#define FONT_RESULT ((SfFont){ SF_INK_TEXT, SF_TEXT_NORMAL, TRUE })
#define GAP 6.0
#define SLIDE_GAP 26.0
#define VIEWS_HEIGHT 330.0
#define BOARD_HEIGHT 150.0
#define SMALL_BOARD_ROOM ((SfSize){ 380, 60 })
#define SMALL_BOARD_HEIGHT 42.0
/* A long note goes over the pages in pieces of this height. */
#define NOTE_PIECE 150.0
#define PRIVATE_PADDING 8.0

typedef struct {
  SfFlow *flow;
  GHashTable *legends; /* each is printed once */
} Handout;

static SfScene *
set_text (const char *text, SfFont font)
{
  SfScene *vbox = sf_vbox_new (WIDTH);

  sf_vbox_add_text (vbox, text, font, 0);
  return vbox;
}

/* Paper cannot be clicked, so it has the table and the tree of a slide that chose no views. */
static SfFindings *
find (SfSlide *slide, SfBudget *budget, GError **error)
{
  SfFindings *findings = sf_findings_new (slide, budget, error);
  g_autoptr (SfSlide) fuller = NULL;

  if (!findings || slide->kind != SF_SLIDE_POSITION || slide->mode != SF_MODE_EXPLORE ||
      slide->views || slide->asks || findings->failure || findings->views & SF_LARGE_VIEWS)
    return findings;

  fuller = sf_slide_copy (slide);
  fuller->views = findings->views | SF_VIEW_TABLE | SF_VIEW_TREE;
  sf_findings_free (findings);
  return sf_findings_new (fuller, budget, error);
}

/* Takes the findings to what is to be printed. */
static SfClick
choose_click (SfFindings *findings)
{
  SfClick click = { .hides = findings->failure || findings->slide->hide_answers };

  if (findings->stops) {
    click.step = g_array_index (findings->stops, guint32, findings->stops->len - 1);
    sf_solved_slide_seek (findings->solved, click.step);
  } else if (findings->questions && findings->questions->len > 0) {
    click.question = &g_array_index (findings->questions, SfSlideQuestion, 0);
    click.hides = TRUE;
  }
  findings->solved->slide->hide_answers = click.hides;
  return click;
}

/* The board stands here if it is small and other views need the room. Returns whether it does. */
static gboolean
add_head (Handout *self, SfFindings *findings, const SfClick *click, guint number)
{
  const SfSlide *slide = findings->slide;
  g_autoptr (SfScene) board = findings->views & SF_VIEW_BOARD && findings->views & SF_LARGE_VIEWS
                                  ? sf_stage_draw_small_board (findings, click, SMALL_BOARD_ROOM)
                                  : NULL;
  g_autoptr (SfScene) right =
      sf_vbox_new (board ? board->view.width * SMALL_BOARD_HEIGHT / board->view.height : 0);
  g_autoptr (SfScene) left = sf_vbox_new (WIDTH - right->view.width);
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, slide->title);
  g_autofree char *setting =
      sf_caption_setting (&slide->problem, !(findings->views & SF_VIEW_BOARD));
  SfScene *head = sf_vbox_new (WIDTH);

  sf_vbox_add_text (left, heading, SF_FONT_HEADING, 0);
  if (slide->kind != SF_SLIDE_TEXT)
    sf_vbox_add_text (left, setting, SF_FONT_CAPTION, 0);
  if (board)
    sf_vbox_add (right, board, 0);
  sf_vbox_add_pair (head, left, right, 0);
  sf_flow_add (self->flow, head, SLIDE_GAP, SF_JOINT_SECTION);
  return board != NULL;
}

static void
add_note (Handout *self, const SfSlide *slide)
{
  g_autoptr (GPtrArray) pieces = sf_prose_paginate (slide->note, !slide->plain_note, SF_FONT_BODY,
                                                    (SfSize){ WIDTH, NOTE_PIECE });

  for (guint i = 0; i < pieces->len; i++) {
    SfScene *piece = sf_vbox_new (WIDTH);

    sf_vbox_add (piece, ((SfProsePage *) pieces->pdata[i])->scene, 0);
    sf_flow_add (self->flow, piece, GAP, i > 0 ? SF_JOINT_LOOSE : SF_JOINT_FIRM);
  }
}

static void
add_figure (Handout *self, SfFindings *findings, const SfClick *click, SfViews views, double height)
{
  g_autoptr (SfScene) drawn =
      sf_stage_draw_views (findings, click, views, (SfSize){ WIDTH, height });
  SfRect band = sf_scene_find_band (drawn);
  SfScene *figure = sf_scene_new (band);

  sf_scene_place (figure, drawn, (SfPoint){ 0, -band.y }, 1);
  sf_flow_add_figure (self->flow, figure, GAP / 2, SF_JOINT_FIRM);
}

static void
add_views (Handout *self, SfFindings *findings, const SfClick *click, gboolean with_board)
{
  SfViews views = findings->views & SF_LARGE_VIEWS;

  if (with_board || findings->chart)
    add_figure (self, findings, click, SF_VIEW_BOARD,
                findings->chart ? VIEWS_HEIGHT : BOARD_HEIGHT);
  if (views)
    add_figure (self, findings, click, views, VIEWS_HEIGHT);

  for (SfViews view = SF_VIEW_TABLE; view <= SF_VIEW_CALLS; view <<= 1) {
    char *legend =
        views & view ? sf_caption_legend (findings->solved, sf_findings_get_figure (findings, view))
                     : NULL;

    /* A tree's lines are sentences, and can run on. A table's caption is not. */
    if (legend && view != SF_VIEW_TABLE)
      g_strdelimit (legend, "\n", ' ');
    if (legend && g_hash_table_add (self->legends, legend))
      sf_flow_add (self->flow, set_text (legend, SF_FONT_CAPTION), 2, SF_JOINT_FIRM);
  }
}

/* The choices are left open, to be answered by hand. */
static void
add_questions (Handout *self, const GArray *questions)
{
  for (guint i = 0; i < questions->len; i++) {
    const SfSlideQuestion *question = &g_array_index (questions, SfSlideQuestion, i);
    SfScene *vbox = set_text (question->prompt.text, FONT_RESULT);
    g_autoptr (GString) choices = g_string_new (NULL);

    for (guint k = 0; k < question->n_answers; k++)
      g_string_append_printf (choices, "○ %s\u2003\u2003", question->answers[k].label.text);
    g_string_replace (choices, " ", "\u00a0", 0);
    sf_vbox_add_text (vbox, choices->str, SF_FONT_BODY, 2);
    sf_flow_add (self->flow, vbox, GAP, SF_JOINT_FIRM);
  }
}

/* A slide that cannot be solved says why, and does not cost the rest of the lesson. */
static char *
explain (const SfFindings *findings, const SfClick *click)
{
  const SfSolvedSlide *solved = findings->solved;
  gboolean has_cell = findings->views & SF_VIEW_TABLE && !sf_slide_shows_nim_sum (findings->slide);

  if (findings->failure)
    return g_strdup (findings->failure);
  if (findings->chart)
    return g_strdup (sf_growth_chart_get_counts (findings->chart));
  if (findings->stops)
    return sf_caption_explanation (solved, SF_FIGURE_BOARD);
  if (findings->slide->mode == SF_MODE_PLAY)
    return g_strdup (findings->verdict);
  if (click->hides)
    return NULL;
  return g_strjoin ("\n", findings->views & SF_VIEW_RESULT ? findings->verdict : "",
                    has_cell ? solved->explanation.formula : NULL, NULL);
}

static void
add_private_note (Handout *self, const char *note)
{
  g_autoptr (GPtrArray) pieces = sf_prose_paginate (
      note, FALSE, SF_FONT_BODY, (SfSize){ WIDTH - 2 * PRIVATE_PADDING, NOTE_PIECE });

  for (guint i = 0; i < pieces->len; i++) {
    g_autoptr (SfScene) words = sf_vbox_new (WIDTH - 2 * PRIVATE_PADDING);
    SfScene *box;

    if (i == 0)
      sf_vbox_add_text (words, _ ("Private note"), (SfFont){ SF_INK_DIM, SF_TEXT_SMALL, TRUE }, 0);
    sf_vbox_add (words, ((SfProsePage *) pieces->pdata[i])->scene, 0);
    box = sf_scene_new ((SfRect){ 0, 0, WIDTH, words->view.height + PRIVATE_PADDING * 1.5 });
    sf_scene_add_box (box, box->view, 6, (SfPen){ SF_INK_SHADE });
    sf_scene_place (box, words, (SfPoint){ PRIVATE_PADDING, PRIVATE_PADDING * 0.7 }, 1);
    sf_flow_add (self->flow, box, GAP, SF_JOINT_LOOSE);
  }
}

static void
add_slide (Handout *self, SfFindings *findings, guint number)
{
  SfClick click = choose_click (findings);
  gboolean has_shown_board = add_head (self, findings, &click, number);

  if (findings->slide->kind != SF_SLIDE_TEXT) {
    g_autofree char *explanation = explain (findings, &click);

    add_views (self, findings, &click, findings->views & SF_VIEW_BOARD && !has_shown_board);
    if (explanation)
      sf_flow_add (
          self->flow,
          set_text (g_strstrip (explanation), findings->stops ? SF_FONT_CAPTION : FONT_RESULT), GAP,
          SF_JOINT_FIRM);
  }
  if (click.question)
    add_questions (self, findings->questions);
  if (!*findings->slide->note && !click.hides && findings->views & SF_VIEW_RESULT)
    sf_flow_add (self->flow, set_text (findings->summary, SF_FONT_BODY), 0, SF_JOINT_FIRM);
  add_note (self, findings->slide);
  add_private_note (self, findings->slide->private_note);
}

GPtrArray *
sf_handout_draw (const SfDeck *deck, SfPaper paper, SfBudget *budget, GError **error)
{
  g_autoptr (SfFlow) flow = sf_flow_new ();
  g_autoptr (GHashTable) legends = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SfPages) pages = sf_pages_new (paper, FALSE);

  sf_flow_add (flow, set_text (deck->title, SF_FONT_TITLE), 0, SF_JOINT_FIRM);
  for (guint i = 0; i < deck->slides->len; i++) {
    g_autoptr (SfFindings) findings = find (sf_deck_get_slide (deck, i), budget, error);

    if (!findings)
      return NULL;
    sf_budget_set_fraction (budget, (double) i / deck->slides->len);
    add_slide (&(Handout){ flow, legends }, findings, i + 1);
  }
  sf_flow_pour (flow, pages, deck->title);
  return sf_pages_draw (pages, TRUE);
}

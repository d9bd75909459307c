#include "stage/sf-stage.h"

#include "export/sf-captions.h"
#include "render/sf-compose.h"
#include "render/sf-prose.h"
#include "scene/sf-nim-sum-figure.h"
#include "stage/sf-press.h"
#include "stage/sf-stage-views.h"

#include <math.h>

/* A picture of another shape has empty bands. */
#define NARROWEST (SF_STAGE_HEIGHT * 5 / 4)
#define WIDEST (SF_STAGE_HEIGHT * 2)
#define MARGIN 22.0
#define TOP 12.0
#define FOOT 13.0
#define GAP 6.0
#define BAR_HEIGHT 3.5
#define TITLE_SIZE 24
#define TEXT_TITLE_SIZE 29
#define COVER_TITLE_SIZE 36
#define SMALL_BOARD_HEIGHT 60.0
#define NARROWEST_HEAD 200.0
#define LOWEST_BODY 80.0
/* A share of the width. */
#define BOARD_BESIDE_TITLE 0.46
/* Of the height that a slide of text leaves empty. */
#define ABOVE_TEXT 0.25

typedef enum {
  BOARD_ABSENT, /* the line under the title quotes the position */
  BOARD_IN_HEAD,
  BOARD_UNDER_HEAD,
  BOARD_IN_BODY,
} BoardPlace;

struct SfStage {
  SfFindings *findings;

  /* For the last width. Nothing moves from one click to the next. */
  double width;
  BoardPlace board_place;
  SfScene *head;
  SfRect body;
  double foot_height;
  GArray *clicks;
};

SfStage *
sf_stage_new (SfSlide *slide, SfBudget *budget, GError **error)
{
  SfFindings *findings = sf_findings_new (slide, budget, error);

  return findings ? g_memdup2 (&(SfStage){ findings }, sizeof (SfStage)) : NULL;
}

static void
clear_layout (SfStage *self)
{
  g_clear_pointer (&self->head, sf_scene_free);
  g_clear_pointer (&self->clicks, g_array_unref);
}

void
sf_stage_free (SfStage *self)
{
  clear_layout (self);
  sf_findings_free (self->findings);
  g_free (self);
}

SfSlide *
sf_stage_get_slide (SfStage *self)
{
  return self->findings->slide;
}

SfFindings *
sf_stage_get_findings (SfStage *self)
{
  return self->findings;
}

static SfViews
get_large_views (const SfStage *self)
{
  return self->findings->views & SF_LARGE_VIEWS;
}

static SfSize
get_small_board_room (const SfStage *self, BoardPlace place)
{
  double width = self->width - 2 * MARGIN;
  double title =
      sf_prose_measure (self->findings->slide->title, (SfFont){ .size = TITLE_SIZE, .bold = TRUE });

  if (place == BOARD_IN_HEAD)
    width =
        CLAMP (width - title - SF_COLUMN_GAP, width * BOARD_BESIDE_TITLE, width - NARROWEST_HEAD);
  return (SfSize){ width, SMALL_BOARD_HEIGHT };
}

static gboolean
table_leaves_room (const SfStage *self)
{
  const SfSolvedSlide *solved = self->findings->solved;
  SfSize room = { (self->width - 2 * MARGIN) * (1 - SF_BOARD_BESIDE_VIEW) - SF_COLUMN_GAP,
                  SF_STAGE_HEIGHT / 2 };
  SfNimSumFigure sum = { 0 };

  if (!sf_slide_shows_nim_sum (solved->slide))
    return solved->table->style == SF_TABLE_PLAIN;
  sf_nim_sum_figure_fit (&sum, &solved->nim_sum, room, 1);
  return !sum.stacked && sum.size.width <= room.width;
}

/* Sets the place, and returns the width that the board takes from the title. A tree needs all the
 * room that there is. */
static double
place_board (SfStage *self)
{
  SfViews views = get_large_views (self);
  gboolean has_tree = views & (SF_VIEW_TREE | SF_VIEW_CALLS);

  self->board_place = self->findings->views & SF_VIEW_BOARD ? BOARD_IN_BODY : BOARD_ABSENT;
  if (!views || self->board_place == BOARD_ABSENT || self->findings->slide->mode == SF_MODE_PLAY)
    return 0;

  for (BoardPlace place = BOARD_IN_HEAD; place <= (has_tree ? BOARD_IN_HEAD : BOARD_UNDER_HEAD);
       place++) {
    g_autoptr (SfScene) board = sf_stage_draw_small_board (
        self->findings, &(SfClick){ .hides = TRUE }, get_small_board_room (self, place));

    if (board) {
      self->board_place = place;
      return place == BOARD_IN_HEAD ? board->view.width + SF_COLUMN_GAP : 0;
    }
  }
  if (views != SF_VIEW_TABLE || !table_leaves_room (self))
    self->board_place = BOARD_ABSENT;
  return 0;
}

/* The title takes one line if it can, at a size that is still a title's. */
static SfScene *
set_head (const SfStage *self, double width)
{
  const SfSlide *slide = self->findings->slide;
  gboolean is_cover = slide->kind == SF_SLIDE_TEXT && !*slide->note;
  g_autofree char *title = g_strdelimit (g_strdup (slide->title), "\n\r", ' ');
  SfFont font = { SF_INK_TEXT,
                  is_cover                       ? COVER_TITLE_SIZE
                  : slide->kind == SF_SLIDE_TEXT ? TEXT_TITLE_SIZE
                                                 : TITLE_SIZE,
                  TRUE };
  double natural = sf_prose_measure (title, font) + 2;
  SfScene *head;

  if (!is_cover && natural > width)
    font.size = MAX (font.size * width / natural, SF_STAGE_TEXT + 2);
  head = sf_prose_set (title, font, width);
  if (slide->kind != SF_SLIDE_TEXT) {
    g_autofree char *setting =
        sf_caption_setting (&slide->problem, self->board_place == BOARD_ABSENT);
    g_autoptr (SfScene) line =
        sf_prose_set (setting, (SfFont){ SF_INK_DIM, SF_STAGE_SMALL }, width);

    sf_vbox_add (head, line, 0);
  }
  return head;
}

static SfScene *
draw_foot (const SfStage *self, const SfClick *click)
{
  SfScene *foot = sf_vbox_new (self->body.width);

  sf_vbox_add (foot, click->headline_scene, 0);
  if (click->question) {
    g_autoptr (SfScene) answers =
        sf_stage_draw_answers (self->findings->slide, click, self->body.width);

    sf_stage_place (foot, answers, (SfPoint){ 0, foot->view.height + GAP / 2 }, 1);
    foot->view.height += answers->view.height + 1.5 * GAP;
  }
  sf_vbox_add (foot, click->words_scene, 0);
  return foot;
}

static void
lay_out (SfStage *self, SfSize size)
{
  double width =
      CLAMP (round (SF_STAGE_HEIGHT * size.width / MAX (size.height, 1)), NARROWEST, WIDEST);
  double top;

  if (self->clicks && width == self->width)
    return;

  clear_layout (self);
  self->width = width;
  self->head = set_head (self, width - 2 * MARGIN - place_board (self));
  top = TOP + self->head->view.height;
  if (self->board_place == BOARD_IN_HEAD)
    top = MAX (top, SMALL_BOARD_HEIGHT + TOP / 2 - GAP);
  if (self->board_place == BOARD_UNDER_HEAD)
    top += SMALL_BOARD_HEIGHT - GAP;
  top += self->findings->slide->kind == SF_SLIDE_TEXT ? 2 * GAP : GAP;

  self->body = (SfRect){ MARGIN, top, width - 2 * MARGIN, SF_STAGE_HEIGHT - FOOT - top };
  self->clicks = sf_script_write (self->findings, (SfSize){ self->body.width, self->body.height });
  self->foot_height = 0;
  for (guint i = 0; i < self->clicks->len; i++) {
    g_autoptr (SfScene) foot = draw_foot (self, &g_array_index (self->clicks, SfClick, i));

    self->foot_height = MAX (self->foot_height, foot->view.height);
  }
  self->body.height = MAX (self->body.height - self->foot_height - GAP,
                           self->findings->slide->kind == SF_SLIDE_TEXT ? 0 : LOWEST_BODY);
}

static const SfClick *
get_click (SfStage *self, SfSize size, guint *click)
{
  lay_out (self, size);
  *click = MIN (*click, self->clicks->len - 1);
  return &g_array_index (self->clicks, SfClick, *click);
}

const SfClick *
sf_stage_seek (SfStage *self, SfSize size, guint click)
{
  const SfClick *found = get_click (self, size, &click);

  if (self->findings->stops)
    sf_solved_slide_seek (self->findings->solved, found->step);
  return found;
}

guint
sf_stage_count_clicks (SfStage *self, SfSize size)
{
  lay_out (self, size);
  return self->clicks->len;
}

guint32
sf_stage_get_step (SfStage *self, SfSize size, guint click)
{
  return get_click (self, size, &click)->step;
}

guint
sf_stage_find_reveal (SfStage *self, SfSize size, guint click)
{
  get_click (self, size, &click);
  for (guint later = click + 1; later < self->clicks->len; later++) {
    if (g_array_index (self->clicks, SfClick, later).reveals)
      return later;
  }
  return click;
}

static void
draw_body (SfStage *self, const SfClick *click, SfScene *scene)
{
  SfRect body = self->body;
  g_autoptr (SfScene) views = sf_stage_draw_views (
      self->findings, click,
      get_large_views (self) |
          (self->board_place == BOARD_IN_BODY || self->findings->chart ? SF_VIEW_BOARD : 0),
      (SfSize){ body.width, body.height });

  sf_stage_place (scene, views,
                  (SfPoint){ body.x, body.y + (body.height - views->view.height) / 2 }, 1);
}

static void
draw_small_board (SfStage *self, const SfClick *click, SfScene *scene)
{
  g_autoptr (SfScene) board = sf_stage_draw_small_board (
      self->findings, click, get_small_board_room (self, self->board_place));

  if (board && self->board_place == BOARD_IN_HEAD)
    sf_stage_place (scene, board, (SfPoint){ self->width - MARGIN - board->view.width, TOP / 2 },
                    1);
  else if (board)
    sf_stage_place (
        scene, board,
        (SfPoint){ (self->width - board->view.width) / 2, TOP + self->head->view.height }, 1);
}

/* At the height of the stage. */
static SfScene *
draw_click (SfStage *self, const SfClick *click)
{
  const SfSlide *slide = self->findings->slide;
  SfScene *scene = sf_scene_new ((SfRect){ 0, 0, self->width, SF_STAGE_HEIGHT });
  g_autoptr (SfScene) foot = draw_foot (self, click);
  gboolean is_text = slide->kind == SF_SLIDE_TEXT;

  sf_scene_place (scene, self->head,
                  (SfPoint){ MARGIN, is_text && !*slide->note
                                         ? (SF_STAGE_HEIGHT - self->head->view.height) / 2
                                         : TOP },
                  1);
  if (self->board_place == BOARD_IN_HEAD || self->board_place == BOARD_UNDER_HEAD)
    draw_small_board (self, click, scene);
  draw_body (self, click, scene);
  sf_stage_place (scene, foot,
                  (SfPoint){ MARGIN, is_text ? self->body.y + self->body.height * ABOVE_TEXT
                                             : SF_STAGE_HEIGHT - FOOT - self->foot_height },
                  1);
  if (click->continues)
    sf_node_draw_ellipsis (scene,
                           (SfPoint){ self->width - MARGIN + 4, SF_STAGE_HEIGHT - FOOT + 2 });
  return scene;
}

SfScene *
sf_stage_draw (SfStage *self, SfSize size, guint click, double progress)
{
  g_autoptr (SfScene) drawn = draw_click (self, sf_stage_seek (self, size, click));
  SfScene *scene = sf_scene_new ((SfRect){ 0, 0, size.width, size.height });
  double scale = MIN (size.width / self->width, size.height / SF_STAGE_HEIGHT);
  SfRect bar = { 0, size.height - BAR_HEIGHT * scale, size.width, BAR_HEIGHT * scale };

  /* The width was rounded, which must not cost the text any of its size. */
  if (size.width >= (self->width - 0.5) * size.height / SF_STAGE_HEIGHT)
    scale = size.height / SF_STAGE_HEIGHT;
  sf_stage_place (scene, drawn,
                  (SfPoint){ (size.width - self->width * scale) / 2,
                             (size.height - SF_STAGE_HEIGHT * scale) / 2 },
                  scale);
  if (progress > 0) {
    sf_scene_add_box (scene, bar, 0, (SfPen){ SF_INK_RULE });
    bar.width *= MIN (progress, 1);
    sf_scene_add_box (scene, bar, 0, (SfPen){ SF_INK_ONE });
  }
  sf_strokes_draw (self->findings->slide->strokes, MIN (click, self->clicks->len - 1), scene);
  return scene;
}

SfSlide *
sf_stage_press (SfStage *self, SfSize size, SfHit hit, guint *click)
{
  const SfClick *shown = get_click (self, size, click);
  SfSlide *slide = sf_press (self->findings, shown, hit);

  if (!slide || hit.figure == SF_VIEW_TREE)
    return slide;

  if (shown->question && !shown->answered)
    *click = sf_stage_find_reveal (self, size, *click);
  while (shown->answered && !g_array_index (self->clicks, SfClick, *click).reveals)
    --*click;
  if (slide->mode == SF_MODE_STEP)
    *click = 0;
  return slide;
}

gboolean
sf_bookmark_turn (SfBookmark *self, gboolean forwards, guint n_clicks, guint n_slides)
{
  guint click = MIN (self->click, n_clicks - 1);

  if (forwards ? click + 1 < n_clicks : click > 0)
    self->click = forwards ? click + 1 : click - 1;
  else if (forwards ? self->slide + 1 < n_slides : self->slide > 0)
    *self = forwards ? (SfBookmark){ self->slide + 1, 0 }
                     : (SfBookmark){ self->slide - 1, SF_LAST_CLICK };
  else
    return FALSE;
  return TRUE;
}

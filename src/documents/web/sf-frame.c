#include "documents/web/sf-frame.h"

#include "export/sf-captions.h"
#include "render/sf-compose.h"
#include "render/sf-markdown.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"
#include "stage/sf-press.h"
#include "stage/sf-stage-views.h"

#include <glib/gi18n.h>

/* On a phone that is 360 pixels wide, this makes the stage's least text about 10 pixels high. */
#define NARROW_ROOM ((SfSize){ 420, 330 })
#define WIDE_ROOM ((SfSize){ 660, 280 })
#define NARROW_BOARD_HEIGHT 250.0
#define NARROW_BOARD_BESIDE_VIEWS 110.0
#define LONGEST_SPOKEN_POSITION 200

typedef struct {
  GString *html;
  SfFindings *findings;
  const SfClick *click;
  const SfLink *links;
  guint n_links;
} Writer;

void
sf_html_add_text (GString *html, const char *text)
{
  g_autofree char *clean = sf_text_clean (text);
  g_autofree char *escaped = g_markup_escape_text (clean, -1);

  g_string_append (html, escaped);
}

/* Nothing for no text. `tag` may have attributes. */
static void
add_element (GString *html, const char *tag, const char *text)
{
  if (!text || !*text)
    return;
  g_string_append_printf (html, "<%s dir=auto>", tag);
  sf_html_add_text (html, text);
  g_string_append_printf (html, "</%.*s>\n", (int) strcspn (tag, " "), tag);
}

static void
add_runs (GString *html, const SfTextBlock *block)
{
  static const struct {
    SfStyle style;
    const char *tag;
  } tags[] = { { SF_STYLE_BOLD, "strong" },
               { SF_STYLE_MONOSPACE, "code" },
               { SF_STYLE_ACCENT, "em" },
               { SF_STYLE_DIM, "i" } };
  const char *styles = block->styles->str;

  for (gsize from = 0, to = 0; from < block->text->len; from = to) {
    g_autofree char *run = NULL;

    while (to < block->text->len && styles[to] == styles[from])
      to++;
    run = g_strndup (block->text->str + from, to - from);
    for (gsize i = 0; i < G_N_ELEMENTS (tags); i++) {
      if (styles[from] & tags[i].style)
        g_string_append_printf (html, "<%s>", tags[i].tag);
    }
    sf_html_add_text (html, run);
    for (gsize i = G_N_ELEMENTS (tags); i-- > 0;) {
      if (styles[from] & tags[i].style)
        g_string_append_printf (html, "</%s>", tags[i].tag);
    }
  }
}

static void
add_words (GString *html, const GPtrArray *blocks)
{
  for (guint i = 0; i < blocks->len; i++) {
    const SfTextBlock *block = blocks->pdata[i];
    gboolean is_joined = i + 1 < blocks->len && ((SfTextBlock *) blocks->pdata[i + 1])->joins;
    const char *tag = block->kind == SF_BLOCK_CODE      ? "pre"
                      : block->kind == SF_BLOCK_HEADING ? "h2"
                                                        : "p";

    if (i == 0 || !block->joins)
      g_string_append_printf (html, "<%s dir=auto style=--depth:%u>", tag, block->depth);
    if (*block->marker)
      g_string_append_printf (html, "<span class=marker>%s </span>", block->marker);
    add_runs (html, block);
    if (!is_joined)
      g_string_append_printf (html, "</%s>", tag);
    g_string_append_c (html, '\n');
  }
}

/* The stage itself says what a press means. */
static const SfLink *
find_link (const Writer *self, SfHit hit)
{
  g_autoptr (SfSlide) slide =
      self->n_links > 0 && (hit.figure == SF_VIEW_BOARD || hit.figure == SF_FIGURE_ANSWERS)
          ? sf_press (self->findings, self->click, hit)
          : NULL;

  if (slide && self->click->question)
    return &self->links[slide->choice];
  for (guint i = 0; slide && i < self->n_links; i++) {
    if (sf_move_equal (self->links[i].move, slide->played->moves[slide->played->length - 1]))
      return &self->links[i];
  }
  return NULL;
}

/* An answer is a button. A place on the board is for the pointer, as its move has a button too. */
static void
add_hits (const Writer *self, const SfScene *scene)
{
  for (guint i = 0; i < scene->hits->len; i++) {
    const SfHit *hit = &g_array_index (scene->hits, SfHit, i);
    const SfLink *link = find_link (self, *hit);

    if (!link)
      continue;
    g_string_append_printf (
        self->html, "<rect x=%s y=%s width=%s height=%s rx=8 %s\ndata-go=%u>\n<title>",
        sf_decimal (hit->box.x).text, sf_decimal (hit->box.y).text,
        sf_decimal (hit->box.width).text, sf_decimal (hit->box.height).text,
        hit->figure == SF_FIGURE_ANSWERS ? "role=button tabindex=0" : "aria-hidden=true",
        link->frame);
    sf_html_add_text (self->html, link->label.text);
    g_string_append (self->html, "</title></rect>\n");
  }
}

/* Goes on from the tag's other attributes. */
static void
add_picture (const Writer *self, const SfScene *scene, SfRect view)
{
  g_string_append_printf (self->html,
                          " viewBox='0 %s %s %s' style=--width:%s><g aria-hidden=true>\n",
                          sf_decimal (view.y).text, sf_decimal (view.width).text,
                          sf_decimal (view.height).text, sf_decimal (view.width).text);
  sf_svg_add_shapes (self->html, scene, SF_SVG_IN_PAGE);
  g_string_append (self->html, "</g>\n");
  add_hits (self, scene);
  g_string_append (self->html, "</svg>\n");
}

/* Not every board has its cells as text. */
static char *
describe_view (const Writer *self, SfViews view, const SfScene *scene)
{
  const SfProblem *problem = &self->findings->slide->problem;
  g_autoptr (SfPosition) left = NULL;

  if (view != SF_VIEW_BOARD || self->findings->chart ||
      problem->position->length > LONGEST_SPOKEN_POSITION)
    return sf_scene_describe (scene);
  left = sf_problem_get_position_after (problem,
                                        sf_solved_slide_get_variation (self->findings->solved));
  return sf_position_format (left);
}

static guint
count_texts (const SfScene *scene)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    count += g_array_index (scene->shapes, SfShape, i).kind == SF_SHAPE_TEXT;
  return count;
}

/* A view that would have to leave something out stays wide, and is scrolled sideways. */
static SfScene *
draw_narrow (const Writer *self, SfViews view)
{
  SfFindings *findings = self->findings;
  SfSize room = NARROW_ROOM;
  g_autoptr (SfScene) narrow = NULL;
  g_autoptr (SfScene) wide = NULL;

  if (view == SF_VIEW_BOARD && !findings->chart)
    room.height =
        findings->views & SF_LARGE_VIEWS ? NARROW_BOARD_BESIDE_VIEWS : NARROW_BOARD_HEIGHT;
  narrow = sf_stage_draw_view (findings, self->click, view, room, FALSE);
  if (view != SF_VIEW_BOARD && view != SF_VIEW_CODE)
    wide = sf_stage_draw_view (findings, self->click, view, WIDE_ROOM, TRUE);
  return wide && count_texts (wide) > count_texts (narrow) ? g_steal_pointer (&wide)
                                                           : g_steal_pointer (&narrow);
}

static void
add_view (const Writer *self, SfViews view)
{
  SfFindings *findings = self->findings;
  g_autoptr (SfScene) scene = draw_narrow (self, view);
  g_autofree char *description = describe_view (self, view, scene);

  g_string_append (self->html, "<figure><svg role=img aria-label=\"");
  sf_html_add_text (self->html,
                    view == SF_VIEW_CODE
                        ? _ ("Algorithm")
                        : sf_figure_kind_get_label (sf_findings_get_figure (findings, view)));
  g_string_append_c (self->html, '\n');
  sf_html_add_text (self->html, description);
  g_string_append (self->html, "\"\n");
  add_picture (self, scene, sf_scene_find_band (scene));
  g_string_append (self->html, "</figure>\n");
}

static void
add_button (GString *html, const SfLink *link, const char *attributes, const char *sign)
{
  g_string_append_printf (html, "<button data-go=%u\n%s>%s", link->frame, attributes, sign);
  sf_html_add_text (html, link->label.text);
  g_string_append (html, "</button>\n");
}

static void
add_answers (const Writer *self)
{
  const SfSlide *slide = self->findings->slide;
  const SfSlideQuestion *question = self->click->question;

  g_string_append (self->html, "<div class=answers>\n");
  for (guint i = 0; i < self->n_links; i++) {
    gboolean is_right = self->click->answered && question->answers[i].right;
    gboolean is_wrong = self->click->answered && !is_right && slide->answered == question->ask &&
                        slide->choice == i;

    add_button (self->html, &self->links[i],
                is_right   ? "class=right"
                : is_wrong ? "class=wrong"
                           : "",
                is_right   ? "✓ "
                : is_wrong ? "✕ "
                           : "");
  }
  g_string_append (self->html, "</div>\n");
}

static void
add_reading (const Writer *self)
{
  static const SfViews order[] = { SF_VIEW_BOARD, SF_VIEW_CODE, SF_VIEW_TREE, SF_VIEW_CALLS,
                                   SF_VIEW_TABLE };
  const SfSlide *slide = self->findings->slide;
  const SfClick *click = self->click;
  SfViews views = self->findings->chart ? SF_VIEW_BOARD : self->findings->views;
  g_autofree char *setting =
      sf_caption_setting (&slide->problem, !(self->findings->views & SF_VIEW_BOARD));
  g_autoptr (GString) headline = g_string_new (click->headline);

  g_string_replace (headline, SF_WIDE_SPACE, "\n", 0);
  g_string_append (self->html, "<div class=reading>\n");
  add_element (self->html, "h1", slide->title);
  add_element (self->html, "p class=setting", slide->kind == SF_SLIDE_TEXT ? NULL : setting);
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    if (views & order[i])
      add_view (self, order[i]);
  }
  g_string_append (self->html, "<div class=words>\n");
  add_element (
      self->html,
      sf_phrase ("p class=headline style=color:var(--%s)", sf_ink_get_name (click->ink)).text,
      headline->str);
  add_element (self->html, "p class=formula", click->formula);
  if (click->question)
    add_answers (self);
  add_words (self->html, click->words);
  g_string_append (self->html, "</div></div>\n");
}

char *
sf_frame_write (SfStage *stage, guint click, const GArray *links, const char *remark)
{
  g_autoptr (SfScene) scene = sf_stage_draw (stage, SF_STAGE_SIZE, click, 0);
  Writer self = { g_string_new (NULL), sf_stage_get_findings (stage),
                  sf_stage_seek (stage, SF_STAGE_SIZE, click),
                  links ? (SfLink *) links->data : NULL, links ? links->len : 0 };
  const char *private_note = self.findings->slide->private_note;

  add_reading (&self);
  g_string_append (self.html, "<svg class=stage");
  add_picture (&self, scene, scene->view);

  if (self.n_links > 0 && !self.click->question) {
    add_element (self.html, "p class=remark",
                 self.findings->is_over ? NULL
                                        : _ ("Make your move on the board, or choose it here:"));
    g_string_append (self.html, "<div class=moves>\n");
    for (guint i = 0; i < self.n_links; i++)
      add_button (self.html, &self.links[i], "", "");
    g_string_append (self.html, "</div>\n");
  }
  if (self.findings->stops) {
    g_autofree char *step = sf_caption_step (self.findings->solved);

    add_element (self.html, "p class=step hidden", step);
  }
  add_element (self.html, "p class=remark", remark);
  if (*private_note) {
    g_string_append (self.html, "<aside>");
    add_element (self.html, "h2", _ ("Private note"));
    add_element (self.html, "p", private_note);
    g_string_append (self.html, "</aside>\n");
  }
  return g_string_free (self.html, FALSE);
}

#include "documents/web/sf-frames.h"

#include "base/sf-number.h"
#include "documents/web/sf-fragments.h"
#include "documents/web/sf-frame.h"
#include "documents/web/sf-match-graph.h"
#include "stage/sf-stops.h"

#include <glib/gi18n.h>

/* Once a page has this many, it stores no further replay or match. */
#define ENOUGH_FRAMES 20000
#define NONE G_MAXUINT

/* As `Frame` in page.js. */
typedef struct {
  guint markup;
  guint click;
  guint more;
  guint step;
} Frame;

typedef struct {
  SfBudget *budget;
  GPtrArray *remarks;
  SfFragments *fragments;
  GArray *frames;
  JsonArray *clicks;
  char *opening; /* the HTML of frame 0 */

  /* The slide at hand. Its own clicks are the frames from `first_frame` on. */
  guint number;
  SfStage *stage;
  guint n_clicks;
  guint first_frame;
  guint first_click;
  JsonArray *steps;
  char *remark;
} Collector;

static Frame *
get_frame (const Collector *self, guint frame)
{
  return &g_array_index (self->frames, Frame, frame);
}

/* Frames link to later ones, so they get their numbers before their markup. Going on from these
 * leads to what follows the slide's `click`. */
static guint
reserve (Collector *self, guint count, guint click)
{
  for (guint i = 0; i < count; i++)
    g_array_append_vals (self->frames, &(Frame){ 0, self->first_click + click, NONE, NONE }, 1);
  return self->frames->len - count;
}

static void
draw (Collector *self, guint frame, SfStage *stage, guint click, const GArray *links)
{
  g_autofree char *html = sf_frame_write (stage, click, links, self->remark);

  get_frame (self, frame)->markup = sf_fragments_add (self->fragments, html);
  if (frame == 0)
    self->opening = g_steal_pointer (&html);
}

/* Draws a click, and those that its words continue on. Returns the click after them. */
static guint
draw_pages (Collector *self, guint frame, SfStage *stage, guint click, const GArray *links)
{
  for (;; click++) {
    Frame page = *get_frame (self, frame);

    draw (self, frame, stage, click, links);
    if (!sf_stage_seek (stage, SF_STAGE_SIZE, click)->continues)
      return click + 1;
    get_frame (self, frame)->more = self->frames->len;
    frame = self->frames->len;
    g_array_append_val (self->frames, page);
  }
}

static void
draw_own_clicks (Collector *self, guint start, guint end, const GArray *links)
{
  for (guint click = start; click < end; click++)
    draw (self, self->first_frame + click, self->stage, click, links);
}

/* Takes over a sentence for the slide's frames, and for whoever exports. */
static void
set_remark (Collector *self, char *remark)
{
  self->remark = remark;
  /* Translators: the number of a slide, and a sentence about it. */
  g_ptr_array_add (self->remarks, g_strdup_printf (_ ("Slide %u: %s"), self->number, remark));
}

static GArray *
links_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SfLink));
}

/* Of the question that is asked from click `start` on. Returns the click after it, or 0. */
static guint
add_answers (Collector *self, guint start, GError **error)
{
  const SfSlideQuestion *question = sf_stage_seek (self->stage, SF_STAGE_SIZE, start)->question;
  guint reveal = sf_stage_find_reveal (self->stage, SF_STAGE_SIZE, start);
  g_autoptr (GArray) links = links_new ();
  guint end = reveal + 1;

  while (sf_stage_seek (self->stage, SF_STAGE_SIZE, end - 1)->continues)
    end++;
  for (guint i = 0; i < question->n_answers; i++)
    g_array_append_vals (links, &(SfLink){ question->answers[i].label, reserve (self, 1, end - 1) },
                         1);
  draw_own_clicks (self, start, end, links);

  for (guint i = 0; i < question->n_answers; i++) {
    g_autoptr (SfSlide) slide = sf_slide_copy (sf_stage_get_slide (self->stage));
    g_autoptr (SfStage) stage = NULL;

    slide->answered = question->ask;
    slide->choice = i;
    stage = sf_stage_new (slide, self->budget, error);
    if (!stage)
      return 0;
    draw_pages (self, g_array_index (links, SfLink, i).frame, stage, reveal, links);
  }
  return end;
}

static gboolean
add_questions (Collector *self, GError **error)
{
  for (guint click = 0; click < self->n_clicks;) {
    click = add_answers (self, click, error);
    if (click == 0)
      return FALSE;
  }
  return TRUE;
}

/* Node 0 is the slide's own last click, and node 1 the frame `second`. */
static GArray *
link_moves (const Collector *self, const SfMatchNode *node, guint second, gboolean is_start)
{
  g_autoptr (SfState) state =
      sf_state_new (&sf_stage_get_slide (self->stage)->problem, node->played);
  GArray *links = links_new ();

  for (guint i = 0; i < node->edges->len; i++) {
    const SfMatchEdge *edge = &g_array_index (node->edges, SfMatchEdge, i);
    SfLink link = { sf_state_name_move (state, edge->move, SF_WORDS_FULL), second + edge->node - 1,
                    edge->move };

    g_array_append_val (links, link);
  }
  if (links->len == 0 && !is_start)
    g_array_append_vals (
        links,
        &(SfLink){ sf_phrase ("%s", _ ("Play Again")), self->first_frame + self->n_clicks - 1 }, 1);
  return links;
}

static gboolean
add_match (Collector *self, GError **error)
{
  g_autoptr (GArray) nodes = self->frames->len < ENOUGH_FRAMES
                                 ? sf_match_graph_new (sf_stage_get_findings (self->stage))
                                 : NULL;
  guint second = reserve (self, nodes ? nodes->len - 1 : 0, self->n_clicks - 1);

  if (!nodes) {
    set_remark (self,
                g_strdup (_ ("This match is too large for a web page. Stoneflip can play it.")));
    draw_own_clicks (self, 0, self->n_clicks, NULL);
  }
  for (guint i = 0; nodes && i < nodes->len; i++) {
    const SfMatchNode *node = &g_array_index (nodes, SfMatchNode, i);
    g_autoptr (GArray) links = link_moves (self, node, second, i == 0);
    g_autoptr (SfSlide) slide = NULL;
    g_autoptr (SfStage) stage = NULL;

    if (i == 0) {
      draw_own_clicks (self, 0, self->n_clicks, links);
      continue;
    }
    slide = sf_slide_copy (sf_stage_get_slide (self->stage));
    sf_variation_free (slide->played);
    slide->played = sf_variation_copy (node->played);
    g_clear_pointer (&slide->strokes, g_ptr_array_unref);
    stage = sf_stage_new (slide, self->budget, error);
    if (!stage)
      return FALSE;
    draw (self, second + i - 1, stage, SF_LAST_CLICK, links);
  }
  return TRUE;
}

static guint32
get_own_step (const Collector *self, guint click)
{
  return click < self->n_clicks ? sf_stage_get_step (self->stage, SF_STAGE_SIZE, click) : NONE;
}

/* The slider goes over the steps of `all`, which may be NULL, and the slide's own stops. Where a
 * step is both, it shows the slide's own click. */
static void
merge_steps (Collector *self, SfStage *all)
{
  guint n_others = all ? sf_stage_count_clicks (all, SF_STAGE_SIZE) : 0;

  for (guint own = 0, other = 0; own < self->n_clicks || other < n_others;) {
    guint32 step = other < n_others ? sf_stage_get_step (all, SF_STAGE_SIZE, other) : NONE;
    guint place = json_array_get_length (self->steps);

    if (step < get_own_step (self, own)) {
      guint frame = reserve (self, 1, own - 1);

      get_frame (self, frame)->step = place;
      json_array_add_int_element (self->steps, frame);
      draw_pages (self, frame, all, other, NULL);
    } else {
      step = get_own_step (self, own);
      json_array_add_int_element (self->steps, self->first_frame + own);
      while (get_own_step (self, own) == step)
        get_frame (self, self->first_frame + own++)->step = place;
    }
    while (other < n_others && sf_stage_get_step (all, SF_STAGE_SIZE, other) == step)
      other++;
  }
}

static gboolean
add_replay (Collector *self, GError **error)
{
  const SfFindings *findings = sf_stage_get_findings (self->stage);
  guint n_steps = findings->solved->trace->events->len;
  g_autoptr (SfSlide) slide = sf_slide_stop_everywhere (findings->slide, SF_MAX_STORED_STEPS);
  g_autoptr (SfStage) all = NULL;

  if (self->frames->len >= ENOUGH_FRAMES) {
    set_remark (self, g_strdup (_ ("The page is full, and holds only the stops of this replay.")));
  } else {
    if (n_steps > SF_MAX_STORED_STEPS + 1)
      /* Translators: both numbers are 500 or more. */
      set_remark (self, g_strdup_printf (_ ("This replay is too long for a web page, which holds "
                                            "the first %s of its %s steps, and the last."),
                                         sf_number_grouped (SF_MAX_STORED_STEPS).text,
                                         sf_number_grouped (n_steps).text));
    *slide->note = '\0';
    all = sf_stage_new (slide, self->budget, error);
    if (!all)
      return FALSE;
  }
  draw_own_clicks (self, 0, self->n_clicks, NULL);
  merge_steps (self, all);
  return TRUE;
}

static gboolean
add_frames (Collector *self, GError **error)
{
  const SfFindings *findings = sf_stage_get_findings (self->stage);

  self->n_clicks = sf_stage_count_clicks (self->stage, SF_STAGE_SIZE);
  self->first_frame = self->frames->len;
  self->first_click = json_array_get_length (self->clicks);
  for (guint click = 0; click < self->n_clicks; click++)
    json_array_add_int_element (self->clicks, reserve (self, 1, click));

  if (findings->slide->kind == SF_SLIDE_POSITION && !findings->failure) {
    if (findings->slide->mode == SF_MODE_PLAY)
      return add_match (self, error);
    if (findings->stops)
      return add_replay (self, error);
    if (findings->questions && findings->questions->len > 0)
      return add_questions (self, error);
  }
  draw_own_clicks (self, 0, self->n_clicks, NULL);
  return TRUE;
}

static gboolean
add_slide (Collector *self, SfSlide *slide, JsonArray *slides, GError **error)
{
  g_autoptr (SfStage) stage = sf_stage_new (slide, self->budget, error);
  JsonObject *entry = json_object_new ();
  gboolean added;

  self->number++;
  self->stage = stage;
  self->steps = json_array_new ();
  json_object_set_int_member (entry, "start", json_array_get_length (self->clicks));
  json_object_set_array_member (entry, "steps", self->steps);
  json_array_add_object_element (slides, entry);
  added = stage && add_frames (self, error) && sf_budget_poll (self->budget, error);
  g_clear_pointer (&self->remark, g_free);
  return added;
}

static JsonArray *
list_frames (const Collector *self)
{
  JsonArray *list = json_array_sized_new (self->frames->len);

  for (guint i = 0; i < self->frames->len; i++) {
    const Frame *frame = get_frame (self, i);
    const guint fields[] = { frame->markup, frame->click, frame->more, frame->step };
    JsonArray *entry = json_array_new ();

    for (gsize k = 0; k < G_N_ELEMENTS (fields); k++)
      json_array_add_int_element (entry, fields[k] == NONE ? -1 : (gint64) fields[k]);
    json_array_add_array_element (list, entry);
  }
  return list;
}

JsonNode *
sf_frames_collect (const SfDeck *deck, char **first, GPtrArray *remarks, SfBudget *budget,
                   GError **error)
{
  g_autoptr (SfFragments) fragments = sf_fragments_new ();
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_autoptr (JsonObject) lesson = json_object_new ();
  Collector self = { budget, remarks, fragments, frames, json_array_new () };
  JsonArray *slides = json_array_new ();
  gboolean added = TRUE;

  json_object_set_array_member (lesson, "slides", slides);
  json_object_set_array_member (lesson, "clicks", self.clicks);
  for (guint i = 0; added && i < deck->slides->len; i++) {
    sf_budget_set_fraction (budget, (double) i / deck->slides->len);
    added = add_slide (&self, sf_deck_get_slide (deck, i), slides, error);
  }
  *first = self.opening;
  if (!added)
    return NULL;

  json_object_set_array_member (lesson, "frames", list_frames (&self));
  json_object_set_array_member (lesson, "fragments",
                                json_array_ref (sf_fragments_get_array (fragments)));
  return json_node_init_object (json_node_alloc (), lesson);
}

#include "stage/sf-script.h"

#include "render/sf-compose.h"
#include "render/sf-prose.h"

#include <glib/gi18n.h>

#define LINES_UNDER_VIEWS 3
#define LINES_UNDER_BOARD 4
#define TEXT_UNDER_BOARD 18.0
/* A slide of text takes the largest size at which it needs no more pages than at the least. Code is
 * a little smaller than the text around it, and still as large as a note. */
#define LEAST_TEXT_ALONE 19
#define LARGEST_TEXT_ALONE 22
#define MAX_HEADLINE_LINES 2

typedef struct {
  const SfFindings *findings;
  GArray *clicks;
  SfFont font;
  SfSize room; /* of a page of words */
} Writer;

static void
clear_click (gpointer data)
{
  SfClick *click = data;

  sf_scene_free (click->headline);
  sf_scene_free (click->words);
}

static SfScene *
copy_scene (const SfScene *scene)
{
  SfScene *copy = sf_scene_new (scene->view);

  sf_scene_place (copy, scene, (SfPoint){ 0 }, 1);
  return copy;
}

static SfScene *
set_headline (const Writer *self, const char *text, SfInk ink)
{
  return sf_prose_set (text ? text : "", (SfFont){ ink, self->font.size, TRUE }, self->room.width);
}

/* A click for each page of the words, or of the note if they are NULL. Takes over the headline. */
static void
add_clicks (Writer *self, SfClick click, const char *words)
{
  const SfSlide *slide = self->findings->slide;
  g_autoptr (SfScene) headline = click.headline;
  g_autoptr (GPtrArray) pages = sf_prose_paginate (
      words ? words : slide->note, !words && !slide->plain_note, self->font, self->room);

  if (pages->len == 0)
    g_ptr_array_add (pages, sf_vbox_new (self->room.width));
  for (guint i = 0; i < pages->len; i++) {
    click.headline = copy_scene (headline);
    click.words = copy_scene (pages->pdata[i]);
    click.continues = i + 1 < pages->len;
    g_array_append_val (self->clicks, click);
    click.reveals = FALSE;
  }
}

/* NULL, which stands for the note, if that is still to be shown. */
static const char *
note_or (const Writer *self, const char *words)
{
  if (self->clicks->len == 0 && *self->findings->slide->note)
    return NULL;
  return words ? words : "";
}

static void
add_step (Writer *self, SfClick click)
{
  const SfTrace *trace = self->findings->solved->trace;
  guint32 call = sf_trace_get_event (trace, click.step)->call;
  g_auto (SfNarration) told = sf_trace_narrate (trace, click.step);
  /* The tree may have no room for the window of alpha-beta. */
  SfCallLabel label = call == SF_NO_CALL ? (SfCallLabel){ 0 } : sf_trace_label_call (trace, call);
  /* Translators: a headline, and then the limits of alpha-beta, such as “α=−∞ β=+4”. */
  g_autofree char *headline =
      *label.detail ? g_strdup_printf (_ ("%s (given %s)"), told.headline, label.detail)
                    : g_strdup (told.headline);

  click.headline = set_headline (self, click.hides ? NULL : headline, SF_INK_TEXT);
  add_clicks (self, click, note_or (self, click.hides ? NULL : told.sentence));
}

static void
write_replay (Writer *self)
{
  const GArray *stops = self->findings->stops;
  SfClick click = { .hides = self->findings->slide->hide_answers };

  for (guint i = 0; i < stops->len; i++) {
    click.step = g_array_index (stops, guint32, i);
    add_step (self, click);
  }
  if (click.hides)
    add_step (self, (SfClick){ click.step, .reveals = TRUE });
}

static void
write_questions (Writer *self)
{
  const SfSlide *slide = self->findings->slide;
  const GArray *questions = self->findings->questions;

  for (guint i = 0; i < questions->len; i++) {
    const SfSlideQuestion *question = &g_array_index (questions, SfSlideQuestion, i);
    gboolean chosen = slide->answered == question->ask;
    const SfAnswer *answer = sf_slide_question_get_answer (question, slide);
    /* Translators: %s is the answer, such as “Player 2 wins by 1”. */
    g_autofree char *verdict = !chosen ? g_strdup (question->verdict.text)
                               : answer->right
                                   ? g_strdup_printf (_ ("Right. %s"), question->verdict.text)
                                   : g_strdup_printf (_ ("Not quite. %s"), question->verdict.text);

    add_clicks (self,
                (SfClick){ .hides = TRUE,
                           .question = question,
                           .headline = set_headline (self, question->prompt.text, SF_INK_TEXT) },
                note_or (self, NULL));
    add_clicks (self,
                (SfClick){ .hides = i + 1 < questions->len,
                           .reveals = TRUE,
                           .question = question,
                           .answered = TRUE,
                           .headline = set_headline (self, verdict,
                                                     answer->right ? SF_INK_GOOD : SF_INK_BAD) },
                answer->explanation);
  }
}

/* The verdict, and under it the selected cell's formula, unless that would crowd out the table. */
static SfScene *
set_result (const Writer *self)
{
  const SfFindings *findings = self->findings;
  const char *formula = findings->solved->explanation.formula;
  SfScene *headline =
      set_headline (self, findings->views & SF_VIEW_RESULT ? findings->verdict : NULL, SF_INK_TEXT);

  if (formula && findings->views & SF_VIEW_TABLE && !sf_slide_shows_nim_sum (findings->slide)) {
    g_autofree char *first = g_strndup (formula, strcspn (formula, "\n"));
    g_autoptr (SfScene) line =
        sf_prose_set (first, (SfFont){ SF_INK_LINK, self->font.size }, self->room.width);

    if (line->view.height < (MAX_HEADLINE_LINES + 1) * self->font.size)
      sf_vbox_add (headline, line, 0);
  }
  return headline;
}

static void
write_position (Writer *self)
{
  const SfFindings *findings = self->findings;
  const SfSolvedSlide *solved = findings->solved;
  gboolean hides = findings->slide->hide_answers;
  g_autofree char *words = NULL;
  const char *prompt = *findings->slide->title || *findings->slide->note ? NULL : _ ("Who wins?");

  if (hides)
    add_clicks (self,
                (SfClick){ .hides = TRUE, .headline = set_headline (self, prompt, SF_INK_TEXT) },
                NULL);
  if (findings->views & SF_VIEW_TABLE && sf_slide_shows_nim_sum (findings->slide))
    words = sf_nim_sum_explain (&solved->nim_sum);
  else if (findings->views & SF_VIEW_TABLE && solved->explanation.sentence)
    words = g_strdup (solved->explanation.sentence);
  else if (findings->views & SF_VIEW_RESULT)
    words = g_strdup (findings->summary);
  add_clicks (self, (SfClick){ .reveals = hides, .headline = set_result (self) },
              note_or (self, words));
}

static guint
count_pages (const Writer *self, double size)
{
  const SfSlide *slide = self->findings->slide;
  g_autoptr (GPtrArray) pages = sf_prose_paginate (slide->note, !slide->plain_note,
                                                   (SfFont){ SF_INK_TEXT, size }, self->room);

  return pages->len;
}

/* Code that wraps is hard to read, so its longest line limits the size too. */
static double
choose_text_size (const Writer *self)
{
  guint n_pages = count_pages (self, LEAST_TEXT_ALONE);
  double code = sf_prose_measure_code (self->findings->slide->note);
  int size = LARGEST_TEXT_ALONE;

  while (size > LEAST_TEXT_ALONE &&
         (code * size > self->room.width || count_pages (self, size) > n_pages))
    size--;
  return size;
}

GArray *
sf_script_write (const SfFindings *findings, SfSize room)
{
  const SfSlide *slide = findings->slide;
  gboolean is_roomy = (findings->views & ~SF_VIEW_RESULT) == SF_VIEW_BOARD;
  Writer writer = { findings,
                    g_array_new (FALSE, FALSE, sizeof (SfClick)),
                    { SF_INK_TEXT, is_roomy ? TEXT_UNDER_BOARD : SF_STAGE_TEXT },
                    room };
  const char *headline = findings->failure ? findings->failure
                         : findings->chart ? sf_growth_chart_get_counts (findings->chart)
                                           : findings->verdict;

  g_array_set_clear_func (writer.clicks, clear_click);
  if (slide->kind == SF_SLIDE_TEXT)
    writer.font.size = choose_text_size (&writer);
  else
    writer.room.height = (is_roomy && !slide->asks ? LINES_UNDER_BOARD : LINES_UNDER_VIEWS) *
                         writer.font.size * SF_PROSE_SPACING;

  if (findings->failure || slide->kind != SF_SLIDE_POSITION || slide->mode == SF_MODE_PLAY)
    add_clicks (&writer,
                (SfClick){ .hides = findings->failure || slide->hide_answers,
                           .headline = set_headline (&writer, headline, SF_INK_TEXT) },
                NULL);
  else if (findings->stops)
    write_replay (&writer);
  else if (findings->questions && findings->questions->len > 0)
    write_questions (&writer);
  else
    write_position (&writer);
  return writer.clicks;
}

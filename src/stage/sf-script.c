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

  g_free (click->headline);
  g_free (click->formula);
  g_ptr_array_unref (click->words);
  sf_scene_free (click->headline_scene);
  sf_scene_free (click->words_scene);
}

static SfScene *
set_formula (const Writer *self, const char *formula)
{
  return sf_prose_set (formula, (SfFont){ SF_INK_LINK, self->font.size }, self->room.width);
}

static SfScene *
set_headline (const Writer *self, const SfClick *click)
{
  SfScene *scene = sf_prose_set (click->headline ? click->headline : "",
                                 (SfFont){ click->ink, self->font.size, TRUE }, self->room.width);
  g_autoptr (SfScene) formula = click->formula ? set_formula (self, click->formula) : NULL;

  if (formula)
    sf_vbox_add (scene, formula, 0);
  return scene;
}

/* A click for each page of the words, or of the note if they are NULL. Copies the click's texts. */
static void
add_clicks (Writer *self, SfClick model, const char *words)
{
  const SfSlide *slide = self->findings->slide;
  g_autoptr (GPtrArray) pages = sf_prose_paginate (
      words ? words : slide->note, !words && !slide->plain_note, self->font, self->room);

  for (guint i = 0; i < MAX (pages->len, 1); i++) {
    const SfProsePage *page = i < pages->len ? pages->pdata[i] : NULL;
    SfClick click = model;

    click.reveals &= i == 0;
    click.continues = i + 1 < pages->len;
    click.headline = g_strdup (model.headline);
    click.ink = model.ink ? model.ink : SF_INK_TEXT;
    click.formula = g_strdup (model.formula);
    click.words = page ? g_ptr_array_ref (page->blocks) : sf_text_blocks_new ();
    click.headline_scene = set_headline (self, &click);
    click.words_scene = sf_vbox_new (self->room.width);
    if (page)
      sf_vbox_add (click.words_scene, page->scene, 0);
    g_array_append_val (self->clicks, click);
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

  click.headline = click.hides ? NULL : headline;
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
                           .headline = (char *) question->prompt.text },
                note_or (self, NULL));
    add_clicks (self,
                (SfClick){ .hides = i + 1 < questions->len,
                           .reveals = TRUE,
                           .question = question,
                           .answered = TRUE,
                           .headline = verdict,
                           .ink = answer->right ? SF_INK_GOOD : SF_INK_BAD },
                answer->explanation);
  }
}

/* That of the selected cell; NULL if it would crowd out the table. */
static char *
choose_formula (const Writer *self)
{
  const SfFindings *findings = self->findings;
  const char *formula = findings->solved->explanation.formula;
  g_autofree char *first = NULL;
  g_autoptr (SfScene) line = NULL;

  if (!formula || !(findings->views & SF_VIEW_TABLE) || sf_slide_shows_nim_sum (findings->slide))
    return NULL;
  first = g_strndup (formula, strcspn (formula, "\n"));
  line = set_formula (self, first);
  return line->view.height < (MAX_HEADLINE_LINES + 1) * self->font.size ? g_steal_pointer (&first)
                                                                        : NULL;
}

static void
write_position (Writer *self)
{
  const SfFindings *findings = self->findings;
  const SfSolvedSlide *solved = findings->solved;
  gboolean hides = findings->slide->hide_answers;
  g_autofree char *words = NULL;
  g_autofree char *formula = choose_formula (self);
  char *prompt = *findings->slide->title || *findings->slide->note ? NULL : _ ("Who wins?");

  if (hides)
    add_clicks (self, (SfClick){ .hides = TRUE, .headline = prompt }, NULL);
  if (findings->views & SF_VIEW_TABLE && sf_slide_shows_nim_sum (findings->slide))
    words = sf_nim_sum_explain (&solved->nim_sum);
  else if (findings->views & SF_VIEW_TABLE && solved->explanation.sentence)
    words = g_strdup (solved->explanation.sentence);
  else if (findings->views & SF_VIEW_RESULT)
    words = g_strdup (findings->summary);
  add_clicks (self,
              (SfClick){ .reveals = hides,
                         .headline = findings->views & SF_VIEW_RESULT ? findings->verdict : NULL,
                         .formula = formula },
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
                           .headline = (char *) headline },
                NULL);
  else if (findings->stops)
    write_replay (&writer);
  else if (findings->questions && findings->questions->len > 0)
    write_questions (&writer);
  else
    write_position (&writer);
  return writer.clicks;
}

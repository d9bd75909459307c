#include "documents/sf-document.h"

#include "documents/sf-handout.h"
#include "documents/web/sf-web-page.h"
#include "render/sf-writers.h"
#include "stage/sf-stage.h"

/* 13⅓ by 7½ inches, as other programs make their slides. */
#define SLIDE_SIZE ((SfSize){ 1280, 720 })
/* More than the first page of a handout holds, as a rule. */
#define SLIDES_IN_PREVIEW 8

G_DEFINE_ENUM_TYPE (SfDocumentKind, sf_document_kind,
                    G_DEFINE_ENUM_VALUE (SF_DOCUMENT_WEB_PAGE, "web"),
                    G_DEFINE_ENUM_VALUE (SF_DOCUMENT_SLIDES, "slides"),
                    G_DEFINE_ENUM_VALUE (SF_DOCUMENT_HANDOUT, "handout"))

SfFormat
sf_document_get_format (const SfDocument *self)
{
  return self->kind == SF_DOCUMENT_WEB_PAGE ? SF_FORMAT_HTML : SF_FORMAT_PDF;
}

/* The first slides as the document is to have them. No writer sees a note that was not asked for.
 */
static SfDeck *
select_slides (const SfDocument *self, guint limit)
{
  SfDeck *deck = sf_deck_new (self->deck->title);

  for (guint i = 0; i < MIN (self->deck->slides->len, limit); i++) {
    SfSlide *slide = sf_slide_copy (sf_deck_get_slide (self->deck, i));

    slide->hide_answers |= self->hide_answers;
    if (!self->private_notes)
      *slide->private_note = '\0';
    g_ptr_array_add (deck->slides, slide);
  }
  return deck;
}

static GPtrArray *
draw_slides (const SfDeck *deck, SfBudget *budget, GError **error)
{
  g_autoptr (GPtrArray) pages = sf_scenes_new ();
  SfSize size = SLIDE_SIZE;

  for (guint i = 0; i < deck->slides->len; i++) {
    g_autoptr (SfStage) stage = sf_stage_new (sf_deck_get_slide (deck, i), budget, error);

    if (!stage)
      return NULL;
    sf_budget_set_fraction (budget, (double) i / deck->slides->len);
    for (guint click = 0; click < sf_stage_count_clicks (stage, size); click++)
      g_ptr_array_add (pages, sf_stage_draw (stage, size, click, (i + 1.0) / deck->slides->len));
  }
  if (pages->len == 0)
    g_ptr_array_add (pages, sf_scene_new ((SfRect){ 0, 0, size.width, size.height }));
  return g_steal_pointer (&pages);
}

static GPtrArray *
draw_pages (const SfDocument *self, const SfDeck *deck, SfBudget *budget, GError **error)
{
  return self->kind == SF_DOCUMENT_HANDOUT ? sf_handout_draw (deck, self->paper, budget, error)
                                           : draw_slides (deck, budget, error);
}

GBytes *
sf_document_export (const SfDocument *self, GPtrArray *remarks, SfBudget *budget, GError **error)
{
  g_autoptr (SfDeck) deck = select_slides (self, SF_MAX_SLIDES);
  g_autoptr (GPtrArray) pages = NULL;

  if (self->kind == SF_DOCUMENT_WEB_PAGE)
    return sf_web_page_write (deck, remarks, budget, error);
  pages = draw_pages (self, deck, budget, error);
  return pages ? sf_write_pdf (pages, deck->title, budget->cancellable, error) : NULL;
}

SfScene *
sf_document_draw_preview (const SfDocument *self, SfBudget *budget, GError **error)
{
  g_autoptr (SfDeck) deck =
      select_slides (self, self->kind == SF_DOCUMENT_HANDOUT ? SLIDES_IN_PREVIEW : 1);
  g_autoptr (GPtrArray) pages = draw_pages (self, deck, budget, error);

  return pages ? g_ptr_array_steal_index (pages, 0) : NULL;
}

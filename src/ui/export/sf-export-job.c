#include "ui/export/sf-export-job.h"

#include "base/sf-error.h"
#include "base/sf-file.h"
#include "export/sf-handout.h"
#include "render/sf-writers.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* Below this, the text of a printed figure cannot be read. */
#define SMALLEST_PRINT_SCALE 0.3
/* Of a long figure, the preview shows the top. */
#define SMALLEST_PREVIEW_SCALE 0.4

SfExportRequest *
sf_export_request_copy (const SfExportRequest *self)
{
  if (self->figure.slide)
    sf_slide_ref (self->figure.slide);
  if (self->deck)
    sf_deck_ref (self->deck);
  if (self->sheets.rules)
    sf_rules_ref (self->sheets.rules);
  if (self->file)
    g_object_ref (self->file);
  return g_memdup2 (self, sizeof *self);
}

void
sf_export_request_free (gpointer self)
{
  SfExportRequest *request = self;

  g_clear_pointer (&request->figure.slide, sf_slide_unref);
  g_clear_pointer (&request->deck, sf_deck_unref);
  g_clear_pointer (&request->sheets.rules, sf_rules_unref);
  g_clear_object (&request->file);
  g_free (request);
}

void
sf_export_result_free (gpointer self)
{
  SfExportResult *result = self;

  g_clear_pointer (&result->bytes, g_bytes_unref);
  g_clear_object (&result->texture);
  g_clear_pointer (&result->scene, sf_scene_free);
  g_free (result);
}

static GdkTexture *
draw_texture (const SfExportRequest *self, SfBudget *budget, GError **error)
{
  g_autoptr (SfScene) scene = sf_figure_draw (&self->figure, budget, error);
  g_autoptr (SfScene) small = NULL;
  g_autoptr (GBytes) png = NULL;

  if (!scene)
    return NULL;
  if (self->kind == SF_EXPORT_PREVIEW) {
    small = sf_vbox_new (SF_PREVIEW_SIZE.width);
    sf_vbox_add_within (small, scene, 0,
                        MAX (SF_PREVIEW_SIZE.height, scene->view.height * SMALLEST_PREVIEW_SCALE),
                        SF_ALIGN_CENTER);
    small->view.height = MIN (small->view.height, SF_PREVIEW_SIZE.height);
  }
  png = sf_write_png (small ? small : scene, error);
  return png ? gdk_texture_new_from_bytes (png, error) : NULL;
}

static SfScene *
draw_for_printing (const SfExportRequest *self, SfBudget *budget, GError **error)
{
  g_autoptr (SfScene) scene = sf_figure_draw (&self->figure, budget, error);

  if (!scene ||
      MAX (scene->view.width, scene->view.height) * SMALLEST_PRINT_SCALE <= SF_PAGE_ROOM.height)
    return g_steal_pointer (&scene);
  g_set_error_literal (error, SF_ERROR, SF_ERROR_LIMIT,
                       _ ("This figure is too large for a page. Save it as PDF instead."));
  return NULL;
}

static GBytes *
make_bytes (const SfExportRequest *self, SfBudget *budget, GError **error)
{
  g_autoptr (GBytes) sheets = NULL;
  g_autoptr (GBytes) key = NULL;

  if (self->kind == SF_EXPORT_REPLAY)
    return sf_export_replay (self->figure.slide, self->paper, budget, error);
  if (self->kind == SF_EXPORT_HANDOUT)
    return sf_export_handout (self->deck->title, (SfSlide **) self->deck->slides->pdata,
                              self->deck->slides->len, self->paper, budget, error);
  if (self->kind != SF_EXPORT_SHEETS && self->kind != SF_EXPORT_KEY)
    return sf_figure_export (&self->figure, self->format, budget, error);

  if (!sf_worksheets_make (&self->sheets, budget, &sheets, &key, error))
    return NULL;
  return g_bytes_ref (self->kind == SF_EXPORT_KEY ? key : sheets);
}

static gboolean
fill_result (const SfExportRequest *self, SfExportResult *result, SfBudget *budget, GError **error)
{
  if (self->kind == SF_EXPORT_PRINT) {
    result->scene = draw_for_printing (self, budget, error);
    return result->scene != NULL;
  }

  if (self->kind == SF_EXPORT_PREVIEW ||
      (self->kind == SF_EXPORT_COPY && self->format < SF_FORMAT_TIKZ)) {
    result->texture = draw_texture (self, budget, error);
    if (!result->texture || self->kind == SF_EXPORT_PREVIEW || self->format == SF_FORMAT_PNG)
      return result->texture != NULL;
  }

  result->bytes = make_bytes (self, budget, error);
  if (!result->bytes || g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return FALSE;
  return !self->file || sf_file_replace (self->file, result->bytes, NULL, NULL, error);
}

gpointer
sf_export_request_run (gpointer request, SfBudget *budget, GError **error)
{
  SfExportResult *result = g_new0 (SfExportResult, 1);

  if (fill_result (request, result, budget, error))
    return result;
  sf_export_result_free (result);
  return NULL;
}

SfPaper
sf_paper_get_default (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? SF_PAPER_LETTER
                                                                            : SF_PAPER_A4;
}

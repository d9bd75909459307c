#include "ui/export/sf-export-job.h"

#include "base/sf-enum.h"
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

char *
sf_export_request_suggest_name (const SfExportRequest *self)
{
  const char *stem = sf_enum_to_id (SF_TYPE_FIGURE_KIND, self->figure.kind);

  if (self->file)
    return g_file_get_basename (self->file);

  if (self->kind == SF_EXPORT_REPLAY)
    /* Translators: this and the next three are names that are suggested for files. */
    stem = _ ("replay");
  else if (self->kind == SF_EXPORT_HANDOUT)
    stem = _ ("handout");
  else if (self->kind == SF_EXPORT_SHEETS)
    stem = _ ("worksheets");
  else if (self->kind == SF_EXPORT_KEY)
    stem = _ ("answer-key");
  return g_strconcat (stem, ".", sf_enum_to_id (SF_TYPE_FORMAT, self->format), NULL);
}

static gboolean
take_extension (SfExportRequest *self, const char *extension, GError **error)
{
  SfFormat format;

  if (self->kind == SF_EXPORT_FIGURE) {
    if (!sf_format_for_name (extension, self->figure.kind, &format, error))
      return FALSE;
    self->format = format;
  } else if (g_ascii_strcasecmp (extension, ".pdf") != 0) {
    g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE,
                         _ ("The name of the file must end in .pdf."));
    return FALSE;
  }
  return TRUE;
}

gboolean
sf_export_request_set_file (SfExportRequest *self, GFile *chosen, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (chosen);
  g_autofree char *stem = g_file_get_basename (chosen);
  g_autofree char *name = NULL;
  char *dot = strrchr (stem, '.');
  /* The dots of “Week 3.2” and “Dr. Nim” start no extension. */
  gboolean has_extension =
      dot && g_regex_match_simple ("^.[a-z][a-z0-9]*$", dot, G_REGEX_CASELESS | G_REGEX_RAW, 0);

  /* The file chooser has only asked about replacing the very file that it returns. */
  self->may_replace = has_extension && take_extension (self, dot, error);
  g_set_object (&self->file, chosen);
  if (self->may_replace)
    return TRUE;

  if (has_extension || (dot && dot[1] == '\0'))
    *dot = '\0';
  name = g_strconcat (stem, ".", sf_enum_to_id (SF_TYPE_FORMAT, self->format), NULL);
  g_object_unref (self->file);
  self->file = g_file_get_child (folder, name);
  return !has_extension;
}

static gboolean
check_file (const SfExportRequest *self, GError **error)
{
  g_autofree char *name = NULL;

  if (!self->file || self->may_replace ||
      g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
          G_FILE_TYPE_UNKNOWN)
    return TRUE;

  name = g_file_get_parse_name (self->file);
  /* Translators: %s is the name of a file. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("“%s” already exists."), name);
  return FALSE;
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

  if (check_file (request, error) && fill_result (request, result, budget, error))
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

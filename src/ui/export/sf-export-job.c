#include "ui/export/sf-export-job.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "base/sf-file.h"
#include "documents/sf-replay.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* Below this, the text of a printed figure cannot be read. */
#define SMALLEST_PRINT_SCALE 0.3

SfExportRequest *
sf_export_request_copy (const SfExportRequest *self)
{
  SfExportRequest *copy = g_memdup2 (self, sizeof *self);

  if (self->figure.slide)
    sf_slide_ref (self->figure.slide);
  if (self->document.deck)
    sf_deck_ref (self->document.deck);
  if (self->file)
    g_object_ref (self->file);
  sf_worksheet_options_init (&copy->sheets, &self->sheets);
  return copy;
}

void
sf_export_request_free (gpointer self)
{
  SfExportRequest *request = self;

  g_clear_pointer (&request->figure.slide, sf_slide_unref);
  g_clear_pointer (&request->document.deck, sf_deck_unref);
  sf_worksheet_options_clear (&request->sheets);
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
  g_ptr_array_unref (result->remarks);
  g_free (result);
}

char *
sf_export_request_suggest_name (const SfExportRequest *self)
{
  const char *stem = sf_enum_to_id (SF_TYPE_FIGURE_KIND, self->figure.kind);

  if (self->file)
    return g_file_get_basename (self->file);

  if (self->kind == SF_EXPORT_LESSON)
    /* Translators: this and the next five are names that are suggested for files. */
    stem = self->document.kind == SF_DOCUMENT_HANDOUT  ? _ ("handout")
           : self->document.kind == SF_DOCUMENT_SLIDES ? _ ("slides")
                                                       : _ ("lesson");
  else if (self->kind == SF_EXPORT_SHEETS)
    stem = _ ("worksheets");
  else if (self->kind == SF_EXPORT_KEY)
    stem = _ ("answer-key");
  else if (self->figure.kind == SF_FIGURE_REPLAY)
    stem = _ ("replay");
  return g_strconcat (stem, ".", sf_format_get_extension (self->format), NULL);
}

static gboolean
take_extension (SfExportRequest *self, const char *extension, GError **error)
{
  if (self->kind == SF_EXPORT_FIGURE)
    return sf_format_for_name (extension, self->figure.kind, &self->format, error);
  return sf_format_suits_name (self->format, extension) ||
         /* Translators: %s is an extension, such as pdf. */
         sf_refuse (error, SF_ERROR_USAGE, _ ("The name of the file must end in .%s."),
                    sf_format_get_extension (self->format));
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
  name = g_strconcat (stem, ".", sf_format_get_extension (self->format), NULL);
  g_object_unref (self->file);
  self->file = g_file_get_child (folder, name);
  return !has_extension;
}

GFile *
sf_export_request_get_key_file (const SfExportRequest *self)
{
  g_autoptr (GFile) folder = g_file_get_parent (self->file);
  g_autofree char *stem = g_file_get_basename (self->file);
  g_autofree char *name = NULL;

  *strrchr (stem, '.') = '\0';
  /* Translators: ends the name of a file of answers, as in “monday-key.pdf”. */
  name = g_strconcat (stem, _ ("-key"), ".pdf", NULL);
  return g_file_get_child (folder, name);
}

static gboolean
check_absent (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
      G_FILE_TYPE_UNKNOWN)
    return TRUE;
  /* Translators: %s is the name of a file. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("“%s” already exists."), name);
  return FALSE;
}

/* Whoever agrees to replace sheets replaces their key, and nothing else. */
static gboolean
check_files (const SfExportRequest *self, GError **error)
{
  g_autoptr (GFile) key =
      self->kind == SF_EXPORT_SHEETS ? sf_export_request_get_key_file (self) : NULL;

  if (self->file && !check_absent (self->file, self->may_replace ? NULL : error))
    return self->may_replace;
  return !key || check_absent (key, error);
}

static GdkTexture *
draw_texture (const SfExportRequest *self, SfBudget *budget, GError **error)
{
  g_autoptr (GBytes) png = sf_figure_export (&self->figure, SF_FORMAT_PNG, budget, error);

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

static gboolean
save_worksheets (const SfExportRequest *self, SfBudget *budget, GError **error)
{
  g_autoptr (GFile) key_file = sf_export_request_get_key_file (self);
  g_autoptr (GBytes) sheets = NULL;
  g_autoptr (GBytes) key = NULL;

  if (!sf_worksheets_make (&self->sheets, budget, &sheets, &key, error))
    return FALSE;
  if (self->kind == SF_EXPORT_KEY)
    return sf_file_replace (self->file, key, NULL, NULL, error);
  return sf_files_replace ((GFile *[]){ self->file, key_file }, (GBytes *[]){ sheets, key }, 2,
                           error);
}

static GBytes *
make_bytes (const SfExportRequest *self, GPtrArray *remarks, SfBudget *budget, GError **error)
{
  if (self->kind == SF_EXPORT_LESSON)
    return sf_document_export (&self->document, remarks, budget, error);
  if (self->figure.kind == SF_FIGURE_REPLAY)
    return sf_replay_export (&self->figure, self->format, self->paper, remarks, budget, error);
  return sf_figure_export (&self->figure, self->format, budget, error);
}

static gboolean
fill_result (const SfExportRequest *self, SfExportResult *result, SfBudget *budget, GError **error)
{
  if (self->kind == SF_EXPORT_SHEETS || self->kind == SF_EXPORT_KEY)
    return save_worksheets (self, budget, error);

  if (self->kind == SF_EXPORT_PRINT) {
    result->scene = draw_for_printing (self, budget, error);
    return result->scene != NULL;
  }

  if (self->kind == SF_EXPORT_COPY && self->format < SF_FORMAT_TIKZ) {
    result->texture = draw_texture (self, budget, error);
    if (!result->texture || self->format == SF_FORMAT_PNG)
      return result->texture != NULL;
  }

  result->bytes = make_bytes (self, result->remarks, budget, error);
  if (!result->bytes || g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return FALSE;
  return !self->file || sf_file_replace (self->file, result->bytes, NULL, NULL, error);
}

gpointer
sf_export_request_run (gpointer request, SfBudget *budget, GError **error)
{
  SfExportResult *result = g_new0 (SfExportResult, 1);

  result->remarks = g_ptr_array_new_with_free_func (g_free);
  if (check_files (request, error) && fill_result (request, result, budget, error))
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

#include "ui/export/sf-export-preview.h"

#include "base/sf-worker.h"
#include "documents/sf-replay.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"
#include "ui/widgets/sf-widgets.h"

/* Of a long figure, it shows the top. */
#define SMALLEST_SCALE 0.3
#define TEXT_FONT ((SfFont){ SF_INK_TEXT, 11, .monospace = TRUE })
#define TEXT_MARGIN 12.0
#define MOST_TEXT 4000

struct _SfExportPreview {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *picture;
  GtkLabel *refusal;

  SfWorker *worker;
};

G_DEFINE_FINAL_TYPE (SfExportPreview, sf_export_preview, ADW_TYPE_BIN)

typedef struct {
  SfExportRequest *request;
  SfSize size;
} Order;

static void
order_free (gpointer order)
{
  sf_export_request_free (((Order *) order)->request);
  g_free (order);
}

/* That of TeX starts with the tabular, as what comes before it is the same in every file. */
static SfScene *
draw_text (const Order *order, SfBudget *budget, GError **error)
{
  g_autoptr (GBytes) bytes =
      sf_figure_export (&order->request->figure, order->request->format, budget, error);
  g_autoptr (SfScene) vbox = sf_vbox_new (order->size.width - 2 * TEXT_MARGIN);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  const char *tabular;
  SfScene *scene;

  if (!bytes)
    return NULL;
  text = g_utf8_make_valid (g_bytes_get_data (bytes, NULL),
                            (gssize) MIN (g_bytes_get_size (bytes), MOST_TEXT));
  tabular = order->request->format == SF_FORMAT_TABULAR ? strstr (text, "\\begin{tabular}") : NULL;
  lines = g_regex_split_simple ("\\R", tabular ? tabular : text, 0, 0);
  for (char **line = lines; *line; line++) {
    g_auto (GStrv) parts = sf_text_wrap (*line, TEXT_FONT, vbox->view.width);
    g_autofree char *start =
        g_strconcat (parts[0] ? parts[0] : "", g_strv_length (parts) > 1 ? "…" : "", NULL);

    sf_vbox_add_line (vbox, start, TEXT_FONT, 0);
  }

  scene = sf_scene_new ((SfRect){ 0, 0, order->size.width, order->size.height });
  sf_scene_place (scene, vbox, (SfPoint){ TEXT_MARGIN, TEXT_MARGIN }, 1);
  return scene;
}

static SfScene *
draw (const Order *order, SfBudget *budget, GError **error)
{
  const SfExportRequest *request = order->request;

  if (request->kind == SF_EXPORT_LESSON)
    return sf_document_draw_preview (&request->document, budget, error);
  if (request->kind == SF_EXPORT_SHEETS)
    return sf_worksheets_draw_preview (&request->sheets, budget, error);
  if (request->figure.kind == SF_FIGURE_REPLAY)
    return sf_replay_draw_preview (&request->figure, request->format, budget, error);
  if (request->format <= SF_FORMAT_TIKZ)
    return sf_figure_draw (&request->figure, budget, error);
  return draw_text (order, budget, error);
}

static gpointer
make_texture (gpointer input, SfBudget *budget, GError **error)
{
  const Order *order = input;
  g_autoptr (SfScene) scene = draw (order, budget, error);
  g_autoptr (SfScene) small =
      sf_scene_new ((SfRect){ 0, 0, order->size.width, order->size.height });
  g_autoptr (GBytes) png = NULL;
  double scale;

  if (!scene)
    return NULL;
  scale = MIN (MAX (sf_scene_fit (scene, order->size), SMALLEST_SCALE),
               order->size.width / scene->view.width);
  sf_scene_place (small, scene,
                  (SfPoint){ (order->size.width - scene->view.width * scale) / 2,
                             MAX (order->size.height - scene->view.height * scale, 0) / 2 },
                  scale);
  png = sf_write_png (small, error);
  return png ? gdk_texture_new_from_bytes (png, error) : NULL;
}

static void
made (gpointer owner, gpointer order, gpointer texture, const GError *error)
{
  SfExportPreview *self = owner;

  gtk_picture_set_paintable (self->picture, texture);
  gtk_label_set_label (self->refusal, texture ? "" : error->message);
  gtk_stack_set_visible_child_name (self->stack, texture ? "picture" : "refusal");
}

void
sf_export_preview_show (SfExportPreview *self, SfExportRequest *request)
{
  static const SfJob job = { make_texture, order_free, g_object_unref, made };
  int width;
  int height;

  g_return_if_fail (SF_IS_EXPORT_PREVIEW (self));

  gtk_widget_get_size_request (GTK_WIDGET (self), &width, &height);
  sf_worker_start (self->worker, &job,
                   g_memdup2 (&(Order){ request, { width, height } }, sizeof (Order)));
}

static void
sf_export_preview_dispose (GObject *object)
{
  sf_worker_clear (&SF_EXPORT_PREVIEW (object)->worker);

  G_OBJECT_CLASS (sf_export_preview_parent_class)->dispose (object);
}

static void
sf_export_preview_class_init (SfExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_export_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("export/sf-export-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfExportPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, SfExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, SfExportPreview, refusal);
}

static void
sf_export_preview_init (SfExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = sf_worker_new (self);
}

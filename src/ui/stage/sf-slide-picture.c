#include "ui/stage/sf-slide-picture.h"

#include "base/sf-signal.h"
#include "base/sf-worker.h"
#include "render/sf-typeset.h"
#include "ui/canvas/sf-canvas.h"

#include <math.h>

#define WIDE ((SfSize){ 1920, 1080 })
#define LEAST_WIDTH 96

struct _SfSlidePicture {
  GtkWidget parent_instance;

  SfSlide *slide;
  gboolean outdated;
  SfWorker *worker;
  SfScene *scene;
  SfRaster raster;
};

G_DEFINE_FINAL_TYPE (SfSlidePicture, sf_slide_picture, GTK_TYPE_WIDGET)

SfRect
sf_stage_locate (GtkWidget *widget, SfSize size)
{
  SfSize room = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  double scale = MIN (room.width / size.width, room.height / size.height);

  return (SfRect){ floor ((room.width - size.width * scale) / 2),
                   floor ((room.height - size.height * scale) / 2), size.width * scale,
                   size.height * scale };
}

void
sf_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, SfRaster *raster, const SfScene *scene)
{
  SfPalette palette = sf_get_system_palette ();
  guint32 rgb = sf_palette_get_rgb (palette, SF_INK_PAPER);
  GdkRGBA paper = { (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 255) / 255,
                    (float) (rgb & 255) / 255, 1 };
  SfRect place;

  gtk_snapshot_append_color (
      snapshot, &paper,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  if (!scene)
    return;

  place = sf_stage_locate (widget, (SfSize){ scene->view.width, scene->view.height });
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (place.x, place.y));
  /* Its words were placed for this font, whatever the desktop's is. */
  if (place.width >= 1)
    sf_raster_snapshot (raster, widget, snapshot, scene, place.width / scene->view.width, palette,
                        SF_PAPER_FAMILY);
  gtk_snapshot_restore (snapshot);
}

void
sf_slide_picture_take_scene (SfSlidePicture *self, SfScene *scene)
{
  g_return_if_fail (SF_IS_SLIDE_PICTURE (self));

  g_clear_pointer (&self->scene, sf_scene_free);
  self->scene = scene;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sf_slide_picture_set_slide (SfSlidePicture *self, SfSlide *slide)
{
  g_return_if_fail (SF_IS_SLIDE_PICTURE (self));

  if (slide == self->slide)
    return;
  g_clear_pointer (&self->slide, sf_slide_unref);
  self->slide = sf_slide_ref (slide);
  self->outdated = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The output is a place for the scene, from which it can be taken. */
static gpointer
draw (gpointer slide, SfBudget *budget, GError **error)
{
  g_autoptr (SfStage) stage = sf_stage_new (slide, budget, error);
  SfScene *scene = stage ? sf_stage_draw (stage, WIDE, 0, 0) : NULL;

  return scene ? g_memdup2 (&scene, sizeof (SfScene *)) : NULL;
}

static void
free_drawn (gpointer drawn)
{
  g_clear_pointer ((SfScene **) drawn, sf_scene_free);
  g_free (drawn);
}

static void
show_drawn (gpointer self, gpointer slide, gpointer drawn, const GError *error)
{
  sf_slide_picture_take_scene (self, drawn ? g_steal_pointer ((SfScene **) drawn) : NULL);
}

static void
sf_slide_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const SfJob job = { draw, (GDestroyNotify) sf_slide_unref, free_drawn, show_drawn };
  SfSlidePicture *self = SF_SLIDE_PICTURE (widget);

  if (self->outdated)
    sf_worker_start (self->worker, &job, sf_slide_ref (self->slide));
  self->outdated = FALSE;
  sf_stage_snapshot (widget, snapshot, &self->raster, self->scene);
}

/* A list gives a row that is out of sight to another slide. */
static void
sf_slide_picture_unmap (GtkWidget *widget)
{
  SfSlidePicture *self = SF_SLIDE_PICTURE (widget);

  sf_worker_cancel (self->worker);
  sf_raster_clear (&self->raster);
  g_clear_pointer (&self->scene, sf_scene_free);
  self->outdated = self->slide != NULL;

  GTK_WIDGET_CLASS (sf_slide_picture_parent_class)->unmap (widget);
}

static GtkSizeRequestMode
sf_slide_picture_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sf_slide_picture_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = LEAST_WIDTH;
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = (int) (LEAST_WIDTH * WIDE.height / WIDE.width);
    *natural = (int) (MAX (for_size, LEAST_WIDTH) * WIDE.height / WIDE.width);
  }
}

static void
sf_slide_picture_finalize (GObject *object)
{
  SfSlidePicture *self = SF_SLIDE_PICTURE (object);

  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->slide, sf_slide_unref);
  g_clear_pointer (&self->scene, sf_scene_free);
  sf_raster_clear (&self->raster);

  G_OBJECT_CLASS (sf_slide_picture_parent_class)->finalize (object);
}

static void
sf_slide_picture_class_init (SfSlidePictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_slide_picture_finalize;
  widget_class->snapshot = sf_slide_picture_snapshot;
  widget_class->unmap = sf_slide_picture_unmap;
  widget_class->get_request_mode = sf_slide_picture_get_request_mode;
  widget_class->measure = sf_slide_picture_measure;

  gtk_widget_class_set_css_name (widget_class, "slidepicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sf_slide_picture_init (SfSlidePicture *self)
{
  self->worker = sf_worker_new (self);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  sf_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}

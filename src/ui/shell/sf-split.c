#include "ui/shell/sf-split.h"

#include "base/sf-signal.h"
#include "ui/compat/sf-gtk-fixes.h"

struct _SfSplit {
  GtkWidget parent_instance;

  GtkPaned *paned;
  double share;
  int width; /* 0 until the share has been applied */
  int position;
};

G_DEFINE_FINAL_TYPE (SfSplit, sf_split, GTK_TYPE_WIDGET)

enum {
  PROP_START = 1,
  PROP_END,
};

void
sf_split_set_share (SfSplit *self, double start_share)
{
  g_return_if_fail (SF_IS_SPLIT (self));

  self->share = start_share;
  self->width = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sf_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (SF_SPLIT (widget)->paned), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

static GtkSizeRequestMode
sf_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sf_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SfSplit *self = SF_SPLIT (widget);
  int position = gtk_paned_get_position (self->paned);

  if (self->width > 0 && position != self->position)
    self->share = (double) position / self->width;

  gtk_paned_set_position (self->paned, (int) (self->share * width + 0.5));
  gtk_widget_allocate (GTK_WIDGET (self->paned), width, height, baseline, NULL);
  self->width = width;
  self->position = gtk_paned_get_position (self->paned);
}

static void
follow_children (SfSplit *self)
{
  sf_widget_set_shown (GTK_WIDGET (self),
                       gtk_widget_get_visible (gtk_paned_get_start_child (self->paned)) ||
                           gtk_widget_get_visible (gtk_paned_get_end_child (self->paned)));
}

static void
sf_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SfSplit *self = SF_SPLIT (object);

  (id == PROP_START ? gtk_paned_set_start_child
                    : gtk_paned_set_end_child) (self->paned, g_value_get_object (value));
  sf_listen (g_value_get_object (value), "notify::visible", follow_children, self);
}

static void
sf_split_dispose (GObject *object)
{
  GtkPaned *paned = g_steal_pointer (&SF_SPLIT (object)->paned);

  if (paned)
    gtk_widget_unparent (GTK_WIDGET (paned));

  G_OBJECT_CLASS (sf_split_parent_class)->dispose (object);
}

static void
sf_split_class_init (SfSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sf_split_set_property;
  object_class->dispose = sf_split_dispose;
  widget_class->measure = sf_split_measure;
  widget_class->get_request_mode = sf_split_get_request_mode;
  widget_class->size_allocate = sf_split_size_allocate;

  g_object_class_install_property (object_class, PROP_START,
                                   g_param_spec_object ("start", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_END,
                                   g_param_spec_object ("end", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sf_split_init (SfSplit *self)
{
  self->paned = g_object_new (GTK_TYPE_PANED, "wide-handle", TRUE, "resize-start-child", FALSE,
                              "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
  sf_resize_on (self->paned, "notify::position");
  gtk_widget_set_parent (GTK_WIDGET (self->paned), GTK_WIDGET (self));
}

#include "ui/shell/sf-split.h"

#include "base/sf-signal.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-slot.h"

/* A start that takes what it asks for gets at most this share. */
#define LARGEST_ASKED_SHARE 0.4
/* It gives room back only when it asks for less than this much of it, or every sentence that is a
 * line shorter would move the panes. */
#define LEAST_USE 0.8

struct _SfSplit {
  GtkWidget parent_instance;

  GtkPaned *paned;
  double share;
  int length; /* 0 until the share has been applied */
  int position;
};

G_DEFINE_FINAL_TYPE (SfSplit, sf_split, GTK_TYPE_WIDGET)

enum {
  PROP_START = 1,
  PROP_END,
  PROP_STACKED,
};

void
sf_split_set_share (SfSplit *self, double start_share)
{
  g_return_if_fail (SF_IS_SPLIT (self));

  self->share = start_share;
  self->length = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
is_stacked (SfSplit *self)
{
  return gtk_orientable_get_orientation (GTK_ORIENTABLE (self->paned)) == GTK_ORIENTATION_VERTICAL;
}

static double
get_share (SfSplit *self)
{
  int position = gtk_paned_get_position (self->paned);
  gboolean dragged = self->length > 0 && position != self->position;

  return dragged ? (double) position / self->length : self->share;
}

static int
get_least_width (gpointer widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* GtkPaned measures its children for widths other than those that it will give them. */
static void
sf_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  SfSplit *self = SF_SPLIT (widget);
  GtkWidget *children[] = { gtk_paned_get_start_child (self->paned),
                            gtk_paned_get_end_child (self->paned) };
  int widths[2];
  int spare;
  int extra;

  if (is_stacked (self) || orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0 ||
      !gtk_widget_get_visible (children[0]) || !gtk_widget_get_visible (children[1])) {
    gtk_widget_measure (GTK_WIDGET (self->paned), orientation, for_size, minimum, natural, NULL,
                        NULL);
    return;
  }

  spare = MAX (for_size - get_least_width (self->paned), 0);
  widths[0] = get_least_width (children[0]);
  extra = CLAMP ((int) (get_share (self) * for_size + 0.5) - widths[0], 0, spare);
  widths[0] += extra;
  widths[1] = get_least_width (children[1]) + spare - extra;
  *minimum = *natural = 0;
  for (guint i = 0; i < G_N_ELEMENTS (children); i++) {
    int least;
    int wanted;

    gtk_widget_measure (children[i], orientation, widths[i], &least, &wanted, NULL, NULL);
    *minimum = MAX (*minimum, least);
    *natural = MAX (*natural, wanted);
  }
}

static GtkSizeRequestMode
sf_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
get_asked_height (SfSplit *self, int width, int height)
{
  int asked;

  gtk_widget_measure (gtk_paned_get_start_child (self->paned), GTK_ORIENTATION_VERTICAL, width,
                      NULL, &asked, NULL, NULL);
  if (height == self->length && asked >= LEAST_USE * self->position)
    asked = MAX (asked, self->position);
  return MIN (asked, (int) (LARGEST_ASKED_SHARE * height));
}

static void
sf_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SfSplit *self = SF_SPLIT (widget);
  int length = is_stacked (self) ? height : width;

  self->share = get_share (self);
  gtk_paned_set_position (self->paned, is_stacked (self) && self->share == 0
                                           ? get_asked_height (self, width, height)
                                           : (int) (self->share * length + 0.5));
  gtk_widget_allocate (GTK_WIDGET (self->paned), width, height, baseline, NULL);
  self->length = length;
  self->position = gtk_paned_get_position (self->paned);
}

static void
follow_children (SfSplit *self)
{
  sf_widget_set_shown (GTK_WIDGET (self),
                       gtk_widget_get_visible (gtk_paned_get_start_child (self->paned)) ||
                           gtk_widget_get_visible (gtk_paned_get_end_child (self->paned)));
}

static GtkWidget *
new_slot (GtkWidget *child)
{
  GtkWidget *slot = g_object_new (SF_TYPE_SLOT, "child", child, NULL);

  g_object_bind_property (child, "visible", slot, "visible", G_BINDING_SYNC_CREATE);
  return slot;
}

static void
sf_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SfSplit *self = SF_SPLIT (object);

  if (id == PROP_STACKED) {
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->paned), g_value_get_boolean (value)
                                                                      ? GTK_ORIENTATION_VERTICAL
                                                                      : GTK_ORIENTATION_HORIZONTAL);
    return;
  }

  (id == PROP_START ? gtk_paned_set_start_child
                    : gtk_paned_set_end_child) (self->paned, new_slot (g_value_get_object (value)));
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
  g_object_class_install_property (
      object_class, PROP_STACKED,
      g_param_spec_boolean ("stacked", NULL, NULL, FALSE,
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

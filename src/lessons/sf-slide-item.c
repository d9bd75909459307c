#include "lessons/sf-slide-item.h"

#include "base/sf-signal.h"

struct _SfSlideItem {
  GObject parent_instance;

  SfSlide *slide;
  guint number;
};

G_DEFINE_FINAL_TYPE (SfSlideItem, sf_slide_item, G_TYPE_OBJECT)

enum {
  PROP_NUMBER = 1,
  PROP_TITLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

SfSlideItem *
sf_slide_item_new (SfSlide *slide)
{
  SfSlideItem *self = g_object_new (SF_TYPE_SLIDE_ITEM, NULL);

  self->slide = sf_slide_ref (slide);
  return self;
}

SfSlide *
sf_slide_item_get_slide (SfSlideItem *self)
{
  g_return_val_if_fail (SF_IS_SLIDE_ITEM (self), NULL);

  return self->slide;
}

static SfSlideItem *
peek_item (GListStore *items, guint index)
{
  g_autoptr (SfSlideItem) item = g_list_model_get_item (G_LIST_MODEL (items), index);

  return item;
}

static SfSlideItem *
show_slide (SfSlideItem *self, const GPtrArray *slides, guint index)
{
  g_autoptr (SfSlide) old = self->slide;

  self->slide = sf_slide_ref (slides->pdata[index]);
  if (!old || !g_str_equal (old->title, self->slide->title))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
  if (old != self->slide)
    g_signal_emit (self, changed_signal, 0);
  if (self->number != index + 1) {
    self->number = index + 1;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NUMBER]);
  }
  return self;
}

void
sf_slide_items_update (GListStore *items, const GPtrArray *slides)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (items));
  guint n_kept = MIN (n_items, slides->len);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint first = 0;

  while (first < n_kept && peek_item (items, first)->slide == slides->pdata[first])
    first++;
  while (n_kept + added->len < slides->len)
    g_ptr_array_add (
        added, show_slide (g_object_new (SF_TYPE_SLIDE_ITEM, NULL), slides, first + added->len));
  if (n_items != slides->len)
    g_list_store_splice (items, first, n_items - n_kept, added->pdata, added->len);

  for (guint i = first; i < slides->len; i++)
    show_slide (peek_item (items, i), slides, i);
}

static void
sf_slide_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SfSlideItem *self = SF_SLIDE_ITEM (object);

  if (id == PROP_NUMBER)
    g_value_set_uint (value, self->number);
  else
    g_value_set_string (value, sf_slide_get_name (self->slide));
}

static void
sf_slide_item_finalize (GObject *object)
{
  sf_slide_unref (SF_SLIDE_ITEM (object)->slide);

  G_OBJECT_CLASS (sf_slide_item_parent_class)->finalize (object);
}

static void
sf_slide_item_class_init (SfSlideItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sf_slide_item_get_property;
  object_class->finalize = sf_slide_item_finalize;

  properties[PROP_NUMBER] = g_param_spec_uint ("number", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_slide_item_init (SfSlideItem *self)
{
}

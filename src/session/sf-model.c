#include "session/sf-model.h"

#define DEBOUNCE_MS 80

typedef struct {
  SfModel *source;
  GSList *followers;
  guint debounce;
  gboolean unannounced; /* it changed as its source was invalidated */
} SfModelPrivate;

typedef struct {
  GObject *object;
  guint signal;
  GParamSpec *pspec; /* in place of a signal */
} Announcement;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SfModel, sf_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint n_open_changes;
static guint n_invalidations;
static GQueue announcements = G_QUEUE_INIT;

void
sf_change_begin (void)
{
  n_open_changes++;
}

void
sf_change_end (void)
{
  g_return_if_fail (n_open_changes > 0);

  n_open_changes--;
  while (n_open_changes == 0 && announcements.length > 0) {
    g_autofree Announcement *next = g_queue_pop_head (&announcements);

    if (next->pspec)
      g_object_notify_by_pspec (next->object, next->pspec);
    else
      g_signal_emit (next->object, next->signal, 0);
    g_object_unref (next->object);
  }
}

static int
compare_announcements (gconstpointer a, gconstpointer b)
{
  const Announcement *one = a;
  const Announcement *other = b;

  return one->object != other->object || one->signal != other->signal || one->pspec != other->pspec;
}

static void
announce (Announcement announcement)
{
  sf_change_begin ();
  if (!g_queue_find_custom (&announcements, &announcement, compare_announcements)) {
    g_object_ref (announcement.object);
    g_queue_push_tail (&announcements, g_memdup2 (&announcement, sizeof announcement));
  }
  sf_change_end ();
}

void
sf_announce_signal (gpointer object, guint signal)
{
  announce ((Announcement){ object, signal });
}

void
sf_announce_property (gpointer object, GParamSpec *pspec)
{
  announce ((Announcement){ object, .pspec = pspec });
}

static SfModelPrivate *
get_private (gpointer self)
{
  return sf_model_get_instance_private (self);
}

void
sf_model_follow (gpointer self, gpointer source)
{
  g_return_if_fail (SF_IS_MODEL (self) && SF_IS_MODEL (source));
  g_return_if_fail (get_private (self)->source == NULL);

  get_private (self)->source = g_object_ref (source);
  get_private (source)->followers = g_slist_append (get_private (source)->followers, self);
}

static void
update_followers (SfModel *self)
{
  for (GSList *link = get_private (self)->followers; link; link = link->next) {
    SF_MODEL_GET_CLASS (link->data)->update (link->data);
    if (get_private (link->data)->unannounced && n_invalidations == 0)
      sf_model_changed (link->data);
  }
}

void
sf_model_changed (gpointer self)
{
  g_return_if_fail (SF_IS_MODEL (self));

  sf_change_begin ();
  get_private (self)->unannounced = n_invalidations > 0;
  if (n_invalidations == 0) {
    g_clear_handle_id (&get_private (self)->debounce, g_source_remove);
    sf_announce_signal (self, changed_signal);
  }
  update_followers (self);
  sf_change_end ();
}

static void
debounced_cb (gpointer self)
{
  get_private (self)->debounce = 0;
  sf_model_changed (self);
}

void
sf_model_invalidate (gpointer self)
{
  g_return_if_fail (SF_IS_MODEL (self));

  get_private (self)->unannounced = FALSE;
  if (!sf_model_is_debouncing (self))
    get_private (self)->debounce = g_timeout_add_once (DEBOUNCE_MS, debounced_cb, self);

  sf_change_begin ();
  n_invalidations++;
  update_followers (self);
  n_invalidations--;
  sf_change_end ();
}

gboolean
sf_model_is_debouncing (gpointer self)
{
  g_return_val_if_fail (SF_IS_MODEL (self), FALSE);

  return get_private (self)->debounce != 0;
}

static void
sf_model_finalize (GObject *object)
{
  SfModel *source = get_private (object)->source;

  g_clear_handle_id (&get_private (object)->debounce, g_source_remove);
  if (source) {
    get_private (source)->followers = g_slist_remove (get_private (source)->followers, object);
    g_object_unref (source);
  }

  G_OBJECT_CLASS (sf_model_parent_class)->finalize (object);
}

static void
sf_model_class_init (SfModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_model_finalize;

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_model_init (SfModel *self)
{
}

#include "session/sf-property.h"

#include "session/sf-model.h"

/* Beyond the ids that a class gives its other properties. */
#define BOUND_ID 1000

typedef struct {
  gssize offset;
  void (*changed) (gpointer self);
} Member;

static GQuark member_quark (void);
G_DEFINE_QUARK (sf_bound_member, member)

void
sf_bound_property_get (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Member *member = g_param_spec_get_qdata (pspec, member_quark ());
  gpointer place = G_STRUCT_MEMBER_P (object, member->offset);

  if (G_VALUE_HOLDS_OBJECT (value))
    g_value_set_object (value, *(GObject **) place);
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_set_interned_string (value, *(const char **) place);
  else if (G_VALUE_HOLDS_DOUBLE (value))
    g_value_set_double (value, *(double *) place);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, *(gboolean *) place);
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, *(int *) place);
  else
    g_value_set_int (value, *(int *) place);
}

static void
store (gpointer place, const GValue *value)
{
  if (G_VALUE_HOLDS_OBJECT (value))
    *(GObject **) place = g_value_get_object (value);
  else if (G_VALUE_HOLDS_STRING (value))
    *(const char **) place = g_intern_string (g_value_get_string (value));
  else if (G_VALUE_HOLDS_DOUBLE (value))
    *(double *) place = g_value_get_double (value);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    *(gboolean *) place = g_value_get_boolean (value);
  else if (G_VALUE_HOLDS_ENUM (value))
    *(int *) place = g_value_get_enum (value);
  else
    *(int *) place = g_value_get_int (value);
}

void
sf_bound_property_set (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const Member *member = g_param_spec_get_qdata (pspec, member_quark ());
  gboolean announces = (pspec->flags & G_PARAM_EXPLICIT_NOTIFY) != 0;
  g_auto (GValue) old = G_VALUE_INIT;

  sf_bound_property_get (object, id, g_value_init (&old, pspec->value_type), pspec);
  if (g_param_values_cmp (pspec, &old, value) == 0)
    return;

  if (G_VALUE_HOLDS_OBJECT (value)) {
    g_return_if_fail (g_value_get_object (&old) == NULL);
    g_object_set_data_full (object, pspec->name, g_value_dup_object (value), g_object_unref);
  }
  store (G_STRUCT_MEMBER_P (object, member->offset), value);

  if (announces) {
    sf_change_begin ();
    sf_announce_property (object, pspec);
  }
  if (member->changed)
    member->changed (object);
  if (announces)
    sf_change_end ();
}

GParamSpec *
sf_class_bind_property (gpointer klass, gssize offset, GCallback changed, GParamSpec *pspec)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  Member member = { offset, (void (*) (gpointer)) changed };

  if (!object_class->get_property)
    object_class->get_property = sf_bound_property_get;
  if (!object_class->set_property)
    object_class->set_property = sf_bound_property_set;
  g_param_spec_set_qdata_full (pspec, member_quark (), g_memdup2 (&member, sizeof member), g_free);
  g_object_class_install_property (object_class, BOUND_ID, pspec);
  return pspec;
}

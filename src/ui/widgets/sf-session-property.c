#include "ui/widgets/sf-session-property.h"

typedef struct {
  gssize offset;
  void (*follow_session) (gpointer self);
} Member;

static GQuark member_quark (void);
G_DEFINE_QUARK (sf_session_member, member)

void
sf_session_property_get (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Member *member = g_param_spec_get_qdata (pspec, member_quark ());

  g_value_set_object (value, G_STRUCT_MEMBER (SfSession *, object, member->offset));
}

void
sf_session_property_set (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const Member *member = g_param_spec_get_qdata (pspec, member_quark ());
  SfSession **session = G_STRUCT_MEMBER_P (object, member->offset);

  if (*session == g_value_get_object (value))
    return;
  g_return_if_fail (*session == NULL);

  *session = g_value_dup_object (value);
  g_object_set_qdata_full (object, member_quark (), *session, g_object_unref);
  if (member->follow_session)
    member->follow_session (object);
  g_object_notify_by_pspec (object, pspec);
}

void
sf_class_bind_session_full (GObjectClass *klass, gssize offset, GCallback follow_session)
{
  GParamSpec *pspec = g_param_spec_object ("session", NULL, NULL, SF_TYPE_SESSION,
                                           SF_PARAM_READWRITE | G_PARAM_CONSTRUCT);
  Member member = { offset, (void (*) (gpointer)) follow_session };

  if (!klass->get_property)
    klass->get_property = sf_session_property_get;
  if (!klass->set_property)
    klass->set_property = sf_session_property_set;
  g_param_spec_set_qdata_full (pspec, member_quark (), g_memdup2 (&member, sizeof member), g_free);
  g_object_class_install_property (klass, SF_PROP_SESSION, pspec);
}

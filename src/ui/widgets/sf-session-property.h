#pragma once

/* The "session" property of the widgets that show a session. They descend from many classes, so
 * each adds it in its class_init(), as it would bind a template child. */

#include "session/sf-session.h"

/* Adds the property, which is set once: by g_object_new(), or in a template by
 *
 *   <property name="session" bind-source="SfParent" bind-property="session"/>
 *
 * The member `session` then holds a reference until the object is finalized, and
 * `follow_session (self)` is called to connect to the models and show them. It may be NULL. */
#define sf_class_bind_session(klass, TypeName, follow_session)                                     \
  sf_class_bind_session_full (G_OBJECT_CLASS (klass), G_STRUCT_OFFSET (TypeName, session),         \
                              G_CALLBACK (follow_session))

void sf_class_bind_session_full (GObjectClass *klass, gssize offset, GCallback follow_session);

/* A class with accessors of its own passes this id on to these. */
#define SF_PROP_SESSION 1000

void sf_session_property_get (GObject *object, guint id, GValue *value, GParamSpec *pspec);
void sf_session_property_set (GObject *object, guint id, const GValue *value, GParamSpec *pspec);

#pragma once

/* Properties that are stored in a member of the instance. A class binds them in its class_init(),
 * as it would bind a template child, and needs no accessors for them. */

#include "base/sf-signal.h"

/* For a boolean, an int, an enum, a double, or a string, which is interned. `changed (self)` is
 * called once the member has a new value, and may be NULL. With G_PARAM_EXPLICIT_NOTIFY, the new
 * value is announced like a change of a model. Returns `pspec`. */
GParamSpec *sf_class_bind_property (gpointer klass, gssize offset, GCallback changed,
                                    GParamSpec *pspec);

/* For an object, under the name of its member. It is set once: by g_object_new(), or in a template
 * by
 *
 *   <property name="session" bind-source="SfParent" bind-property="session"/>
 *
 * The member then holds a reference until the instance is finalized, and `follow (self)` is called
 * to connect to the object and show it. It may be NULL. */
#define sf_class_bind_object(klass, TypeName, member, type, follow)                                \
  sf_class_bind_property (                                                                         \
      klass, G_STRUCT_OFFSET (TypeName, member), G_CALLBACK (follow),                              \
      g_param_spec_object (#member, NULL, NULL, type, G_PARAM_READWRITE | G_PARAM_CONSTRUCT))

/* For a boolean that starts as FALSE, and is announced. */
#define sf_class_bind_flag(klass, name, TypeName, member, changed)                                 \
  sf_class_bind_property (klass, G_STRUCT_OFFSET (TypeName, member), G_CALLBACK (changed),         \
                          g_param_spec_boolean (name, NULL, NULL, FALSE, SF_PARAM_READWRITE))

/* A class with accessors of its own passes the ids that it does not know on to these. */
void sf_bound_property_get (GObject *object, guint id, GValue *value, GParamSpec *pspec);
void sf_bound_property_set (GObject *object, guint id, const GValue *value, GParamSpec *pspec);

#pragma once

/* Reference counting for the immutable structs that threads share. */

#include <glib.h>

/* Defines type_name_ref() and type_name_unref() for a struct from g_atomic_rc_box_new(). `clear`
 * frees what it points to. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in them. */
#define SF_DEFINE_SHARED_TYPE(TypeName, type_name, clear)                                          \
  TypeName *type_name##_ref (TypeName *self)                                                       \
  {                                                                                                \
    return g_atomic_rc_box_acquire (self);                                                         \
  }                                                                                                \
  void type_name##_unref (TypeName *self)                                                          \
  {                                                                                                \
    g_atomic_rc_box_release_full (self, (GDestroyNotify) (clear));                                 \
  }
/* NOLINTEND(bugprone-macro-parentheses) */

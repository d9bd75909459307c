#pragma once

/* The base of a session's models, and the way that they announce changes: no signal is emitted
 * until every model has taken the change in, so a handler may read any model, and the order of the
 * signals does not matter. All of this belongs to the main thread. */

#include "base/sf-signal.h"

#define SF_TYPE_MODEL (sf_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (SfModel, sf_model, SF, MODEL, GObject)

/* "changed": something that its getters give did. */
struct _SfModelClass {
  GObjectClass parent_class;

  /* Catches up with the model that it follows, which may have changed. */
  void (*update) (SfModel *self);
};

/* Holds a reference on `source`, and has `self` updated before anyone hears of a change to it. */
void sf_model_follow (gpointer self, gpointer source);

/* Updates the followers, then emits "changed". */
void sf_model_changed (gpointer self);
/* For a model that has dropped its result and is computing the next. The followers are updated at
 * once, but all their signals wait a moment for sf_model_changed(), so that views do not blink. */
void sf_model_invalidate (gpointer self);
gboolean sf_model_is_debouncing (gpointer self);

/* Announcements between these wait for the outermost end, where each is made once. */
void sf_change_begin (void);
void sf_change_end (void);
void sf_announce_signal (gpointer object, guint signal);
void sf_announce_property (gpointer object, GParamSpec *pspec);

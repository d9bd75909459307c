#include "lessons/sf-lesson-link.h"

/* Changes that follow each other this closely are undone as one. */
#define RUN_MICROSECONDS G_USEC_PER_SEC

struct _SfLessonLink {
  GObject parent_instance;

  SfLesson *lesson;
  SfSession *session;
  gboolean studying;
  gboolean borrowing;
  SfSessionState *own; /* the user's, while it is borrowed */

  SfSlide *shown;  /* what the session held when it was last looked at */
  SfSlide *worded; /* the slide when its words were last touched */
  gboolean showing;
  gboolean touched; /* by the user, since it was shown */
  gint64 edit_time;
};

G_DEFINE_FINAL_TYPE (SfLessonLink, sf_lesson_link, G_TYPE_OBJECT)

static guint departed_signal;

SfLesson *
sf_lesson_link_get_lesson (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), NULL);

  return self->lesson;
}

SfSession *
sf_lesson_link_get_session (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), NULL);

  return self->session;
}

gboolean
sf_lesson_link_get_studying (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), FALSE);

  return self->studying;
}

gboolean
sf_lesson_link_get_borrowing (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), FALSE);

  return self->borrowing;
}

gboolean
sf_lesson_link_is_staged (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), FALSE);

  return self->studying || sf_session_get_presenting (self->session);
}

gboolean
sf_lesson_link_has_stale_words (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), FALSE);

  const SfSlide *slide = sf_lesson_get_slide (self->lesson);

  return slide && self->worded && (*slide->title || *slide->note) &&
         !sf_slide_has_problem (slide, &self->worded->problem);
}

static void
replace_slide (SfSlide **place, SfSlide *slide)
{
  g_clear_pointer (place, sf_slide_unref);
  *place = slide;
}

static void
end_showing (SfLessonLink *self)
{
  self->showing = FALSE;
  self->touched = FALSE;
  replace_slide (&self->shown, sf_session_capture (self->session));
}

void
sf_lesson_link_show (SfLessonLink *self, const SfSlide *slide)
{
  g_return_if_fail (SF_IS_LESSON_LINK (self));

  self->showing = TRUE;
  if (slide->kind != SF_SLIDE_TEXT) {
    sf_session_restore (self->session, slide);
  } else {
    sf_quiz_set_active (sf_session_get_quiz (self->session), FALSE);
    sf_playback_set_running (sf_session_get_playback (self->session), FALSE);
  }
  /* Or undo would put the position of one slide on another. */
  if (self->borrowing)
    sf_editor_reset (sf_session_get_current_editor (self->session),
                     sf_session_get_problem (self->session).position);
  end_showing (self);
}

void
sf_lesson_link_show_step (SfLessonLink *self, guint32 step)
{
  g_return_if_fail (SF_IS_LESSON_LINK (self));

  self->showing = TRUE;
  sf_playback_set_step (sf_session_get_playback (self->session), step);
  end_showing (self);
}

static gboolean
is_same_node (const SfVariation *a, const SfVariation *b)
{
  return a && b ? sf_variation_equal (a, b) : a == b;
}

static gboolean
has_same_settings (const SfSlide *a, const SfSlide *b)
{
  return sf_slide_has_problem (a, &b->problem) && a->named == b->named && a->solver == b->solver &&
         a->mode == b->mode && a->hide_answers == b->hide_answers && a->enlarged == b->enlarged &&
         a->language == b->language && a->table_style == b->table_style &&
         a->nim_sum == b->nim_sum && a->row == b->row && a->column == b->column &&
         is_same_node (a->node, b->node) && a->best_only == b->best_only && a->merge == b->merge &&
         a->numbers == b->numbers && a->unfolding == b->unfolding && a->opponent == b->opponent &&
         a->computer_starts == b->computer_starts && a->hints == b->hints;
}

/* A session that is left alone still finds the end of a replay, and lets the computer move. */
static gboolean
has_departed (SfLessonLink *self, const SfSlide *now)
{
  const SfSlide *before = self->shown;
  SfPlayer person = sf_match_get_person (sf_session_get_match (self->session));
  const SfTrace *trace = sf_playback_get_trace (sf_session_get_playback (self->session));
  gboolean at_end = trace && now->step == trace->events->len - 1;
  gboolean replied = !self->touched && now->played->length == before->played->length + 1 &&
                     person == sf_player_at_turn (now->played->length);

  return !has_same_settings (before, now) ||
         (now->step != before->step && !(at_end && now->step < before->step)) ||
         (!sf_variation_equal (now->played, before->played) && !replied);
}

static void
edit_slide (SfLessonLink *self, const SfSlide *before)
{
  const SfSlide *old = sf_lesson_get_slide (self->lesson);
  g_autoptr (SfSlide) slide = sf_session_capture_over (self->session, old);

  if (!sf_slide_has_problem (slide, &old->problem) || slide->solver != old->solver)
    g_clear_pointer (&slide->stops, g_array_unref);
  if (slide->stops) {
    slide->step = old->step;
    if (slide->mode == SF_MODE_STEP && has_same_settings (before, self->shown))
      return;
  }

  if (g_get_monotonic_time () - self->edit_time > RUN_MICROSECONDS)
    sf_lesson_end_typing (self->lesson);
  self->edit_time = g_get_monotonic_time ();
  sf_lesson_update_slide (self->lesson, slide);
}

static void
session_changed_cb (SfLessonLink *self)
{
  const SfSlide *slide = sf_lesson_get_slide (self->lesson);
  g_autoptr (SfSlide) before = NULL;
  SfSlide *now;
  gboolean departed;

  if (self->showing || !(slide || sf_lesson_link_is_staged (self)))
    return;
  /* No slide shows Check, so a visit to it is no edit. */
  if (sf_session_get_mode (self->session) == SF_MODE_CHECK && !sf_lesson_link_is_staged (self))
    return;

  now = sf_session_capture (self->session);
  departed = has_departed (self, now);
  before = self->shown;
  self->shown = now;
  self->touched |= departed;
  if (departed && sf_lesson_link_is_staged (self))
    g_signal_emit (self, departed_signal, 0);
  else if (departed && slide && slide->kind != SF_SLIDE_TEXT)
    edit_slide (self, before);
}

/* The step that the slide opens on, and then its stops. */
static GArray *
list_stops (const SfSlide *slide)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (guint32));

  if (slide && slide->stops) {
    g_array_append_val (stops, slide->step);
    for (guint i = 0; i < slide->stops->len; i++) {
      if (g_array_index (slide->stops, guint32, i) > slide->step)
        g_array_append_val (stops, g_array_index (slide->stops, guint32, i));
    }
  }
  return stops;
}

/* Sets `place` to where the session's step is or would go. */
static gboolean
find_stop (SfLessonLink *self, const GArray *stops, guint *place)
{
  guint32 step = sf_playback_get_step (sf_session_get_playback (self->session));

  for (*place = 0; *place < stops->len && g_array_index (stops, guint32, *place) < step;)
    ++*place;
  return *place < stops->len && g_array_index (stops, guint32, *place) == step;
}

gboolean
sf_lesson_link_has_stop (SfLessonLink *self)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (self), FALSE);

  g_autoptr (GArray) stops = list_stops (sf_lesson_get_slide (self->lesson));
  guint place;

  return find_stop (self, stops, &place);
}

void
sf_lesson_link_toggle_stop (SfLessonLink *self)
{
  g_return_if_fail (SF_IS_LESSON_LINK (self) && sf_lesson_get_slide (self->lesson));

  SfSlide slide = *sf_lesson_get_slide (self->lesson);
  g_autoptr (GArray) stops = list_stops (&slide);
  guint place;

  slide.step = sf_playback_get_step (sf_session_get_playback (self->session));
  if (find_stop (self, stops, &place))
    g_array_remove_index (stops, place);
  else
    g_array_insert_val (stops, place, slide.step);

  slide.stops = stops->len > 0 ? stops : NULL;
  if (slide.stops) {
    slide.step = g_array_index (stops, guint32, 0);
    g_array_remove_index (stops, 0);
  }
  sf_lesson_end_typing (self->lesson);
  sf_lesson_update_slide (self->lesson, &slide);
}

static void
slide_chosen_cb (SfLessonLink *self)
{
  if (!self->own) {
    self->own = sf_session_save_state (self->session);
    g_object_set (self, "borrowing", TRUE, NULL);
  }
  sf_lesson_link_show (self, sf_lesson_get_slide (self->lesson));
}

static void
note_words (SfLessonLink *self)
{
  SfSlide *slide = sf_lesson_get_slide (self->lesson);

  replace_slide (&self->worded, slide ? sf_slide_ref (slide) : NULL);
}

static void
lesson_changed_cb (SfLessonLink *self)
{
  if (!self->own || sf_lesson_get_slide (self->lesson))
    return;

  self->showing = TRUE;
  sf_session_restore_state (self->session, self->own);
  end_showing (self);
  g_clear_pointer (&self->own, sf_session_state_free);
  g_object_set (self, "borrowing", FALSE, NULL);
}

/* What was tried out on the stage stays out of the lesson. */
static void
staged_changed_cb (SfLessonLink *self)
{
  if (!sf_lesson_link_is_staged (self) && sf_lesson_get_slide (self->lesson))
    slide_chosen_cb (self);
  else
    end_showing (self);
}

static void
sf_lesson_link_finalize (GObject *object)
{
  SfLessonLink *self = SF_LESSON_LINK (object);

  g_clear_pointer (&self->own, sf_session_state_free);
  replace_slide (&self->shown, NULL);
  replace_slide (&self->worded, NULL);
  g_object_unref (self->lesson);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sf_lesson_link_parent_class)->finalize (object);
}

static void
sf_lesson_link_class_init (SfLessonLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_lesson_link_finalize;

  sf_class_bind_flag (klass, "studying", SfLessonLink, studying, staged_changed_cb);
  sf_class_bind_flag (klass, "borrowing", SfLessonLink, borrowing, NULL);
  departed_signal = sf_signal_new (klass, "departed");
}

static void
sf_lesson_link_init (SfLessonLink *self)
{
}

SfLessonLink *
sf_lesson_link_new (SfLesson *lesson, SfSession *session)
{
  g_return_val_if_fail (SF_IS_LESSON (lesson) && SF_IS_SESSION (session), NULL);

  SfLessonLink *self = g_object_new (SF_TYPE_LESSON_LINK, NULL);
  gpointer models[] = {
    sf_session_get_analysis (session),   sf_session_get_selection (session),
    sf_session_get_tree_model (session), sf_session_get_nim_sum_model (session),
    sf_session_get_playback (session),   sf_session_get_match (session),
  };

  self->lesson = g_object_ref (lesson);
  self->session = g_object_ref (session);
  end_showing (self);

  sf_listen (lesson, "changed", lesson_changed_cb, self);
  sf_listen (lesson, "slide-chosen", note_words, self);
  sf_listen (lesson, "slide-chosen", slide_chosen_cb, self);
  sf_listen (lesson, "notify::slide-title", note_words, self);
  sf_listen (lesson, "notify::slide-note", note_words, self);
  sf_listen (session, "notify::presenting", staged_changed_cb, self);
  sf_listen (session, "notify", session_changed_cb, self);
  sf_listen (session, "problem-changed", session_changed_cb, self);
  for (guint i = 0; i < G_N_ELEMENTS (models); i++) {
    sf_listen (models[i], "changed", session_changed_cb, self);
    sf_listen (models[i], "notify", session_changed_cb, self);
  }
  return self;
}

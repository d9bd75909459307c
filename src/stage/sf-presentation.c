#include "stage/sf-presentation.h"

#define PICTURE_HEIGHT 1080
#define NARROWEST (5.0 / 4)
#define WIDEST (16.0 / 9)
/* Without a lesson the clicker stops at every step, of which this many are made ready at once. */
#define STEPS_AHEAD 200

/* A slide as it stands after what was done to it on the stage. */
typedef struct {
  SfSlide *slide;
  GPtrArray *strokes; /* kept apart from it, so that drawing solves nothing again */
  SfStage *stage;     /* while the worker is busy, that of an earlier slide */
  guint click;
  gboolean strayed; /* to another step, where the lesson's ink has no place */
} Showing;

/* The slide before or after the one on show, which is made ready ahead of the clicker. */
typedef struct {
  SfWorker *worker;
  SfSlide *slide;
  SfStage *stage;
} Neighbour;

struct _SfPresentation {
  GObject parent_instance;

  SfLessonLink *link;
  SfLesson *lesson;
  SfSession *session;
  SfSize size;
  gboolean blank;

  Showing now;  /* without a slide unless it runs */
  Showing left; /* what stepping aside has left, if anything */
  SfWorker *worker;
  gboolean busy;
  gboolean pressed; /* the session has yet to hear what came of that */
  int turns;        /* that wait for the stage; backwards below 0 */
  guint entry;      /* the click at which the next slide to be chosen is entered */
  gboolean turning; /* it is a turn that chooses that slide */
  SfProblem behind; /* the session's, which a slide of text hides */
  SfScene *scene;

  Neighbour previous;
  Neighbour next;
};

G_DEFINE_FINAL_TYPE (SfPresentation, sf_presentation, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_showing (Showing *showing)
{
  g_clear_pointer (&showing->slide, sf_slide_unref);
  g_clear_pointer (&showing->strokes, g_ptr_array_unref);
  g_clear_pointer (&showing->stage, sf_stage_free);
  showing->click = 0;
  showing->strayed = FALSE;
}

SfLessonLink *
sf_presentation_get_link (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), NULL);

  return self->link;
}

SfSize
sf_presentation_get_size (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), (SfSize){ 0 });

  return self->size;
}

gboolean
sf_presentation_is_busy (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  return self->busy;
}

gboolean
sf_presentation_is_aside (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  return self->left.slide != NULL;
}

gboolean
sf_presentation_is_comparing (SfPresentation *self)
{
  return sf_presentation_is_aside (self) && self->now.slide->kind == SF_SLIDE_COMPARE;
}

gboolean
sf_presentation_is_replay (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  return self->now.slide && self->now.slide->kind == SF_SLIDE_POSITION &&
         self->now.slide->mode == SF_MODE_STEP;
}

gboolean
sf_presentation_get_blank (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  return self->blank;
}

const SfScene *
sf_presentation_get_scene (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), NULL);

  return self->scene;
}

static gboolean
is_ready (SfPresentation *self)
{
  return self->now.stage && !self->busy;
}

guint
sf_presentation_count_clicks (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), 1);

  return is_ready (self) ? sf_stage_count_clicks (self->now.stage, self->size) : 1;
}

guint
sf_presentation_get_click (SfPresentation *self)
{
  return MIN (self->now.click, sf_presentation_count_clicks (self) - 1);
}

char *
sf_presentation_describe (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), NULL);

  return self->scene ? sf_scene_describe (self->scene) : g_strdup ("");
}

static gboolean
has_lesson (SfPresentation *self)
{
  return sf_lesson_get_slide (self->lesson) != NULL;
}

static guint32
get_step (SfPresentation *self)
{
  return is_ready (self) ? sf_stage_get_step (self->now.stage, self->size, self->now.click)
                         : self->now.slide->step;
}

static void
announce (SfPresentation *self)
{
  if (is_ready (self)) {
    guint n_clicks = sf_presentation_count_clicks (self);
    double progress = 0;

    self->now.click = MIN (self->now.click, n_clicks - 1);
    if (has_lesson (self) && !sf_presentation_is_aside (self))
      progress = (sf_lesson_get_index (self->lesson) + (self->now.click + 1.0) / n_clicks) /
                 sf_lesson_get_n_slides (self->lesson);
    g_clear_pointer (&self->scene, sf_scene_free);
    self->scene = sf_stage_draw (self->now.stage, self->size, self->now.click, progress);
    sf_strokes_draw (self->now.strokes, self->now.click, self->scene);
    if (sf_presentation_is_replay (self) &&
        get_step (self) != sf_playback_get_step (sf_session_get_playback (self->session)))
      sf_lesson_link_show_step (self->link, get_step (self));
  }
  g_signal_emit (self, changed_signal, 0);
}

void
sf_presentation_set_shape (SfPresentation *self, double width_by_height)
{
  g_return_if_fail (SF_IS_PRESENTATION (self));

  int width = (int) (PICTURE_HEIGHT * CLAMP (width_by_height, NARROWEST, WIDEST) + 0.5);

  if (width != (int) self->size.width) {
    self->size.width = width;
    announce (self);
  }
}

/* A stage to be made and laid out on a thread, and then taken from here. */
typedef struct {
  SfSlide *slide;
  SfSize size;
  SfStage *stage;
} Order;

static Order *
order_new (SfPresentation *self, const SfSlide *slide)
{
  Order order = { sf_slide_copy (slide), self->size };

  g_clear_pointer (&order.slide->strokes, g_ptr_array_unref);
  return g_memdup2 (&order, sizeof order);
}

static void
order_free (gpointer data)
{
  Order *order = data;

  sf_slide_unref (order->slide);
  g_clear_pointer (&order->stage, sf_stage_free);
  g_free (order);
}

static gpointer
make_stage (gpointer input, SfBudget *budget, GError **error)
{
  Order *order = input;

  order->stage = sf_stage_new (order->slide, budget, error);
  if (!order->stage)
    return NULL;
  sf_stage_count_clicks (order->stage, order->size);
  return &order->stage;
}

static void
previous_made (gpointer self, gpointer order, gpointer made, const GError *error)
{
  SF_PRESENTATION (self)->previous.stage = made ? g_steal_pointer ((SfStage **) made) : NULL;
}

static void
next_made (gpointer self, gpointer order, gpointer made, const GError *error)
{
  SF_PRESENTATION (self)->next.stage = made ? g_steal_pointer ((SfStage **) made) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
forget (Neighbour *neighbour)
{
  sf_worker_cancel (neighbour->worker);
  g_clear_pointer (&neighbour->slide, sf_slide_unref);
  g_clear_pointer (&neighbour->stage, sf_stage_free);
}

static void
prepare (SfPresentation *self, Neighbour *neighbour)
{
  static const SfJob jobs[] = { { make_stage, order_free, NULL, previous_made },
                                { make_stage, order_free, NULL, next_made } };
  gboolean is_next = neighbour == &self->next;
  const SfDeck *deck = sf_lesson_get_deck (self->lesson);
  guint index = sf_lesson_get_index (self->lesson) + (is_next ? 1 : -1);
  SfSlide *slide =
      has_lesson (self) && index < deck->slides->len ? sf_deck_get_slide (deck, index) : NULL;

  if (slide == neighbour->slide)
    return;
  forget (neighbour);
  if (slide) {
    neighbour->slide = sf_slide_ref (slide);
    sf_worker_start (neighbour->worker, &jobs[is_next], order_new (self, slide));
  }
}

SfScene *
sf_presentation_draw_next (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), NULL);

  if (!is_ready (self))
    return NULL;
  if (self->now.click + 1 < sf_presentation_count_clicks (self))
    return sf_stage_draw (self->now.stage, self->size, self->now.click + 1, 0);
  if (sf_presentation_is_aside (self))
    return self->left.stage ? sf_stage_draw (self->left.stage, self->size, self->left.click, 0)
                            : NULL;
  return self->next.stage ? sf_stage_draw (self->next.stage, self->size, 0, 0) : NULL;
}

/* Takes over `stage`. */
static void
put_on_stage (SfPresentation *self, SfStage *stage)
{
  SfProblem problem;

  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->now.stage, sf_stage_free);
  self->now.stage = stage;
  self->busy = FALSE;
  if (self->pressed)
    sf_lesson_link_show (self->link, sf_stage_get_slide (stage));
  self->pressed = FALSE;
  problem = sf_session_get_problem (self->session);
  sf_problem_clear (&self->behind);
  sf_problem_init (&self->behind, &problem);
  prepare (self, &self->next);
  prepare (self, &self->previous);
  announce (self);

  while (self->turns != 0 && !self->busy) {
    gboolean forwards = self->turns > 0;

    self->turns += forwards ? -1 : 1;
    sf_presentation_turn (self, forwards);
  }
}

static void
stage_made (gpointer self, gpointer order, gpointer made, const GError *error)
{
  if (made)
    put_on_stage (self, g_steal_pointer ((SfStage **) made));
}

/* Takes over `slide`. */
static void
show (SfPresentation *self, SfSlide *slide, guint click)
{
  static const SfJob job = { make_stage, order_free, NULL, stage_made };
  Neighbour *neighbour = slide == self->next.slide ? &self->next : &self->previous;

  g_clear_pointer (&self->now.slide, sf_slide_unref);
  self->now.slide = slide;
  self->now.click = click;
  self->busy = TRUE;
  if (slide == neighbour->slide && neighbour->stage) {
    put_on_stage (self, g_steal_pointer (&neighbour->stage));
  } else {
    sf_worker_start (self->worker, &job, order_new (self, slide));
    announce (self);
  }
}

static void
set_strokes (SfPresentation *self, GPtrArray *strokes)
{
  g_clear_pointer (&self->now.strokes, g_ptr_array_unref);
  self->now.strokes = strokes;
}

/* What the session shows, with the words of `base`. */
static SfSlide *
capture (SfPresentation *self, const SfSlide *base)
{
  SfSlide *slide = sf_session_capture_over (self->session, base);

  g_clear_pointer (&slide->stops, g_array_unref);
  slide->answered = 0;
  if (slide->mode != base->mode)
    slide->views = 0;
  if (slide->mode == SF_MODE_STEP && !has_lesson (self)) {
    slide->stops = g_array_new (FALSE, FALSE, sizeof (guint32));
    for (guint32 step = slide->step + 1; step > slide->step && slide->stops->len < STEPS_AHEAD;
         step++)
      g_array_append_val (slide->stops, step);
  }
  return slide;
}

static void
start (SfPresentation *self)
{
  SfSlide *slide = sf_lesson_get_slide (self->lesson);
  guint click = self->entry;

  if (!sf_lesson_link_is_staged (self->link))
    return;

  if (!self->turning)
    self->turns = 0;
  self->turning = FALSE;
  self->entry = 0;
  self->pressed = FALSE;
  self->now.strayed = FALSE;
  clear_showing (&self->left);
  set_strokes (self, slide && slide->strokes ? g_ptr_array_ref (slide->strokes) : NULL);
  show (self, slide ? sf_slide_ref (slide) : capture (self, &(SfSlide){ 0 }), click);
}

static void
staged_changed_cb (SfPresentation *self)
{
  g_object_set (self, "blank", FALSE, NULL);
  if (sf_lesson_link_is_staged (self->link)) {
    if (!self->now.slide)
      start (self);
    return;
  }

  sf_worker_cancel (self->worker);
  forget (&self->previous);
  forget (&self->next);
  clear_showing (&self->now);
  clear_showing (&self->left);
  g_clear_pointer (&self->scene, sf_scene_free);
  self->busy = FALSE;
  self->turns = 0;
  announce (self);
}

/* The session is given back when a lesson is closed. */
static void
borrowing_changed_cb (SfPresentation *self)
{
  if (!has_lesson (self))
    start (self);
}

void
sf_presentation_step_aside (SfPresentation *self, SfSlideKind kind)
{
  g_return_if_fail (SF_IS_PRESENTATION (self) && self->now.slide);

  const SfSlide *old = self->now.slide;
  SfSlide *slide = capture (
      self, &(SfSlide){ .kind = kind, .mode = old->mode, .views = old->views, .asks = old->asks });

  if (!sf_presentation_is_aside (self)) {
    self->left = self->now;
    self->now = (Showing){ NULL };
    if (self->busy)
      g_clear_pointer (&self->left.stage, sf_stage_free);
  }
  self->pressed = FALSE;
  self->turns = 0;
  set_strokes (self, NULL);
  show (self, slide, 0);
}

void
sf_presentation_return (SfPresentation *self)
{
  g_return_if_fail (SF_IS_PRESENTATION (self));

  if (!sf_presentation_is_aside (self))
    return;

  clear_showing (&self->now);
  self->now = self->left;
  self->left = (Showing){ NULL };
  self->pressed = TRUE;
  if (self->now.stage)
    put_on_stage (self, g_steal_pointer (&self->now.stage));
  else
    show (self, sf_slide_ref (self->now.slide), self->now.click);
}

/* The clicks of a replay count from its step, so at another step they are other pictures. */
static void
drop_misplaced_ink (SfPresentation *self, const SfSlide *slide)
{
  if (slide->mode != self->now.slide->mode || slide->step != self->now.slide->step) {
    self->now.strayed = TRUE;
    set_strokes (self, NULL);
  }
}

static void
departed_cb (SfPresentation *self)
{
  const SfSlide *old = self->now.slide;
  SfProblem problem = sf_session_get_problem (self->session);
  SfSlide *slide;
  gboolean in_place;

  if (!old || (old->kind == SF_SLIDE_TEXT && problem.position == self->behind.position &&
               problem.rules == self->behind.rules))
    return;
  if (!sf_slide_has_problem (old, &problem)) {
    sf_presentation_step_aside (self, old->kind == SF_SLIDE_TEXT ? SF_SLIDE_POSITION : old->kind);
    return;
  }

  slide = capture (self, old);
  in_place = slide->mode == SF_MODE_STEP && old->mode == SF_MODE_STEP &&
             slide->solver == old->solver && slide->step == get_step (self);
  if (in_place) {
    g_clear_pointer (&slide->stops, g_array_unref);
    slide->stops = old->stops ? g_array_ref (old->stops) : NULL;
    slide->step = old->step;
  }
  self->pressed = FALSE;
  drop_misplaced_ink (self, slide);
  show (self, slide, in_place ? self->now.click : 0);
}

/* Without a lesson, the replay goes on beyond the steps that were made ready. */
static gboolean
can_seek (SfPresentation *self, gboolean forwards)
{
  return !has_lesson (self) && sf_presentation_is_replay (self) &&
         sf_playback_can_seek (sf_session_get_playback (self->session),
                               forwards ? SF_SEEK_NEXT : SF_SEEK_BACK);
}

static gboolean
find_turn (SfPresentation *self, gboolean forwards, SfBookmark *place)
{
  gboolean alone = !has_lesson (self) || sf_presentation_is_aside (self);

  *place = (SfBookmark){ alone ? 0 : sf_lesson_get_index (self->lesson),
                         sf_presentation_get_click (self) };
  return sf_bookmark_turn (place, forwards, sf_presentation_count_clicks (self),
                           alone ? 1 : sf_lesson_get_n_slides (self->lesson));
}

static gboolean
is_quizzing (SfPresentation *self)
{
  return sf_quiz_get_question (sf_session_get_quiz (self->session)) != NULL;
}

gboolean
sf_presentation_can_turn (SfPresentation *self, gboolean forwards)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  SfBookmark place;

  return self->now.slide && (self->busy || sf_presentation_is_aside (self) ||
                             find_turn (self, forwards, &place) || can_seek (self, forwards));
}

void
sf_presentation_turn (SfPresentation *self, gboolean forwards)
{
  g_return_if_fail (SF_IS_PRESENTATION (self) && self->now.slide);

  SfBookmark place;

  if (self->blank) {
    g_object_set (self, "blank", FALSE, NULL);
  } else if (is_quizzing (self)) {
    if (forwards)
      sf_quiz_go_on (sf_session_get_quiz (self->session));
  } else if (self->busy) {
    self->turns += forwards ? 1 : -1;
  } else if (!find_turn (self, forwards, &place)) {
    if (sf_presentation_is_aside (self))
      sf_presentation_return (self);
    else if (can_seek (self, forwards))
      sf_playback_seek (sf_session_get_playback (self->session),
                        forwards ? SF_SEEK_NEXT : SF_SEEK_BACK);
  } else if (has_lesson (self) && !sf_presentation_is_aside (self) &&
             (int) place.slide != sf_lesson_get_index (self->lesson)) {
    self->entry = place.click;
    self->turning = TRUE;
    sf_lesson_choose (self->lesson, (int) place.slide);
  } else {
    self->now.click = place.click;
    announce (self);
  }
}

gboolean
sf_presentation_can_reveal (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  return is_ready (self) &&
         sf_stage_find_reveal (self->now.stage, self->size, self->now.click) != self->now.click;
}

void
sf_presentation_reveal (SfPresentation *self)
{
  if (sf_presentation_can_reveal (self)) {
    self->now.click = sf_stage_find_reveal (self->now.stage, self->size, self->now.click);
    announce (self);
  }
}

void
sf_presentation_press (SfPresentation *self, SfHit hit)
{
  g_return_if_fail (SF_IS_PRESENTATION (self));

  guint click = self->now.click;
  SfSlide *slide = is_ready (self) && !self->blank
                       ? sf_stage_press (self->now.stage, self->size, hit, &click)
                       : NULL;

  if (slide) {
    self->pressed = TRUE;
    drop_misplaced_ink (self, slide);
    show (self, slide, click);
  }
}

/* Takes over `strokes`. */
static void
set_ink (SfPresentation *self, GPtrArray *strokes)
{
  if (has_lesson (self) && sf_session_get_presenting (self->session) &&
      !sf_presentation_is_aside (self) && !self->now.strayed) {
    SfSlide slide = *sf_lesson_get_slide (self->lesson);

    slide.strokes = strokes;
    sf_lesson_end_typing (self->lesson);
    sf_lesson_update_slide (self->lesson, &slide);
  }
  set_strokes (self, strokes);
  announce (self);
}

void
sf_presentation_add_stroke (SfPresentation *self, const SfPoint *points, guint n_points)
{
  g_return_if_fail (SF_IS_PRESENTATION (self) && n_points > 0);

  if (is_ready (self))
    set_ink (self, sf_strokes_with (self->now.strokes, self->now.click, points, n_points));
}

gboolean
sf_presentation_has_ink (SfPresentation *self)
{
  g_return_val_if_fail (SF_IS_PRESENTATION (self), FALSE);

  for (guint i = 0; self->now.strokes && i < self->now.strokes->len; i++) {
    if (((const SfStroke *) self->now.strokes->pdata[i])->click == self->now.click)
      return TRUE;
  }
  return FALSE;
}

void
sf_presentation_erase (SfPresentation *self)
{
  if (sf_presentation_has_ink (self))
    set_ink (self, sf_strokes_without (self->now.strokes, self->now.click));
}

static void
sf_presentation_finalize (GObject *object)
{
  SfPresentation *self = SF_PRESENTATION (object);

  forget (&self->previous);
  forget (&self->next);
  sf_worker_clear (&self->worker);
  sf_worker_clear (&self->previous.worker);
  sf_worker_clear (&self->next.worker);
  clear_showing (&self->now);
  clear_showing (&self->left);
  g_clear_pointer (&self->scene, sf_scene_free);
  sf_problem_clear (&self->behind);
  g_object_unref (self->link);

  G_OBJECT_CLASS (sf_presentation_parent_class)->finalize (object);
}

static void
sf_presentation_class_init (SfPresentationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_presentation_finalize;

  sf_class_bind_flag (klass, "blank", SfPresentation, blank, announce);
  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_presentation_init (SfPresentation *self)
{
  self->size = (SfSize){ PICTURE_HEIGHT * WIDEST, PICTURE_HEIGHT };
  self->worker = sf_worker_new (self);
  self->previous.worker = sf_worker_new (self);
  self->next.worker = sf_worker_new (self);
}

SfPresentation *
sf_presentation_new (SfLessonLink *link)
{
  g_return_val_if_fail (SF_IS_LESSON_LINK (link), NULL);

  SfPresentation *self = g_object_new (SF_TYPE_PRESENTATION, NULL);

  self->link = g_object_ref (link);
  self->lesson = sf_lesson_link_get_lesson (link);
  self->session = sf_lesson_link_get_session (link);
  sf_listen (self->lesson, "slide-chosen", start, self);
  sf_listen (self->session, "notify::presenting", staged_changed_cb, self);
  sf_listen (link, "notify::studying", staged_changed_cb, self);
  sf_listen (link, "notify::borrowing", borrowing_changed_cb, self);
  sf_listen (link, "departed", departed_cb, self);
  staged_changed_cb (self);
  return self;
}

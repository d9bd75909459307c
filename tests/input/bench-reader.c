/* How long the reader takes to notice that it is cancelled, at any point of a long text. */

#include "game/sf-read.h"
#include "games/flip/sf-flip.h"
#include "games/stones/sf-stones.h"
#include "input/reading.h"

#include <pthread.h>
#include <time.h>

#define TEXT_BYTES 60000000
#define N_POINTS 6
#define TARGET_MS 50.0

typedef struct {
  const char *name;
  const SfGame *game;
  const char *head;
  const char *piece;
  const char *tail;
} Case;

typedef struct {
  GCancellable *cancellable;
  clockid_t clock; /* the CPU time of the thread that reads */
  double due_ms;
} Alarm;

static const Case cases[] = {
  { "plain stones", &sf_stones_game, "", "-123 ", "" },
  { "stones with a name", &sf_stones_game, "a = [", "-123, ", "]" },
  { "a fault at the end", &sf_stones_game, "", "-123\n", "x" },
  { "a table", &sf_stones_game, "i,stone\n", "0,-123\n", "" },
  { "one long word", &sf_stones_game, "", "word", "" },
  { "signs with a name", &sf_flip_game, "s = ", "+++-", "" },
};

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

static gpointer
ring (gpointer data)
{
  Alarm *alarm = data;

  while (read_clock (alarm->clock) < alarm->due_ms &&
         !g_cancellable_is_cancelled (alarm->cancellable))
    g_usleep (500);
  g_cancellable_cancel (alarm->cancellable);
  alarm->due_ms = read_clock (alarm->clock);
  return NULL;
}

/* The CPU time from `after_ms` on, when the reading is cancelled; negative if it ended before. */
static double
time_overrun (const Case *shape, const GString *text, double after_ms)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Alarm alarm = { cancellable };
  g_autoptr (SfPosition) position = NULL;
  GThread *thread;
  double ended;

  pthread_getcpuclockid (pthread_self (), &alarm.clock);
  alarm.due_ms = read_clock (alarm.clock) + after_ms;
  thread = g_thread_new ("alarm", ring, &alarm);
  position = sf_read_text (shape->game, text->str, text->len, NULL, NULL, cancellable, NULL);
  ended = read_clock (alarm.clock);
  g_cancellable_cancel (cancellable);
  g_thread_join (thread);
  return ended - alarm.due_ms;
}

static void
run_case (const Case *shape)
{
  g_autoptr (GString) text = g_string_new (shape->head);
  double slowest = 0;
  double whole;

  while (text->len < TEXT_BYTES)
    g_string_append (text, shape->piece);
  g_string_append (text, shape->tail);

  whole = -read_clock (CLOCK_THREAD_CPUTIME_ID);
  time_overrun (shape, text, G_MAXDOUBLE);
  whole += read_clock (CLOCK_THREAD_CPUTIME_ID);
  for (int i = 0; i < N_POINTS; i++) {
    double overrun = time_overrun (shape, text, whole * i / N_POINTS);

    slowest = MAX (slowest, overrun);
  }
  g_print ("cancel, 60 MB of %s: %.1f ms; uncancelled %.0f ms; target %.0f ms: %s\n", shape->name,
           slowest, whole, TARGET_MS, slowest <= TARGET_MS ? "met" : "missed");
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    run_case (&cases[i]);
  return 0;
}

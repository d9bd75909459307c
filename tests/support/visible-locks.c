/* GLib builds its locks on system calls that ThreadSanitizer cannot see, so whatever they guard
 * looks like a race. The linker sends our calls through here, where each lock is reported to it. */

#include <glib.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

extern __typeof__ (g_mutex_lock) __real_g_mutex_lock, __wrap_g_mutex_lock;
extern __typeof__ (g_mutex_trylock) __real_g_mutex_trylock, __wrap_g_mutex_trylock;
extern __typeof__ (g_mutex_unlock) __real_g_mutex_unlock, __wrap_g_mutex_unlock;
extern __typeof__ (g_once_init_enter) __real_g_once_init_enter, __wrap_g_once_init_enter;
extern __typeof__ (g_once_init_leave) __real_g_once_init_leave, __wrap_g_once_init_leave;

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_mutex_trylock (GMutex *mutex)
{
  gboolean locked = __real_g_mutex_trylock (mutex);

  if (locked)
    __tsan_acquire (mutex);
  return locked;
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

gboolean
__wrap_g_once_init_enter (volatile void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

void
__wrap_g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

#include "core/sf-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

gpointer
sf_alloc_large (gsize size)
{
  char *block = g_malloc (size);

#ifdef MADV_HUGEPAGE
  /* The first small pages keep a block cheap that turns out to be hardly used. */
  if (size >= 2 * HUGE_PAGE_SIZE) {
    gsize skipped = HUGE_PAGE_SIZE - (guintptr) block % HUGE_PAGE_SIZE;

    madvise (block + skipped, size - skipped, MADV_HUGEPAGE);
  }
#endif
  return block;
}

#include "base/sf-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

static gpointer
ask_for_huge_pages (char *block, gsize size)
{
#ifdef MADV_HUGEPAGE
  /* The first small pages keep a block cheap that turns out to be hardly used. */
  if (block && size >= 2 * HUGE_PAGE_SIZE) {
    gsize skipped = HUGE_PAGE_SIZE - (guintptr) block % HUGE_PAGE_SIZE;

    madvise (block + skipped, size - skipped, MADV_HUGEPAGE);
  }
#endif
  return block;
}

gpointer
sf_alloc_large (gsize size)
{
  return ask_for_huge_pages (g_malloc (size), size);
}

gpointer
sf_try_alloc0_large (gsize size)
{
  return ask_for_huge_pages (g_try_malloc0 (size), size);
}

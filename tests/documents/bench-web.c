/* The size of each built-in lesson as a web page, and the time to write it. */

#include "documents/sf-document.h"
#include "lessons/sf-builtin-lessons.h"
#include "support/timing.h"

#define TARGET_KIB 1024

typedef struct {
  gsize kib;
  double ms;
} Cost;

static Cost
measure (SfDeck *deck, SfDocumentKind kind)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  double start = process_ms ();
  g_autoptr (GBytes) file = sf_document_export (&(SfDocument){ deck, kind }, remarks, budget, NULL);

  return (Cost){ g_bytes_get_size (file) / 1024, process_ms () - start };
}

int
main (void)
{
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);
    Cost slides = measure (deck, SF_DOCUMENT_SLIDES);
    Cost page = measure (deck, SF_DOCUMENT_WEB_PAGE);

    g_print ("%s: %zu KiB in %.0f ms; its slides as PDF: %zu KiB in %.0f ms; "
             "target under %d KiB: %s\n",
             *name, page.kib, page.ms, slides.kib, slides.ms, TARGET_KIB,
             page.kib < TARGET_KIB ? "met" : "missed");
  }
  return 0;
}

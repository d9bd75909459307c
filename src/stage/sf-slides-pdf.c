#include "stage/sf-slides-pdf.h"

#include "render/sf-writers.h"
#include "stage/sf-stage.h"

/* 13⅓ by 7½ inches, as other programs make their slides. */
#define PAGE ((SfSize){ 1280, 720 })

GBytes *
sf_export_slides (const char *title, SfSlide *const *slides, guint n_slides, SfBudget *budget,
                  GError **error)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_scene_free);

  for (guint i = 0; i < n_slides; i++) {
    g_autoptr (SfStage) stage = sf_stage_new (slides[i], budget, error);

    if (!stage)
      return NULL;
    sf_budget_set_fraction (budget, (double) i / n_slides);
    for (guint click = 0; click < sf_stage_count_clicks (stage, PAGE); click++)
      g_ptr_array_add (pages, sf_stage_draw (stage, PAGE, click, (i + 1.0) / n_slides));
  }
  if (pages->len == 0)
    g_ptr_array_add (pages, sf_scene_new ((SfRect){ 0, 0, PAGE.width, PAGE.height }));
  return sf_write_pdf ((SfScene **) pages->pdata, pages->len, title, budget->cancellable, error);
}

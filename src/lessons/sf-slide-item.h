#pragma once

/* A slide as an item of a GListModel. Its "number" and "title" notify, and "changed" says that it
 * stands for another slide. */

#include "session/sf-slide.h"

#define SF_TYPE_SLIDE_ITEM (sf_slide_item_get_type ())
G_DECLARE_FINAL_TYPE (SfSlideItem, sf_slide_item, SF, SLIDE_ITEM, GObject)

/* One that is in no list, and so keeps its slide: for a drag or the clipboard. */
SfSlideItem *sf_slide_item_new (SfSlide *slide);
SfSlide *sf_slide_item_get_slide (SfSlideItem *self);

/* Makes a store of items show `slides`. Items are added or removed only where slides were, so
 * that the row of a slide that is edited or moved keeps the focus. */
void sf_slide_items_update (GListStore *items, const GPtrArray *slides);

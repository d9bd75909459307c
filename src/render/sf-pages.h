#pragma once

/* Scenes and text that flow over the pages of a PDF. */

#include "render/sf-compose.h"

#include <gio/gio.h>

typedef enum {
  SF_PAPER_A4,
  SF_PAPER_LETTER,
} SfPaper;

#define SF_TYPE_PAPER (sf_paper_get_type ())
GType sf_paper_get_type (void);

/* What fits between the margins of either paper, upright. */
#define SF_PAGE_ROOM ((SfSize){ 690, 950 })

/* The room is the same on both papers, so the choice never changes what stands on a page. */
typedef struct {
  SfSize paper;
  SfSize room;
  GPtrArray *vboxes;  /* the SfScene of each page */
  GPtrArray *footers; /* and its last line */
  SfScene *imprint;   /* small print under that line on every page; may be NULL */
} SfPages;

SfPages *sf_pages_new (SfPaper paper, gboolean landscape);
void sf_pages_free (SfPages *self);

/* Before the first page. What the margins cannot hold of it comes out of the room. */
void sf_pages_set_imprint (SfPages *self, const SfScene *imprint);

/* Starts a page; there is none at first. Pages that follow by themselves repeat its footer. */
void sf_pages_turn (SfPages *self, const char *footer);
/* The height that is left on the last page. */
double sf_pages_get_spare (const SfPages *self);
/* A part is never split; one that is larger than a page is shrunk. */
void sf_pages_add (SfPages *self, const SfScene *part, double gap);
void sf_pages_add_text (SfPages *self, const char *text, SfFont font, double gap);

/* An SfScene for each sheet of paper. */
GPtrArray *sf_pages_draw (const SfPages *self, gboolean numbered);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfPages, sf_pages_free)

#pragma once

/* A lesson as a file to take home: a handout, slides for a projector, or a web page. */

#include "export/sf-format.h"
#include "lessons/sf-deck.h"
#include "render/sf-pages.h"

typedef enum {
  SF_DOCUMENT_WEB_PAGE,
  SF_DOCUMENT_SLIDES, /* 16:9, with a page for each click */
  SF_DOCUMENT_HANDOUT,
} SfDocumentKind;

#define SF_TYPE_DOCUMENT_KIND (sf_document_kind_get_type ())
GType sf_document_kind_get_type (void);

typedef struct {
  SfDeck *deck;
  SfDocumentKind kind;
  SfPaper paper;
  gboolean private_notes; /* for the teacher's own copy; slides have no room for them */
  gboolean hide_answers;  /* on every slide */
} SfDocument;

SfFormat sf_document_get_format (const SfDocument *self);

/* Adds a sentence to `remarks` for each thing that was too large to go in. */
GBytes *sf_document_export (const SfDocument *self, GPtrArray *remarks, SfBudget *budget,
                            GError **error);
/* Its first page or click. */
SfScene *sf_document_draw_preview (const SfDocument *self, SfBudget *budget, GError **error);

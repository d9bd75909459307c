#pragma once

/* The clicks of a slide in their order, each with its words set for one width of the stage. */

#include "stage/sf-findings.h"

/* The stage is laid out at this height, at which the small text of any figure is 3% of it. */
#define SF_STAGE_HEIGHT 400.0
#define SF_STAGE_SMALL SF_TEXT_SMALL
/* Values, notes and verdicts. */
#define SF_STAGE_TEXT 16.0

typedef struct {
  guint32 step;
  gboolean hides;   /* the answers in its views */
  gboolean reveals; /* an answer that the click before did not show */
  const SfSlideQuestion *question;
  gboolean answered;
  gboolean continues; /* its words go on at the next click */

  char *headline;          /* the verdict, the question, or what the step does; may be NULL */
  SfInk ink;               /* of the headline, unless that is plain text */
  char *formula;           /* of the selected cell, under the headline; may be NULL */
  GPtrArray *words;        /* SfTextBlock: a page of the note, or of an explanation */
  SfScene *headline_scene; /* with the formula */
  SfScene *words_scene;
} SfClick;

/* An array of at least one SfClick. `room` is all that the title leaves. */
GArray *sf_script_write (const SfFindings *findings, SfSize room);

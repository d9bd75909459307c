#pragma once

/* Breaks a run of scenes into pages that are full, by letting figures give or take a little. */

#include "render/sf-pages.h"

typedef enum {
  SF_JOINT_FIRM,    /* the page does not break before this part */
  SF_JOINT_LOOSE,   /* it may, to fill the page */
  SF_JOINT_SECTION, /* it best breaks here, and spare height goes into the gap */
} SfJoint;

typedef struct SfFlow SfFlow;

SfFlow *sf_flow_new (void);
void sf_flow_free (SfFlow *self);

/* These take over a scene that is as wide as the page. One without height adds nothing. */
void sf_flow_add (SfFlow *self, SfScene *part, double gap, SfJoint joint);
/* It may shrink, for as long as its text can be read. */
void sf_flow_add_figure (SfFlow *self, SfScene *figure, double gap, SfJoint joint);

/* Starts a page, and as many more as it takes. */
void sf_flow_pour (const SfFlow *self, SfPages *pages, const char *footer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfFlow, sf_flow_free)

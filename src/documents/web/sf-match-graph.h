#pragma once

/* All the ways in which a reader can play a slide's match, with the computer's replies. */

#include "stage/sf-findings.h"

#define SF_MAX_MATCH_NODES 2000
#define SF_MAX_MATCH_CHOICES 100

typedef struct {
  SfMove move;
  guint node; /* that it leads to, after the reply */
} SfMatchEdge;

/* A turn of the reader's, or an end. Matches that look the same and go on alike share a node. */
typedef struct {
  SfVariation *played;
  GArray *edges; /* SfMatchEdge */
} SfMatchNode;

/* Slow. An array of SfMatchNode, from the slide's own on. NULL past the limits or the budget. */
GArray *sf_match_graph_new (SfFindings *findings);

#pragma once

#include "export/sf-stage.h"

/* The game tree or the call tree for Graphviz. The stage must be prepared for it. */
GBytes *sf_dot_write (const SfStage *stage, SfFigureKind kind, GError **error);

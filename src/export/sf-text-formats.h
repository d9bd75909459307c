#pragma once

/* Figures as text that other programs lay out. The slide must be prepared for the figure. */

#include "export/sf-solved-slide.h"

/* The game tree or the call tree for Graphviz. */
GBytes *sf_dot_write (const SfSolvedSlide *solved, SfFigureKind kind, GError **error);
/* A table of stones opens again as the same position. */
GBytes *sf_csv_write (const SfSolvedSlide *solved, GError **error);
GBytes *sf_markdown_write (const SfSolvedSlide *solved, GError **error);

#pragma once

/* Figures as text that other programs lay out. The slide must be prepared for the figure. */

#include "export/sf-captions.h"

/* The game tree or the call tree for Graphviz. */
GBytes *sf_dot_write (const SfSolvedSlide *solved, SfFigureKind kind, const SfFigureWords *captions,
                      GError **error);
/* A table of stones opens again as the same position. */
GBytes *sf_csv_write (const SfSolvedSlide *solved, GError **error);
GBytes *sf_markdown_write (const SfSolvedSlide *solved, const SfFigureWords *captions,
                           GError **error);
/* A whole document for pdflatex, with a tabular in it. */
GBytes *sf_tabular_write (const SfSolvedSlide *solved, const SfFigureWords *captions,
                          GError **error);

#pragma once

/* The legend under a tree: a row of its marks, each with a few words. */

#include "engine/sf-tree.h"
#include "scene/sf-scene.h"

#define SF_LEGEND_HEIGHT 24.0

/* Each draws as many entries as fit the width of the view, the two players first. */
void sf_legend_draw_for_tree (const SfTree *tree, SfScene *scene);
void sf_legend_draw_for_calls (SfScene *scene);

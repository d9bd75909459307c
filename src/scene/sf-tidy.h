#pragma once

/* The tidy layout of a tree. */

#include <glib.h>

/* Places the nodes of a tree in columns, each parent midway above its children and neighbours at
 * least 1 apart. Node 0 is the root, and a parent comes before its children. Returns the last
 * column. */
double sf_tidy_tree (const guint32 *parents, guint32 n_nodes, double *columns);

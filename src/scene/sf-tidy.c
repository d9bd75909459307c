#include "scene/sf-tidy.h"

#define NONE 0 /* the root is nobody's child */

typedef struct {
  guint32 first_child;
  guint32 last_child;
  guint32 next;
  guint32 previous;
  guint32 height;
  float shift; /* still to be applied to all that is below; always a small number */
} Links;

static Links *
link_nodes (const guint32 *parents, guint32 n_nodes)
{
  Links *links = g_new0 (Links, n_nodes);

  for (guint32 node = n_nodes - 1; node > 0; node--) {
    Links *parent = &links[parents[node]];

    if (parent->first_child == NONE)
      parent->last_child = node;
    else
      links[parent->first_child].previous = node;
    links[node].next = parent->first_child;
    parent->first_child = node;
    parent->height = MAX (parent->height, links[node].height + 1);
  }
  return links;
}

/* `free_columns` holds the first free column of the node's level and of those below it. */
static void
place_node (Links *links, guint32 node, double *columns, double *free_columns)
{
  Links *self = &links[node];

  columns[node] = free_columns[0];
  if (self->first_child != NONE) {
    double middle;

    /* Leaves were packed to the left, perhaps far from their siblings. */
    for (guint32 child = links[self->last_child].previous; child != NONE;
         child = links[child].previous) {
      if (links[child].first_child == NONE)
        columns[child] = columns[links[child].next] - 1;
    }

    middle = (columns[self->first_child] + columns[self->last_child]) / 2;
    columns[node] = MAX (columns[node], middle);
    self->shift = (float) (columns[node] - middle);
    for (guint32 below = 1; self->shift > 0 && below <= self->height; below++)
      free_columns[below] += self->shift;
  }
  free_columns[0] = columns[node] + 1;
}

double
sf_tidy_tree (const guint32 *parents, guint32 n_nodes, double *columns)
{
  g_autofree Links *links = link_nodes (parents, n_nodes);
  g_autofree double *free_columns = g_new0 (double, links[0].height + 1);
  guint32 node = 0;
  guint32 depth = 0;
  double last;

  /* Children before parents, without recursion: a call tree can be a million deep. */
  do {
    for (; links[node].first_child != NONE; depth++)
      node = links[node].first_child;
    place_node (links, node, columns, free_columns + depth);
    while (node != 0 && links[node].next == NONE) {
      node = parents[node];
      place_node (links, node, columns, free_columns + --depth);
    }
    node = links[node].next;
  } while (node != NONE);

  last = columns[0];
  for (node = 1; node < n_nodes; node++) {
    columns[node] += links[parents[node]].shift;
    links[node].shift += links[parents[node]].shift;
    last = MAX (last, columns[node]);
  }
  return last;
}

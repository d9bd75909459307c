#include "engine/impartial/sf-heap-rules.h"

#include <math.h>

#define SUBTRACTS (SF_LEAVES_NOTHING | SF_LEAVES_ONE)

void
sf_heap_rules_add_take (SfHeapRules *self, guint32 count, guint digit)
{
  g_return_if_fail (self->n_takes < SF_MAX_LISTED_TAKES);

  self->takes[self->n_takes] = self->most = count;
  self->digits[self->n_takes++] = (guint8) digit;
  self->fewest = self->takes[0];
}

gboolean
sf_heap_rules_next_take (const SfHeapRules *self, guint64 size, SfTake *take)
{
  guint32 next = take->digit == 0 ? 0 : take->index + 1;

  if (self->squares)
    *take = (SfTake){ (take->index + (guint64) 1) * (take->index + 1), SUBTRACTS, take->index + 1 };
  else if (self->ranges && take->digit != 0 &&
           take->count < sf_range_get_high (self->ranges[take->index]))
    take->count++;
  else if (self->ranges && next < self->n_ranges)
    *take = (SfTake){ self->ranges[next].low, SUBTRACTS, next };
  else if (next < self->n_takes)
    *take = (SfTake){ self->takes[next], self->digits[next], next };
  else
    return FALSE;
  return take->count <= size;
}

/* Rounded down. A double has too few digits to be trusted with the last one. */
static guint64
get_root (guint64 n)
{
  guint64 root = (guint64) sqrt ((double) n) + 1;

  while (root * root > n)
    root--;
  return root;
}

SfTake
sf_heap_rules_find_take (const SfHeapRules *self, guint64 count)
{
  guint64 root = self->squares ? get_root (count) : 0;

  if (root > 0 && root * root == count)
    return (SfTake){ count, SUBTRACTS, (guint32) root };
  for (guint i = 0; i < self->n_ranges; i++) {
    if (count >= self->ranges[i].low && count <= sf_range_get_high (self->ranges[i]))
      return (SfTake){ count, SUBTRACTS, i };
  }
  for (guint i = 0; i < self->n_takes; i++) {
    if (self->takes[i] == count)
      return (SfTake){ count, self->digits[i], i };
  }
  return (SfTake){ count };
}

gboolean
sf_heap_rules_has_move (const SfHeapRules *self, guint64 size)
{
  for (SfTake take = { 0 }; sf_heap_rules_next_take (self, size, &take);) {
    SfParts parts = sf_heap_rules_get_parts (self, size, take);

    if (parts.first < parts.end)
      return TRUE;
  }
  return FALSE;
}

guint64
sf_heap_rules_count_moves (const SfHeapRules *self, guint64 size)
{
  guint64 count = self->squares ? get_root (size) : 0;

  for (guint i = 0; i < self->n_ranges && self->ranges[i].low <= size; i++)
    count += MIN (sf_range_get_high (self->ranges[i]), size) - self->ranges[i].low + 1;
  for (SfTake take = { 0 }; self->n_takes > 0 && sf_heap_rules_next_take (self, size, &take);) {
    SfParts parts = sf_heap_rules_get_parts (self, size, take);

    if (!g_uint64_checked_add (&count, count, parts.end - parts.first))
      return G_MAXUINT64;
  }
  return count;
}

gboolean
sf_heap_rules_split (const SfHeapRules *self)
{
  for (guint i = 0; i < self->n_takes; i++) {
    if (self->digits[i] & SF_LEAVES_TWO)
      return TRUE;
  }
  return FALSE;
}

#include "base/sf-undo-stack.h"

/* Undoes everything, and lists the revisions that redoing passes. */
static void
assert_revisions (SfUndoStack *stack, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  while (sf_undo_stack_undo (stack))
    continue;
  do
    g_string_append (found, sf_undo_stack_get_current (stack));
  while (sf_undo_stack_redo (stack));
  g_assert_cmpstr (found->str, ==, expected);
}

static SfUndoStack *
stack_new (const char *letters, gsize max_size)
{
  SfUndoStack *stack = sf_undo_stack_new (g_free, max_size);

  for (; *letters; letters++)
    sf_undo_stack_push (stack, g_strndup (letters, 1), 1);
  return stack;
}

static void
test_push_drops_redo (void)
{
  g_autoptr (SfUndoStack) stack = stack_new ("abc", 3);

  g_assert_true (sf_undo_stack_undo (stack));
  sf_undo_stack_push (stack, g_strdup ("d"), 1);
  g_assert_false (sf_undo_stack_can_redo (stack));
  assert_revisions (stack, "abd");
}

static void
test_amend (void)
{
  g_autoptr (SfUndoStack) stack = stack_new ("abc", 3);

  sf_undo_stack_amend (stack, g_strdup ("d"), 1);
  assert_revisions (stack, "abd");
  sf_undo_stack_clear (stack);
  g_assert_null (sf_undo_stack_get_current (stack));
  sf_undo_stack_amend (stack, g_strdup ("e"), 1);
  assert_revisions (stack, "e");
}

static void
test_bound (void)
{
  g_autoptr (SfUndoStack) stack = stack_new ("abcdef", 4);

  assert_revisions (stack, "cdef");
  sf_undo_stack_push (stack, g_strdup ("G"), 100);
  assert_revisions (stack, "fG");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo-stack/push-drops-redo", test_push_drops_redo);
  g_test_add_func ("/undo-stack/amend", test_amend);
  g_test_add_func ("/undo-stack/bound", test_bound);
  return g_test_run ();
}

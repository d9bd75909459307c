#include "base/sf-enum.h"
#include "base/sf-error.h"

typedef enum {
  SUIT_HEARTS = -1,
  SUIT_SPADES = 4,
} Suit;

static GType suit_get_type (void);
G_DEFINE_ENUM_TYPE (Suit, suit, G_DEFINE_ENUM_VALUE (SUIT_HEARTS, "hearts"),
                    G_DEFINE_ENUM_VALUE (SUIT_SPADES, "black-spades"))

static void
test_ids (void)
{
  Suit suit = SUIT_SPADES;

  g_assert_cmpstr (sf_enum_to_id (suit_get_type (), SUIT_SPADES), ==, "black-spades");
  g_assert_true (sf_enum_from_id (suit_get_type (), "Hearts", &suit));
  g_assert_cmpint (suit, ==, SUIT_HEARTS);
}

static void
test_unknown (void)
{
  g_autoptr (GError) error = NULL;
  Suit suit = SUIT_SPADES;

  g_assert_false (sf_enum_parse (suit_get_type (), "%n", &suit, "No %s, but %s.", &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_USAGE);
  g_assert_cmpstr (error->message, ==, "No %n, but hearts, black-spades.");
  g_assert_cmpint (suit, ==, SUIT_SPADES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/enum/ids", test_ids);
  g_test_add_func ("/enum/unknown", test_unknown);
  return g_test_run ();
}

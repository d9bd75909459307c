#include "lessons/sf-builtin-lessons.h"

#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-text.h"
#include "sf-lesson-resources.h"

#include <glib/gi18n.h>

const char *const sf_builtin_lessons[] = {
  "stone-game",       "greedy", "recursion", "recursion-to-table", "alpha-beta", "two-coordinates",
  "classic-mistakes", "nim",    "flip-game", "sprague-grundy",     NULL,
};

/* build-aux/update-potfiles hands these texts to the translators. */
static void
translate (char **text)
{
  g_autofree char *original = *text;

  *text = g_strdup (*original ? _ (original) : "");
}

SfDeck *
sf_builtin_lesson_load (const char *name)
{
  g_autofree char *path =
      g_strconcat ("/org/stoneflip/Stoneflip/lessons/", name, SF_LESSON_SUFFIX, NULL);
  g_autoptr (GBytes) text = g_resource_lookup_data (sf_lesson_get_resource (), path, 0, NULL);
  SfDeck *deck = text ? sf_lesson_text_parse (text, NULL, NULL) : NULL;

  if (!deck)
    return NULL;

  translate (&deck->title);
  for (guint i = 0; i < deck->slides->len; i++) {
    translate (&sf_deck_get_slide (deck, i)->title);
    translate (&sf_deck_get_slide (deck, i)->note);
    translate (&sf_deck_get_slide (deck, i)->private_note);
  }
  return deck;
}

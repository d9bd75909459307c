#include "scene/sf-tween.h"

static const SfRect view = { 1000, 0, 400, 300 };

static void
add_tile (SfScene *scene, guint number, double x, const char *text, SfEntrance entrance)
{
  SfPoint centre = { view.x + x, 100 };

  sf_scene_begin_item (scene, sf_item_id (0, number));
  sf_scene_set_entrance (scene, entrance, (SfPoint){ view.x + 20, 20 }, centre);
  sf_scene_add_box (scene, sf_rect_around (centre, 40, 40), 4, (SfPen){ SF_INK_TILE });
  sf_scene_add_text (scene, centre, text, (SfFont){ SF_INK_TEXT, SF_TEXT_NORMAL });
}

static const SfShape *
find_box (const SfScene *scene, guint number)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->kind == SF_SHAPE_BOX && shape->item.id == sf_item_id (0, number))
      return shape;
  }
  return NULL;
}

static void
assert_box (const SfScene *scene, guint number, double x, double width, double transparency)
{
  const SfShape *shape = find_box (scene, number);

  g_assert_cmpfloat_with_epsilon (sf_rect_centre (shape->box).x, x, 1e-6);
  g_assert_cmpfloat_with_epsilon (shape->box.width, width, 1e-6);
  g_assert_cmpfloat_with_epsilon (shape->transparency, transparency, 1e-6);
}

static void
test_tween (void)
{
  g_autoptr (SfScene) from = sf_scene_new (view);
  g_autoptr (SfScene) to = sf_scene_new (view);
  g_autoptr (SfScene) half = NULL;
  g_autoptr (SfScene) back = NULL;
  g_autoptr (SfScene) end = NULL;

  add_tile (from, 1, 100, "stays", SF_ENTRANCE_FADE);
  add_tile (from, 2, 200, "leaves", SF_ENTRANCE_FADE);
  add_tile (to, 1, 300, "changes", SF_ENTRANCE_FADE);
  add_tile (to, 3, 120, "grows", SF_ENTRANCE_GROW);
  add_tile (to, 4, 220, "passes", SF_ENTRANCE_PASS);

  half = sf_tween (from, to, 0.5);
  assert_box (half, 1, 200, 40, 0);
  assert_box (half, 2, 200, 40, 0.5);
  assert_box (half, 3, 70, 20, 0.5);
  assert_box (half, 4, 120, 40, 0);
  assert_box (to, 4, 220, 40, 1);

  /* An interruption goes on from where things are. */
  back = sf_tween (half, from, 0.5);
  assert_box (back, 1, 150, 40, 0);
  assert_box (back, 2, 200, 40, 0.25);
  g_assert_null (find_box (back, 4));

  end = sf_tween (from, to, 1);
  g_assert_cmpuint (end->shapes->len, ==, to->shapes->len);
  assert_box (end, 3, 120, 40, 0);
}

static char *
ask (double x, double y)
{
  g_autoptr (SfScene) scene = sf_scene_new (view);
  SfRect spot;

  sf_scene_ask (scene, (SfPoint){ x, y });
  sf_scene_explain (scene, (SfRect){ 1000, 0, 100, 100 }, "box %d", 1);
  sf_scene_explain (scene, (SfRect){ 1050, 0, 100, 100 }, "box %d", 2);
  if (sf_scene_is_asked_about_curve (
          scene, (SfPoint[]){ { 1000, 200 }, { 1000, 200 }, { 1100, 300 }, { 1100, 300 } }, &spot))
    sf_scene_explain (scene, spot, "line");
  return g_strdup (scene->explanation);
}

static void
test_explanations (void)
{
  static const struct {
    SfPoint at;
    const char *answer;
  } cases[] = {
    { { 10, 10 }, "box 1" }, { { 60, 10 }, "box 2" }, { { 52, 250 }, "line" }, { { 90, 210 } }
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *answer = ask (cases[i].at.x, cases[i].at.y);

    g_assert_cmpstr (answer, ==, cases[i].answer);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/tween", test_tween);
  g_test_add_func ("/scene/explanations", test_explanations);
  return g_test_run ();
}

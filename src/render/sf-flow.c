#include "render/sf-flow.h"

#include <math.h>

/* A figure shrinks until its least text is this small, or it has half its size. */
#define LEAST_TEXT 8.2
#define LEAST_SCALE 0.5
#define BEST_STRETCH 0.45
#define WIDEST_EXTRA_GAP 36.0
/* What is as ugly as so much empty height at the foot of a page. */
#define COST_OF_STRETCH 120.0
#define COST_OF_LOOSE_BREAK 130.0

typedef struct {
  SfScene *scene;
  double gap;
  SfJoint joint;
  double give; /* the height that it can do without */
} Part;

struct SfFlow {
  GArray *parts;
};

/* How the parts up to `end` would stand on a page. */
typedef struct {
  guint end;
  double stretch; /* the share of their give that the figures keep */
  double spare;
  guint n_sections; /* after the first part */
} Page;

static void
clear_part (gpointer part)
{
  sf_scene_free (((Part *) part)->scene);
}

SfFlow *
sf_flow_new (void)
{
  SfFlow *self = g_new (SfFlow, 1);

  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, clear_part);
  return self;
}

void
sf_flow_free (SfFlow *self)
{
  g_array_unref (self->parts);
  g_free (self);
}

static void
add (SfFlow *self, Part part)
{
  if (part.scene->view.height > 0)
    g_array_append_val (self->parts, part);
  else
    sf_scene_free (part.scene);
}

void
sf_flow_add (SfFlow *self, SfScene *part, double gap, SfJoint joint)
{
  add (self, (Part){ part, gap, joint });
}

void
sf_flow_add_figure (SfFlow *self, SfScene *figure, double gap, SfJoint joint)
{
  double scale = LEAST_SCALE;

  for (guint i = 0; i < figure->shapes->len; i++) {
    const SfShape *shape = &g_array_index (figure->shapes, SfShape, i);

    if (shape->kind == SF_SHAPE_TEXT)
      scale = MAX (scale, MIN (LEAST_TEXT / shape->font.size, 1));
  }
  add (self, (Part){ figure, gap, joint, figure->view.height * (1 - scale) });
}

static Page
find_best_page (const SfFlow *self, guint start, double height)
{
  const Part *parts = (Part *) self->parts->data;
  Page best = { start + 1 };
  double least_cost = INFINITY;
  double fixed = -parts[start].gap;
  double give = 0;
  guint n_sections = 0;

  for (guint end = start + 1; end <= self->parts->len; end++) {
    const Part *last = &parts[end - 1];
    Page page;
    double cost;

    fixed += last->gap + last->scene->view.height - last->give;
    give += last->give;
    n_sections += end > start + 1 && last->joint == SF_JOINT_SECTION;
    if (fixed > height)
      break;

    page = (Page){ end, give > 0 ? MIN ((height - fixed) / give, 1) : BEST_STRETCH };
    if (end == self->parts->len)
      return (Page){ end, MIN (page.stretch, BEST_STRETCH) };

    page.spare = height - fixed - give * page.stretch;
    page.n_sections = n_sections;
    cost = page.spare + COST_OF_STRETCH * fabs (page.stretch - BEST_STRETCH) +
           (parts[end].joint == SF_JOINT_LOOSE ? COST_OF_LOOSE_BREAK : 0);
    if (parts[end].joint != SF_JOINT_FIRM && cost < least_cost) {
      least_cost = cost;
      best = page;
    }
  }
  return best;
}

void
sf_flow_pour (const SfFlow *self, SfPages *pages, const char *footer)
{
  guint index = 0;

  do {
    Page page = index < self->parts->len ? find_best_page (self, index, pages->room.height - 1)
                                         : (Page){ 0 };
    double extra = MIN (page.spare / MAX (page.n_sections, 1), WIDEST_EXTRA_GAP);

    sf_pages_turn (pages, footer);
    for (; index < page.end; index++) {
      const Part *part = &g_array_index (self->parts, Part, index);
      g_autoptr (SfScene) row = sf_vbox_new (pages->room.width);

      sf_vbox_add_within (row, part->scene, 0,
                          part->scene->view.height - part->give * (1 - page.stretch),
                          SF_ALIGN_CENTER);
      sf_pages_add (pages, row, part->gap + (part->joint == SF_JOINT_SECTION ? extra : 0));
    }
  } while (index < self->parts->len);
}

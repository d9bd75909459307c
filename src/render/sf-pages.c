#include "render/sf-pages.h"

#include "base/sf-number.h"
#include "render/sf-typeset.h"

#define FOOTER_DROP 20.0
/* This much of an imprint fits into the margins. */
#define IMPRINT_IN_MARGIN 26.0

G_DEFINE_ENUM_TYPE (SfPaper, sf_paper, G_DEFINE_ENUM_VALUE (SF_PAPER_A4, "a4"),
                    G_DEFINE_ENUM_VALUE (SF_PAPER_LETTER, "letter"))

static const SfSize papers[] = {
  [SF_PAPER_A4] = { 210 * 96 / 25.4, 297 * 96 / 25.4 },
  [SF_PAPER_LETTER] = { 8.5 * 96, 11 * 96 },
};

SfPages *
sf_pages_new (SfPaper paper, gboolean landscape)
{
  SfPages *self = g_new0 (SfPages, 1);

  self->paper = landscape ? (SfSize){ papers[paper].height, papers[paper].width } : papers[paper];
  self->room = landscape ? (SfSize){ SF_PAGE_ROOM.height, SF_PAGE_ROOM.width } : SF_PAGE_ROOM;
  self->vboxes = sf_scenes_new ();
  self->footers = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
sf_pages_free (SfPages *self)
{
  g_ptr_array_unref (self->vboxes);
  g_ptr_array_unref (self->footers);
  g_clear_pointer (&self->imprint, sf_scene_free);
  g_free (self);
}

void
sf_pages_set_imprint (SfPages *self, const SfScene *imprint)
{
  self->imprint = sf_vbox_new (imprint->view.width);
  sf_vbox_add (self->imprint, imprint, 0);
  self->room.height -= MAX (imprint->view.height - IMPRINT_IN_MARGIN, 0);
}

static SfScene *
get_last (const SfPages *self)
{
  return self->vboxes->pdata[self->vboxes->len - 1];
}

void
sf_pages_turn (SfPages *self, const char *footer)
{
  g_auto (GStrv) lines = sf_text_wrap (footer, SF_FONT_CAPTION, self->room.width);

  g_ptr_array_add (self->vboxes, sf_vbox_new (self->room.width));
  g_ptr_array_add (self->footers, g_strdup (lines[0] ? lines[0] : ""));
}

double
sf_pages_get_spare (const SfPages *self)
{
  return self->room.height - get_last (self)->view.height;
}

/* Starts a page unless `height` is left on this one. */
static void
reserve (SfPages *self, double height)
{
  if (get_last (self)->view.height > 0 && height > sf_pages_get_spare (self))
    sf_pages_turn (self, self->footers->pdata[self->footers->len - 1]);
}

void
sf_pages_add (SfPages *self, const SfScene *part, double gap)
{
  reserve (self, gap + part->view.height * sf_scene_fit (part, self->room));
  sf_vbox_add_within (get_last (self), part, gap, self->room.height, SF_ALIGN_LEFT);
}

void
sf_pages_add_text (SfPages *self, const char *text, SfFont font, double gap)
{
  g_auto (GStrv) lines = sf_text_wrap (text, font, self->room.width);

  for (guint i = 0; lines[i]; i++) {
    reserve (self, (i == 0 ? gap : 0) + font.size * SF_LINE_SPACING);
    sf_vbox_add_line (get_last (self), lines[i], font, i == 0 ? gap : 0);
  }
}

static SfScene *
draw_page (const SfPages *self, guint index, gboolean numbered)
{
  SfScene *page = sf_scene_new ((SfRect){ 0, 0, self->paper.width, self->paper.height });
  double below = FOOTER_DROP + (self->imprint ? self->imprint->view.height : 0);
  SfPoint corner = { (self->paper.width - self->room.width) / 2,
                     (self->paper.height - self->room.height - below) / 2 };
  SfPoint foot = { corner.x, corner.y + self->room.height + FOOTER_DROP };
  SfFont font = { SF_INK_DIM, SF_TEXT_SMALL - 1, .align = SF_ALIGN_LEFT };

  sf_scene_place (page, self->vboxes->pdata[index], corner, 1);
  sf_scene_add_text (page, foot, self->footers->pdata[index], font);
  if (self->imprint)
    sf_scene_place (page, self->imprint, (SfPoint){ foot.x, foot.y + font.size * 0.7 }, 1);
  font.align = SF_ALIGN_RIGHT;
  if (numbered)
    sf_scene_add_text (page, (SfPoint){ foot.x + self->room.width, foot.y },
                       sf_number (index + 1).text, font);
  return page;
}

GPtrArray *
sf_pages_draw (const SfPages *self, gboolean numbered)
{
  GPtrArray *pages = sf_scenes_new ();

  for (guint i = 0; i < self->vboxes->len; i++)
    g_ptr_array_add (pages, draw_page (self, i, numbered));
  return pages;
}

#pragma once

/* A scene: a flat list of shapes and of places to click, for the screen and for paper alike. */

#include "scene/sf-palette.h"

#define SF_TEXT_SMALL 12.0
#define SF_TEXT_NORMAL 14.0
#define SF_TEXT_LARGE 17.0

typedef struct {
  double x;
  double y;
} SfPoint;

typedef struct {
  double width;
  double height;
} SfSize;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} SfRect;

typedef struct {
  SfInk fill;
  SfInk stroke;
  double width; /* of the stroke */
  gboolean dashed;
} SfPen;

typedef enum {
  SF_ALIGN_CENTER,
  SF_ALIGN_LEFT,
  SF_ALIGN_RIGHT,
} SfAlign;

typedef struct {
  SfInk ink;
  double size; /* of an em */
  gboolean bold;
  gboolean monospace;
  SfAlign align;
  double max_width; /* longer text is made smaller; 0 for no limit */
} SfFont;

typedef enum {
  SF_SHAPE_BOX,
  SF_SHAPE_CURVE,
  SF_SHAPE_TEXT,
} SfShapeKind;

typedef struct {
  SfShapeKind kind;
  SfPen pen; /* a curve is never filled */
  SfRect box;
  double radius;
  SfPoint points[4]; /* a cubic Bézier; for text, the first is at half the height of a digit */
  SfFont font;
  const char *text;
} SfShape;

typedef enum {
  SF_HIT_NONE,
  SF_HIT_ITEM,     /* a cell of the board, a row of a table, a node, a point of a chart */
  SF_HIT_TOGGLE,   /* folds or unfolds a node */
  SF_HIT_ADD,      /* adds a cell to the board */
  SF_HIT_OVERVIEW, /* the strip that stands for the whole board */
} SfHitKind;

typedef struct {
  SfHitKind kind;
  gint64 item;
  gint64 column;
  SfRect box;
} SfHit;

/* The part of a figure that lies in `view`, in painting order. Shapes are added in the figure's
 * coordinates and stored relative to the view, so they stay small however large the figure is. */
typedef struct {
  SfRect view;
  GArray *shapes; /* SfShape */
  GArray *hits;   /* SfHit */
  GStringChunk *texts;
} SfScene;

SfScene *sf_scene_new (SfRect view);
void sf_scene_free (SfScene *self);

gboolean sf_scene_shows (const SfScene *self, SfRect box);

void sf_scene_add_box (SfScene *self, SfRect box, double radius, SfPen pen);
void sf_scene_add_line (SfScene *self, SfPoint from, SfPoint to, SfPen pen);
void sf_scene_add_curve (SfScene *self, const SfPoint points[4], SfPen pen);
void sf_scene_add_text (SfScene *self, SfPoint at, const char *text, SfFont font);
/* Drawn with lines, so that they need no font. */
void sf_scene_add_check (SfScene *self, SfPoint centre, SfInk ink);
void sf_scene_add_sign (SfScene *self, SfPoint centre, double size, gboolean plus, SfPen pen);

void sf_scene_add_hit (SfScene *self, SfHit hit);
/* The topmost hit at a point relative to the view. */
SfHit sf_scene_pick (const SfScene *self, SfPoint at);

/* An estimate on the wide side, for layout without a font engine. */
double sf_text_width (const char *text, SfFont font);
/* The distance between the ticks of an axis: 1, 2 or 5 times a power of ten, and at least `least`.
 */
double sf_round_step (double least);

static inline SfRect
sf_rect_around (SfPoint centre, double width, double height)
{
  return (SfRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline SfRect
sf_rect_grow (SfRect box, double by)
{
  return (SfRect){ box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by };
}

static inline SfPoint
sf_rect_centre (SfRect box)
{
  return (SfPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

static inline gboolean
sf_rect_overlaps (SfRect a, SfRect b)
{
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
         b.y <= a.y + a.height;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfScene, sf_scene_free)

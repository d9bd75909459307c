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
  SF_N_SHAPE_KINDS,
} SfShapeKind;

/* Names the same thing in one scene and the next, so that it can be seen to move. */
typedef guint64 SfItemId;

#define SF_NO_ITEM ((SfItemId) 0)

/* How an item comes into a scene. It leaves the same way, backwards. */
typedef enum {
  SF_ENTRANCE_FADE,
  SF_ENTRANCE_GROW,  /* out of its origin */
  SF_ENTRANCE_SLIDE, /* from its origin, at full size */
  SF_ENTRANCE_TURN,  /* about the upright through its origin, once what leaves has turned away */
  SF_ENTRANCE_PASS,  /* slides, and is gone when it has arrived: only ever seen in motion */
} SfEntrance;

typedef struct {
  SfItemId id;
  SfEntrance entrance;
  SfPoint origin;
  SfPoint centre; /* the point of the item that sets out from the origin */
} SfItem;

typedef struct {
  SfShapeKind kind;
  SfPen pen; /* a curve is never filled */
  SfRect box;
  double radius;
  SfPoint points[4]; /* a cubic Bézier; for text, the first is at half the height of a digit */
  SfFont font;
  const char *text;

  SfItem item;
  guint part; /* counts the item's shapes of this kind */

  /* For a shape that is caught between two scenes. */
  double transparency;
  SfPen former_pen;
  double former_share; /* of that pen's inks in the colours */
} SfShape;

typedef enum {
  SF_HIT_NONE,
  SF_HIT_ITEM,   /* a cell of the board, a row of a table, a node, a point of a chart */
  SF_HIT_TOGGLE, /* folds or unfolds a node */
  SF_HIT_ADD,    /* adds a cell to the board */
} SfHitKind;

typedef struct {
  SfHitKind kind;
  gint64 item;
  gint64 column;
  SfRect box;
  guint figure; /* tells apart the figures of a scene that holds several */
} SfHit;

/* The part of a figure that lies in `view`, in painting order. Shapes are added in the figure's
 * coordinates and stored relative to the view, so they stay small however large the figure is. */
typedef struct {
  SfRect view;
  GArray *shapes; /* SfShape */
  GArray *hits;   /* SfHit */
  GStringChunk *texts;

  /* See sf_scene_ask(). */
  gboolean is_asked;
  SfPoint pointer;
  char *explanation;
  SfRect explained; /* relative to the view */

  /*< private >*/
  SfItem item;
  guint n_parts[SF_N_SHAPE_KINDS];
} SfScene;

SfScene *sf_scene_new (SfRect view);
void sf_scene_free (SfScene *self);
/* An empty array that owns its scenes. */
GPtrArray *sf_scenes_new (void);

gboolean sf_scene_shows (const SfScene *self, SfRect box);

/* Up to the next call, shapes belong to the item `id`, which no other item of the scene has. They
 * are paired with those of the scene before by their kind and order, so a part that comes and goes,
 * such as a halo, is an item of its own. Shapes of SF_NO_ITEM, as at the start, never move. */
void sf_scene_begin_item (SfScene *self, SfItemId id);
/* For the item that was just begun, which otherwise fades. `centre` is where it stands. */
void sf_scene_set_entrance (SfScene *self, SfEntrance entrance, SfPoint origin, SfPoint centre);
/* The `number`th thing of a `kind`. The kind may be an id itself, to name a part of that item. */
SfItemId sf_item_id (guint64 kind, guint64 number);

void sf_scene_add_box (SfScene *self, SfRect box, double radius, SfPen pen);
void sf_scene_add_line (SfScene *self, SfPoint from, SfPoint to, SfPen pen);
void sf_scene_add_curve (SfScene *self, const SfPoint points[4], SfPen pen);
void sf_scene_add_text (SfScene *self, SfPoint at, const char *text, SfFont font);
/* Drawn with lines, so that they need no font. */
void sf_scene_add_check (SfScene *self, SfPoint centre, SfInk ink);
void sf_scene_add_sign (SfScene *self, SfPoint centre, double size, gboolean plus, SfPen pen);

/* Its texts, line by line, for a screen reader. */
char *sf_scene_describe (const SfScene *self);

void sf_scene_add_hit (SfScene *self, SfHit hit);
/* The topmost hit at a point relative to the view. */
SfHit sf_scene_pick (const SfScene *self, SfPoint at);

/* Before a figure is drawn: asks what is at a point relative to the view. The answer, if any, is
 * then in `explanation`. */
void sf_scene_ask (SfScene *self, SfPoint pointer);
gboolean sf_scene_is_asked_about (const SfScene *self, SfRect box);
/* Says what a mark means, for a tooltip, in plain text. The last one at a point counts, and an
 * empty one covers those before it. Nothing is formatted unless the scene is asked about the mark.
 */
void sf_scene_explain (SfScene *self, SfRect box, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* The spot of a curve that the scene is asked about; FALSE if there is none. */
gboolean sf_scene_is_asked_about_curve (const SfScene *self, const SfPoint points[4], SfRect *spot);

SfPoint sf_curve_get_point (const SfPoint points[4], double share);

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

#include "scene/sf-board-row.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>
#include <math.h>

/* The lanes over and under the tiles, at a text zoom of 1. */
#define INDEX_LANE 15.0
#define HINT_LANE 20.0
#define MOVE_LANE 29.0
#define GROUP_LANE 26.0
#define TICK 5.0
/* A lower board has no lane for groups. */
#define ROOM_FOR_GROUPS 125.0

/* How far a considered tile is lifted in a match, in heights of a tile. */
#define LIFT 0.13
/* Text may be shrunk to this share of its estimated width. */
#define SQUEEZE 0.85

/* A move or a group as it is drawn. */
typedef struct {
  SfMark mark;
  SfUse use;
  gboolean spreads;   /* its label is the only one in its lane, and may be wider than its cells */
  SfPhrase labels[3]; /* from the longest to the shortest */
} Bracket;

/* The part of a bracket that lies in one row. */
typedef struct {
  SfSpan cells;
  gboolean opens;
  gboolean closes;
} Segment;

static gboolean
shows_groups (const SfBoardFigure *figure, const SfRowStyle *style)
{
  const SfRules *rules = figure->problem.rules;

  return style->explain_group && figure->solver == rules->game->default_solver (rules) &&
         (figure->room.height <= 0 || figure->room.height >= ROOM_FOR_GROUPS);
}

void
sf_board_row_fit (SfBoardFigure *figure, const SfRowStyle *style, SfGridSpec spec)
{
  spec.above = !figure->playing ? INDEX_LANE : style->indexed_in_play ? INDEX_LANE + 6 : 10;
  spec.below = figure->bare ? 0
                            : MOVE_LANE + (figure->hinting ? HINT_LANE : 0) +
                                  (shows_groups (figure, style) ? GROUP_LANE : 0);
  sf_board_figure_fit (figure, &spec);
}

static Bracket
label_move (const SfBoardFigure *figure, const SfMark *mark, SfUse use)
{
  SfNumberText ordinal = sf_number_ordinal (mark->turn + 1);
  SfNumberText gain = mark->gain == 0 ? (SfNumberText){ "+0" } : sf_number_signed (mark->gain);

  if (!figure->state->logic->get_gain)
    return (
        Bracket){ *mark, use,
                  /* Translators: %s is an ordinal, as in "1st move: Player 1". */
                  .labels = { sf_phrase (_ ("%s move: Player %d"), ordinal.text, mark->player + 1),
                              /* Translators: short for "1st move: Player 1". */
                              sf_phrase (_ ("%s: Player %d"), ordinal.text, mark->player + 1),
                              sf_phrase ("%s", ordinal.text) } };
  return (Bracket){ *mark, use,
                    /* Translators: an ordinal and what that move scores, as in "1st move: +8". */
                    .labels = { sf_phrase (_ ("%s move: %s"), ordinal.text, gain.text),
                                /* Translators: short for "2nd move: +1", as in "2nd: +1". */
                                sf_phrase (C_ ("move", "%s: %s"), ordinal.text, gain.text),
                                sf_phrase ("%s", gain.text) } };
}

static void
add_next_move (const SfBoardFigure *figure, SfMove move, SfUse use, GArray *brackets)
{
  const SfState *state = figure->state;
  Bracket bracket = { { .player = sf_board_figure_get_mover (figure) }, use, figure->playing };

  if (sf_move_is_none (move) || !state->logic->is_legal (state, move))
    return;

  bracket.mark.span = state->logic->get_span (move);
  bracket.mark.turn = figure->variation->length;
  bracket.mark.gain = sf_state_get_gain (state, move);
  if (use == SF_USE_PLANNED) {
    bracket.labels[0] = sf_phrase ("%s", _ ("best move"));
    bracket.labels[1] = sf_phrase ("%s", C_ ("move", "best"));
  } else {
    bracket.labels[0] = sf_state_get_controls (state)->offer (state, move);
    bracket.labels[1] = sf_phrase ("%s", C_ ("move", "trying"));
  }
  g_array_append_val (brackets, bracket);
}

/* Those that touch `cells`, with the groups among them. */
static GArray *
collect_brackets (const SfBoardFigure *figure, SfSpan cells)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, TRUE, sizeof (SfMark));
  GArray *brackets = g_array_new (FALSE, FALSE, sizeof (Bracket));
  guint n_made;

  if (cells.length == 0)
    return brackets;

  sf_problem_mark_moves (&figure->problem, figure->variation, cells, marks);
  n_made = marks->len;
  if (figure->solution)
    sf_solution_mark_board (figure->solution, figure->variation, cells.start, cells.length, marks);

  for (guint i = 0; i < marks->len; i++) {
    const SfMark *mark = &g_array_index (marks, SfMark, i);
    Bracket bracket = mark->player == SF_PLAYER_NONE
                          ? (Bracket){ *mark, .labels = { sf_phrase ("%s", mark->label) } }
                          : label_move (figure, mark, i < n_made ? SF_USE_MADE : SF_USE_PLANNED);

    g_array_append_val (brackets, bracket);
  }
  /* At the start, the main line shows it, and in a match the hints do. */
  if ((figure->variation->length > 0 || !figure->solution) && !figure->playing)
    add_next_move (figure, figure->best, SF_USE_PLANNED, brackets);
  add_next_move (figure, figure->preview, SF_USE_CONSIDERED, brackets);
  return brackets;
}

static SfTile
make_tile (const SfBoardFigure *figure, const GArray *brackets, gsize cell)
{
  SfTile tile = { cell, sf_grid_get_tile (&figure->grid, cell), SF_USE_NONE, SF_PLAYER_NONE };

  for (guint i = 0; i < brackets->len; i++) {
    const Bracket *bracket = &g_array_index (brackets, Bracket, i);

    if (bracket->use != SF_USE_NONE &&
        sf_span_covers (bracket->mark.span, cell, figure->problem.position->length)) {
      tile.use = bracket->use;
      tile.player = bracket->mark.player;
    }
  }
  return tile;
}

SfPhrase
sf_board_row_describe (const SfBoardFigure *figure, gsize cell, const char *value)
{
  g_autoptr (GArray) brackets = collect_brackets (figure, (SfSpan){ cell, 1 });
  SfTile tile = make_tile (figure, brackets, cell);
  SfPhrase text = sf_phrase (_ ("Cell %s holds %s."), sf_number ((gint64) cell).text, value);

  if (tile.use == SF_USE_MADE || tile.use == SF_USE_PLANNED) {
    sf_phrase_append (&text, " ");
    sf_phrase_append (&text, sf_phrase (_ ("It goes to Player %d."), tile.player + 1).text);
  }
  return text;
}

/* Cuts a span, which may run over the end of a ring, at the ends of the rows of `shown`. */
static GArray *
cut_into_rows (const SfBoardFigure *figure, SfSpan span, SfSpan shown)
{
  const SfGrid *grid = &figure->grid;
  GArray *segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  gsize length = figure->problem.position->length;
  gsize end = span.start + span.length;
  gsize parts[2][2] = { { span.start, MIN (end, length) }, { 0, MAX (end, length) - length } };

  for (guint part = 0; part < 2; part++) {
    gsize from = MAX (parts[part][0], shown.start);
    gsize limit = MIN (parts[part][1], shown.start + shown.length);

    while (from < limit) {
      gsize to =
          MIN (grid->cells.start + (sf_grid_get_row (grid, from) + 1) * grid->per_row, limit);
      Segment segment = { { from, to - from }, from == span.start, to + part * length == end };

      g_array_append_val (segments, segment);
      from = to;
    }
  }
  return segments;
}

static SfRect
get_segment_box (const SfGrid *grid, SfSpan cells)
{
  SfRect box = sf_grid_get_tile (grid, cells.start);

  box.width += (double) (cells.length - 1) * grid->pitch.width;
  return box;
}

static void
explain_bracket (const SfBoardFigure *figure, const SfRowStyle *style, const Bracket *bracket,
                 SfRect box, SfScene *scene)
{
  const SfMark *mark = &bracket->mark;
  SfNumberText ordinal = sf_number_ordinal (mark->turn + 1);
  SfPhrase text;

  if (!sf_scene_is_asked_about (scene, box))
    return;

  if (bracket->use == SF_USE_NONE)
    text = style->explain_group (figure, mark);
  else if (bracket->use == SF_USE_CONSIDERED)
    text = sf_phrase (_ ("Player %d is trying this move."), mark->player + 1);
  else
    text = sf_phrase (bracket->use == SF_USE_MADE
                          /* Translators: %s is an ordinal, such as "1st". */
                          ? _ ("Player %d has made the %s move of the game here.")
                          : _ ("With perfect play, Player %d makes the %s move of the game here."),
                      mark->player + 1, ordinal.text);

  if (bracket->use != SF_USE_NONE && figure->state->logic->get_gain)
    sf_scene_explain (scene, box, "%s %s", text.text,
                      sf_phrase (_ ("It scores %s."), sf_number (mark->gain).text).text);
  else
    sf_scene_explain (scene, box, "%s", text.text);
}

static SfPen
get_pen (const SfBoardFigure *figure, const Bracket *bracket)
{
  return (SfPen){ .stroke = sf_player_ink (bracket->mark.player),
                  .width = (bracket->use == SF_USE_NONE ? 1.3 : 2) * figure->grid.text_zoom };
}

static SfFont
get_font (const SfBoardFigure *figure, const Bracket *bracket, double room)
{
  return (SfFont){ bracket->use == SF_USE_NONE ? SF_INK_TEXT : sf_player_ink (bracket->mark.player),
                   (SF_TEXT_SMALL + 1) * figure->grid.text_zoom, bracket->use != SF_USE_NONE,
                   .max_width = room };
}

static const char *
choose_label (const Bracket *bracket, SfFont font)
{
  for (guint i = 0; i < G_N_ELEMENTS (bracket->labels); i++) {
    if (sf_text_width (bracket->labels[i].text, font) * SQUEEZE <= font.max_width)
      return bracket->labels[i].text;
  }
  return "";
}

static void
draw_straight_label (const SfBoardFigure *figure, const Bracket *bracket, SfRect line,
                     SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  /* Groups never touch, so their labels may spread a little. */
  double room = line.width + (bracket->use == SF_USE_NONE ? grid->pitch.width * 0.8 : 0);
  SfFont font = get_font (figure, bracket, bracket->spreads ? figure->room.width : room);
  const char *label = choose_label (bracket, font);
  double half = MIN (sf_text_width (label, font), font.max_width) / 2;

  /* A wide font would pass the edge of the room. */
  font.max_width = 2 * half;
  sf_scene_add_text (
      scene,
      (SfPoint){ MAX (MIN (sf_rect_centre (line).x, figure->room.width - half), half),
                 line.y + 11 * grid->text_zoom },
      label, font);
}

static void
draw_straight_bracket (const SfBoardFigure *figure, const SfRowStyle *style, const Bracket *bracket,
                       SfSpan shown, SfScene *scene)
{
  g_autoptr (GArray) segments = cut_into_rows (figure, bracket->mark.span, shown);
  double zoom = figure->grid.text_zoom;
  double drop =
      10 + (figure->hinting ? HINT_LANE : 0) + (bracket->use == SF_USE_NONE ? MOVE_LANE - 3 : 0);
  SfPen pen = get_pen (figure, bracket);
  SfRect widest = { 0 };

  for (guint i = 0; i < segments->len; i++) {
    Segment segment = g_array_index (segments, Segment, i);
    SfRect tiles = get_segment_box (&figure->grid, segment.cells);
    SfPoint left = { tiles.x + 2, tiles.y + tiles.height + drop * zoom };
    SfPoint right = { tiles.x + tiles.width - 2, left.y };

    sf_scene_add_line (scene, left, right, pen);
    if (segment.opens)
      sf_scene_add_line (scene, (SfPoint){ left.x, left.y - TICK * zoom }, left, pen);
    if (segment.closes)
      sf_scene_add_line (scene, (SfPoint){ right.x, right.y - TICK * zoom }, right, pen);
    explain_bracket (figure, style, bracket,
                     (SfRect){ tiles.x, left.y - TICK * zoom, tiles.width, GROUP_LANE * zoom },
                     scene);
    if (tiles.width > widest.width + 1 && sf_scene_shows (scene, (SfRect){ left.x, left.y }))
      widest = (SfRect){ tiles.x, left.y, tiles.width };
  }
  if (widest.width > 0)
    draw_straight_label (figure, bracket, widest, scene);
}

/* A cubic curve follows a circle closely for up to a quarter of it. */
static void
draw_arc (const SfGrid *grid, double from, double to, double radius, SfPen pen, SfScene *scene)
{
  guint n_pieces = (guint) ceil (4 * (to - from) / (double) grid->cells.length);
  double step = (to - from) / n_pieces;
  double handle = 4.0 / 3 * tan (G_PI / 2 * step / (double) grid->cells.length);

  for (guint i = 0; i < n_pieces; i++) {
    SfPoint a = sf_grid_get_ring_point (grid, from + i * step, radius);
    SfPoint b = sf_grid_get_ring_point (grid, from + (i + 1) * step, radius);

    sf_scene_add_curve (
        scene,
        (SfPoint[]){
            a,
            { a.x - (a.y - grid->origin.y) * handle, a.y + (a.x - grid->origin.x) * handle },
            { b.x + (b.y - grid->origin.y) * handle, b.y - (b.x - grid->origin.x) * handle },
            b },
        pen);
  }
}

/* Moves stand outside the ring, and groups inside it. */
static void
draw_round_bracket (const SfBoardFigure *figure, const SfRowStyle *style, const Bracket *bracket,
                    SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  double side = bracket->use == SF_USE_NONE ? -1 : 1;
  double zoom = grid->text_zoom;
  double radius = grid->radius + side * (grid->tile.width * 0.7 + (side > 0 ? 6 : 17) * zoom);
  double ends[2] = { (double) bracket->mark.span.start - 0.36,
                     (double) (bracket->mark.span.start + bracket->mark.span.length) - 0.64 };
  gboolean closed = side < 0 && bracket->mark.span.length == grid->cells.length;
  SfPoint at = sf_grid_get_ring_point (grid, (ends[0] + ends[1]) / 2, radius);
  SfPoint outward = { (at.x - grid->origin.x) / radius, (at.y - grid->origin.y) / radius };
  double arc = 2 * G_PI * radius * (double) bracket->mark.span.length / (double) grid->cells.length;
  /* At the sides of the ring, labels stand over each other and may be wider than their arcs. */
  double room = MIN (arc / MAX (fabs (outward.y), 0.4), side > 0 ? 80 * zoom : radius);
  SfFont font = get_font (figure, bracket,
                          closed             ? 2 * radius
                          : bracket->spreads ? figure->room.width / 2 - radius - 10
                                             : room);
  const char *label = choose_label (bracket, font);
  SfSize size = { MIN (sf_text_width (label, font), font.max_width), font.size };

  if (side < 0 && !*label)
    return;

  /* The label turns its nearest side or corner to the arc. */
  at.x += side * (CLAMP (2 * outward.x, -1, 1) * size.width / 2 + 6 * zoom * outward.x);
  at.y += side * (CLAMP (2 * outward.y, -1, 1) * size.height / 2 + 6 * zoom * outward.y);
  if (closed)
    at = grid->origin;
  else
    draw_arc (grid, ends[0], ends[1], radius, get_pen (figure, bracket), scene);
  for (guint i = 0; !closed && i < 2; i++)
    sf_scene_add_line (scene, sf_grid_get_ring_point (grid, ends[i], radius),
                       sf_grid_get_ring_point (grid, ends[i], radius - side * 4 * zoom),
                       get_pen (figure, bracket));
  sf_scene_add_text (scene, at, label, font);
  explain_bracket (figure, style, bracket,
                   sf_rect_grow (sf_rect_around (at, size.width, size.height), 8), scene);
}

static void
draw_selection (const SfBoardFigure *figure, SfSpan shown, SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  g_autoptr (GArray) segments = cut_into_rows (figure, figure->selected, shown);
  double padding = (grid->pitch.width - grid->tile.width) / 2;

  for (guint i = 0; i < segments->len; i++) {
    SfSpan cells = g_array_index (segments, Segment, i).cells;
    SfRect band = get_segment_box (grid, cells);

    band = (SfRect){ band.x - padding, band.y - grid->above + 1, band.width + 2 * padding,
                     band.height + grid->above + 2 };
    if (grid->radius > 0) {
      draw_arc (grid, (double) cells.start - 0.01, (double) (cells.start + cells.length) - 0.99,
                grid->radius,
                (SfPen){ .stroke = SF_INK_HIGHLIGHT, .width = grid->tile.width * 1.5 }, scene);
    } else {
      sf_scene_add_box (scene, band, 8, (SfPen){ SF_INK_HIGHLIGHT });
      sf_scene_explain (scene, band, "%s", _ ("Yellow marks the part that is being worked on."));
    }
  }
}

static void
draw_indices (const SfBoardFigure *figure, SfSpan shown, SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  SfFont font = { SF_INK_DIM, (SF_TEXT_SMALL - 1) * MIN (grid->text_zoom, 1.5) };
  double widest = sf_text_width (sf_number ((gint64) (shown.start + shown.length)).text, font);
  double inside = grid->radius - grid->tile.width * 0.7 - 7 * grid->text_zoom;
  double pitch =
      grid->radius > 0 ? 2 * G_PI * inside / (double) grid->cells.length : grid->pitch.width;
  gsize every = (gsize) sf_round_step ((widest + 4) / pitch);

  for (gsize cell = shown.start; cell < shown.start + shown.length; cell++) {
    SfRect tile = sf_grid_get_tile (grid, cell);
    SfPoint at = { MAX (sf_rect_centre (tile).x, widest / 2),
                   tile.y - grid->above + (INDEX_LANE / 2 + 1) * grid->text_zoom };

    if (grid->radius > 0)
      at = sf_grid_get_ring_point (grid, (double) cell, inside);
    if (cell % every != 0 || at.x + widest / 2 > figure->room.width)
      continue;
    sf_scene_add_text (scene, at, sf_number ((gint64) cell).text, font);
    sf_scene_explain (scene, sf_rect_around (at, widest, font.size), "%s",
                      _ ("The index of this cell, counted from 0"));
  }
}

static void
draw_hint (const SfBoardFigure *figure, const SfHint *hint, gsize cell, SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  SfRect tile = sf_grid_get_tile (grid, cell);
  SfPoint at = { sf_rect_centre (tile).x, tile.y + tile.height + 13 * grid->text_zoom };
  SfPhrase label = figure->state->game->scoring->label_value (hint->value);
  SfFont font = { hint->best ? SF_INK_PAPER : SF_INK_DIM, SF_TEXT_SMALL * grid->text_zoom,
                  hint->best, .max_width = grid->pitch.width - 7 };
  SfRect badge;

  if (grid->radius > 0)
    at = sf_grid_get_ring_point (grid, (double) cell,
                                 grid->radius + grid->tile.width * 0.7 + 14 * grid->text_zoom);
  badge = sf_rect_around (at, MIN (sf_text_width (label.text, font), font.max_width) + 6,
                          font.size * 1.4);
  sf_scene_add_box (scene, badge, font.size / 3,
                    (SfPen){ hint->best ? SF_INK_GOOD : SF_INK_PAPER });
  sf_scene_add_text (scene, at, label.text, font);
  sf_board_figure_explain_hint (figure, hint, badge, scene);
}

static void
draw_tile (const SfBoardFigure *figure, const SfRowStyle *style, SfTile tile, SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  SfRect box = sf_rect_grow (tile.box, (grid->pitch.width - grid->tile.width) / 2);

  if (figure->playing && tile.use == SF_USE_CONSIDERED && grid->radius <= 0 && !figure->has_cursor)
    tile.box.y -= MIN (tile.box.height * LIFT, 7 * grid->text_zoom);
  style->draw_tile (figure, &tile, scene);
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, (gint64) tile.cell, .box = box });
  if (!figure->playing && sf_scene_is_asked_about (scene, box))
    sf_scene_explain (scene, box, "%s",
                      sf_board_figure_describe (figure, (SfPlace){ tile.cell }).text);
}

void
sf_board_row_draw (const SfBoardFigure *figure, const SfRowStyle *style, SfScene *scene)
{
  SfSpan shown = sf_grid_find_cells (&figure->grid, scene->view);
  g_autoptr (GArray) brackets = collect_brackets (figure, shown);

  draw_selection (figure, shown, scene);
  if (!figure->playing || style->indexed_in_play)
    draw_indices (figure, shown, scene);
  for (gsize cell = shown.start; cell < shown.start + shown.length; cell++)
    draw_tile (figure, style, make_tile (figure, brackets, cell), scene);

  sf_scene_begin_item (scene, SF_NO_ITEM);
  for (gsize cell = shown.start; cell < shown.start + shown.length; cell++) {
    const SfHint *hint = sf_board_figure_find_hint (figure, (SfPlace){ cell });

    /* Around a ring, hints share their lane with the preview. */
    if (hint && (figure->grid.radius <= 0 || sf_move_is_none (figure->preview) ||
                 (hint->best && make_tile (figure, brackets, cell).use != SF_USE_CONSIDERED)))
      draw_hint (figure, hint, cell, scene);
  }

  for (guint i = 0; i < brackets->len; i++) {
    const Bracket *bracket = &g_array_index (brackets, Bracket, i);

    if (bracket->use == SF_USE_NONE ? !shows_groups (figure, style)
                                    : figure->playing && bracket->use == SF_USE_MADE)
      continue;
    if (figure->grid.radius > 0)
      draw_round_bracket (figure, style, bracket, scene);
    else
      draw_straight_bracket (figure, style, bracket, shown, scene);
  }
}

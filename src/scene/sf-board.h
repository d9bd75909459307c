#pragma once

/* What a game says of its board: how it is laid out and drawn, and what a click or a key at a place
 * means, as an edit or as a move. All of this is quick, and takes any place at all. */

#include "engine/sf-play.h"
#include "scene/sf-scene.h"

#define SF_MAX_MEANT_MOVES 40

typedef struct SfBoardFigure SfBoardFigure;

/* Where the pointer or the cursor is. A hit holds it as its item and its column. */
typedef struct {
  gsize cell;  /* one past the last for the button that adds a cell */
  gint64 part; /* 0 for the whole cell; otherwise the game's own, such as one counter of a heap */
} SfPlace;

typedef enum {
  SF_BOARD_CLICK,
  SF_BOARD_CHANGE, /* a double click, or Enter */
  SF_BOARD_TYPE,
  SF_BOARD_INSERT,
  SF_BOARD_REMOVE,
} SfBoardVerb;

/* What a verb does to the position. Zeroed, it does nothing. */
typedef struct {
  SfSplice splice;
  const char *question; /* asks for the value, of which that of the splice is a suggestion */
  SfValueRange range;   /* of the answer */
  gboolean advances;    /* the cursor then goes on to the next cell */
} SfBoardEdit;

/* A player's try at a move: a place, and the numbers that were typed there. */
typedef struct {
  SfPlace place;
  guint64 numbers[2];
  guint n_numbers;
} SfGesture;

/* What a gesture means: some moves, or else a refusal, or else that a number is missing. */
typedef struct {
  SfMove moves[SF_MAX_MEANT_MOVES]; /* legal, and the likeliest first */
  guint n_moves;
  SfPhrase refusal;
  const char *question; /* for the next number, if one may be typed */
  SfValueRange range;   /* of that number */
} SfMeaning;

/* How a game is played on its board. */
struct SfControls {
  /* `out` comes zeroed. Every legal move is the meaning of some gesture. */
  void (*interpret) (const SfState *state, const SfGesture *gesture, SfMeaning *out);
  /* Where a legal move is made. */
  SfPlace (*find_place) (const SfState *state, SfMove move);
  /* Optional. The parts from 1 to this are places of their own. */
  guint (*count_parts) (const SfState *state, gsize cell);

  /* How to move, in a sentence. */
  SfPhrase (*instruct) (const SfState *state);
  /* A legal move as it is offered: "Take 2 stones: −7". */
  SfPhrase (*offer) (const SfState *state, SfMove move);
  /* A legal move as it was made: "Computer took −2, 6". `who` is NULL for "You". */
  SfPhrase (*report) (const SfState *state, SfMove move, const char *who);
};

struct SfBoard {
  /* Sets the figure's grid, through sf_board_figure_fit(). */
  void (*lay_out) (SfBoardFigure *figure);
  /* Adds the shapes, a hit for each place, and what each mark means. */
  void (*draw) (const SfBoardFigure *figure, SfScene *scene);
  /* Optional. The box of a part of a cell. */
  SfRect (*locate_part) (const SfBoardFigure *figure, SfPlace place);
  /* What a cell holds, in sentences. */
  SfPhrase (*describe) (const SfBoardFigure *figure, SfPlace place);
  /* `typed` goes with SF_BOARD_TYPE. */
  SfBoardEdit (*edit) (const SfState *state, const SfVariation *variation, SfPlace place,
                       SfBoardVerb verb, gunichar typed);

  const SfControls *controls;
};

static inline const SfControls *
sf_state_get_controls (const SfState *state)
{
  return state->game->board->controls;
}

static inline gboolean
sf_place_equal (SfPlace a, SfPlace b)
{
  return a.cell == b.cell && a.part == b.part;
}

SfMeaning sf_state_interpret (const SfState *state, const SfGesture *gesture);
guint sf_state_count_parts (const SfState *state, gsize cell);

/* For games. Adds the move if it is legal, and not there yet. */
void sf_meaning_add_move (SfMeaning *self, const SfState *state, SfMove move);
/* The digits whose bits are set, as "1, 2 or 3". */
SfPhrase sf_list_digits (guint digits);

#pragma once

/* Colours by their purpose, in light, dark and high contrast. */

#include "game/sf-types.h"

/* What a colour is for. Scenes hold these, and a palette turns them into colours. */
typedef enum {
  SF_INK_NONE,
  SF_INK_PAPER,
  SF_INK_TEXT,
  SF_INK_DIM,
  SF_INK_RULE,
  SF_INK_EDGE,
  SF_INK_SHADE,
  SF_INK_ONE,
  SF_INK_ONE_FILL,
  SF_INK_TWO,
  SF_INK_TWO_FILL,
  SF_INK_TILE,
  SF_INK_ON_TILE,
  SF_INK_HIGHLIGHT,
  SF_INK_HALO,
  SF_INK_LINK,
  SF_INK_GOOD,
  SF_INK_BAD,
  SF_N_INKS,
} SfInk;

typedef enum {
  SF_PALETTE_LIGHT, /* also for paper */
  SF_PALETTE_DARK,
  SF_PALETTE_CONTRAST_LIGHT,
  SF_PALETTE_CONTRAST_DARK,
  SF_N_PALETTES,
} SfPalette;

/* As 0xRRGGBB. */
guint32 sf_palette_get_rgb (SfPalette palette, SfInk ink);
/* As a colour is called in TikZ and in CSS, such as "player-one". */
const char *sf_ink_get_name (SfInk ink);

/* Neutral inks for SF_PLAYER_NONE. */
SfInk sf_player_ink (SfPlayer player);
SfInk sf_player_fill (SfPlayer player);

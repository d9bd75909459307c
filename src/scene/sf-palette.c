#include "scene/sf-palette.h"

static const guint32 colours[SF_N_INKS][SF_N_PALETTES] = {
  [SF_INK_PAPER] = { 0xffffff, 0x1e1e1e, 0xffffff, 0x1e1e1e },
  [SF_INK_TEXT] = { 0x241f31, 0xf6f5f4, 0x000000, 0xffffff },
  [SF_INK_DIM] = { 0x625f69, 0xb5b3b8, 0x241f31, 0xeeeeec },
  [SF_INK_RULE] = { 0xe4e3e1, 0x3a393d, 0x8f8e8b, 0x8f8e8b },
  [SF_INK_EDGE] = { 0x94939a, 0x7d7b83, 0x3d3846, 0xc0bfbc },
  [SF_INK_SHADE] = { 0xf3f2f1, 0x2e2d31, 0xf3f2f1, 0x2e2d31 },
  [SF_INK_ONE] = { 0x1a65c4, 0x84b6f2, 0x0b428c, 0xb4d5fb },
  [SF_INK_ONE_FILL] = { 0xdceafb, 0x1c3655, 0xe8f1fd, 0x12253c },
  [SF_INK_TWO] = { 0xb84100, 0xffa95e, 0x822c00, 0xffc996 },
  [SF_INK_TWO_FILL] = { 0xffe8d6, 0x4d2b12, 0xfff1e5, 0x361d0b },
  [SF_INK_TILE] = { 0x3d3846, 0xdeddda, 0x000000, 0xffffff },
  [SF_INK_ON_TILE] = { 0xffffff, 0x241f31, 0xffffff, 0x000000 },
  [SF_INK_HIGHLIGHT] = { 0xfdf6c3, 0x453e14, 0xfbf09b, 0x453e14 },
  [SF_INK_HALO] = { 0xf8e45c, 0xa8901a, 0xe5a50a, 0xf8e45c },
  [SF_INK_LINK] = { 0x6b3a91, 0xdc9be8, 0x4a2269, 0xecc4f3 },
  [SF_INK_GOOD] = { 0x17703f, 0x78e9ab, 0x0b4f29, 0xa5f3c8 },
  [SF_INK_BAD] = { 0xc01c28, 0xff9a90, 0x8c1019, 0xffbcb5 },
};

guint32
sf_palette_get_rgb (SfPalette palette, SfInk ink)
{
  return colours[ink][palette];
}

const char *
sf_ink_get_name (SfInk ink)
{
  static const char *const names[SF_N_INKS] = {
    [SF_INK_NONE] = "none",
    [SF_INK_PAPER] = "paper",
    [SF_INK_TEXT] = "text",
    [SF_INK_DIM] = "dim-text",
    [SF_INK_RULE] = "grid-line",
    [SF_INK_EDGE] = "outline",
    [SF_INK_SHADE] = "shading",
    [SF_INK_ONE] = "player-one",
    [SF_INK_ONE_FILL] = "player-one-fill",
    [SF_INK_TWO] = "player-two",
    [SF_INK_TWO_FILL] = "player-two-fill",
    [SF_INK_TILE] = "tile",
    [SF_INK_ON_TILE] = "tile-text",
    [SF_INK_HIGHLIGHT] = "highlight",
    [SF_INK_HALO] = "halo",
    [SF_INK_LINK] = "dependency",
    [SF_INK_GOOD] = "good",
    [SF_INK_BAD] = "bad",
  };

  return names[ink];
}

SfInk
sf_player_ink (SfPlayer player)
{
  static const SfInk inks[] = { SF_INK_EDGE, SF_INK_ONE, SF_INK_TWO };

  return inks[player + 1];
}

SfInk
sf_player_fill (SfPlayer player)
{
  static const SfInk inks[] = { SF_INK_SHADE, SF_INK_ONE_FILL, SF_INK_TWO_FILL };

  return inks[player + 1];
}

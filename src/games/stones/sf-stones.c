#include "games/stones/sf-stones.h"

const SfGame sf_stones_game = {
  .id = "stones",
};

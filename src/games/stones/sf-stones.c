#include "games/stones/sf-stones.h"

#include "games/stones/sf-stones-reader.h"

const SfGame sf_stones_game = {
  .id = "stones",
  .reader = &sf_stones_reader,
};

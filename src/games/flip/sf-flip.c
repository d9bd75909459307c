#include "games/flip/sf-flip.h"

const SfGame sf_flip_game = {
  .id = "flip",
};

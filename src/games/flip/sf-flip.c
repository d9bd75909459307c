#include "games/flip/sf-flip.h"

#include "games/flip/sf-flip-reader.h"

const SfGame sf_flip_game = {
  .id = "flip",
  .reader = &sf_flip_reader,
};

#pragma once

#include <stddef.h>
#include <stdint.h>

/* What each target defines, and libFuzzer or replay.c calls. A fault is a failed assertion. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Numbers as figures and the window write them, with real minus signs. Any thread. */
#pragma once

#include "core/game/game.h"

typedef struct
{
  char text[48];
} VgLabel;

/* "−14" */
VgLabel vg_label_number (int64_t number);

/* "−14", "∞" or "−∞" */
VgLabel vg_label_value (VgValue value);

/* As a value if exact; else "3…7", "≥ 37", "≤ −2", or "?" if nothing is known. */
VgLabel vg_label_bounds (VgBounds bounds);

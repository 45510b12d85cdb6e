#include "core/format/words.h"

const char *const vg_ending_words[] = { "cross", "land", NULL };
const char *const vg_stuck_words[] = { "pass", "lose", "win", NULL };
const char *const vg_side_words[] = { "left", "right", "bottom", "top", NULL };
const char *const vg_owner_words[] = { "E", "P", "both", NULL };
const char *const vg_region_words[] = { "terminal", "wall", "playable", "zone", NULL };

/* Colours, named by what they are for. Any thread. */
#pragma once

#include "core/base/types.h"

#define VG_N_SERIES 8
#define VG_N_ZONE_TINTS 8
#define VG_N_GREYS 20

typedef enum
{
  VG_ROLE_NONE, /* no stroke, or no fill */
  VG_ROLE_PAPER,
  VG_ROLE_INK,
  VG_ROLE_MUTED, /* secondary text and lines */
  VG_ROLE_GRID,  /* nodes and frames */
  VG_ROLE_E,
  VG_ROLE_P,
  VG_ROLE_E_SOFT, /* arrows that stand back */
  VG_ROLE_P_SOFT,
  VG_ROLE_FAINT,  /* arrows that step back for the selected node */
  VG_ROLE_E_TINT, /* areas, pale enough to write on */
  VG_ROLE_P_TINT,
  VG_ROLE_DRAW_TINT,
  VG_ROLE_E_SHADE, /* stronger than the tints */
  VG_ROLE_P_SHADE,
  VG_ROLE_FEW, /* tints for a count, in order */
  VG_ROLE_SOME,
  VG_ROLE_MANY,
  VG_ROLE_HIGHLIGHT,
  VG_ROLE_WALL,
  VG_ROLE_ACCENT, /* the selection */
  VG_ROLE_CYCLE,
  VG_ROLE_CYCLE_SOFT,
  VG_ROLE_ENDLESS, /* a tint */
  VG_ROLE_DIRECT,
  VG_ROLE_WARNING,
  VG_ROLE_SERIES, /* the first of VG_N_SERIES line colours that are told apart */
  VG_ROLE_ZONE = VG_ROLE_SERIES + VG_N_SERIES, /* of the tints of E's zones, and then of P's */
  VG_ROLE_GREY = VG_ROLE_ZONE + 2 * VG_N_ZONE_TINTS, /* of even steps away from the paper */
  VG_N_ROLES = VG_ROLE_GREY + VG_N_GREYS,
} VgRole;

typedef enum
{
  VG_PALETTE_COLOUR,
  VG_PALETTE_BOOK, /* black, white and greys */
  VG_PALETTE_DARK,
  VG_PALETTE_CONTRAST,
  VG_PALETTE_CONTRAST_DARK,
  VG_N_PALETTES,
} VgPalette;

/* 0xRRGGBB. Every colour is opaque. */
typedef guint32 VgColour;

static inline VgRole
vg_role_of_player (VgPlayer player)
{
  return player == VG_E ? VG_ROLE_E : VG_ROLE_P;
}

static inline VgRole
vg_role_of_series (guint index)
{
  return (VgRole) (VG_ROLE_SERIES + index % VG_N_SERIES);
}

/* Shades of the player's own colour. */
static inline VgRole
vg_role_of_zone (VgPlayer player, guint index)
{
  return (VgRole) (VG_ROLE_ZONE + (player == VG_P ? VG_N_ZONE_TINTS : 0) + index % VG_N_ZONE_TINTS);
}

/* A name of ASCII letters alone, such as "Ink" or "ESoft", for styles and TeX colours. */
const char *vg_role_get_name (VgRole role);

VgColour vg_palette_get_colour (VgPalette palette, VgRole role);

/* The heat map's colour at @level: -1 is best for P, 0 is even and 1 is best for E. */
VgColour vg_palette_get_heat (VgPalette palette, double level);

/* @from at @share 0, and @to at 1. */
VgColour vg_colour_mix (VgColour from, VgColour to, double share);

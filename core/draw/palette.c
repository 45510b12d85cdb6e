#include "core/draw/palette.h"

#include <math.h>

/* Blue against orange survives every common form of colour blindness. The series are near Okabe
 * and Ito's, darkened where they are too pale for thin lines. */
/* clang-format off */
static const struct
{
  const char *name;
  VgColour colours[VG_N_PALETTES];
} roles[VG_ROLE_GREY] = {
  /*                 colour    book      dark      contrast  contrast, dark */
  { "None",        { 0xffffff, 0xffffff, 0x1e2024, 0xffffff, 0x000000 } },
  { "Paper",       { 0xffffff, 0xffffff, 0x1e2024, 0xffffff, 0x000000 } },
  { "Ink",         { 0x1f2328, 0x000000, 0xe8eaed, 0x000000, 0xffffff } },
  { "Muted",       { 0x5a626c, 0x404040, 0xb0b6bf, 0x202020, 0xe0e0e0 } },
  { "Grid",        { 0x9aa1aa, 0x707070, 0x666d77, 0x404040, 0xb8b8b8 } },
  { "E",           { 0x155fb0, 0x000000, 0x7ab8ff, 0x003c96, 0x8fcaff } },
  { "P",           { 0xb04500, 0x000000, 0xffa45c, 0x8f3000, 0xffb870 } },
  { "ESoft",       { 0x6f9fd4, 0x787878, 0x4f7cb0, 0x3f70b8, 0x5c96d0 } },
  { "PSoft",       { 0xdb9460, 0x787878, 0xb07040, 0xb86430, 0xcc8848 } },
  { "Faint",       { 0xd3d7dc, 0xcccccc, 0x3e434a, 0xb4b4b4, 0x585858 } },
  { "ETint",       { 0xe3eefb, 0xf0f0f0, 0x203247, 0xd4e6ff, 0x0c2648 } },
  { "PTint",       { 0xfdecdc, 0xd6d6d6, 0x40301f, 0xffe0c0, 0x422400 } },
  { "DrawTint",    { 0xdcdde0, 0xb0b0b0, 0x45484e, 0xc8c8c8, 0x484848 } },
  { "EShade",      { 0xa6c9f0, 0xbcbcbc, 0x274e7c, 0x9cc4f8, 0x12407c } },
  { "PShade",      { 0xf7c394, 0x989898, 0x6e4420, 0xffbc80, 0x6c3a00 } },
  { "Few",         { 0xe0f3e6, 0xe8e8e8, 0x213a2e, 0xd4f4dc, 0x082c18 } },
  { "Some",        { 0xb4e0c4, 0xcccccc, 0x23503a, 0xa4e0b8, 0x0c4428 } },
  { "Many",        { 0x94d2b0, 0xacacac, 0x205e42, 0x78cc9c, 0x105c38 } },
  { "Highlight",   { 0xffeb99, 0xd0d0d0, 0x57490f, 0xffe860, 0x504400 } },
  { "Wall",        { 0x6e757e, 0x808080, 0x8f969f, 0x505050, 0xb0b0b0 } },
  { "Accent",      { 0x1f2328, 0x000000, 0xffffff, 0x000000, 0xffff40 } },
  { "Cycle",       { 0x8038b0, 0x000000, 0xd0a0f5, 0x600090, 0xe8b8ff } },
  { "CycleSoft",   { 0xb48bd2, 0x8c8c8c, 0x8a68a8, 0x9458b8, 0xa880c4 } },
  { "Endless",     { 0xead9f7, 0xe4e4e4, 0x3e2c52, 0xe8d0ff, 0x341054 } },
  { "Direct",      { 0x007a58, 0x000000, 0x4fd8ac, 0x00543c, 0x60f0c0 } },
  { "Warning",     { 0xc4124e, 0x000000, 0xff7d9f, 0xa00030, 0xff90b0 } },
  { "SeriesA",     { 0x0072b2, 0x000000, 0x56b4e9, 0x004c8c, 0x70c8ff } },
  { "SeriesB",     { 0xd55e00, 0x000000, 0xff9548, 0xa03c00, 0xffa860 } },
  { "SeriesC",     { 0x008a65, 0x000000, 0x36cfa0, 0x006044, 0x50e8b8 } },
  { "SeriesD",     { 0xb8508c, 0x000000, 0xe79ac4, 0x902868, 0xffb0dc } },
  { "SeriesE",     { 0xb58100, 0x888888, 0xf0d442, 0x785400, 0xffe850 } },
  { "SeriesF",     { 0x3d9fd6, 0x888888, 0xa9a0ff, 0x0070b0, 0xc0b8ff } },
  { "SeriesG",     { 0x30343a, 0x888888, 0xe8eaed, 0x000000, 0xffffff } },
  { "SeriesH",     { 0x6a3fb5, 0x888888, 0xa8c860, 0x48209c, 0xc0e070 } },
  { "EZoneA",      { 0xe3effc, 0xeeeeee, 0x14283d, 0xe0efff, 0x04192f } },
  { "EZoneB",      { 0xacd0f6, 0xc4c4c4, 0x25496f, 0x9ecdff, 0x0a3e76 } },
  { "EZoneC",      { 0xbfe9f8, 0xdadada, 0x1f305c, 0xb2ebff, 0x072e50 } },
  { "EZoneD",      { 0xd1d9fa, 0xacacac, 0x183e49, 0xccd5ff, 0x081a68 } },
  { "EZoneE",      { 0x68d1ee, 0xe4e4e4, 0x1d4b58, 0xb8c5ff, 0x084c5e } },
  { "EZoneF",      { 0x8cdcf2, 0xb8b8b8, 0x3659a1, 0xa3b4ff, 0x095b71 } },
  { "EZoneG",      { 0xa3e3f5, 0xcfcfcf, 0x2f408e, 0x52bfff, 0x061247 } },
  { "EZoneH",      { 0x7ecdf1, 0x9c9c9c, 0x2b5e82, 0x70e0ff, 0x0f69b8 } },
  { "PZoneA",      { 0xfcefe3, 0xeeeeee, 0x3d2714, 0xffefe0, 0x2f1804 } },
  { "PZoneB",      { 0xf6cfac, 0xc4c4c4, 0x6f4725, 0xffcb9e, 0x763c0a } },
  { "PZoneC",      { 0xf9dacd, 0xdadada, 0x5c2f1f, 0xffdac2, 0x5a2307 } },
  { "PZoneD",      { 0xf7e7ba, 0xacacac, 0x493c18, 0xffe8a8, 0x423205 } },
  { "PZoneE",      { 0xeebb63, 0xe4e4e4, 0x58481d, 0xff8052, 0x5e4708 } },
  { "PZoneF",      { 0xf3b891, 0xb8b8b8, 0x914730, 0xffd152, 0x715509 } },
  { "PZoneG",      { 0xf0d17a, 0xcfcfcf, 0x82512b, 0xff9d80, 0xbd380f } },
  { "PZoneH",      { 0xf3da95, 0x9c9c9c, 0x7a3c29, 0xffdc7a, 0x9c4b0d } },
};

/* From best for P, through even, to best for E. Lightness changes steadily on each side. */
#define N_STOPS 7
static const VgColour heat_stops[VG_N_PALETTES][N_STOPS] = {
  { 0xa84300, 0xe5812b, 0xf9c591, 0xf6f5f3, 0xa9cdee, 0x5598d6, 0x1a56a0 },
  { 0x383838, 0x5c5c5c, 0x828282, 0xa8a8a8, 0xc4c4c4, 0xdedede, 0xf6f6f6 },
  { 0xffb069, 0xc9762e, 0x7a4a24, 0x2a2c30, 0x28507c, 0x4186cc, 0x93c6ff },
  { 0x8f3000, 0xe07010, 0xffc080, 0xffffff, 0x9cc8f8, 0x3c88d8, 0x003c96 },
  { 0xffb870, 0xd07820, 0x784010, 0x101010, 0x144880, 0x3888d8, 0x9fd2ff },
};
/* clang-format on */

const char *
vg_role_get_name (VgRole role)
{
  static const char *const greys[VG_N_GREYS] = { "GreyA", "GreyB", "GreyC", "GreyD", "GreyE",
                                                 "GreyF", "GreyG", "GreyH", "GreyI", "GreyJ",
                                                 "GreyK", "GreyL", "GreyM", "GreyN", "GreyO",
                                                 "GreyP", "GreyQ", "GreyR", "GreyS", "GreyT" };

  return role < VG_ROLE_GREY ? roles[role].name : greys[role - VG_ROLE_GREY];
}

VgColour
vg_palette_get_colour (VgPalette palette, VgRole role)
{
  if (role < VG_ROLE_GREY)
    return roles[role].colours[palette];
  /* The last is as far from the paper as lets labels be read on it. */
  return vg_colour_mix (roles[VG_ROLE_PAPER].colours[palette], roles[VG_ROLE_INK].colours[palette],
                        0.06 + 0.39 * (role - VG_ROLE_GREY) / (VG_N_GREYS - 1));
}

VgColour
vg_palette_get_heat (VgPalette palette, double level)
{
  double place = (CLAMP (level, -1, 1) + 1) / 2 * (N_STOPS - 1);
  int stop = MIN ((int) place, N_STOPS - 2);

  return vg_colour_mix (heat_stops[palette][stop], heat_stops[palette][stop + 1], place - stop);
}

VgColour
vg_colour_mix (VgColour from, VgColour to, double share)
{
  VgColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double a = (from >> shift) & 0xff, b = (to >> shift) & 0xff;

      mixed |= (VgColour) lround (a + (b - a) * share) << shift;
    }
  return mixed;
}

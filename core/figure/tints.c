#include "core/figure/tints.h"

#define MAX_TINTS 32

typedef struct
{
  VgLayer layer;
  VgRole role;
} Tint;

/* From the bottom of a figure to its top. The zones' depend on the game. */
static const Tint fixed_tints[] = {
  { VG_LAYER_CYCLES, VG_ROLE_ENDLESS },   { VG_LAYER_CYCLES, VG_ROLE_DRAW_TINT },
  { VG_LAYER_HEAT, VG_ROLE_DRAW_TINT },   { VG_LAYER_REGIONS, VG_ROLE_E_TINT },
  { VG_LAYER_REGIONS, VG_ROLE_P_TINT },   { VG_LAYER_REGIONS, VG_ROLE_DRAW_TINT },

  { VG_LAYER_GRUNDY, VG_ROLE_ENDLESS },   { VG_LAYER_STAGES, VG_ROLE_FEW },
  { VG_LAYER_STAGES, VG_ROLE_HIGHLIGHT }, { VG_LAYER_CHOICES, VG_ROLE_FEW },
  { VG_LAYER_CHOICES, VG_ROLE_SOME },     { VG_LAYER_CHOICES, VG_ROLE_MANY },
  { VG_LAYER_COMPARE, VG_ROLE_E_TINT },   { VG_LAYER_COMPARE, VG_ROLE_E_SHADE },
  { VG_LAYER_COMPARE, VG_ROLE_P_TINT },   { VG_LAYER_COMPARE, VG_ROLE_P_SHADE },
};

static guint
count_zones (const VgPainting *painting)
{
  guint count = 0;

  for (guint i = 0; i < painting->game->vectograms->len; i++)
    count += vg_owner_includes (vg_game_get_vectogram (painting->game, i)->owner,
                                painting->view->zone_player);
  return count;
}

gboolean
vg_tints_are_covered (const VgPainting *painting, VgLayer layer)
{
  return (layer == VG_LAYER_HEAT || layer == VG_LAYER_REGIONS)
         && vg_painting_shows (painting, VG_LAYER_ZONES) && count_zones (painting) > 0;
}

static gboolean
is_in_use (const VgPainting *painting, VgLayer layer)
{
  gboolean heat = vg_painting_shows (painting, VG_LAYER_HEAT);

  return vg_painting_shows (painting, layer) && !vg_tints_are_covered (painting, layer)
         && !(layer == VG_LAYER_REGIONS && heat)
         && !(layer == VG_LAYER_HEAT && painting->draw->palette == VG_PALETTE_BOOK)
         && !(layer == VG_LAYER_STAGES && painting->view->stage == VG_STAGE_ALL);
}

static guint
list_tints (const VgPainting *painting, Tint tints[MAX_TINTS])
{
  guint count = 0,
        zones = vg_painting_shows (painting, VG_LAYER_ZONES) ? count_zones (painting) : 0;

  for (guint i = 0; i < MIN (zones, VG_N_ZONE_TINTS); i++)
    tints[count++] = (Tint){ VG_LAYER_ZONES, vg_role_of_zone (painting->view->zone_player, i) };
  for (guint i = 0; i < G_N_ELEMENTS (fixed_tints); i++)
    if (is_in_use (painting, fixed_tints[i].layer))
      tints[count++] = fixed_tints[i];
  return count;
}

/* The lightest stays the lightest, so a layer's tints keep their order. */
static VgRole
spread (const Tint *tints, guint count, guint index, guint first)
{
  VgColour own = vg_palette_get_colour (VG_PALETTE_BOOK, tints[index].role);
  guint rank = 0;

  for (guint i = 0; i < count; i++)
    {
      VgColour other = vg_palette_get_colour (VG_PALETTE_BOOK, tints[i].role);

      rank += other > own || (other == own && i < index);
    }
  return (VgRole) (VG_ROLE_GREY + first + rank * (VG_N_GREYS - 1 - first) / (MAX (count, 2) - 1));
}

static gboolean
is_taken (const Tint *tints, guint count, guint index)
{
  for (guint i = index + 1; i < count; i++)
    if (tints[i].role == tints[index].role)
      return TRUE;
  return FALSE;
}

void
vg_tints_deal (const VgPainting *painting, VgLayer owner, VgRole roles[VG_N_ROLES])
{
  Tint tints[MAX_TINTS];
  guint count = list_tints (painting, tints), n_taken = 0;
  /* The palest greys are the heat map's, where E escapes. */
  gboolean heat = vg_painting_shows (painting, VG_LAYER_HEAT)
                  && !vg_tints_are_covered (painting, VG_LAYER_HEAT);
  gboolean mixed = count > 1 && (heat || tints[0].layer != tints[count - 1].layer);

  for (VgRole role = 0; role < VG_N_ROLES; role++)
    roles[role] = role;
  for (guint i = 0; i < count && mixed; i++)
    {
      VgRole role = tints[i].role;

      if (painting->draw->palette == VG_PALETTE_BOOK)
        role = spread (tints, count, i, heat ? 3 : 0);
      else if (is_taken (tints, count, i))
        role = (VgRole) (VG_ROLE_GREY + (8 + 5 * n_taken++) % VG_N_GREYS);
      if (tints[i].layer == owner)
        roles[tints[i].role] = role;
    }
}

/* What holds all over a part of the world, however large, found without visiting its nodes.
 *
 * The part is cut into boxes until interval arithmetic can answer for each. A survey has an
 * allowance of work, so it may fail to show what is true, but never shows what is not. */
#pragma once

#include "core/formula/estimate.h"
#include "core/game/board-private.h"

#define VG_SURVEY_HALVES 2

typedef struct VgSurvey VgSurvey;

/* The least bounds that hold both. Either may be missing. */
static inline VgBounds
vg_bounds_span (VgBounds a, VgBounds b)
{
  return (VgBounds){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

/* Whether all is well in @box. A test that collects something says FALSE if the box would add to
 * that, unless it @must take the box as it is. */
typedef gboolean (*VgSurveyTest) (VgSurvey *survey, const VgDomain *box, gboolean must);

/* A caller puts this first in a structure of its own. */
struct VgSurvey
{
  const VgBoard *board;
  VgHalfPlane halves[VG_SURVEY_HALVES]; /* the part is where the world lies in all of them */
  int n_halves;
  GArray *bounded, *boundless; /* of int: the regions, the later first */
  VgRect painted;              /* holds the bounded ones */
  VgRect features;             /* holds the lattice, and every end that a region has */
  GArray *regions;             /* those that meet the part */
  GArray *vectograms, *strides;
  int64_t work, limit; /* done so far, and where the present part is given up */
  int cuts;
};

void vg_survey_init (VgSurvey *survey, const VgBoard *board);
void vg_survey_clear (VgSurvey *survey);

/* Turns to another part. FALSE if it has too many regions, or the allowance is spent. */
gboolean vg_survey_aim (VgSurvey *survey, const VgHalfPlane *halves, int count);

/* Whether @test holds at one state of the part: a quick way to fail. */
gboolean vg_survey_sample (VgSurvey *survey, VgSurveyTest test);

/* Whether @test holds all over the part, or over as much of it as @box has. @box may be NULL. */
gboolean vg_survey_cover (VgSurvey *survey, const VgDomain *box, VgSurveyTest test);

/* The least that @normal comes to, as a dot product, in @rect; -VG_INFINITY if there is none. */
VgValue vg_rect_measure_least (VgRect rect, VgVec normal);

static inline VgValue
vg_rect_measure_most (VgRect rect, VgVec normal)
{
  return -vg_rect_measure_least (rect, (VgVec){ -normal.x, -normal.y });
}

/* Whether the region @index is in force in @box, unless a later one hides it. Unless it is not,
 * @part becomes the box that they share. */
VgVerdict vg_survey_meet (VgSurvey *survey, int index, const VgDomain *box, VgDomain *part);

/* What the terminal region @index can pay in @part. A bound past the limit is infinite. */
VgBounds vg_survey_pay (VgSurvey *survey, int index, const VgDomain *part);

typedef struct
{
  gboolean may_play, may_block;
  VgBounds payoffs; /* missing if there is no terminal */
} VgGround;

VgGround vg_survey_get_ground (VgSurvey *survey, const VgDomain *box);

/* Lends the indices (of int) of the vectograms that @mover may have in @box; -1 stands for none. */
const GArray *vg_survey_list_vectograms (VgSurvey *survey, const VgDomain *box, VgPlayer mover);

/* One move, or several of a family, all over a box. */
typedef struct
{
  VgRect steps; /* holds its step in the plane at each node */
  gboolean repeats, again;
  gboolean is_flat;    /* it keeps the sheet */
  gboolean is_offered; /* at every node, and leads to a sheet that exists */
} VgStride;

/* Lends strides (of VgStride) that hold every move of @vectogram. NULL if they are too many. */
const GArray *vg_survey_list_strides (VgSurvey *survey, const VgDomain *box, int vectogram,
                                      VgPlayer mover);

/* TRUE only if the multiple @k of @stride is allowed at every playable node of @box from which its
 * arrow keeps clear of the edge of the part. */
gboolean vg_survey_allows (VgSurvey *survey, const VgDomain *box, const VgStride *stride,
                           int64_t k);

/* FALSE only if one of @strides is allowed so. */
gboolean vg_survey_may_stick (VgSurvey *survey, const VgDomain *box, const GArray *strides);

/* Sums and means of bounds, rounded outward. What needs no rounding stays exact. */
#pragma once

#include "core/formula/real.h"

/* A low bound and a negated high one, so that both round down, in one instruction. */
typedef double VgBoth __attribute__ ((vector_size (16)));
typedef int64_t VgBothMask __attribute__ ((vector_size (16)));

/* More than underflow can lose, and far enough from it to keep the processor at full speed. */
#define VG_NEGLIGIBLE 1e-250

/* Taking this share of its size from a number gives the one before it. */
#define VG_LAST_PLACE (0x1p-53 + 0x1p-105)

static inline VgBoth
vg_both_from_bounds (VgBounds bounds)
{
  return (VgBoth){ bounds.low, -bounds.high };
}

static inline VgBounds
vg_both_to_bounds (VgBoth both)
{
  return (VgBounds){ both[0], -both[1] };
}

/* The same for bounds in memory. A load stalls on a store of another width. */
static inline VgBoth
vg_both_load (const VgBounds *bounds)
{
  VgBoth both;

  memcpy (&both, bounds, sizeof both);
  return (VgBoth) ((VgBothMask) both ^ (VgBothMask){ 0, INT64_MIN });
}

static inline void
vg_both_store (VgBounds *bounds, VgBoth both)
{
  VgBothMask bits = (VgBothMask) both ^ (VgBothMask) { 0, INT64_MIN };
  memcpy (bounds, &bits, sizeof bits);
}

static inline VgBoth
vg_both_pick (VgBothMask first, VgBoth a, VgBoth b)
{
  return (VgBoth) (((VgBothMask) a & first) | ((VgBothMask) b & ~first));
}

static inline VgBoth
vg_both_abs (VgBoth both)
{
  return (VgBoth) ((VgBothMask) both & INT64_MAX);
}

/* Knuth's two-sum tells whether the sum was rounded up, and if so it takes the number before. */
static inline VgBoth
vg_both_add (VgBoth a, VgBoth b)
{
  VgBoth sum = a + b, part = sum - a, lost = (a - (sum - part)) + (b - part);

  return sum - (VgBoth) ((VgBothMask) (vg_both_abs (sum) * VG_LAST_PLACE) & (lost < 0));
}

static inline VgBounds
vg_bounds_add (VgBounds bounds, double amount)
{
  return amount == 0 ? bounds
                     : vg_both_to_bounds (
                         vg_both_add (vg_both_from_bounds (bounds), (VgBoth){ amount, -amount }));
}

/* A mean is taken as one of its terms plus the mean of the differences from that. Neighbouring
 * states differ little, so this loses far less than the plain sum over thousands of moves. */
typedef struct
{
  VgBoth base, shift, spread, least;
  guint count;
} VgMean;

/* @base is the worth of one of the outcomes: best that of the likeliest. It must be added too. */
static inline VgMean
vg_mean_begin (VgBoth base)
{
  return (VgMean){ .base = base, .least = base };
}

static inline void
vg_mean_add (VgMean *mean, double probability, VgBoth term)
{
  VgBoth share = (term - mean->base) * probability;

  mean->shift += share;
  mean->spread += vg_both_abs (share);
  mean->least = vg_both_pick (term < mean->least, term, mean->least);
  mean->count++;
}

/* No probability was out by more than the share @error of it. An infinite term makes it infinite.
 */
static inline VgBoth
vg_mean_end (const VgMean *mean, double error)
{
  VgBoth slack = mean->spread * (error + (mean->count + 7) * VG_ROUNDING);
  VgBoth shift = mean->shift - VG_NEGLIGIBLE - slack, both = mean->base + shift;

  /* This test of the rounding is exact unless the shift is the larger, and then the slack covers
   * it.
   */
  both -=
      (VgBoth) ((VgBothMask) (vg_both_abs (both) * VG_LAST_PLACE) & (both - mean->base > shift));

  VgBothMask is_usual = (both >= mean->least) & (vg_both_abs (both) < VG_INFINITY);
  if (G_LIKELY (is_usual[0] & is_usual[1]))
    return both;
  both = vg_both_pick (both < mean->least, mean->least, both);
  return vg_both_pick (vg_both_abs (both) < VG_INFINITY, both,
                       (VgBoth){ VG_INFINITY, -VG_INFINITY });
}

/* Where play from some starts is likely to pass, on one sheet. It is immutable; any thread. */
#pragma once

#include "core/analysis/odds.h"

/* The faintest of a cloud is visited so many times less often than its scale's top. */
#define VG_CLOUD_RANGE 1000

typedef struct
{
  VgVec node;
  float share; /* of the way up the scale, which is logarithmic */
} VgCloudPoint;

typedef struct
{
  double top;           /* a round number of visits that no node of any sheet passes */
  VgCloudPoint *points; /* a node has one for each start that brings play there */
  gsize n_points;
} VgCloud;

/* Fails only for lack of memory. */
VgCloud *vg_cloud_new (VgOdds *const *odds, guint count, VgSheet sheet, const VgContext *context,
                       GError **error);
VG_DECLARE_SHARED (VgCloud, vg_cloud)

/* The entries of a legend: legend-entries.c says what they are, and legend.c draws them. */
#pragma once

#include "core/figure/painter.h"

typedef enum
{
  VG_KEY_NONE,
  VG_KEY_TEXT,  /* `sample`, in the pen's colour */
  VG_KEY_ABOVE, /* a node with a V above right */
  VG_KEY_BELOW, /* and below left */
  VG_KEY_ARROW,
  VG_KEY_LINE,
  VG_KEY_MARK,
  VG_KEY_TERMINAL,
  VG_KEY_TINT,   /* in the pen's colour */
  VG_KEY_ESCAPE, /* the heat map's colour for infinity */
  VG_KEY_HEAT,   /* a colour bar over `scale` */
  VG_KEY_STAGES, /* the same for the stages */
} VgKeyKind;

typedef struct
{
  VgKeyKind kind;
  VgPen pen;
  VgMark mark;
  const char *sample;
  gboolean italic;
  VgBounds scale;
  double strength;
  char *text;
} VgKey;

/* A new array of VgKey, which frees their texts, for what a surveyed @painter shows. */
GArray *vg_legend_list_keys (const VgPainter *painter);

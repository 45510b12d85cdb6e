/* The entries of a legend. Each layer adds its own to an array of VgKey. */
#pragma once

#include "core/figure/marks.h"

/* A legend lists no more starts or zones than this. */
#define VG_MAX_NAMED_KEYS 12

typedef enum
{
  VG_KEY_NONE,
  VG_KEY_TEXT,  /* `sample`, in the pen's colour */
  VG_KEY_ABOVE, /* a node with a V above right */
  VG_KEY_BELOW, /* and below left */
  VG_KEY_MARK,
  VG_KEY_TERMINAL,
  VG_KEY_BORDER, /* a line that runs between cells */
  VG_KEY_STIPPLE,
  VG_KEY_TINT, /* in the pen's colour */
  VG_KEY_HATCH,
  VG_KEY_SWATCH, /* of `colour` at an infinite share */
  VG_KEY_BAR,    /* of `colour` over `scale`, with any `sample` at its middle */
  VG_KEY_PIECE,  /* of `token` */
  VG_KEY_CELL,   /* of `fill`, with the pen round it and `mark` drawn with `other` */

  /* From here on they are as wide as an arrow. */
  VG_KEY_ARROW,
  VG_KEY_CUT_ARROW,
  VG_KEY_TWO_ARROWS, /* the lower one with `other` */
  VG_KEY_FORK,
  VG_KEY_SMALL_FORK,
  VG_KEY_ROLLED, /* an arrow from the mark of chance */
  VG_KEY_LINE,
  VG_KEY_ARCH,
  VG_KEY_TWO_ARCHES,

  /* And from here on they are wider, by a mark. */
  VG_KEY_LEAVING,  /* an arrow from `mark`, which is drawn with `other` */
  VG_KEY_REACHING, /* and one to it */
  VG_KEY_PLATE,    /* an arrow to a plate */
  VG_KEY_SOLID_PLATE,
  VG_KEY_CURVE,    /* a line through `mark` */
  VG_KEY_CYCLE,    /* two of `mark`, with arrows of `other` between them */
  VG_KEY_TRACK,    /* of `token`, on a ribbon of `other` */
  VG_KEY_NUMBERED, /* an arrow with the number `sample`, on a ribbon of `other` */
} VgKeyKind;

typedef struct VgKey VgKey;
struct VgKey
{
  VgKeyKind kind;
  VgPen pen;
  VgMark mark;
  VgPen other;
  const char *sample;
  int token; /* it also keeps apart two entries that look alike */
  VgRole fill;
  gboolean italic;
  VgBounds scale;
  double strength;
  VgColour (*colour) (const VgPainting *painting, const VgKey *key, double share);
  char *text;
  VgLayer owner; /* the legend fills in these two */
  guint rank;
};

/* The phrases that depend on the objective, to be translated. A %s is the player to move. */
typedef struct
{
  const char *value, *value_of_e, *e_ahead, *p_ahead, *undecided_ending;
  const char *infinite, *infinite_area; /* of the sign ∞, and of its colour */
  const char *bounds;                   /* a sample */
  const char *terminal;                 /* NULL where each has its payoff beside it */
} VgKeyWords;

const VgKeyWords *vg_keys_get_words (const VgPainting *painting);

void vg_keys_add (GArray *keys, VgKey key, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* @phrase is one of those, with the first player to move. */
void vg_keys_add_phrase (GArray *keys, const VgPainting *painting, VgKey key, const char *phrase);
void vg_keys_add_tint (GArray *keys, VgRole role, const char *text);
void vg_keys_add_mark (GArray *keys, const VgPainting *painting, VgMark mark, VgRole role,
                       const char *text);

/* Says whose state a tint stands for, unless the values' entries have. */
void vg_keys_add_halves (GArray *keys, const VgPainting *painting);

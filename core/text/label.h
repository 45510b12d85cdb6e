/* Numbers, values, nodes and steps as figures and the window write them, with real minus signs. Any
 * thread. */
#pragma once

#include "core/base/number.h"
#include "core/text/field.h"

typedef struct
{
  char text[104];
} VgLabel;

/* "−14" */
VgLabel vg_label_number (int64_t number);

/* "−0.25": the value of a parameter. */
VgLabel vg_label_setting (VgNumber number);

/* "+14", "−0.25" or "0" */
VgLabel vg_label_signed (VgValue value);

/* The significant digits of a value in a sentence. */
#define VG_SENTENCE_DIGITS 6

/* "−14", "0.417", "2.5·10⁻⁷", "∞" or "−∞". A fraction is rounded to @digits significant digits, but
 * keeps those before its point. */
VgLabel vg_label_rounded (VgValue value, int digits, VgRounding rounding);

static inline VgLabel
vg_label_value (VgValue value)
{
  return vg_label_rounded (value, VG_SENTENCE_DIGITS, VG_ROUND_NEAREST);
}

/* As a value if exact; else "3…7", "≥ 37", "≤ −2", or "?" if nothing is known. The ends are rounded
 * outward. */
VgLabel vg_label_rounded_bounds (VgBounds bounds, int digits);

static inline VgLabel
vg_label_bounds (VgBounds bounds)
{
  return vg_label_rounded_bounds (bounds, VG_SENTENCE_DIGITS);
}

/* "41.7%", to three digits. Only 0 and 1 give "0%" and "100%": others are "< 0.01%" or "> 99.9%".
 */
VgLabel vg_label_percent (double probability);

/* How a node or a step is set out. */
typedef enum
{
  VG_FORM_PAIR,     /* (14, 11) */
  VG_FORM_UNBROKEN, /* the same, with a space at which no line breaks */
  VG_FORM_BARE,     /* 14,11 */
} VgNodeForm;

VgLabel vg_label_node (VgVec node, VgSheet sheet, VgNodeForm form);

/* A + follows a step after which the player moves again. */
VgLabel vg_label_step (VgStep step, VgNodeForm form);

/* The name of a chance move: "volley", or in a family "stake[5]". A long one is cut short. */
VgLabel vg_label_chance (const VgChance *chance);

/* The same with hyphens for the minus signs: for files, flags and messages. */
VgLabel vg_label_ascii_node (VgVec node, VgSheet sheet, VgNodeForm form);
VgLabel vg_label_ascii_step (VgStep step, VgNodeForm form);

/* Likewise; an outcome is in brackets after the whole name of its move: stake[5](-2, 0). The caller
 * frees it. */
char *vg_deed_to_string (const VgDeed *deed, VgNodeForm form);

/* 3,0 */
VgLabel vg_label_ascii_sheet (VgSheet sheet);

typedef enum
{
  VG_AXES_BOOK,  /* a terminal axis shows its payoffs, and a node is called (y, -x) */
  VG_AXES_PLAIN, /* the axes show x and y */
} VgAxes;

/* The name of @node under @axes: "(14, 11)" or "(11, −14)". A step is always (dx, dy). */
VgLabel vg_axes_name_node (VgAxes axes, VgVec node, VgSheet sheet, VgNodeForm form);

/* The node whose name under @axes has the two numbers @name. */
VgVec vg_axes_find_node (VgAxes axes, VgVec name);

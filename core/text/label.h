/* Numbers, values, nodes and steps as figures and the window write them, with real minus signs. Any
 * thread. */
#pragma once

#include "core/base/number.h"
#include "core/base/types.h"

typedef struct
{
  char text[104];
} VgLabel;

/* "−14" */
VgLabel vg_label_number (int64_t number);

/* "−0.25": the value of a parameter. */
VgLabel vg_label_setting (VgNumber number);

/* "+14", "−14" or "0" */
VgLabel vg_label_signed (int64_t number);

/* "−14", "∞" or "−∞" */
VgLabel vg_label_value (VgValue value);

/* As a value if exact; else "3…7", "≥ 37", "≤ −2", or "?" if nothing is known. */
VgLabel vg_label_bounds (VgBounds bounds);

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

/* The same with hyphens for the minus signs: for files, flags and messages. */
VgLabel vg_label_ascii_node (VgVec node, VgSheet sheet, VgNodeForm form);
VgLabel vg_label_ascii_step (VgStep step, VgNodeForm form);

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

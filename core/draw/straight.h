/* Draws a straight line into pixels, several at a time. Any thread. */
#pragma once

#include "core/draw/draw.h"

#define VG_STRAIGHT_LANES 4

/* A rectangle within an image of premultiplied 0xAARRGGBB. */
typedef struct
{
  guint32 *first;
  gsize stride; /* in pixels */
  int width, height;
} VgPixels;

/* @pixels is at least VG_STRAIGHT_LANES wide. The ends lie within some thousand pixels of it, and
 * the pen is solid, or has one kind of dash with gaps of a pixel or more. */
void vg_straight_paint (const VgPixels *pixels, VgPoint from, VgPoint to, VgPen pen,
                        VgColour colour);

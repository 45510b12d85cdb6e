/* Numbers as SVG and TikZ have them. Any thread. */
#pragma once

#include <glib.h>

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} VgDecimal;

/* @value with at most @decimals decimals (0 to 9) after a point, whatever the locale, with no
 * trailing zeros and no "-0". */
VgDecimal vg_decimal_format (double value, int decimals);

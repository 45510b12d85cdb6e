#include "core/text/decimal.h"

#include <string.h>

VgDecimal
vg_decimal_format (double value, int decimals)
{
  const char format[] = { '%', '.', (char) ('0' + decimals), 'f', '\0' };
  VgDecimal number;

  g_ascii_formatd (number.text, sizeof number.text, format, value);
  if (strchr (number.text, '.') != NULL)
    {
      char *last = number.text + strlen (number.text) - 1;
      while (*last == '0')
        *last-- = '\0';
      if (*last == '.')
        *last = '\0';
    }
  return strcmp (number.text, "-0") == 0 ? (VgDecimal){ "0" } : number;
}

#include "core/base/spelling.h"

#include <string.h>

/* Longer words are nobody's slip, and would make the comparison slow. */
#define LONGEST_WORD 64

gboolean
vg_spelling_is_space (gunichar c)
{
  return g_unichar_isspace (c) || c == 0x200B || c == 0x2060 || c == 0xFEFF;
}

gboolean
vg_spelling_is_minus (gunichar c)
{
  return c == '-' || c == 0x2212 || (c >= 0x2010 && c <= 0x2013) || c == 0xFE63 || c == 0xFF0D;
}

static gunichar
get_latin_twin (gunichar c)
{
  static const char others[] = "аекорсухіАВЕКМНОРСТУХαγκοχΑΒΕΚΜΟΡΤΥΧ";
  static const char latin[] = "aekopcyxiABEKMHOPCTYXaykoxABEKMOPTYX";
  const char *found = g_utf8_strchr (others, -1, c);

  return found != NULL ? (gunichar) latin[g_utf8_pointer_to_offset (others, found)] : c;
}

gboolean
vg_spelling_looks_like (const char *word, const char *other)
{
  g_autofree char *plain = g_utf8_normalize (word, -1, G_NORMALIZE_NFKC);
  g_autofree char *other_plain = g_utf8_normalize (other, -1, G_NORMALIZE_NFKC);
  const char *a = plain, *b = other_plain;

  for (; *a != '\0' && *b != '\0'; a = g_utf8_next_char (a), b = g_utf8_next_char (b))
    if (get_latin_twin (g_utf8_get_char (a)) != get_latin_twin (g_utf8_get_char (b)))
      return FALSE;
  return *a == *b;
}

/* The length of @word, which is put in @letters in lower case; 0 if it is too long. */
static int
fold (const char *word, gunichar letters[LONGEST_WORD])
{
  int length = 0;
  if (!g_utf8_validate (word, -1, NULL))
    return 0;
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    {
      if (length == LONGEST_WORD)
        return 0;
      letters[length++] = g_unichar_tolower (g_utf8_get_char (p));
    }
  return length;
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static int
count_slips (const gunichar *a, int a_length, const gunichar *b, int b_length)
{
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
  int last = 0;
  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        last = i + j;
        if (i > 0 && j > 0)
          last = MIN (cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                      MIN (cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          last = MIN (last, cost[i - 2][j - 2] + 1);
        cost[i][j] = last;
      }
  return last;
}

const char *
vg_spelling_nearest (const char *word, const char *const *names)
{
  gunichar typed[LONGEST_WORD], meant[LONGEST_WORD];
  int typed_length = fold (word, typed);
  int fewest = G_MAXINT;
  const char *nearest = NULL;

  for (; typed_length > 0 && *names != NULL; names++)
    {
      int meant_length = fold (*names, meant);
      int longer = MAX (typed_length, meant_length);
      int slips = count_slips (typed, typed_length, meant, meant_length);
      if (slips < fewest && slips < longer && slips <= (longer + 2) / 3)
        {
          fewest = slips;
          nearest = *names;
        }
    }
  return nearest;
}

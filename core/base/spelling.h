/* How people type: the signs and spaces that come with pasted text, and near misses of a name. */
#pragma once

#include <glib.h>

/* Any space: no-break, thin and zero-width ones too. */
gboolean vg_spelling_is_space (gunichar c);

/* The hyphen, the minus sign, and the dashes that typesetters put for it. */
gboolean vg_spelling_is_minus (gunichar c);

/* Whether the two words, both valid UTF-8, look the same: a Cyrillic х and a wide ｘ look like x.
 */
gboolean vg_spelling_looks_like (const char *word, const char *other);

/* The one of @names (NULL-terminated) that @word is most likely a slip for, or NULL if none is
 * near. The result is lent from @names. */
const char *vg_spelling_nearest (const char *word, const char *const *names);

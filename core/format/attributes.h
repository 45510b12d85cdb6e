/* The attributes of an element, as typed values. Private to core/format.
 *
 * An error names the attribute. One that is absent is no error, and leaves the result alone. */
#pragma once

#include "core/base/number.h"
#include "core/format/xml.h"
#include "core/game/extent.h"

/* The text of the attribute @name, or NULL. */
const char *vg_attributes_find (const VgXmlElement *element, const char *name);

/* Whether all are among @known (NULL-terminated), and the first @n_required of those are given. */
gboolean vg_attributes_check (const VgXmlElement *element, const char *const *known,
                              guint n_required, GError **error);

/* Says in *@error that it concerns the attribute @name. Returns FALSE. */
gboolean vg_attributes_blame (const VgXmlElement *element, const char *name, GError **error);

/* Without the spaces around it, or NULL. The caller frees it. */
char *vg_attributes_dup_text (const VgXmlElement *element, const char *name);

gboolean vg_attributes_read_number (const VgXmlElement *element, const char *name, VgNumber *value,
                                    GError **error);
gboolean vg_attributes_read_boolean (const VgXmlElement *element, const char *name, gboolean *value,
                                     GError **error);
gboolean vg_attributes_read_keyword (const VgXmlElement *element, const char *name,
                                     const char *const *words, int *index, GError **error);
gboolean vg_attributes_read_formula (const VgXmlElement *element, const char *name,
                                     VgFormula **formula, GError **error);

/* A range, with no ends if it is absent. The caller clears @extent. */
gboolean vg_attributes_read_extent (const VgXmlElement *element, const char *name, VgExtent *extent,
                                    GError **error);

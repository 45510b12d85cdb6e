#include "core/figure/keys.h"

#include <glib/gi18n.h>

const VgKeyWords *
vg_keys_get_words (const VgPainting *painting)
{
  static const VgKeyWords payoff = { N_ ("value, %s to move"),  N_ ("value, E to move"),
                                     N_ ("E wins, %s to move"), N_ ("P wins"),
                                     N_ ("a draw that ends"),   N_ ("never caught"),
                                     N_ ("E escapes"),          "2…5" };
  static const VgKeyWords pursuit = { N_ ("turns to capture, %s to move"),
                                      N_ ("turns to capture, E to move"),
                                      N_ ("E escapes, %s to move"),
                                      N_ ("P captures"),
                                      N_ ("an escape that ends"),
                                      N_ ("never caught"),
                                      N_ ("E escapes"),
                                      "≥ 9",
                                      N_ ("capture, or escape if marked ∞") };

  static const VgKeyWords cost = { N_ ("total cost, %s to move"),
                                   N_ ("total cost, E to move"),
                                   N_ ("P cannot end the game, %s to move"),
                                   N_ ("P can end the game"),
                                   N_ ("an infinite cost that ends"),
                                   N_ ("P cannot end the game"),
                                   N_ ("P cannot end the game"),
                                   "2…5" };
  static const VgKeyWords chances = { N_ ("E’s chance of winning, %s to move"),
                                      N_ ("E’s chance of winning, E to move"),
                                      N_ ("E is likelier to win, %s to move"), N_ ("P is likelier"),
                                      .bounds = "0.2…0.5" };
  static const VgKeyWords means = { N_ ("expected payoff, %s to move"),
                                    N_ ("expected payoff, E to move"),
                                    N_ ("E is ahead on average, %s to move"), N_ ("P is ahead"),
                                    .bounds = "0.2…0.5" };
  static const VgKeyWords mean_time = { N_ ("expected capture time, %s to move"),
                                        N_ ("expected capture time, E to move"),
                                        N_ ("E may escape, %s to move"),
                                        N_ ("P is sure to capture"),
                                        .infinite = N_ ("E may escape"),
                                        .infinite_area = N_ ("E may escape"),
                                        .bounds = "≥ 9",
                                        .terminal = N_ ("capture, or escape if marked ∞") };
  static const VgKeyWords mean_cost = { N_ ("expected cost, %s to move"),
                                        N_ ("expected cost, E to move"),
                                        N_ ("the game may never end, %s to move"),
                                        N_ ("P can be sure to end it"),
                                        .infinite = N_ ("the game may never end"),
                                        .infinite_area = N_ ("the game may never end"),
                                        .bounds = "2…5" };
  VgWording wording = painting->game->objective->wording;

  if (painting->has_chance && wording != VG_WORDING_PAYOFF)
    return wording == VG_WORDING_PURSUIT ? &mean_time : &mean_cost;
  if (painting->has_chance)
    return painting->all_or_nothing ? &chances : &means;
  return wording == VG_WORDING_PURSUIT ? &pursuit : wording == VG_WORDING_COST ? &cost : &payoff;
}

void
vg_keys_add (GArray *keys, VgKey key, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  key.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (keys, key);
}

void
vg_keys_add_phrase (GArray *keys, const VgPainting *painting, VgKey key, const char *phrase)
{
  g_autoptr (GString) text = g_string_new (_ (phrase));

  g_string_replace (text, "%s", vg_player_name (painting->view->first), 1);
  vg_keys_add (keys, key, "%s", text->str);
}

void
vg_keys_add_tint (GArray *keys, VgRole role, const char *text)
{
  vg_keys_add (keys, (VgKey){ VG_KEY_TINT, { role } }, "%s", text);
}

void
vg_keys_add_mark (GArray *keys, const VgPainting *painting, VgMark mark, VgRole role,
                  const char *text)
{
  /* From afar the marks in the figure are filled, and a wide pen fills this one. A square is a
   * frame, which is never too small to be hollow. */
  VgPen pen = { role, (vg_painting_is_close (painting) || mark == VG_MARK_SQUARE ? 0.1 : 0.3)
                          * painting->em };

  vg_keys_add (keys, (VgKey){ VG_KEY_MARK, pen, mark }, "%s", text);
}

void
vg_keys_add_halves (GArray *keys, const VgPainting *painting)
{
  if (!vg_painting_is_close (painting))
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("(%s to move)"),
                 vg_player_name (painting->view->first));
  else if (painting->numbers != VG_LAYER_VALUES || painting->label_size == 0)
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("(above a node: E to move; below: P)"));
}

/* Beams, sorted into courses and taken line by line. */
#include "core/solve/backward/line.h"

#include <string.h>

/* The vectograms that have beams are numbered from 1, in a byte. */
#define MOST_OWNERS 255
#define MOST_COURSES 32

typedef struct
{
  VgCourse course;
  const VgBeam *beams[MOST_OWNERS + 1]; /* by owner */
} Party;

typedef struct
{
  VgBuilder *builder;
  guint8 *owners; /* by node */
  const VgRepertoire *repertoires[MOST_OWNERS + 1];
  guint n_owners;
  GArray *parties;
} Survey;

static void
survey_clear (Survey *survey)
{
  vg_memory_free (survey->owners);
  g_array_unref (survey->parties);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Survey, survey_clear)

static VgCourse
make_course (const VgBuilder *builder, const VgBeam *beam, VgVec unit)
{
  const VgMesh *mesh = builder->mesh;
  guint32 nodes = mesh->width * mesh->height;
  /* Where the unit does not fit in the area, each node is a line. */
  guint32 spacing = unit.x < mesh->width && ABS (unit.y) < mesh->height
                        ? (guint32) (unit.x * mesh->height + unit.y)
                        : nodes;
  VgPlayer next = beam->shape.again ? builder->mover : vg_player_other (builder->mover);
  VgTrack model = { { spacing, (nodes - 1) / spacing + 1 },
                    builder->mover,
                    beam->shape.cost,
                    vg_mesh_get_stride (mesh, unit),
                    vg_mesh_get_shift (mesh, builder->mover, next) };

  return (VgCourse){ unit, beam->shape.again, beam->shape.cost, model };
}

/* FALSE if there are too many courses. */
static gboolean
enrol (Survey *survey, guint owner, const VgBeam *beam, VgVec unit)
{
  VgCourse course = make_course (survey->builder, beam, unit);

  VG_FOR_EACH (Party, party, survey->parties)
    if (vg_vec_equal (party->course.unit, unit) && party->course.again == course.again
        && party->course.cost == course.cost
        && (party->beams[owner] == NULL || party->beams[owner] == beam))
      {
        party->beams[owner] = beam;
        return TRUE;
      }
  if (survey->parties->len == MOST_COURSES)
    return FALSE;

  Party party = { course };
  party.beams[owner] = beam;
  g_array_append_val (survey->parties, party);
  return TRUE;
}

/* Finds the units that @beam has at @lanes. Of a beam that turns, it also settles the doubts. */
static gboolean
survey_lanes (Survey *survey, guint owner, const VgBeam *beam, const VgLanes *lanes)
{
  VgBuilder *builder = survey->builder;
  VgAims aims;
  VgVec last = { 0, 0 };

  vg_board_aim_beam (builder->mesh->solver->solution->board, beam, lanes, &aims);
  for (guint i = 0; i < (beam->shape.turns ? lanes->count : 1); i++)
    {
      VgVec unit = aims.units[i];

      if (beam->shape.turns && aims.doubts[i]
          && !vg_builder_add_by_rule (builder, vg_lanes_get_state (lanes, i)))
        return FALSE;
      if (vg_vec_equal (unit, last) || (beam->shape.turns && aims.from[i] > aims.to[i]))
        continue;
      if (!enrol (survey, owner, beam, unit))
        return FALSE;
      last = unit;
    }
  return vg_solver_goes_on (builder->mesh->solver);
}

static gboolean
survey_parcel (Survey *survey, const VgParcel *parcel)
{
  VgBuilder *builder = survey->builder;
  const VgSolver *solver = builder->mesh->solver;
  const VgRepertoire *repertoire = vg_builder_get_repertoire (builder, parcel->vectogram);
  guint owner = 1;

  if (repertoire->beams->len == 0)
    return TRUE;
  while (owner <= survey->n_owners && survey->repertoires[owner] != repertoire)
    owner++;
  if (survey->owners == NULL)
    survey->owners =
        vg_memory_alloc (solver->context, vg_rect_size (builder->mesh->area), 1, solver->error);
  if (survey->owners == NULL || owner > MOST_OWNERS)
    return FALSE;
  memset (survey->owners + parcel->node, (int) owner, parcel->count);

  gboolean is_new = owner > survey->n_owners;
  survey->n_owners += (guint) is_new;
  survey->repertoires[owner] = repertoire;
  VG_FOR_EACH (const VgBeam, beam, repertoire->beams)
    for (guint32 done = 0; done < (beam->shape.turns ? parcel->count : (guint32) is_new);
         done += VG_LANES)
      {
        VgLanes lanes = vg_builder_get_lanes (builder, parcel, done);

        if (!survey_lanes (survey, owner, beam, &lanes))
          return FALSE;
      }
  return TRUE;
}

/* Fills the stretches of @count places of @line from @first on. */
static gboolean
aim (VgBeamLine *line, const VgBeam *beam, gsize first, guint count)
{
  VgVec unit = line->course->unit;
  VgLanes lanes = { vg_beam_line_get_state (line, (int64_t) first), unit, count };
  VgStretch *stretches = line->stretches + first;
  VgAims aims;

  vg_board_aim_beam (line->builder->mesh->solver->solution->board, beam, &lanes, &aims);
  for (gsize i = 0; i < count; i++)
    stretches[i] =
        (VgStretch){ (int32_t) (first + i) + aims.from[i], (int32_t) (first + i) + aims.to[i] };
  if (beam->shape.turns)
    {
      for (gsize i = 0; i < count; i++)
        if (!vg_vec_equal (aims.units[i], unit))
          stretches[i] = VG_NO_STRETCH;
      return TRUE;
    }
  for (const guint8 *doubt = aims.doubts;
       (doubt = memchr (doubt, 1, (gsize) (aims.doubts + count - doubt))) != NULL; doubt++)
    if (!vg_builder_add_by_rule (line->builder,
                                 vg_lanes_get_state (&lanes, (guint) (doubt - aims.doubts))))
      return FALSE;
  return TRUE;
}

static gboolean
add_line (const Survey *survey, const Party *party, VgBeamLine *line)
{
  gsize spacing = party->course.model.ruling.spacing, count = (gsize) line->count;
  const guint8 *owners = survey->owners + line->node;
  const guint8 *fence = survey->builder->ground.fence + line->node;
  guint8 *restrict copy = line->fence;
  gboolean has_beams = FALSE;

  for (gsize place = 0; place < count; place++)
    copy[place] = fence[place * spacing];
  for (gsize first = 0, end; first < count; first = end)
    {
      guint8 owner = owners[first * spacing];
      gsize most = MIN (count, first + VG_LANES);

      end = first + 1;
      while (end < most && (owners[end * spacing] == owner || copy[end] != 0))
        end++;
      for (gsize place = first; party->beams[owner] == NULL && place < end; place++)
        line->stretches[place] = VG_NO_STRETCH;
      has_beams |= party->beams[owner] != NULL;
      if (party->beams[owner] != NULL
          && !aim (line, party->beams[owner], first, (guint) (end - first)))
        return FALSE;
    }
  return (!has_beams || vg_beam_line_add (line))
         && vg_solver_goes_on (survey->builder->mesh->solver);
}

/* How many multiples of @step, from 0 up, lead from @at to no further than @low..@high. */
static int64_t
count_within (int64_t at, int64_t step, int64_t low, int64_t high)
{
  return step == 0 ? VG_UNBOUNDED : ((step > 0 ? high : low) - at) / step + 1;
}

static gboolean
add_party (const Survey *survey, Party *party, VgBeamLine *line)
{
  const VgMesh *mesh = survey->builder->mesh;
  guint64 spacing = party->course.model.ruling.spacing;
  VgVec unit = party->course.unit;
  VgRect area = mesh->area;

  line->course = &party->course;
  for (guint64 start = 0; start < spacing; start++)
    for (guint64 node = start; node < (guint64) mesh->width * mesh->height;
         node += (guint64) line->count * spacing)
      {
        VgVec first = vg_ground_get_node (&survey->builder->ground, (guint32) node);

        line->node = (guint32) node;
        line->count = MIN (count_within (first.x, unit.x, area.x0, area.x1),
                           count_within (first.y, unit.y, area.y0, area.y1));
        if (!add_line (survey, party, line))
          return FALSE;
      }
  for (int i = 0; i < VG_MOST_LAYERS && party->course.tracks[i] != NULL; i++)
    vg_track_seal (party->course.tracks[i]);
  return TRUE;
}

gboolean
vg_builder_add_beams (VgBuilder *builder)
{
  g_auto (Survey) survey = { builder, .parties = g_array_new (FALSE, FALSE, sizeof (Party)) };
  g_auto (VgBeamLine) line = { builder };

  for (gsize i = 0; i < builder->ground.n_parcels[builder->mover]; i++)
    if (!survey_parcel (&survey, &builder->ground.parcels[builder->mover][i]))
      return FALSE;
  if (survey.owners == NULL)
    return TRUE;
  VG_FOR_EACH (Party, party, survey.parties)
    if (!vg_beam_line_init (&line) || !add_party (&survey, party, &line))
      return FALSE;
  return TRUE;
}

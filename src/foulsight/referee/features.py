"""Evidence as the arrays that the network reads. It measures nothing: it samples what physics and the rules give."""

from collections.abc import Sequence

import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray, IntArray
from foulsight.domain.duel import NEIGHBOURS
from foulsight.domain.skeleton import NAMED_BONES
from foulsight.physics.field import WINDOW_S
from foulsight.physics.kinematics import least, length, mean, most
from foulsight.physics.motion import STEP_S
from foulsight.referee.evidence import Evidence
from foulsight.referee.grouping import CLOSE_UP
from foulsight.referee.nodes import BALL, BODY, JOINT_KIND, NODES, OWNER
from foulsight.referee.prior import Verdict, Weights, weigh
from foulsight.rules.triggers import read, triggers

Arrays = dict[str, np.ndarray]

FRAMES_S = np.array([-0.8, -0.52, -0.32, -0.16, 0.0, 0.16, 0.48, 1.12])  # the graph's and the crops', from contact
FIELD_S = STEP_S * np.arange(-round(WINDOW_S / STEP_S), round(WINDOW_S / STEP_S) + 1)
INTERACTION_H, BYSTANDER_H = 0.35, 1.0  # how near two nodes must be for an edge; a bystander is one node, not 17
CROP_H = 1.6  # a crop's side: a sliding player and their opponent just fit
NODE_CHANNELS = 11
VIEW_KINDS = ("live", "replay", "slow_motion", "picture")
LEAST_PROBABILITY = 1e-6

_PARTS = [part for _, _, part in NAMED_BONES]
# Eq. 8's terms are summed over joints of a kind and limbs of a kind, which share a hazard.
BY_JOINT_KIND = np.equal.outer(np.unique(JOINT_KIND), JOINT_KIND).astype(np.float32)
BY_LIMB_KIND = np.equal.outer(_PARTS, sorted(set(_PARTS))).astype(np.float32)


def features(verdict: Verdict, measures: Sequence[str]) -> Arrays:
    """One incident. Arrays named `prior_...` are the prior's scores; the others have a row for each view."""
    sport, each = verdict.views[0].sport, [view_features(view, measures) for view in verdict.views]
    scores = weigh(verdict.findings, Weights.of(sport), sport)
    prior = {
        "prior_offence": scores.offence,
        "prior_severity": scores.severity,
        "prior_actions": np.log(np.maximum(scores.actions, LEAST_PROBABILITY)),
    }
    arrays = {name: np.stack([view[name] for view in each]) for name in each[0]}
    return arrays | {name: np.asarray(values, np.float32) for name, values in prior.items()}


def batch_of(incidents: Sequence[Arrays]) -> Arrays:
    """Incidents' views end to end, with no padding to compute on.

    `slots` [incident, view] gives the row of each view, and `present` is zero where an incident has fewer.
    """
    counts = np.array([len(incident["kind"]) for incident in incidents])
    present = np.arange(counts.max()) < counts[:, None]
    slots = np.where(present, (np.cumsum(counts) - counts)[:, None] + np.arange(counts.max()), 0)
    batch: Arrays = {"slots": slots.astype(np.int64), "present": present.astype(np.float32)}
    for name in incidents[0]:
        join = np.stack if name.startswith("prior_") else np.concatenate
        batch[name] = join([incident[name] for incident in incidents], dtype=np.int64 if name == "kind" else np.float32)
    return batch


def frames_at(view: Evidence, from_contact_s: FloatArray) -> tuple[IntArray, FloatArray]:
    """The nearest frames to some real times, and 1 for those that the view reaches."""
    wanted = view.challenge.contact + np.round(from_contact_s / view.challenge.motion.step_s).astype(int)
    frames = wanted.clip(0, len(view.challenge.motion.time_s) - 1)
    return frames, (frames == wanted).astype(float)


def facing(view: Evidence) -> FloatArray:
    """Multiplies x and y so that the offender comes from the left."""
    return np.array([-1.0 if view.challenge.towards[0] < 0 else 1.0, 1.0])


def crop_centres(view: Evidence) -> FloatArray:
    """[frame, xy] in body heights, for FRAMES_S: between the two, or where they last were."""
    middle = mean(geometry.centre(view.challenge.motion.boxes), axis=1)
    known = np.flatnonzero(np.isfinite(middle[:, 0]))
    frames = frames_at(view, FRAMES_S)[0]
    return middle[known[np.abs(known - frames[:, None]).argmin(axis=1)]] if len(known) else middle[frames]


def kind_of(view: Evidence) -> str:
    """Told from the picture, so that it does not depend on the order or the names of the clips."""
    if len(view.duel.time_s) == 1:
        return "picture"
    if view.challenge.motion.speed < 1:
        return "slow_motion"
    return "replay" if view.height_px > CLOSE_UP * view.duel.frame_size[1] else "live"


def view_features(view: Evidence, measures: Sequence[str]) -> Arrays:
    arrays = _graph(view) | _field(view) | {"triggers": _triggers(view), "facts": _facts(view, measures)}
    # Half precision keeps a data set in memory.
    compact = {name: a if a.dtype == bool else a.clip(-1e4, 1e4).astype(np.float16) for name, a in arrays.items()}
    return compact | {"kind": np.array(VIEW_KINDS.index(kind_of(view))), "clarity": np.array(view.clarity, np.float32)}


def _graph(view: Evidence) -> Arrays:
    c, motion = view.challenge, view.challenge.motion
    (frames, reached), pair, flip = frames_at(view, FRAMES_S), [c.offender, c.victim], facing(view)

    def of_pair(values: FloatArray) -> FloatArray:
        """[frame, player, ...] as [FRAMES_S, node, ...], with NaN for the other nodes."""
        values = values[frames][:, pair]
        values = (
            values.repeat(BODY, axis=1) if values.shape[2:3] != (BODY,) else np.concatenate(values.swapaxes(0, 1), 1)
        )
        return np.concatenate([values, np.full((len(frames), NODES - BALL, *values.shape[2:]), np.nan)], axis=1)

    points, velocity, sure = of_pair(motion.joints), of_pair(motion.velocity_hps), of_pair(motion.confidence)
    points[:, BALL], velocity[:, BALL], sure[:, BALL:] = motion.ball[frames], motion.ball_velocity_hps[frames], 1
    points[:, BALL + 1 :] = _bystanders(view, frames)
    points[reached == 0] = np.nan
    seen, centres = np.isfinite(points[..., 0]), crop_centres(view)[:, None]
    channels = [
        (points - centres) * flip,
        (points - of_pair(c.hips)) * flip * 3,
        np.arcsinh(velocity) * flip / 2,
        np.arcsinh(velocity - of_pair(motion.body_velocity_hps)) * flip / 2,
        np.stack([sure, of_pair(motion.down), np.log1p(of_pair(c.field.contact.sum(axis=-1)))], axis=-1),
    ]
    nodes = np.nan_to_num(np.concatenate(channels, axis=-1)).clip(-4, 4) * seen[..., None]

    players = (OWNER[:, None] < 2) & (OWNER < 2)
    apart = np.fmax(length(points[:, :, None] - points[:, None]), motion.depth_gap_h[frames, None, None] * players)
    reach = np.where((OWNER[:, None] > 2) | (OWNER > 2), BYSTANDER_H, INTERACTION_H)
    near = (apart < reach) & (OWNER[:, None] != OWNER) & seen[:, :, None] & seen[:, None]
    return {"nodes": nodes, "seen": seen, "near": near}


def _bystanders(view: Evidence, frames: IntArray) -> FloatArray:
    duel, motion = view.duel, view.challenge.motion
    if not len(duel.neighbours):
        return np.full((len(frames), NEIGHBOURS, 2), np.nan)
    centres = geometry.centre(duel.neighbours[np.abs(duel.time_s - motion.time_s[frames, None]).argmin(axis=1)])
    return (centres - motion.origin_px[frames, None]) / motion.height_px[frames, None, None]


def _triggers(view: Evidence) -> FloatArray:
    """[FRAMES_S, rule]: Eq. 1 in each frame round the contact. What follows the contact holds in all later frames."""
    c, (frames, reached) = view.challenge, frames_at(view, FRAMES_S)
    soft = np.zeros((len(frames), len(view.triggers)))
    for row, frame in zip(soft, frames.tolist(), strict=True):
        if c.now.start <= frame < c.now.stop:
            readings = {name: [values[frame - c.now.start]] for name, values in view.readings.items()}
            row[:] = [trigger.soft for trigger in triggers(view.sport.rule, readings)]
        elif frame > c.contact:
            row[:] = [each.soft * (each.rule.kind in ("outcome", "reaction")) for each in view.triggers]
    return np.nan_to_num(soft) * reached[:, None]


def _field(view: Evidence) -> Arrays:
    """The unweighted terms of Eq. 7-9 at FIELD_S, the offender's first."""
    c = view.challenge
    frames, pair = frames_at(view, FIELD_S)[0], [c.offender, c.victim]
    return {
        "kinetic": c.field.kinetic[frames][:, pair].sum(axis=-1),
        "contact": (BY_JOINT_KIND @ c.field.contact[frames][:, pair] @ BY_LIMB_KIND).reshape(len(frames), -1),
        "pose": c.field.pose[frames, c.offender],
    }


def _facts(view: Evidence, measures: Sequence[str]) -> FloatArray:
    """[(value, whether known), fact]: each measure's range round the contact, each rule's margin, and the view's own.

    The measures are also read with the roles swapped, because a view often takes the wrong player for the offender.
    """
    readings = view.readings | read(view.challenge, set(measures) - set(view.readings))
    swapped = read(view.reversed().challenge, measures)
    values = np.array([each[name] for each in (readings, swapped) for name in measures])
    margins = np.clip([each.margin for each in view.triggers], -8, 8)
    facts = np.r_[least(values, 1), most(values, 1), margins, view.clarity, view.blame]
    return np.stack([np.where(np.isfinite(facts), facts, 0), np.isfinite(facts)])

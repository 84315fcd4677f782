"""Every number that reasoning uses. docs/clinical-model.md says how they were chosen."""

from dataclasses import dataclass

from anamna.knowledge.scales import Band, Level

BAND: dict[Band, float] = {"always": 0.95, "most": 0.75, "often": 0.45, "sometimes": 0.2, "rarely": 0.06}
BACKGROUND = {"very_common": 0.25, "common": 0.1, "occasional": 0.03, "uncommon": 0.01, "rare": 0.002}
TOLD_VAGUELY = 0.2  # How often a symptom is told without its site.
PREVALENCE = {"very_common": 2000.0, "common": 450.0, "moderate": 80.0, "rare": 10.0, "very_rare": 1.0}
AGE_FIT = {"typical": 1.0, "possible": 0.2, "rare": 0.03, None: 0.002}

# A level is advised once the conditions that need it, or more, hold this much of the probability.
THRESHOLD: dict[Level, float] = {
    "emergency_ambulance": 0.4,
    "emergency": 0.25,
    "consultation_24": 0.35,
    "consultation": 0.65,
}
LEADER_COUNTS = 0.2
# How much more a question is worth when it bears on a condition of each level, self-care first.
HARM = (1.0, 1.2, 1.6, 2.5, 3.0)


@dataclass(frozen=True, slots=True)
class Parameters:
    prior_power: float = 0.5
    """Below 1, since people who need a checker have fewer of the everyday conditions than a clinic sees."""
    leak: float = 0.15
    """Times the background rate: how often a finding comes from something other than the condition."""
    least_leak: float = 0.006
    complaint_weight: float = 0.85
    """Extra weight on the presenting complaint, which the condition must explain."""
    least_share: float = 0.06
    """The floor on how often a refinement goes with its parent."""
    unlisted_child: float = 0.25
    """Scales that share for a condition that lists the parent alone."""
    neutral_attribute: float = 0.12
    neutral_side: float = 0.3
    attribute_weight: float = 1.3
    implied_weight: float = 0.25
    """For a finding that only follows from another."""
    volunteered_denial: float = 0.9
    """The chance that someone who has a finding does not deny it unasked."""
    prompted_denial: float = 0.4
    """The same for a reply to a question, where people miss or misread more."""
    damping: float = 0.07
    """How far findings that occur in the same conditions share one vote."""
    risk_weight: float = 1.2
    mentioned_risk: float = 4.0
    """People bring up what bears on their illness, so a risk told unasked favours its conditions again."""
    unstated_requirement: float = 0.15
    """Scales a condition that needs a risk, such as pregnancy, of which nothing has been said."""
    course_weight: float = 0.7
    too_short: float = 0.25
    """The likelihood, for each step on the duration scale, of coming earlier than is usual."""
    too_long: float = 0.12
    too_long_if_recurring: float = 0.6
    """People date an illness that keeps coming back from its first attack."""
    named_condition: float = 4.0
    """How much likelier a condition is when the patient names it."""
    something_else: float = 0.03
    """The prior left for conditions that the knowledge lacks."""
    sharpness: float = 0.95
    """Scales the log-odds, so that the probabilities are calibrated."""

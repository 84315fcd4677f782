"""Fits the global parameters of reasoning to vignettes, by coordinate descent on log loss.

    python benchmarks/fit_parameters.py VIGNETTES.jsonl...

It prints what to put in src/anamna/reasoning/parameters.py. No condition's profile is touched.
"""

import sys
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from anamna.dialogue import Dialogue, Options
from anamna.evaluation.vignettes import read_vignettes
from anamna.interview import record
from anamna.knowledge import loader
from anamna.reasoning.differential import posterior
from anamna.reasoning.model import Model
from anamna.reasoning.parameters import Parameters

# Vignettes are spread evenly over conditions and hold no answers, so they say nothing of these.
NOT_FITTED = {"prior_power", "prompted_denial", "something_else", "named_condition"}
CHANCES = {
    "least_share",
    "neutral_attribute",
    "neutral_side",
    "volunteered_denial",
    "too_short",
    "too_long",
    "too_long_if_recurring",
}


def read_cases(dialogue, paths):
    """Each story as evidence, with a mask of the conditions that count as right."""
    knowledge = dialogue.knowledge
    for vignette in (vignette for path in paths for vignette in read_vignettes(Path(path))):
        if vignette.diagnosis:
            blank = dialogue.interview.start(vignette.patient)
            said = dialogue.hear(blank, vignette.story, Options()).said
            right = np.array([*map(vignette.diagnosis.is_met_by, knowledge.conditions.values()), False])
            yield record.case_of(knowledge, record.take_in(knowledge, blank, said, "initial")), right


def score(knowledge, cases, parameters):
    """Mean log loss, with a floor so that one hopeless case cannot steer the fit, and top-1 in percent."""
    model = Model(knowledge, parameters)
    chances = [(posterior(model, case), right) for case, right in cases]
    loss = np.mean([-np.log(chance[right].sum() + 1e-3) for chance, right in chances])
    return float(loss), 100 * float(np.mean([right[chance[:-1].argmax()] for chance, right in chances]))


def fit(knowledge, cases, steps=(1.6, 1.25, 1.1)):
    best = Parameters()
    best_loss, top1 = score(knowledge, cases, best)
    print(f"start: loss {best_loss:.3f}, top-1 {top1:.1f}")
    for step in steps:
        for name in sorted(asdict(best).keys() - NOT_FITTED):
            for factor in (step, 1 / step):
                start = best
                while (value := getattr(best, name) * factor) < 0.96 or name not in CHANCES:
                    trial = replace(best, **{name: float(f"{value:.2g}")})
                    loss, trial_top1 = score(knowledge, cases, trial)
                    if loss > best_loss - 1e-3:
                        break
                    best, best_loss, top1 = trial, loss, trial_top1
                if best is not start:
                    break
        print(f"step {step}: loss {best_loss:.3f}, top-1 {top1:.1f}")
    return best


if __name__ == "__main__":
    dialogue = Dialogue(loader.load())
    print(fit(dialogue.knowledge, list(read_cases(dialogue, sys.argv[1:]))))

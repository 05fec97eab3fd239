"""Trains python-crfsuite on a file in CRFsuite's training format, until its objective reaches a goal.

It prints the objective and the CPU time at each iteration.
"""

import json
import os
import re
import sys
import time

import pycrfsuite

FIELD = re.compile(r"((?:[^\\:]|\\.)*)(?::(.*))?")


def attribute(field):
    if "\\" not in field and ":" not in field:
        return field, 1.0
    name, value = FIELD.fullmatch(field).groups()
    return re.sub(r"\\(.)", r"\1", name), float(value or 1)


def sentences(path):
    """Yields the attributes and the tags of each sentence."""
    items, tags = [], []
    with open(path, encoding="utf-8", newline="\n") as lines:
        for line in lines:
            if line == "\n":
                yield items, tags
                items, tags = [], []
            else:
                tag, *fields = line[:-1].split("\t")
                tags.append(tag)
                items.append(dict(map(attribute, fields)))


class Trainer(pycrfsuite.Trainer):
    def on_iteration(self, log, info):
        self.trace.append({"loss": info["loss"], "seconds": time.process_time() - self.started})
        if info["loss"] <= self.goal:
            # CRFsuite cannot be told to stop.
            print(json.dumps(self.result()), flush=True)
            os._exit(0)

    def result(self):
        return {"parameters": self.logparser.featgen_num_features, "trace": self.trace}


def train(path, model, c1=0.0, c2=0.9, goal=0.0, **more):
    trainer = Trainer(verbose=True)
    for event in ("start", "featgen_progress", "featgen_end", "prepared", "prepare_error", "optimization_end", "end"):
        setattr(trainer, f"on_{event}", lambda *_: None)
    for items, tags in sentences(path):
        trainer.append(items, tags)
    # The least frequency applies to sums of values, which can be negative for real-valued attributes.
    trainer.set_params({"c1": c1, "c2": c2, "feature.possible_transitions": True, "feature.minfreq": -1e30, **more})
    trainer.goal, trainer.trace, trainer.started = goal, [], time.process_time()
    trainer.train(model)
    return trainer.result()


if __name__ == "__main__":
    print(json.dumps(train(sys.argv[1], f"{sys.argv[1]}.model", goal=float(sys.argv[2]))))

"""Times python-crfsuite's train(), to its default stop, on a file in CRFsuite's training format."""

import json
import sys
import time

import pycrfsuite
from crf import sentences

trainer = pycrfsuite.Trainer(verbose=False)
for items, tags in sentences(sys.argv[1]):
    trainer.append(items, tags)
trainer.set_params({"c2": 0.9, "feature.possible_transitions": True})

started, cpu_started = time.perf_counter(), time.process_time()
trainer.train(f"{sys.argv[1]}.model")
times = {"seconds": time.perf_counter() - started, "cpuSeconds": time.process_time() - cpu_started}
log, last = trainer.logparser, trainer.logparser.last_iteration
print(json.dumps({"parameters": log.featgen_num_features, "iterations": last["num"], "loss": last["loss"], **times}))

"""Reads a model's name and sentences as JSON, and prints the entities that Python's pipeline finds in each."""

import json
import sys

from transformers import pipeline

with open(sys.argv[1], encoding="utf8") as file:
    job = json.load(file)
tagger = pipeline("token-classification", model=job["folder"], aggregation_strategy="first", device="cpu")
found = [[{"start": own["start"], "end": own["end"], "label": own["entity_group"]} for own in tagger(text)] for text in job["texts"]]
print(json.dumps(found))

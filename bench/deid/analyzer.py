"""Runs Presidio's analyser as it comes, with en_core_web_lg, and gives its spans and processor time for each set of texts."""

import json
import os
import sys
import time

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import tldextract
from presidio_analyzer import AnalyzerEngine

# Its email recogniser would otherwise download the list of public suffixes.
tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
ANALYZER = AnalyzerEngine()


def spans_of(text):
    def utf16(offset):
        return len(text[:offset].encode("utf-16-le")) // 2

    found = ANALYZER.analyze(text, language="en")
    return [{"start": utf16(each.start), "end": utf16(each.end), "label": each.entity_type} for each in found]


def timed(texts):
    started = time.process_time()
    spans = [spans_of(text) for text in texts]
    return {"spans": spans, "seconds": time.process_time() - started}


spans_of("Its recognisers are loaded on first use.")
with open(sys.argv[1], encoding="utf-8") as file:
    print(json.dumps([timed(texts) for texts in json.load(file)]))

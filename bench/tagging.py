"""Times python-crfsuite at tagging with M4's attributes, made in Python. Whatever follows from a word is cached."""

import json
import re
import sys
import tempfile
import time
import unicodedata

import pycrfsuite
from nltk.stem.porter import PorterStemmer

STEMMER = PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS)
SHAPES = {"Ll": "a", "Lm": "a", "Lu": "A", "Lt": "A", "Lo": "x", "Nd": "0", "Mn": "", "Mc": "", "Me": ""}
WINDOW = (-2, -1, 0, 1, 2)


class Attributes(dict):
    """Maps a word to its stem, its cluster and its own attributes."""

    def __init__(self, clusters):
        self.clusters = clusters

    def __missing__(self, word):
        lower = word.lower()
        stem = STEMMER.stem(lower) if re.fullmatch("[a-z]{3,40}", lower) else lower
        forms = (word, lower, re.sub("[0-9]", "0", lower))
        cluster = next((str(self.clusters[form]) for form in forms if form in self.clusters), "unknown")
        shape = "".join(SHAPES.get(unicodedata.category(character), character) for character in word)
        runs, zeroed = re.sub(r"(.)\1+", r"\1", shape), re.sub(r"\d", "0", word)
        own = [f"WS[0]={each}" for each in (f"shape={shape}", f"runs={runs}", f"word={word}", f"lower={lower}")]
        own += [f"WS[0]=stem={stem}", f"WS[0]=zeroed={zeroed}"]
        for length in range(1, min(3, len(word)) + 1):
            own += [f"PS[0]=prefix={word[:length]}", f"PS[0]=suffix={word[-length:]}"]
        self[word] = stem, cluster, own
        return self[word]

    def of(self, words):
        stems, clusters, own = zip(*(self[word] for word in words))
        columns = ngram_columns("NG", stems) + ngram_columns("WE", clusters)
        columns.append([f"NGaround[0]={left} {right}" for left, right in zip(("", *stems[:-1]), (*stems[1:], ""))])
        return [[*mine, *others] for mine, others in zip(own, zip(*columns))]


def ngram_columns(name, symbols):
    ones = ["", "", *symbols, "", "", ""]
    twos = [f"{first} {second}" for first, second in zip(ones, ones[1:])]
    threes = [f"{first} {second}" for first, second in zip(twos, ones[2:])]
    readings = [(f"{name}[{offset}]=", ones, offset) for offset in WINDOW]
    readings += [(f"{name}2[{offset}]=", twos, offset) for offset in WINDOW]
    readings += [(f"{name}3[{offset}]=", threes, offset) for offset in WINDOW[:3]]
    return [[prefix + gram for gram in grams[2 + offset :][: len(symbols)]] for prefix, grams, offset in readings]


def main(train, unseen, clusters, iterations, shown):
    trainer = pycrfsuite.Trainer(verbose=False, params={"max_iterations": iterations, "c2": 0.9})
    attributes = Attributes(clusters)
    for words, tags in train:
        trainer.append(attributes.of(words), tags)
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(f"{folder}/model")
        tagger = pycrfsuite.Tagger()
        tagger.open(f"{folder}/model")
        attributes = Attributes(clusters)
        started = time.process_time()
        for words in unseen:
            tagger.tag(attributes.of(words))
        seconds = time.process_time() - started
    return {"seconds": seconds, "sample": [token for words in unseen[:shown] for token in attributes.of(words)]}


with open(sys.argv[1], encoding="utf-8") as file:
    print(json.dumps(main(**json.load(file))))

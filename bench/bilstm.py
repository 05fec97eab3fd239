"""The BiLSTM-CRF in PyTorch. As a script it reads a workload as JSON, and prints the tokens trained per CPU second."""

import json
import sys
import time

import torch
from torch import nn
from torch.nn.utils import rnn


class BilstmCrf(nn.Module):
    def __init__(self, words, dimensions, hidden, tags, dropout):
        super().__init__()
        self.embeddings = nn.Embedding(words, dimensions)
        self.lstm = nn.LSTM(dimensions, hidden, bidirectional=True)
        self.output = nn.Linear(2 * hidden, tags)
        self.dropout = nn.Dropout(dropout)
        # From each tag, from the start, and to the end
        self.transitions = nn.Parameter(torch.zeros(tags + 2, tags))

    def forward(self, words, tags, lengths):
        """The mean loss of sentences that are laid end to end."""
        words, tags = rnn.pad_sequence(words.split(lengths)), rnn.pad_sequence(tags.split(lengths))
        vectors = self.dropout(self.embeddings(words))
        if len(set(lengths)) == 1:
            # Only unpacked input reaches PyTorch's fastest LSTM.
            states = self.lstm(vectors)[0]
        else:
            packed = rnn.pack_padded_sequence(vectors, lengths, enforce_sorted=False)
            states = rnn.pad_packed_sequence(self.lstm(packed)[0])[0]
        return self.crf_losses(self.output(self.dropout(states)), tags, torch.tensor(lengths)).mean()

    def crf_losses(self, emissions, tags, lengths):
        pairs, start, end = self.transitions[:-2], self.transitions[-2], self.transitions[-1]
        mask = torch.arange(len(tags))[:, None] < lengths
        gold = start[tags[0]] + end[tags[lengths - 1, torch.arange(len(lengths))]]
        gold = gold + (emissions.gather(2, tags[..., None])[..., 0] * mask).sum(0)
        gold = gold + (pairs[tags[:-1], tags[1:]] * mask[1:]).sum(0)
        alpha = start + emissions[0]
        for scores, running in zip(emissions[1:].unbind(), mask[1:]):
            alpha = torch.where(running[:, None], (alpha[:, :, None] + pairs).logsumexp(1) + scores, alpha)
        return (alpha + end).logsumexp(1) - gold


def tokens_per_second(words, dimensions, hidden, tags, dropout, lengths, steps):
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    model = BilstmCrf(words, dimensions, hidden, tags, dropout)
    optimiser = torch.optim.Adam(model.parameters(), lr=0.001, fused=True)

    def step():
        optimiser.zero_grad()
        model(torch.randint(words, (sum(lengths),)), torch.randint(tags, (sum(lengths),)), lengths).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimiser.step()

    for _ in range(20):
        step()
    start = time.process_time()
    for _ in range(steps):
        step()
    return steps * sum(lengths) / (time.process_time() - start)


if __name__ == "__main__":
    print(tokens_per_second(**json.loads(sys.argv[1])))

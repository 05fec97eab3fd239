"""BERT with a CRF head in Python transformers. As a script it reads a workload as JSON, and prints the word pieces
trained per second of the clock."""

import json
import statistics
import sys
import time

import torch
from bilstm import BilstmCrf
from torch import nn
from torch.nn.utils import rnn
from transformers import BertConfig, BertForTokenClassification


def picked_outputs(model, batch):
    """The logits of a batch's picked pieces. Windows of like length run together, so that little is padding."""
    windows = torch.as_tensor(batch["ids"]).split(batch["lengths"])
    waiting = sorted(range(len(windows)), key=lambda i: -len(windows[i]))
    outputs = {}
    while waiting:
        group = [i for i in waiting if len(windows[i]) >= 0.7 * len(windows[waiting[0]])]
        waiting = waiting[len(group) :]
        ids = rnn.pad_sequence([windows[i] for i in group], batch_first=True, padding_value=-1)
        logits = model(input_ids=ids.clamp(min=0), attention_mask=ids >= 0).logits
        outputs |= {i: rows[: len(windows[i])] for i, rows in zip(group, logits.unbind())}
    return torch.cat([outputs[i] for i in range(len(windows))])[batch["picked"]]


class BertCrf(nn.Module):
    crf_losses = BilstmCrf.crf_losses

    def __init__(self, model):
        super().__init__()
        self.model = model
        self.transitions = nn.Parameter(torch.zeros(model.num_labels + 2, model.num_labels))

    def forward(self, batch):
        tokens = batch["tokens"]
        emissions = rnn.pad_sequence(picked_outputs(self.model, batch).split(tokens))
        tags = rnn.pad_sequence(torch.as_tensor(batch["targets"]).split(tokens))
        return self.crf_losses(emissions, tags, torch.tensor(tokens)).mean()


def stepper(network, settings, steps):
    """Each call of the result trains on one batch, and returns its loss."""
    groups = [
        {
            "params": [parameter],
            "weight_decay": settings["weightDecay"] if parameter.ndim == 2 and ".weight" in name and "embeddings" not in name else 0,
            "lr": settings["learningRate"] * (1 if ".embeddings." in name or ".layer." in name else settings["headBoost"]),
        }
        for name, parameter in network.named_parameters()
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    rising = int(settings["warmUp"] * steps)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: (step + 1) / rising if step < rising else (steps - step) / (steps - rising)
    )

    def step(batch):
        optimiser.zero_grad()
        loss = network(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), settings["clipNorm"])
        optimiser.step()
        schedule.step()
        return loss.item()

    return step


def use_one_core():
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def pieces_per_second(config, pieces, tags, lengths, settings, steps, threads):
    use_one_core()
    torch.set_num_threads(threads)
    config = BertConfig(
        vocab_size=pieces,
        num_hidden_layers=config["layers"],
        hidden_size=config["hidden"],
        num_attention_heads=config["heads"],
        intermediate_size=config["intermediate"],
        num_labels=tags,
    )
    train = stepper(BertCrf(BertForTokenClassification(config)).train(), settings, steps + 2)
    rows = sum(lengths)

    def step():
        ids, targets = torch.randint(pieces, (rows,)), torch.randint(tags, (rows,))
        train({"ids": ids, "lengths": lengths, "picked": torch.arange(rows), "tokens": lengths, "targets": targets})

    step()
    step()
    times = []
    for _ in range(steps):
        start = time.perf_counter()
        step()
        times.append(time.perf_counter() - start)
    return rows / statistics.median(times)


if __name__ == "__main__":
    print(pieces_per_second(**json.loads(sys.argv[1])))

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { sum } from "../../lib/core/math.ts";
import { signed } from "../../lib/core/wording.ts";
import type { WeighedSentence, WeighedToken, WeightedClue } from "../../lib/demos/weights.ts";

const netOf = (clues: WeightedClue[]): number => sum(clues.map(([, weight]) => weight));
const isMarked = ({ clues }: WeighedToken): boolean => netOf(clues.flat()) > 0;

/** A weight of `scale` reaches the edge. A longer bar is cut there, and ends in a point. */
function Bar({ weight, scale, digits = 1 }: { weight: number; scale: number; digits?: number }): VNode {
  const share = Math.abs(weight) / scale;
  return (
    <span class="weight">
      <span class={`weight-axis ${weight > 0 ? "for" : "against"}`}>
        <i class={share > 1 ? "cut" : undefined} style={{ width: `${(50 * Math.min(share, 1)).toFixed(1)}%` }} />
      </span>
      {signed(weight, digits)}
    </span>
  );
}

function Source({
  name,
  gloss,
  clues,
  scale,
}: {
  name: string;
  gloss: string;
  clues: WeightedClue[];
  scale: number;
}): VNode {
  const net = netOf(clues);
  const [telling = "nothing: the word is too rare"] = clues.find(([, weight]) => weight * net >= 0) ?? [];
  return (
    <details>
      <summary class="weights-row">
        <span class="clue-source">
          <b>{name}</b> <span>{gloss}</span>
        </span>
        <span class={clues.length ? "clue" : "clue none"}>
          {telling} {clues.length > 1 && <small>{`+\u00a0${clues.length - 1}\u00a0more`}</small>}
        </span>
        <span class="clue when-open">All together</span>
        <Bar weight={net} scale={scale} />
      </summary>
      {clues.map(([phrase, weight]) => (
        <div class="weights-row">
          <span class="clue">{phrase}</span>
          <Bar weight={weight} scale={scale} digits={2} />
        </div>
      ))}
    </details>
  );
}

/** It opens on the first identifier, whose bars set the scale for all. */
export function WeightsView({ sources, tokens }: WeighedSentence): VNode {
  const opening = tokens.findIndex(isMarked);
  const chosen = useSignal(opening);
  const token = tokens[chosen.value];
  const { classes, caption } = token.mark;
  const scale = Math.max(...tokens[opening].clues.map((own) => Math.abs(netOf(own))));
  const picks = tokens.map((each, i) => {
    const choose = (): void => {
      chosen.value = i;
    };
    return (
      <label
        class={`labelled${each === token ? " chosen" : ""}`}
        onPointerMove={({ pointerType }) => pointerType === "mouse" && choose()}
      >
        <input type="radio" name="weighed-token" autocomplete="off" checked={each === token} onChange={choose} />
        <span class={isMarked(each) ? `span ${each.mark.classes}` : undefined}>{each.text}</span>
        {isMarked(each) && <small class={`span-label ${each.mark.classes}`}>{each.mark.caption}</small>}
      </label>
    );
  });
  return (
    <div class={`token-weights ${classes}`}>
      <div class="token-picks passage" role="radiogroup" aria-label="The word to explain">
        {picks}
        <span class="invitation scripted">Point at any word</span>
      </div>
      <div class="weights-row weights-head">
        <span class="clue-source">Family of clues</span>
        <span class="clue">{`What it sees in “${token.text}”`}</span>
        <span class="sides">
          <span>← ordinary</span> <b>{`${caption} →`}</b>
        </span>
      </div>
      {sources.map((source, i) => (
        <Source {...source} clues={token.clues[i]} scale={scale} />
      ))}
      <div class="weights-row weights-total" role="status">
        <span class="clue-source">All together</span>
        <span class="clue">{`“${token.text}” is ${isMarked(token) ? `tagged ${caption}` : "left as an ordinary word"}`}</span>
        <Bar weight={netOf(token.clues.flat())} scale={scale} />
      </div>
    </div>
  );
}

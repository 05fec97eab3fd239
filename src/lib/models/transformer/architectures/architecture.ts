/** How a network that computes as BERT does is stored in a Hugging Face folder. */
export interface Architecture {
  /** As in config.json. */
  modelType: string;
  title: string;
  /** What its classes in Python start with, as "Bert" does BertForTokenClassification. */
  className: string;
  tokenizerClass: string;
  /** What the names of the encoder's weights start with, in a model with a head. */
  prefix: string;
  /** Its names for those fields of BERT's config.json that it names otherwise. */
  fields?: Record<string, string>;
  /** BERT's fields that it lacks, with the values that it always has. */
  fixed?: Record<string, unknown>;
  /** Its own fields that must equal `hidden_size`, with their defaults. */
  widths?: Record<string, number>;
  /** Parts of the names of BERT's weights, and its own for them. They are replaced in this order. */
  weights?: Record<string, string>;
  /** Whether positions are counted from the one after `pad_token_id`. */
  positionsFollowPadding?: boolean;
}

/** What an architecture calls one of BERT's weights, without its prefix. */
export function weightName({ weights = {} }: Architecture, bertName: string): string {
  return Object.entries(weights).reduce((name, [part, own]) => name.replace(part, own), bertName);
}

/** How many more blanks than letters a rebuilt text may hold, so that a wild offset cannot fill the memory. */
const SPARE_BLANKS = 1000;

/** Rebuilds a text from pieces and their offsets, where a format leaves out what lay between them. */
export class Patchwork {
  text = "";
  private blanks = SPARE_BLANKS;
  private endsInWord = false;

  /** Puts the piece at its offset if it can, and else next. Returns where it starts. */
  place(piece: string, offset: number, separator: string): number {
    const gap = offset - this.text.length;
    const fits = gap > 0 && gap <= this.blanks;
    const padding = fits ? separator.padEnd(gap) : this.endsInWord && gap !== 0 ? separator : "";
    this.blanks += piece.length - padding.length;
    this.text += padding + piece;
    this.endsInWord = /\S/.test(piece.slice(-1));
    return this.text.length - piece.length;
  }
}

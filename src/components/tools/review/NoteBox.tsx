import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { NoteText } from "./NoteText.tsx";
import { between, offsetOf, selectedExtent } from "./positions.ts";
import type { Reviewing } from "./reviewing.ts";

interface Props {
  review: Reviewing;
  box: RefObject<HTMLDivElement>;
  /** Told whether the reader has had the end of the passage in view. */
  onRead(isRead: boolean): void;
}

/** The note, in a box that scrolls. A mouse marks what it drags over; a finger selects, and then taps a label. */
export function NoteBox({ review, box, onRead }: Props): VNode {
  const editor = review.editor as ReviewEditor;
  const { passage, place } = editor.cursor;
  const pointer = useRef<{ type: string; isDown: boolean; at?: number }>({ type: "", isDown: false });
  const isAtEnd = (sheet: HTMLElement): boolean => sheet.scrollHeight - sheet.scrollTop - sheet.clientHeight < 16;
  useLayoutEffect(() => {
    const sheet = box.current as HTMLElement;
    sheet.scrollTop = 0;
    onRead(isAtEnd(sheet));
  }, [passage]);
  useLayoutEffect(() => {
    if (!selectedExtent(box.current as HTMLElement)) {
      box.current?.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
    }
  }, [place.selection]);
  useEffect(() => {
    const sheet = box.current as HTMLElement;
    const control = new AbortController();
    // A drag may end outside the box, and a finger moves its selection's handles with no event but this one.
    const onMouseUp = ({ target }: MouseEvent): void => {
      const { isDown, at } = pointer.current;
      // Chromium selects nothing when a drag begins on the very middle of a letter.
      const extent = isDown && (selectedExtent(sheet) ?? between(at, offsetOf(target)));
      pointer.current.isDown = false;
      if (!extent) return;
      pointer.current.type = "dragged";
      getSelection()?.removeAllRanges();
      review.act((own) => own.drag(extent));
    };
    const onSelection = (): void => {
      const extent = !pointer.current.isDown && selectedExtent(sheet);
      if (extent) review.act(({ cursor }) => cursor.selectWords(extent));
    };
    document.addEventListener("mouseup", onMouseUp, control);
    document.addEventListener("selectionchange", onSelection, control);
    return () => control.abort();
  }, []);
  const onClick = ({ target, shiftKey }: MouseEvent): void => {
    const [at, { type }] = [offsetOf(target), pointer.current];
    if (type === "dragged") return;
    review.act(({ cursor }) => {
      if (at === undefined) cursor.select();
      else if (type === "mouse") cursor.point(at, shiftKey);
      else cursor.tap(at);
    });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the editor around it hears the keys
    <div
      class="sheet"
      ref={box}
      role="application"
      aria-label="The note"
      aria-describedby="review-keys"
      tabIndex={0}
      onScroll={({ currentTarget }) => isAtEnd(currentTarget) && onRead(true)}
      onPointerDown={({ pointerType, button, target }) => {
        pointer.current = { type: pointerType, isDown: pointerType === "mouse" && button === 0, at: offsetOf(target) };
      }}
      onClick={onClick}
    >
      <NoteText editor={editor} />
    </div>
  );
}

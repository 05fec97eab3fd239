import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { PickedFile } from "../../lib/cells/corpus-store.ts";
import { Button } from "./controls.tsx";
import { pickedFiles } from "./files.ts";

const ATTRIBUTES = { file: {}, files: { multiple: true }, folder: { webkitdirectory: true } };

interface Props {
  pick: keyof typeof ATTRIBUTES;
  onPick(files: PickedFile[]): void;
  onCancel?(): void;
  blocked?: boolean;
  children: ComponentChildren;
}

export function FileButton({ pick, onPick, onCancel, ...button }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onPick(pickedFiles(currentTarget.files));
    currentTarget.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()} {...button} />
      <input type="file" hidden ref={input} data-input={pick} {...ATTRIBUTES[pick]} {...{ onChange, onCancel }} />
    </>
  );
}

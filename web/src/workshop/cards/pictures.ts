// Dropping a picture on a card.

export const PICTURES = ".png,.jpg,.jpeg,.svg";

/** The handlers for an element that takes one picture. Any other drop goes on to the window, which adds the files. */
export function pictureDrop(onPicture: (file: File) => void) {
  const holdsOne = ({ dataTransfer }: DragEvent) => {
    const files = [...(dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    return files.length === 1 && files[0]?.type.startsWith("image/");
  };
  const light = (event: DragEvent, isLit: boolean) =>
    (event.currentTarget as Element).toggleAttribute("data-dropping", isLit);
  return {
    onDragOver: (event: DragEvent) => {
      if (!holdsOne(event)) return;
      event.preventDefault();
      light(event, true);
    },
    onDragLeave: (event: DragEvent) => light(event, false),
    onDrop: (event: DragEvent) => {
      light(event, false);
      const file = event.dataTransfer?.files[0];
      if (!file || !holdsOne(event)) return;
      event.preventDefault();
      onPicture(file);
    },
  };
}

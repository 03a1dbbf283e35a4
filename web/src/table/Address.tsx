import { useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls";

/** A link to pass on, or to keep. */
export function Address({ label, address }: { label: string; address: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    input.current?.select();
    // The newer clipboard exists only on https and loopback, and a table on a home network is neither.
    if (document.execCommand("copy")) setCopied(address);
  };
  return (
    <div class="link-box">
      <input
        ref={input}
        readOnly
        value={address}
        aria-label={label}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button onClick={copy}>{copied === address ? "Copied" : "Copy"}</Button>
    </div>
  );
}

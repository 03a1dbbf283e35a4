// The little Markdown that the language server writes: code, bold words and lists. Nothing in it becomes a link.

const BLOCK = /(`{3,})\w*\n([\s\S]*?)\n\1|([\s\S]+?)(?:\n\n|$)/g;
const RUN = /\\(.)|(`+)(.+?)\2(?!`)|\*\*(.+?)\*\*|([\s\S])/g;

export function Markdown({ text }: { text: string }) {
  const blocks = [...text.matchAll(BLOCK)].map(([, fence, code, words = ""]) =>
    fence ? <pre>{code}</pre> : words.trim() && <p>{runsOf(words.trim().replace(/^- /gm, "• "))}</p>,
  );
  return <>{blocks}</>;
}

const runsOf = (text: string) =>
  [...text.matchAll(RUN)].map(([, escaped, , code, bold, plain]) =>
    code ? <code>{code}</code> : bold ? <strong>{bold}</strong> : (escaped ?? plain),
  );
